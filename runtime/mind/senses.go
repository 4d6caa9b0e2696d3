package mind

import (
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// perceive brings the mind's memory up to date.
func (t *Thinker) perceive() {
	for _, change := range t.written {
		if p := t.memory.recall(t.role, change.Entity); p != nil {
			changed := *p
			changed.Attributes, _ = change.To(p.Attributes)
			t.memory.learn(t.role, &changed, -1)
		}
	}
	t.written = t.written[:0]
	if !t.bodiless {
		for i := range t.report.Affected {
			t.memory.learn(t.role, &t.report.Affected[i], -1)
		}
		t.memory.fetch(t.role, t.report.Seen)
		for i := range t.report.Seen {
			t.memory.learn(t.role, &t.report.Seen[i], t.report.Tick)
		}
	}
}

// watch says that an answer rests on what has been perceived, so the mind must think again when its body next looks.
func (t *Thinker) watch() {
	if r := t.report; t.bodiless || len(t.written) > 0 {
		t.machine.Stir()
	} else {
		t.machine.Watch(r.Tick + r.Steady + 1)
	}
}

// Senses returns what the senses give in this tick.
func (t *Thinker) Senses() *link.Sensation {
	t.watch()
	return &t.report.Sensation
}

// News is Senses for what holds for a moment only.
func (t *Thinker) News() *link.Sensation {
	if r := t.report; len(r.Came)+len(r.Went)+len(r.Stimuli)+len(r.Noises) > 0 {
		t.machine.Stir()
	}
	return t.Senses()
}

// Identify returns what never changes about an entity of the senses.
func (t *Thinker) Identify(entity int) *link.Identity { return t.role.Cast.Start[entity].Identity }

// IndexOf finds an entity by its name, whether it is known or not.
func (t *Thinker) IndexOf(name value.Value) (int, bool) { return t.role.Cast.Find(name) }

// Unperceived returns the seconds since an entity was last seen, touched or heard to speak, and false if it never was.
func (t *Thinker) Unperceived(entity int) (float64, bool) {
	if t.machine.Stir(); t.bodiless || entity == t.role.Self {
		return 0, true
	}
	tick := t.memory.perceived(entity)
	return float64(t.report.Tick-tick) / script.TicksPerSecond, tick >= 0
}

// Sound makes a noise where the entity is.
func (t *Thinker) Sound(name value.Value, metres float64) {
	t.orders.Noises = append(t.orders.Noises, link.Noise{Sound: name, From: t.role.Self, Where: t.self.Position, Range: metres})
}
