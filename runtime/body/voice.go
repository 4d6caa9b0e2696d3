package body

import (
	"slices"
	"unicode"

	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// Voice speaks an entity's lines, one after another in the order in which they were begun, and makes its sounds.
// Props and the world have one too. It is plain data; the zero value is silent.
type Voice struct {
	lines  []line
	sounds []sound
	exits  []link.Exit // of the last tick
}

type line struct {
	link.Action
	words     string
	message   link.Message
	left      int // ticks; 0 until it has begun
	suspended bool

	// How it is heard, which is settled as it begins.
	ticks, recording int
	emotion          scene.Emotion
}

// MostLines is how many may wait to be spoken. One more ends at once as busy.
const MostLines = 100

// LineTicks is how long a line takes to say, with the breath after it. It goes by the words alone,
// so that a run never depends on what reads them out.
func LineTicks(words string) int {
	const letter, syllable, stop = 0.06, 0.2, 0.15 // seconds
	seconds := scene.Breath
	for _, r := range words {
		switch {
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
			seconds += syllable
		case unicode.IsPunct(r) && r != '\'':
			seconds += stop
		default:
			seconds += letter
		}
	}
	return script.Ticks(seconds)
}

// Idle reports whether a tick with no commands would change nothing.
func (v *Voice) Idle() bool { return len(v.lines)+len(v.sounds)+len(v.exits) == 0 }

// Exits returns the lines that ended in the last tick.
func (v *Voice) Exits() []link.Exit { return v.exits }

// Saying returns the line that is being spoken, or "".
func (v *Voice) Saying() string {
	if i := v.speaking(); i >= 0 {
		return v.lines[i].words
	}
	return ""
}

// Begun reports whether a line began in the last tick, with whom it is said to and how many ticks it takes.
func (v *Voice) Begun() (to, ticks int, begun bool) {
	if i := v.speaking(); i >= 0 && v.lines[i].left == v.lines[i].ticks-1 {
		return v.lines[i].message.To, v.lines[i].ticks, true
	}
	return 0, 0, false
}

func (v *Voice) speaking() int {
	return slices.IndexFunc(v.lines, func(l line) bool { return l.left > 0 })
}

// Speak takes the voice through one tick. It notes a line as it begins, and sends its meaning as it ends.
// One that is cut short tells nobody anything; one that is suspended starts again from its beginning.
// The body may be nil.
func (v *Voice) Speak(sc *scene.Scene, self *link.Percept, b *Body, orders *link.Orders) {
	v.exits = v.exits[:0]
	for i := range orders.Commands {
		if c := &orders.Commands[i]; c.Motion.Motor == link.Sound {
			v.beginSound(sc, c)
		} else {
			v.obey(c)
			v.steerSounds(c)
		}
	}
	v.advanceSounds(sc, self, orders)
	i := v.speaking()
	if i < 0 {
		if i = slices.IndexFunc(v.lines, func(l line) bool { return !l.suspended }); i < 0 {
			return
		}
		v.lines[i].begin(sc, self.Index, b)
		orders.Noises = append(orders.Noises, link.Noise{Sound: value.Text(link.Speech), From: self.Index, Where: self.Position})
		orders.Notes = append(orders.Notes, link.Note{Topic: link.Said, Text: value.Text(v.lines[i].words), Place: v.lines[i].Place})
	}
	if v.lines[i].left--; v.lines[i].left == 0 {
		if message := v.lines[i].message; message.To != link.Nobody {
			orders.Messages = append(orders.Messages, message)
		}
		v.end(i, link.Completed)
	}
}

func (l *line) begin(sc *scene.Scene, speaker int, b *Body) {
	l.ticks, l.recording, l.emotion = LineTicks(l.words), sc.VoiceOf(speaker).Recorded(l.words), b.emotion()
	if l.recording >= 0 {
		l.ticks = script.Ticks(sc.Sounds[l.recording].Seconds)
	}
	l.ticks = max(l.ticks, 1)
	l.left = l.ticks
}

func (v *Voice) end(i int, status link.Status) {
	v.exits = append(v.exits, link.Exit{Action: v.lines[i].Action, Status: status})
	v.lines = slices.Delete(v.lines, i, i+1)
}

func (v *Voice) obey(c *link.Command) {
	if c.Motion.Motor == link.Say {
		v.lines = append(v.lines, line{Action: c.Action, words: c.Motion.Named, message: c.Motion.Message})
		if c.Verb == link.Refuse {
			v.end(len(v.lines)-1, c.Refusal)
		} else if len(v.lines) > MostLines {
			v.end(len(v.lines)-1, link.Busy)
		}
		return
	}
	for i := len(v.lines) - 1; i >= 0; i-- {
		switch l := &v.lines[i]; {
		case c.Verb == link.Cancel && l.Ticket == c.Ticket, c.Verb == link.Abandon && l.Owner == c.Owner:
			v.end(i, link.Superseded)
		case c.Verb == link.Suspend && l.Owner == c.Owner:
			l.suspended, l.left = true, 0
		case c.Verb == link.Resume && l.Owner == c.Owner:
			l.suspended = false
		}
	}
}

// Clone returns a copy that shares nothing that can change.
func (v *Voice) Clone() Voice {
	return Voice{slices.Clone(v.lines), slices.Clone(v.sounds), slices.Clone(v.exits)}
}

// Digest adds the voice's state.
func (v *Voice) Digest(d *value.Digest) {
	for i := range v.lines {
		l := &v.lines[i]
		d.Int(int(l.Ticket), l.left)
		d.Bool(l.suspended)
		d.String(l.words)
		l.message.Digest(d)
	}
	for _, s := range v.sounds {
		d.Int(int(s.Ticket), s.played)
		d.Bool(s.suspended)
	}
	for i := range v.exits {
		v.exits[i].Digest(d)
	}
}
