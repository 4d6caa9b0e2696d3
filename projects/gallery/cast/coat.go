package cast

import (
	"math"
	"slices"

	"troupe/runtime/scene"
)

// features adds the muzzle, ears, horns and collar.
func (a *animal) features(t *surface) {
	o, w, size := a.skull, on(a.head), a.skull.radii[0]
	t.colour = hex(a.Skin)
	t.blob(a.muzzle, unturned, 20, w)
	if a.Feet == "paws" {
		t.colour = ink
		t.blob(oval{a.muzzle.front(0, 0.5), vec{0.2, 0.14, 0.14}.Mul(size), 2.2}, unturned, 10, w)
	}
	for side, sign := range signs {
		if a.Feet != "paws" {
			t.colour = hex(a.Skin).Mul(0.22)
			t.blob(oval{a.muzzle.front(0.36*sign, 0.38), vec{0.11, 0.14, 0.06}.Mul(a.muzzle.radii[0]), 2}, turned(-20, 12*sign, 18*sign), 8, w)
		}
		a.ear(t, side)
		if length := *a.Horns; length > 0 {
			root, r := o.grown(0.92).toward(heading(80*sign, 33)), size*mix(0.12, 0.2, length)
			reach := size * mix(0.25, 1.1, length)
			t.colour = hex("#ead6a4")
			t.strand(root, root.Add(vec{0.8 * sign, 0.35, 0}.Mul(reach)), root.Add(vec{0.65 * sign, 1.05, 0.15}.Mul(reach)), 8, w, r, r, 0.9*r, 0.72*r, 0.45*r, 0)
		}
	}
	if a.Collar == none {
		return
	}
	centre := a.skull.centre.Sub(neckDirection.Mul(0.95 * size)).Add(vec{0, 0, 0.02})
	under, radius, band := vec{0, -neckDirection[2], neckDirection[1]}, a.neckRadius*1.06+0.1**a.Wool, shared(a.neck, a.head, 0.25)
	t.colour = hex("#c9433c")
	t.hoop(neckDirection, 0.036, 16, band, func(round float64) vec {
		return centre.Add(left.Mul(radius * sin(round))).Add(under.Mul(radius * cos(round)))
	})
	hook := centre.Add(under.Mul(radius + 0.03)).Add(vec{0, 0, 0.02})
	if t.colour = gold; a.Collar == "bell" {
		t.strand(hook, hook.Add(vec{0, -0.08, 0.015}), hook.Add(vec{0, -0.17, 0.03}), 10, band, 0, 0.048, 0.06, 0.063, 0.07, 0.088, 0)
	} else {
		t.blob(oval{hook.Add(vec{0, -0.04, 0}), vec{0.045, 0.045, 0.015}, 2}, unturned, 8, band)
	}
}

func (a *animal) ear(t *surface, side int) {
	size, sign := a.skull.radii[0], signs[side]
	// An ear is an oval that lies along X from its root, faces forward, and is then raised.
	radii, raised, turn, lined := vec{0.42, 0.24, 0.1}, -8.0, 0.0, true
	switch a.Ears {
	case "floppy":
		radii, raised, turn, lined = vec{0.58, 0.33, 0.12}, -62, -65, false
	case "pointed":
		radii, raised = vec{0.42, 0.25, 0.11}, 62
	}
	q := turned(turn, 0, raised*sign)
	centre := a.earRoot(side).Add(q.Rotate(vec{0.8 * radii[0] * size * sign, 0, 0}))
	if !lined {
		centre = centre.Add(vec{0.12 * size * sign, 0.06 * size, 0})
	}
	t.colour = hex(a.PatchColour)
	t.blob(oval{centre, radii.Mul(size), 2}, q, 10, on(a.ears[side]))
	if lined {
		t.colour = hex("#eba39c")
		t.blob(oval{centre.Add(ahead.Mul(0.062 * size)), radii.Mul(0.64 * size), 2}, q, 8, on(a.ears[side]))
	}
}

