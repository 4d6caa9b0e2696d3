package tools

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"troupe/editor/scene/internal/survey"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

var (
	walkableInk = color.NRGBA{R: 0x1f, G: 0x8f, B: 0xff, A: 0xff}
	colliderInk = color.NRGBA{R: 0xff, G: 0x4f, B: 0xd8, A: 0xd0}
	wayInk      = color.NRGBA{R: 0x14, G: 0x9a, B: 0x4e, A: 0xff}
	blockedInk  = color.NRGBA{R: 0xe8, G: 0x28, B: 0x28, A: 0xff}
)

// lifted keeps what is drawn on a surface from flickering in and out of it.
func lifted(by float64, points ...vec) []vec {
	points = slices.Clone(points)
	for i := range points {
		points[i][1] += by
	}
	return points
}

// walker is the body for which walking is worked out: the selected character's, or else the first's.
func (k *Kit) walker(sc *scene.Scene) (survey.Walker, string) {
	i := sc.Find(k.core.Selection().Entity)
	if i < 0 || sc.Entities[i].Kind != scene.Character {
		i = slices.IndexFunc(sc.Entities, func(e scene.Entity) bool { return e.Kind == scene.Character })
	}
	if i < 0 {
		return survey.Walker{Radius: 0.3, Height: 1.8}, "a human"
	}
	e := &sc.Entities[i]
	return survey.Walker{Radius: e.Radius, Height: cmp.Or(max(0, float64(e.Bounds.Max[1])), 1.8)}, e.Name
}

// legs lists those of every route, and the one that is about to be drawn. Routes are not shown during play.
func (k *Kit) legs(sc *scene.Scene) (legs []survey.Leg) {
	for i := 0; i < len(sc.Entities) && !k.core.Playing(); i++ {
		if sc.Entities[i].Kind == scene.Route {
			at, facing := sc.Start(i)
			legs = append(legs, placed{&sc.Entities[i], at, facing}.legs()...)
		}
	}
	if from, to, ok := k.pencil.leg(); ok && k.mode == routing {
		legs = append(legs, survey.Leg{From: from, To: to})
	}
	return legs
}

func (k *Kit) overlay(into *viewport.Notes) {
	sc, frame := k.core.Stage()
	shown, selected := k.view.Overlays, k.core.Entities()
	for _, name := range k.core.InFocus() {
		if i := sc.Find(name); shown.Sight && i >= 0 && sc.Entities[i].Kind == scene.Character {
			drawEarshot(&into.Guides, frame.Figures[i].Position, Hearing(sc, &sc.Entities[i]))
		}
	}
	walker, who := k.walker(sc)
	q := survey.Question{Scene: sc, Walker: walker, Legs: k.legs(sc), Walkable: shown.Walkable, Colliders: shown.Colliders}
	if k.solids, k.ways, k.blocked = nil, nil, nil; len(q.Legs) == 0 && !q.Walkable && !q.Colliders {
		return
	}
	answer := k.surveyor.Ask(q)
	if into.Waiting = k.surveyor.Busy(); q.Colliders {
		k.solids = answer.Solids
	}
	if q.Walkable {
		rise := vec{0, 0.012, 0}
		for _, t := range answer.Floor {
			into.Guides.Polygon(ui.Fade(walkableInk, 0x48), t[0].Add(rise), t[1].Add(rise), t[2].Add(rise))
		}
		for _, edge := range answer.Rim {
			into.Guides.Path(1.5, walkableInk, edge[0].Add(rise), edge[1].Add(rise))
		}
		into.Hint = "The tinted ground is where " + who + " can stand."
	}
	for _, leg := range q.Legs {
		way, known := answer.Way(leg)
		middle, mine := middleOf([]vec{leg.From, leg.To}), slices.Contains(selected, leg.Route)
		state := "walkable"
		switch {
		case !known:
			continue
		case way == nil:
			state = "blocked"
			k.blocked = append(k.blocked, leg)
			if mine {
				into.Hint = fmt.Sprintf("There is no way for %s along a crossed leg. Move its ends, or open a doorway.", who)
			}
		case mine || leg.Route == "":
			k.ways = append(k.ways, way)
		}
		if mine {
			into.Marks = append(into.Marks, viewport.Mark{Name: fmt.Sprint("leg/", leg.Index), Text: state, At: middle})
		}
	}
}

// drawEarshot draws a broken ring on the ground.
func drawEarshot(into *render.Drawing, centre vec, radius float64) {
	const dashes = 60
	at := func(i float64) vec {
		sin, cos := math.Sincos(2 * math.Pi * i / dashes)
		return centre.Add(vec{radius * sin, 0.02, radius * cos})
	}
	for i := range dashes {
		into.Path(1.5, hearingInk, at(float64(i)), at(float64(i)+0.55))
	}
}

// drawBlocked draws a leg dashed, with a cross on it. It shows through walls, which are the likely cause.
func drawBlocked(into *render.Drawing, view lens, leg survey.Leg) {
	span, middle := leg.To.Sub(leg.From), middleOf([]vec{leg.From, leg.To})
	pixel := view.PixelSize(middle, view.Size)
	dashes := max(1, min(math.Round(span.Len()/pixel/16), 200))
	into.Path(5, ui.Fade(white, 0xe0), leg.From, leg.To)
	for i := 0.0; i < dashes; i++ {
		into.Path(4, blockedInk, leg.From.Add(span.Mul((i+0.2)/dashes)), leg.From.Add(span.Mul((i+0.8)/dashes)))
	}
	right, top, _ := view.Axes()
	for _, pen := range []render.Line{{Width: 7, Colour: white}, {Width: 4, Colour: blockedInk}} {
		for _, arm := range []vec{right.Add(top).Mul(8 * pixel), right.Sub(top).Mul(8 * pixel)} {
			into.Path(pen.Width, pen.Colour, middle.Sub(arm), middle.Add(arm))
		}
	}
}

// drawFindings adds what the last overlay found that must not be hidden: colliders, ways and blocked legs.
func (k *Kit) drawFindings(into *render.Drawing, view lens) {
	for _, edge := range k.solids {
		into.Path(1, colliderInk, edge[0], edge[1])
	}
	sc, frame := k.core.Stage()
	for i := 0; i < len(sc.Entities) && k.view.Overlays.Colliders; i++ {
		if e := &sc.Entities[i]; e.Kind == scene.Character {
			ring := render.Circle(frame.Figures[i].Position, up, e.Radius)
			top := lifted(float64(e.Bounds.Max[1]), ring...)
			into.Path(1, colliderInk, ring...)
			into.Path(1, colliderInk, top...)
			for n := 0; n < len(ring)-1; n += len(ring) / 4 {
				into.Path(1, colliderInk, ring[n], top[n])
			}
		}
	}
	for _, way := range k.ways {
		into.Path(3, wayInk, lifted(0.02, way...)...)
	}
	for _, leg := range k.blocked {
		drawBlocked(into, view, leg)
	}
}
