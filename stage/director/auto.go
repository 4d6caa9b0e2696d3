package director

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// Times in seconds.
const (
	shortestShot = 4.0
	hurriedShot  = 2.0 // is enough of one whose subject is lost from sight
	longestShot  = 14  // before someone else who is as busy gets a turn
	pondering    = 0.3 // between two looks at who is doing what
	lingering    = 2.5 // for which someone who has stopped is still of interest
)

// How much it matters to show someone who is doing a thing.
const (
	walking = 1 + iota
	acting
	talking
)

// auto is a camera on a tripod. Within a shot it only pans and zooms, so it cannot be carried into a wall.
type auto struct {
	eye, target mgl64.Vec3
	angle       float64
	group       []int // whom it frames; the first is the subject

	held, lost, pondered float64 // seconds since the cut, for which the subject has been hidden, and since the last look
	interest             []interest
}

type interest struct {
	level        int
	since, shown float64 // when it last did as much, and was last the subject
}

func (a *auto) view(s stagehand, fixed int, passed float64, fresh bool) camera.Camera {
	if fresh || len(s.frame.Figures) < len(a.interest) { // the run has gone back to before something was spawned
		*a = auto{pondered: pondering}
	}
	a.held, a.pondered = a.held+passed, a.pondered+passed
	if a.pondered >= pondering {
		a.ponder(s, fixed)
		a.pondered = 0
	}
	if len(a.group) == 0 {
		return camera.Opening(s.run.Scene(), s.aspect)
	}
	centre, half := s.extent(a.group)
	a.target = geom.Lerp(a.target, centre, easing(passed, 0.45))
	a.angle += (mgl64.Clamp(angleFor(half, centre.Sub(a.eye).Len()), 16, 62) - a.angle) * easing(passed, 1.5)
	return camera.LookAt(a.eye, a.target, a.angle)
}

func angleFor(half, distance float64) float64 { return 2 * mgl64.RadToDeg(math.Atan2(half, distance)) }

func (a *auto) ponder(s stagehand, fixed int) {
	lead := a.mostInteresting(s)
	if fixed >= 0 {
		lead = fixed
	}
	if lead < 0 {
		return
	}
	if len(a.group) > 0 {
		was := a.group[0]
		if a.lost += a.pondered; s.shows(a.eye, was) {
			a.lost = 0
		}
		// Whoever is framed already needs no cut, as when two are talking.
		if slices.Contains(a.group, lead) && s.shows(a.eye, lead) {
			a.interest[lead].shown, lead = s.frame.Time, was
		}
		a.group = s.company(was, a.group, a.interest)
		centre, half := s.extent(a.group)
		angle := angleFor(half, centre.Sub(a.eye).Len())
		spoilt := a.lost > 1 || angle > 75 || s.crowds(a.eye)
		if !(a.held >= shortestShot && (lead != was || angle < 13) || a.held >= hurriedShot && spoilt) {
			return
		}
	}
	group := s.company(lead, nil, a.interest)
	eye := s.vantage(group, a.eye, len(a.group) > 0)
	if a.held, a.lost = 0, 0; len(a.group) > 0 && lead == a.group[0] && eye.Sub(a.eye).Len() < 1 {
		return // there is nowhere better
	}
	centre, half := s.extent(group)
	a.group, a.eye, a.target, a.angle = group, eye, centre, mgl64.Clamp(angleFor(half, centre.Sub(eye).Len()), 16, 62)
	a.interest[lead].shown = s.frame.Time
}

// mostInteresting returns the character to show, or -1. The present subject stays until someone does more, or its turn is over.
func (a *auto) mostInteresting(s stagehand) int {
	sc, now := s.run.Scene(), s.frame.Time
	a.interest = append(a.interest, make([]interest, len(s.frame.Figures)-len(a.interest))...)
	lead, best := -1, math.Inf(-1)
	for i := range a.interest {
		if sc.Entities[i].Kind != scene.Character || s.frame.Figures[i].Unseen {
			continue
		}
		in := &a.interest[i]
		if level := s.busyness(i); level >= in.level || now-in.since > lingering {
			in.level, in.since = level, now
		}
		score := float64(in.level) + 0.3*min(now-in.shown, 60)/60
		if len(a.group) > 0 && i == a.group[0] && (a.held < longestShot || in.level == 0) {
			score += 0.5
		}
		if sc.Entities[i].Name == sc.Avatar && in.level == walking { // the user must see where they are going
			score = talking + 1
		}
		if score > best {
			lead, best = i, score
		}
	}
	return lead
}
