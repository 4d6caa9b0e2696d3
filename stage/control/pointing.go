package control

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
	"troupe/runtime/sim"
	"troupe/stage"
)

// Menu is the choice of what to do with a thing.
type Menu struct {
	Name   string
	At     mgl64.Vec3 // in the world
	Offers []sim.Offer
	Lit    int
}

// Open reports whether the menu is on the screen.
func (m *Menu) Open() bool { return len(m.Offers) > 0 }

// Menu returns the one that is open, if any is.
func (d *Desk) Menu() Menu { return d.menu }

// Pick does one of the menu's offers and closes it. With any other number, it only closes it.
func (d *Desk) Pick(offer int) {
	offers := d.menu.Offers
	if d.menu = (Menu{}); offer >= 0 && offer < len(offers) {
		d.ask(offers[offer].Input)
	}
}

func (d *Desk) menuKey(key string) (taken bool) {
	m := &d.menu
	switch number, _ := strconv.Atoi(key); {
	case key == "up":
		m.Lit = (m.Lit + len(m.Offers) - 1) % len(m.Offers)
	case key == "down":
		m.Lit = (m.Lit + 1) % len(m.Offers)
	case key == "enter" || key == UseKey:
		d.Pick(m.Lit)
	case key == "escape" || number > 0 && number <= len(m.Offers):
		d.Pick(number - 1)
	default:
		return false
	}
	return true
}

func (d *Desk) ask(input sim.Input) {
	if d.give(input) {
		d.asked, d.failure = input.Text, ""
	}
}

// Click sends the avatar to what is at a point of the view, or has it use that; in a hurry, it runs there.
// It reports whether there is an avatar to take the click.
func (d *Desk) Click(x, y float64, hurry bool) (taken bool) {
	const furthest = 300 // metres
	if !d.Driving() || d.run.Ending() != nil {
		return false
	} else if d.menu.Open() {
		d.Pick(-1)
		return true
	}
	sc, ray, speed := d.run.Scene(), d.view.Ray(x, y, d.size), ""
	if hurry {
		speed = fmt.Sprintf(", %.1f", runningPace*sc.Entities[d.avatar()].Speed)
	}
	walk := func(to mgl64.Vec3) string {
		return fmt.Sprintf("walk_to((%.2f, %.2f, %.2f)%s)", to[0], to[1], to[2], speed)
	}
	ground, meets := ray.Plane(mgl64.Vec3{}, mgl64.Vec3{0, 1, 0})
	hit, ok := stage.Pick(sc, d.frame, ray, false)
	if !ok || meets && hit.Point[1] < -0.01 && sc.Floor != [2]float64{} {
		if meets && ground.Sub(ray.Origin).Len() < furthest {
			if half := (mgl64.Vec2{sc.Floor[0] / 2, sc.Floor[1] / 2}); half[0] > 1 && half[1] > 1 { // beyond the floor means its edge
				ground[0], ground[2] = mgl64.Clamp(ground[0], 0.5-half[0], half[0]-0.5), mgl64.Clamp(ground[2], 0.5-half[1], half[1]-0.5)
			}
			d.ask(sim.Input{Kind: sim.InputDo, Text: walk(mgl64.Vec3{ground[0], 0, ground[2]})})
		}
		return true
	}
	if hit.Entity == d.avatar() || d.offer(hit.Entity, hit.Point) {
		return true
	}
	e := &sc.Entities[hit.Entity]
	line := "walk_to(" + syntax.Spell(e.Name) + speed + ")"
	if e.Kind == scene.Character {
		line += "; face(" + syntax.Spell(e.Name) + ")"
	} else {
		line = "try { " + walk(d.footing(hit.Point, ray.Direction)) + " } or { " + line + " }"
	}
	d.ask(sim.Input{Kind: sim.InputDo, Text: line, Thing: e.Name})
	return true
}

