package scene

import (
	"cmp"
	"slices"
	"sync"

	"troupe/runtime/anatomy"
	"troupe/runtime/model"
)

// measures is what is worked out from a look, each part when it is first wanted.
type measures struct {
	body    func() *anatomy.Body
	manners []func() *Manner
}

// Manner is a style as it fits one look.
type Manner struct {
	// Stands is where the feet are when it is idle.
	Stands [anatomy.MostLegs]anatomy.Step
	// Paces gives the style's gaits, by Pace, each standing in for another that is missing. It is nil if there are none.
	Paces func() *[Paces]Stride
}

// Pace is one of the gaits of a style.
type Pace uint8

// The paces, and their number.
const (
	Walking Pace = iota
	Running
	Backing
	Paces
)

// Stride is a gait with its measures in metres.
type Stride struct {
	Gait
	anatomy.Cycle
	Length   float64 // of one cycle
	Seconds  float64
	Reversed bool
}

// Measure makes ready a look's Anatomy and Manners. It is called when the look is otherwise complete, and again on a
// copy that has been changed. A look that has not had it works them out each time.
func (l *Look) Measure() {
	l.body, l.manners = sync.OnceValue(l.measureBody), nil
	for i := range l.Styles {
		l.manners = append(l.manners, sync.OnceValue(func() *Manner { return l.measureManner(i) }))
	}
}

// Anatomy returns the look's measures.
func (l *Look) Anatomy() *anatomy.Body {
	if l.body == nil {
		return l.measureBody()
	}
	return l.body()
}

// Manner returns one of the look's styles, measured.
func (l *Look) Manner(style int) *Manner {
	if l.manners == nil {
		return l.measureManner(style)
	}
	return l.manners[style]()
}

func (l *Look) measureBody() *anatomy.Body {
	if len(l.Styles) == 0 {
		return anatomy.Measure(l.Model, l.Fit, l.Hidden, nil)
	}
	return anatomy.Measure(l.Model, l.Fit, l.Hidden, l.Styles[0].Idle())
}

// The least shares of a cycle for which a foot is down.
const walkDown, runDown = 0.5, 0.17

var backwardNames = []string{"walkback", "walkbackward", "walkbackwards", "walkingback", "walkingbackward", "walkingbackwards", "walkbwd", "walkbwdloop"}

func (l *Look) measureManner(style int) *Manner {
	s, body := &l.Styles[style], l.Anatomy()
	stride := func(g Gait, usual float64, way float32, down float64) Stride {
		if g.Clip == nil {
			return Stride{}
		}
		seconds := max(float64(g.Clip.Duration), 0.1)
		return Stride{Gait: g, Cycle: body.Cycle(g.Clip, g.Drift, way, down), Seconds: seconds, Length: cmp.Or(max(g.Speed*l.Stride(), 0), usual) * seconds}
	}
	return &Manner{Stands: body.Stands(s.Idle()), Paces: sync.OnceValue(func() *[Paces]Stride {
		walk, run := stride(s.Walk(), 1.4, 1, walkDown), stride(s.Run(), 3.5, 1, runDown)
		if walk.Clip == nil {
			walk = run
		} else if run.Clip == nil {
			run = walk
		}
		if walk.Clip == nil {
			return nil
		}
		back := walk
		back.Cycle, back.Reversed = walk.Backwards(), true
		if i := slices.IndexFunc(l.Clips, func(c Clip) bool { return slices.Contains(backwardNames, model.Loose(c.Name)) }); i >= 0 && style == 0 {
			own := Gait{Clip: l.Clips[i].Get()}
			if own.Speed, own.Drift = l.Model.MeasureGait(own.Clip); own.Speed > 0 {
				back = stride(own, 0, -1, walkDown)
			}
		}
		return &[Paces]Stride{walk, run, back}
	})}
}