func (a *animal) addTail(t *surface) {
	if a.Tail == none {
		return
	}
	first := len(t.vertices)
	root, pull, tip := a.tailCurve()
	t.colour = hex(a.Coat)
	radii := map[string][]float64{
		"stub":  {0.05, 0.06, 0.08, 0.085, 0.065, 0},
		"tuft":  {0.05, 0.034, 0.028, 0.026, 0.026, 0.026, 0.026, 0},
		"brush": {0.055, 0.055, 0.062, 0.07, 0.072, 0.066, 0.046, 0},
	}[a.Tail]
	t.strand(root.Add(ahead.Mul(0.03)), pull, tip, 8, weights{}, radii...)
	for i := first; i < len(t.vertices); i++ {
		along := float64((i-first)/8) / float64(len(radii)-1)
		t.vertices[i].weights = shared(a.hips, a.tail[0], scene.Ease(0, 0.2, along)).toward(a.tail[1], scene.Ease(0.3, 0.7, along))
	}
	switch a.Tail {
	case "tuft":
		t.colour = hex(a.PatchColour)
		t.strand(a.alongTail(0.82), tip, tip.Add(vec{0, -0.1, 0}), 8, on(a.tail[1]), 0, 0.055, 0.07, 0.05, 0)
	case "brush":
		for i := len(t.facets) - 16; i < len(t.facets); i++ {
			t.facets[i].colour = hex(a.Skin)
		}
	}
}

// fleece covers the body, the neck and the crown with balls of wool.
func (a *animal) fleece(skin, t *surface) {
	if *a.Wool == 0 {
		return
	}
	const puffs = 44
	radius, body := mix(0.13, 0.19, *a.Wool)*math.Sqrt(a.barrel.radii[1]*(a.barrel.radii[2]+0.3)/0.22), a.barrel
	body.radii[2] += 0.12
	body.power = 2.6
	blots := a.blots()
	puff := func(i int, at vec, r float64, out vec, w weights) {
		t.colour = hex(a.Coat).Mul(1 - 0.03*float32(i%3))
		if slices.ContainsFunc(blots, func(inside border) bool { return inside(at) > 0 }) {
			t.colour = hex(a.PatchColour)
		}
		t.puff(at, r, out, w)
	}
	for i := range puffs {
		d := scattered(i, puffs)
		at := body.toward(vec{d[0], d[2], d[1]})
		at = at.Sub(body.normal(at).Mul(radius * mix(0.62, 0.3, *a.Wool)))
		if d[2] > -0.85 {
			puff(i, at, radius*(1+0.1*sin(100*float64(i))), body.normal(at), skin.nearest(vec{0, body.at(0, 1, 0)[1], min(at[2], a.barrel.radii[2]-0.1)}).weights)
		}
	}
	for along := 0.12; along < a.places[a.head].Sub(a.places[a.neck]).Len()-0.05; along += 0.15 {
		for i := range 6 {
			round := 60*float64(i) + 200*along
			out := vec{sin(round), -neckDirection[2] * cos(round), neckDirection[1] * cos(round)}
			puff(i, a.places[a.neck].Add(neckDirection.Mul(along)).Add(out.Mul(0.8*a.neckRadius)), 0.7*radius, out, on(a.neck))
		}
	}
	for i := range 6 {
		d := scattered(i, 44)
		puff(i, a.skull.grown(0.92).toward(d.Add(vec{0, 0, -0.25})), a.skull.radii[0]*mix(0.26, 0.36, *a.Wool), d, on(a.head))
	}
}

// blot is a marking about a point. Its outline wanders.
func blot(centre vec, radius float64) border {
	return func(p vec) float64 {
		return radius*(1+0.12*math.Sin(13*p[2]+5*p[0])+0.1*math.Sin(14*p[1]+2)) - p.Sub(centre).Len()
	}
}

// blots returns the markings of the body, which grow in number and in size together.
func (a *animal) blots() (all []border) {
	// Each is at degrees round from the back, a share along the body, and a size.
	for i, spot := range []vec{{20, -0.15, 1.25}, {-75, 0.45, 1}, {95, 0.62, 0.8}, {-70, -0.7, 0.9}, {88, -0.78, 0.8}} {
		if *a.Patches > 0.1*float64(i) {
			all = append(all, blot(a.barrel.at(sin(spot[0]), cos(spot[0]), spot[1]), spot[2]*mix(0.15, 0.33, *a.Patches)))
		}
	}
	return all
}

// patches paints the markings on a body that has no wool and, when they are large, one about an ear.
func (a *animal) patches(skin *surface) {
	if *a.Wool > 0 {
		return
	}
	mark := func(z zone, inside border) {
		skin.refine(z, inside)
		skin.paint(z, hex(a.PatchColour), inside)
	}
	for _, inside := range a.blots() {
		mark(trunkZone, inside)
	}
	if *a.Patches > 0.4 {
		mark(headZone, blot(a.skull.toward(heading(98, 55)), 0.68*a.skull.radii[0]))
	}
}
