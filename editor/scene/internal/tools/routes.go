package tools

import (
	"fmt"
	"slices"

	"troupe/editor/core"
	"troupe/editor/scene/internal/survey"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// corners lists a route's points in the world.
func (p placed) corners() []vec {
	points := make([]vec, len(p.Points))
	for i, own := range p.Points {
		points[i] = p.toWorld(own)
	}
	return points
}

func (p placed) legs() (legs []survey.Leg) {
	points := p.corners()
	if p.Loop && len(points) > 2 {
		points = append(points, points[0])
	}
	for i := 1; i < len(points); i++ {
		legs = append(legs, survey.Leg{Route: p.Name, Index: i - 1, From: points[i-1], To: points[i]})
	}
	return legs
}

// splicer returns an edit that replaces a range of a route's points, as they are now, with places in the world.
func (k *Kit) splicer(p placed) func(verb string, from, to int, with ...vec) error {
	c := k.core
	route, _ := c.Entity(p.Name)
	return func(verb string, from, to int, with ...vec) error {
		var own []vec
		for _, at := range with {
			own = append(own, tidy(p.toOwn(at).Mul(1/document.Or(route.Scale, 1))))
		}
		points := slices.Replace(slices.Clone(route.Points), from, to, own...)
		return c.Edit(verb+" a point of "+p.Name, func(ch *document.Change) error {
			return ch.EditEntity(c.SceneName, p.Name, func(e *document.Entity) { e.Points = points })
		})
	}
}

// routeGrips is a dot on each point of a route, and a plus on each leg.
func (k *Kit) routeGrips(p placed, view lens) (all []grip) {
	if p.Kind != scene.Route {
		return nil
	}
	splice := k.splicer(p)
	sliding := func(verb string, from, to int) func(ui.Event, lens) pull {
		return func(ui.Event, lens) pull {
			ground := k.ground()
			return func(e ui.Event, view lens) (string, error) {
				at, ok := pointedAt(ground, e, view, 0.01)
				if !ok {
					return "", nil
				}
				return fmt.Sprintf("x %.2f   z %.2f", at[0], at[2]), splice(verb, from, to, at)
			}
		}
	}
	for i, at := range p.corners() {
		all = append(all, grip{name: fmt.Sprint("point/", i), at: at, ink: render.Accent, chosen: i == k.point,
			tip:  fmt.Sprintf("Point %d. Drag to move it, or click it and press Delete.", i+1),
			take: sliding("Move", i, i+1), click: func() { k.point = i }})
	}
	for i, leg := range p.legs() {
		at := leg.From.Add(leg.To.Sub(leg.From).Mul(0.35)) // the middle has the leg's arrow
		if from, _ := view.Seen(leg.From); offLine(view, from, at) > 16 {
			all = append(all, grip{name: fmt.Sprint("insert/", i), at: at, shape: plus, ink: render.Accent, tip: "Click or drag to add a point here.",
				take: sliding("Add", i+1, i+1), click: func() { k.core.Try("Add a point", splice("Add", i+1, i+1, at)) }})
		}
	}
	return all
}

// pointThings makes Delete take out the point that was clicked, and not its whole route.
func (k *Kit) pointThings() core.Things {
	return core.Things{
		Applies: func() bool {
			if k.point < 0 {
				return false
			}
			p, one := k.only()
			return one && k.point < len(p.Points) && !k.core.Playing()
		},
		Delete: func() error {
			p, _ := k.only()
			point := k.point
			k.point = -1
			return k.splicer(p)("Delete", point, point+1)
		},
	}
}
