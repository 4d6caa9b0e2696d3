package core

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/remote/outside"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/audio"
	"troupe/stage/control"
)

const (
	beat     = time.Second / 60       // how often play catches up with the clock
	logPause = 200 * time.Millisecond // between two showings of new lines, since a crowd logs at every tick
)

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8, 16}

// play is a run of the scene. It reads a snapshot and never writes to the document.
type play struct {
	playback   *stage.Playback // nil when stopped
	played     *document.Snapshot
	frame      scene.Frame
	desk       control.Desk
	logged     *sim.Sim      // the run whose inputs can be saved, which outlasts its play
	loggedFrom *sim.Program  // that it began with, before any edit
	host       *outside.Host // nil unless it listens for outside minds
	seed       uint64
	speed      float64
	volume     audio.Volume
	auditioned bool // a sound has been played by itself
	unattended bool // the seed replies, in the user's place
	ticking    bool // a beat is on its way
	lastBeat   time.Time

	cost, spent time.Duration // of a tick; and of those since cost was worked out
	counted     int

	versions
	ghost ghost
	lanes lanes

	log         journal
	logShown    time.Time
	logOwed     bool
	modeChanges int
	fired       []sim.Event // the latest rules
}

// Playing reports whether a play is in progress, paused or not.
func (c *Core) Playing() bool { return c.playback != nil }

// Paused reports whether a play is in progress and held.
func (c *Core) Paused() bool { return c.Playing() && c.playback.Paused }

// Speed is how many seconds of play pass in one of the clock.
func (c *Core) Speed() float64 { return c.speed }

// Seed decides every chance in a play.
func (c *Core) Seed() uint64 { return c.seed }

// Time is how long the play has run, in seconds.
func (c *Core) Time() float64 {
	if !c.Playing() {
		return 0
	}
	return c.playback.Sim.Time()
}

// TickCost is how long a tick of the play has lately taken.
func (c *Core) TickCost() time.Duration { return c.cost }

// Stage returns what the viewport shows: the play's moment, or else the scene at rest.
func (c *Core) Stage() (*scene.Scene, *scene.Frame) {
	if c.Playing() {
		return c.playback.Sim.Scene(), &c.frame
	}
	sc := c.Compiled()
	c.showPreview(sc, &c.built.rest)
	return sc, &c.built.rest
}

// Status returns the mode that an entity is in. Its name is "" if there is none.
func (c *Core) Status(entity string) sim.ModeStatus {
	if i := c.inPlay(entity); i >= 0 {
		return c.playback.Sim.Mode(i)
	}
	return sim.ModeStatus{}
}

// ModeChanges counts the modes entered, so that a panel can tell whether any Status has another name.
func (c *Core) ModeChanges() int { return c.modeChanges }

// Walk returns what is left of the walk of an entity of the Stage.
func (c *Core) Walk(entity int) []mgl64.Vec3 {
	if !c.Playing() {
		return nil
	}
	return c.playback.Sim.Path(entity)
}

// SetSeed takes a seed as it was typed. A play in progress starts again with it.
func (c *Core) SetSeed(typed string) error {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a seed; write a whole number, such as 7", typed)
	}
	c.seed = seed
	if paused := c.Paused(); c.Playing() {
		c.stop()
		c.start(paused)
	}
	c.notify(PlayChanged)
	return nil
}

// start begins a play unless one is in progress, and reports whether there is one now.
func (c *Core) start(paused bool) bool {
	if !c.Playing() {
		_, program, _ := c.compiler.Program(c.Snapshot(), c.SceneName)
		if program == nil {
			c.Say("it cannot play until the errors are mended")
			c.ShowProblems()
			return false
		}
		c.playback, c.played, c.notice = stage.NewPlayback(sim.New(program, c.seed)), c.Snapshot(), ""
		c.logged, c.loggedFrom = c.playback.Sim, program
		c.keepHistory()
		c.openToOutside()
		c.log, c.fired = journal{detailed: c.log.detailed}, nil
		c.playback.Frame(&c.frame)
	}
	if !paused {
		c.TakeUpEdits()
	}
	c.playback.Unattended = c.unattended
	c.playback.Paused, c.playback.Speed, c.lastBeat = paused, c.speed, time.Now()
	c.hear()
	c.notify(PlayChanged | Logged)
	c.awaitBeat()
	return true
}

