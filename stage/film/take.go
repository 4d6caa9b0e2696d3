// Package film plays a stretch of a run moment by moment, whatever the machine's speed, and makes a video of it.
// It needs no window: its caller draws the pictures.
package film

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
	"troupe/stage/director"
)

const (
	// Longest is the most seconds that a take may last, and the latest at which it may start.
	Longest = 6 * 3600
	// Fastest is the most frames a second.
	Fastest = 120
	// Curtain is the seconds for which a take goes on after its play has finished, so that the ending can be read.
	Curtain = 4
)

// Take is a stretch of a run, and how it is seen. It can be played once.
type Take struct {
	Program *sim.Program
	Seed    uint64
	Feed    func(*sim.Sim) error // gives the inputs that are due before a tick; may be nil

	From, Seconds float64
	Rate          int // frames a second
	Width, Height int // pixels

	Camera  string // "" for the play's own
	Subject string // whom that goes with or frames; may be ""

	Progress func(share float64) // is told after each frame; may be nil
}

// Replay returns a Feed of the inputs that a run has had.
func Replay(inputs []sim.Input) func(*sim.Sim) error {
	return func(run *sim.Sim) error {
		for ; len(inputs) > 0 && inputs[0].Tick <= run.Tick(); inputs = inputs[1:] {
			if err := run.Give(inputs[0]); err != nil {
				return err
			}
		}
		return nil
	}
}

// Frames is how many the take has, unless its play finishes first.
func (t *Take) Frames() int { return max(1, int(math.Round(t.Seconds*float64(t.Rate)))) }

// Check says what is wrong with a take.
func (t *Take) Check() error {
	sc := t.Program.Scene()
	switch cameras := sc.Cameras(); {
	case !(t.Seconds > 0 && t.Seconds <= Longest):
		return fmt.Errorf("the length should be more than 0 seconds, and at most %d", Longest)
	case !(t.From >= 0 && t.From <= Longest):
		return fmt.Errorf("the start should be from 0 to %d seconds", Longest)
	case t.Rate < 1 || t.Rate > Fastest:
		return fmt.Errorf("there should be from 1 to %d frames a second", Fastest)
	case min(t.Width, t.Height) < 16 || max(t.Width, t.Height) > 8192:
		return fmt.Errorf("a picture of %d×%d pixels cannot be made; give each side from 16 to 8192", t.Width, t.Height)
	case t.Camera != "" && !slices.Contains(cameras, t.Camera):
		return fmt.Errorf("the scene has no camera named %q; %s", t.Camera, diag.DidYouMean(t.Camera, cameras, "choose from "+strings.Join(cameras, ", ")))
	case t.Subject != "" && !Follows(sc, t.Camera):
		return fmt.Errorf("this camera takes no subject; choose one of %s", strings.Join(slices.DeleteFunc(cameras, func(name string) bool { return !Follows(sc, name) }), ", "))
	case t.Subject != "" && sc.Find(t.Subject) < 0:
		var names []string
		for i := range sc.Entities {
			names = append(names, sc.Entities[i].Name)
		}
		return fmt.Errorf("the scene has nothing named %q; %s", t.Subject, diag.DidYouMean(t.Subject, names, "name one of its characters"))
	case Follows(sc, t.Camera) && scene.Rides(t.Camera) && t.Subject == "" && sc.Avatar == "":
		return fmt.Errorf("the scene has no avatar for the camera %s to go with; give it a subject", t.Camera)
	}
	return nil
}

// Follows reports whether a camera is one that can be given a subject.
func Follows(sc *scene.Scene, name string) bool {
	if i := sc.Find(name); i >= 0 && sc.Entities[i].Lens != nil {
		return false
	}
	return scene.Rides(name) || name == scene.AutoCamera
}

// Moment is one of a take. What it points to changes with the next.
type Moment struct {
	Run     *sim.Sim
	Between float64 // the run's last two ticks, as Sim.Frame takes it
	Frame   *scene.Frame
	View    camera.Camera

	Time, Next float64 // seconds into the take, of this moment and the next; below 0 on the way to its start
	Shown      bool    // it is a frame. The others keep the cameras and the sound in step.
}

// Play visits the moments of a take in order: at least one a tick, from some time before its start.
func (t *Take) Play(ctx context.Context, visit func(*Moment) error) error {
	if err := t.Check(); err != nil {
		return err
	}
	m := Moment{Run: sim.New(t.Program, t.Seed), Frame: &scene.Frame{}}
	m.Run.Terse = true
	var cameras director.Director
	parts := (sim.TicksPerSecond + t.Rate - 1) / t.Rate // moments to a frame
	rate, frames, finished := float64(parts*t.Rate), t.Frames(), math.Inf(1)
	for i := -int(min(t.From, director.Memory) * rate); i < frames*parts; i++ {
		m.Time, m.Next, m.Shown = float64(i)/rate, float64(i+1)/rate, i >= 0 && i%parts == 0
		ticks := (t.From + m.Time) * sim.TicksPerSecond
		for float64(m.Run.Tick()) < ticks-1e-6 {
			if err := t.step(ctx, m.Run); err != nil {
				return err
			}
			if m.Run.Ending() != nil {
				finished = min(finished, m.Run.Time())
			}
		}
		if finished < t.From {
			return fmt.Errorf("the play finishes after %.1f seconds, before the start at %v; start earlier", finished, t.From)
		} else if m.Shown && t.From+m.Time >= finished+Curtain {
			break
		}
		m.Between = min(1, 1+ticks-float64(m.Run.Tick()))
		m.Run.Frame(m.Between, m.Frame)
		cameras.Heed(m.Run, m.Frame)
		if t.Camera != "" && (cameras.Camera() != t.Camera || cameras.Cutting()) && slices.Contains(m.Run.Scene().Cameras(), t.Camera) {
			cameras.Choose(t.Camera, t.Subject)
		}
		m.View = cameras.View(m.Run, m.Frame, float64(t.Width)/float64(t.Height))
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := visit(&m); err != nil {
			return err
		}
		if m.Shown && t.Progress != nil {
			t.Progress(float64(i/parts+1) / float64(frames))
		}
	}
	return nil
}

func (t *Take) step(ctx context.Context, run *sim.Sim) error {
	if t.Feed != nil && run.Ending() == nil {
		if err := t.Feed(run); err != nil {
			return err
		}
	}
	run.Step()
	return ctx.Err()
}