// footing is where to stand for a point of a prop that was seen along a direction: on it if it is a top, and else before it.
func (d *Desk) footing(point, seen mgl64.Vec3) mgl64.Vec3 {
	const skin, deepest = 0.03, 50 // metres
	below := func(from mgl64.Vec3) mgl64.Vec3 {
		if _, along, hit := d.run.Ray(from, from.Sub(mgl64.Vec3{0, deepest, 0})); hit {
			return from.Sub(mgl64.Vec3{0, along * deepest, 0})
		}
		return mgl64.Vec3{from[0], 0, from[2]}
	}
	if under := below(point.Sub(seen.Mul(skin))); point[1]-under[1] < 0.3 {
		return under
	}
	back := geom.Pose{Facing: geom.Heading(seen, mgl64.Vec3{})}.Forward()
	return below(point.Add(back.Mul(d.run.Scene().Entities[d.avatar()].Radius + 0.2)))
}

// offer does the one thing that can be done with an entity, or opens a menu of several. It reports whether there is any.
func (d *Desk) offer(entity int, at mgl64.Vec3) bool {
	offers := d.run.Offers(entity)
	if len(offers) == 1 {
		d.ask(offers[0].Input)
	} else {
		d.menu = Menu{Name: d.run.Scene().Entities[entity].Name, At: at, Offers: offers}
	}
	return len(offers) > 0
}

// useNearest is a click for those with no mouse: on the nearest thing ahead that can be used, or else on one in hand.
func (d *Desk) useNearest() {
	const within = 1.5 // metres from the body
	sc, avatar := d.run.Scene(), d.avatar()
	self := &d.frame.Figures[avatar]
	type candidate struct {
		entity int
		at     mgl64.Vec3
		cost   float64
	}
	var near []candidate
	for i := range min(len(sc.Entities), len(d.frame.Figures)) {
		e, figure := &sc.Entities[i], &d.frame.Figures[i]
		if e.Look == nil || figure.Unseen || i == avatar {
			continue
		}
		own := figure.Rotation.Conjugate().Rotate(self.Position.Add(mgl64.Vec3{0, d.run.Height(avatar) / 2, 0}).Sub(figure.Position))
		for axis := range own {
			own[axis] = mgl64.Clamp(own[axis], float64(e.Bounds.Min[axis]), float64(e.Bounds.Max[axis]))
		}
		at := figure.Rotation.Rotate(own).Add(figure.Position)
		way := self.Rotation.Conjugate().Rotate(at.Sub(self.Position))
		if apart := geom.Apart(at, self.Position); d.run.Holder(i) == avatar {
			near = append(near, candidate{i, at, 10 * within})
		} else if apart < within+sc.Entities[avatar].Radius && way[2] > -0.1 && way[1] > -0.5 && way[1] < d.run.Height(avatar)+0.5 {
			// A cup is meant sooner than the table under it.
			near = append(near, candidate{i, at, 2*apart - way[2] + 0.5*min(float64(e.Bounds.Size().Len()), 2)})
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return int(1000 * (a.cost - b.cost)) })
	if !slices.ContainsFunc(near, func(c candidate) bool { return d.offer(c.entity, c.at) }) {
		d.remark("There is nothing to use here")
	}
}

var excuses = map[string]string{
	"unreachable": "There is no way there", "blocked": "Something is in the way", "too_heavy": "That is too heavy",
	"busy": "That is in use, or the hands are full", "vanished": "It is gone",
}

// Hear takes the events of the run, to tell the user why a click has come to nothing.
func (d *Desk) Hear(events []sim.Event) {
	for i := 0; i < len(events) && d.asked != ""; i++ {
		switch e := &events[i]; {
		case e.Who != d.run.Scene().Avatar:
		case e.Kind == sim.KindAction && e.Text != "steer":
			d.failure = excuses[e.Status]
		case e.Kind == sim.KindGoal && e.Text == d.asked:
			if d.asked = ""; d.failure != "" {
				d.remark(d.failure)
			}
		}
	}
}

// Destination is where a click has sent the avatar, while it is on its way.
func (d *Desk) Destination() (mgl64.Vec3, bool) {
	if d.asked == "" || !d.Driving() {
		return mgl64.Vec3{}, false
	}
	path := d.run.Path(d.avatar())
	if len(path) == 0 {
		return mgl64.Vec3{}, false
	}
	return path[len(path)-1], true
}