func (c *Core) stop() {
	if c.Playing() {
		c.cutLog(c.Tick())
		c.lanes, c.versions, c.ghost = lanes{}, versions{}, ghost{hidden: c.ghost.hidden}
		c.playback, c.played, c.notice = nil, nil, ""
		c.desk.Leave()
		c.hear()
		c.notify(PlayChanged | Logged | WorkChanged)
	}
}

// awaitBeat has one beat on its way at most, since Fyne's queue has no bound.
func (c *Core) awaitBeat() {
	if c.ticking || !c.Playing() || c.Paused() {
		return
	}
	c.ticking = true
	time.AfterFunc(beat, func() {
		c.Post(func() {
			c.ticking = false
			if now := time.Now(); c.Playing() && !c.Paused() {
				passed := now.Sub(c.lastBeat)
				c.lastBeat = now
				c.advance(func() []sim.Event { return c.playback.Advance(passed) })
			}
			c.awaitBeat()
		})
	})
}

func (c *Core) record(events []sim.Event) {
	for _, e := range events {
		switch e.Kind {
		case sim.KindMode, sim.KindResume:
			c.modeChanges++
		case sim.KindRule:
			c.noteFired(e)
		}
	}
	unheard := events[len(before(events, c.log.until)):]
	c.logOwed = c.log.add(unheard) || len(unheard) < len(events) || c.logOwed
	c.lanes.add(unheard)
	c.log.until = max(c.log.until, c.Tick())
}

func (c *Core) advance(run func() []sim.Event) {
	began, before := time.Now(), c.playback.Sim.Tick()
	events := run()
	c.spent, c.counted = c.spent+time.Since(began), c.counted+c.playback.Sim.Tick()-before
	if c.counted >= sim.TicksPerSecond || c.counted > 0 && (c.cost == 0 || c.Paused()) {
		c.cost, c.spent, c.counted = c.spent/time.Duration(c.counted), 0, 0
	}
	c.followVersion()
	c.record(events)
	if c.desk.Hear(events); c.playback.Refused != nil {
		c.Fail("The rest of the inputs cannot be played back", c.playback.Refused)
		c.playback.Refused = nil
	}
	c.playback.Frame(&c.frame)
	c.hear()
	changes := Ticked
	if c.logOwed && (c.Paused() || time.Since(c.logShown) > logPause) {
		changes, c.logOwed, c.logShown = Ticked|Logged, false, time.Now()
	}
	c.notify(changes)
}

// SpeedCommands are the IDs of the commands that set the speed of play.
func SpeedCommands() []string {
	ids := make([]string, len(speeds))
	for i, speed := range speeds {
		ids[i] = fmt.Sprint("speed.", speed)
	}
	return ids
}

func (c *Core) playCommands() []Command {
	commands := []Command{
		{ID: "play", Menu: "Play", Name: "Play", Keys: []string{"F5"}, Checked: func() bool { return c.Playing() && !c.Paused() },
			Run: Surely(func() { c.start(false) })},
		{ID: "pause", Menu: "Play", Name: "Pause", Keys: []string{"F7"}, Enabled: c.Playing, Checked: c.Paused,
			Run: Surely(func() { c.start(!c.Paused()) })},
		{ID: "step", Menu: "Play", Name: "Step one tick", Keys: []string{"F10"}, Run: Surely(func() {
			if c.Paused() || c.start(true) {
				c.TakeUpEdits()
				c.advance(c.playback.Step)
			}
		})},
		{ID: "stop", Menu: "Play", Name: "Stop", Keys: []string{"F8"}, Enabled: c.Playing, Run: Surely(c.stop)},
	}
	commands = append(commands, c.soundCommands()...)
	for i, id := range SpeedCommands() {
		commands = append(commands, Command{ID: id, Menu: "Play", Under: "Speed", Group: 1, Name: fmt.Sprintf("Speed %v×", speeds[i]),
			Checked: func() bool { return c.speed == speeds[i] },
			Run: Surely(func() {
				if c.speed = speeds[i]; c.Playing() {
					c.playback.Speed = c.speed
				}
				c.notify(PlayChanged)
			})})
	}
	return append(commands, c.unattendedCommand(), c.ghostCommand())
}
