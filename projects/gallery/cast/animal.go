package cast

import (
	"troupe/runtime/geom"
	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// An animal's measures before scaling.
const (
	fetlockHeight = 0.1
	haunch        = 0.27 // how much of the body's length a leg grows from
)

// paw is one of four legs. Front knees bend forward, and hocks backward.
type paw struct {
	name               string
	side               int
	front              bool
	upper, lower, foot int
}

func (l paw) bend() float64 {
	if l.front {
		return 1
	}
	return -1
}

type animal struct {
	figure
	barrel     oval // the body
	muzzle     oval
	legRadius  float64
	legLength  float64 // from the top joint to the fetlock
	neckRadius float64
	paws       [4]paw // front left, front right, hind left, hind right
	ears, tail [2]int // the ears by side, and the tail from its root
}

var neckDirection = vec{0, 0.72, 0.69}.Normalize()

func newAnimal(d design) *animal {
	a := &animal{figure: figure{design: d}, legRadius: mix(0.085, 0.125, *d.Build)}
	deep, belly, half := mix(0.23, 0.38, *d.Build), mix(0.22, 0.6, *d.Legs), mix(0.36, 0.68, *d.Body)
	a.barrel = oval{vec{0, belly + deep, 0}, vec{deep * 0.98, deep, half}, 2}
	a.scale = *d.Height / (belly + 2*deep)
	size, y := mix(0.22, 0.38, *d.Head), a.barrel.centre[1]
	a.neckRadius = min(0.68*deep, 0.66*size)
	nape := vec{0, y + 0.2*deep, half}
	throat := nape.Add(neckDirection.Mul(mix(0.16, 0.55, *d.Neck)))
	a.skull = oval{throat.Add(neckDirection.Mul(0.8 * size)), vec{1, 0.95, 0.95}.Mul(size), 2.3}
	a.muzzle = oval{a.skull.at(0, -0.42, 0.72), vec{mix(0.45, 0.92, *d.Muzzle), mix(0.36, 0.56, *d.Muzzle), mix(0.52, 0.68, *d.Muzzle)}.Mul(size), 2.4}

	a.hips = a.joint("hips", -1, vec{0, y, haunch/2 - half}, rig.Legs)
	a.spine = a.joint("spine", a.hips, vec{0, y, 0}, rig.Trunk)
	a.chest = a.joint("chest", a.spine, vec{0, y, half - haunch/2}, rig.Trunk)
	a.neck = a.joint("neck", a.chest, nape, rig.HeadPart)
	a.head = a.joint("head", a.neck, throat.Add(neckDirection.Mul(0.25*size)), rig.HeadPart)
	a.tail[0] = a.joint("tail_1", a.hips, vec{0, y + 0.55*deep, -half - 0.06}, rig.Trunk)
	a.tail[1] = a.joint("tail_2", a.tail[0], a.alongTail(0.5), rig.Trunk)
	a.limit(a.spine, 0, -25, 25, -25, 25, -20, 20)
	a.limit(a.chest, 0, -25, 25, -25, 25, -20, 20)
	a.limit(a.neck, 0, -45, 100, -50, 50, -30, 30)
	a.limit(a.head, 0, -70, 50, -55, 55, -35, 35)
	for side := range signs {
		a.ears[side] = a.joint(sidedName(side, "ear"), a.head, a.earRoot(side), rig.HeadPart)
	}
	top := y - 0.35*deep
	a.legLength = top - fetlockHeight
	for i := range a.paws {
		l, parent, end := &a.paws[i], a.hips, "hind"
		if l.side, l.front = i%2, i < 2; l.front {
			parent, end = a.chest, "front"
		}
		l.name = sidedName(l.side, end)
		at := func(y float64) vec { return sided(l.side, vec{0.58 * deep, y, a.places[parent][2]}) }
		l.upper = a.joint(l.name+"_upper_leg", parent, at(top), rig.Legs)
		l.lower = a.joint(l.name+"_lower_leg", l.upper, at(mix(fetlockHeight, top, 0.45)), rig.Legs)
		l.foot = a.joint(l.name+"_foot", l.lower, at(fetlockHeight), rig.Legs)
		a.feet = append(a.feet, l.foot)
		a.limit(l.upper, l.side, -120, 120, -40, 40, -35, 45)
		a.limit(l.lower, l.side, min(0, 150*l.bend()), max(0, 150*l.bend()), 0, 0, 0, 0)
		a.limit(l.foot, l.side, -115, 125, -35, 35, -35, 35)
		a.chain(l.name+"_leg", ahead.Mul(l.bend()), l.upper, l.lower, l.foot)
	}
	a.chain("neck", vec{}, a.neck, a.head)
	a.socket("mouth", a.head, a.muzzle.front(0, -0.4))
	a.socket("back", a.spine, a.barrel.at(0, 1, 0).Add(up.Mul(0.12**d.Wool)))
	a.socket("crown", a.head, a.skull.at(0, 1, 0))
	return a
}

func (a *animal) earRoot(side int) vec {
	fall := map[string]float64{"side": 64, "floppy": 50, "pointed": 38}[a.Ears]
	return a.skull.grown(0.95).toward(sided(side, heading(97, fall)))
}

// tailCurve gives the root of the tail, the point that pulls it, and its tip.
func (a *animal) tailCurve() (root, pull, tip vec) {
	root = a.places[a.tail[0]]
	switch a.Tail {
	case "tuft":
		return root, root.Add(vec{0, 0.04, -0.2}), root.Add(vec{0, -0.55 * root[1], -0.18})
	case "brush":
		return root, root.Add(vec{0, 0.05, -0.28}), root.Add(vec{0, 0.38, -0.24})
	}
	return root, root.Add(vec{0, 0.03, -0.14 - 0.1**a.Wool}), root.Add(vec{0, -0.08, -0.2 - 0.12**a.Wool})
}

func (a *animal) alongTail(share float64) vec {
	root, pull, tip := a.tailCurve()
	return geom.Lerp(geom.Lerp(root, pull, share), geom.Lerp(pull, tip, share), share)
}

// bareColour is that of the face and the legs, which wool leaves bare.
func (a *animal) bareColour() colour {
	if *a.Wool > 0 {
		return hex(a.PatchColour)
	}
	return hex(a.Coat)
}

func (a *animal) model() *model.Model {
	skin, t := a.skin(), &surface{}
	a.features(t)
	a.addTail(t)
	a.fleece(skin, t)
	a.patches(skin)
	face := visage{skull: a.skull, jaw: a.muzzle, eyeX: 0.41, eyeY: 0.27, eyeSize: 0.18, browSize: 0.7, browSlope: 0.16,
		mouthY: -0.25, mouthW: 0.46, mouthH: 0.35, browColour: tint(a.bareColour(), ink, 0.9)}
	return a.assemble(skin, t, face)
}

// skin models the body, the legs, the neck and the head as one closed surface.
func (a *animal) skin() *surface {
	s := &surface{colour: hex(a.Coat), zone: trunkZone}
	half := a.barrel.radii[2]
	across := func(z, size float64) section {
		w := shared(a.hips, a.spine, scene.Ease(-half+0.2, 0.1, z)).toward(a.chest, scene.Ease(0, half-0.1, z))
		return section{at: a.barrel.centre.Add(vec{0, 0, z}), along: ahead, wide: a.barrel.radii[0] * size, deep: a.barrel.radii[1] * size, weights: w, sides: 12}
	}
	// Corners 6 to 8 are low on the right, and 9 to 11 low on the left.
	rings := []ring{s.ring(across(-half-0.14, 0.55), 0.2618)}
	s.close(rings[0].reversed())
	inner := half - haunch
	for _, c := range []section{across(-half, 0.92), across(-inner, 1.02), across(-inner/3, 1.04), across(inner/3, 1.04), across(inner, 1.02), across(half, 0.92)} {
		rings = append(rings, s.extend(rings[len(rings)-1], c))
	}
	nape, throat := a.places[a.neck], a.skull.centre.Sub(neckDirection.Mul(0.92*a.skull.radii[0]))
	r := s.extend(rings[6], section{at: vec{0, nape[1] - 0.01, half + 0.1}, along: vec{0, 0.4, 1}, wide: mix(a.neckRadius, a.barrel.radii[0], 0.35), weights: shared(a.chest, a.neck, 0.45)},
		section{at: throat.Add(vec{0, 0, 0.02}), along: neckDirection, wide: a.neckRadius * 0.95, weights: shared(a.neck, a.head, 0.3)})
	s.colour = a.bareColour()
	s.head(r, a.skull, neckDirection, a.head)
	for _, l := range a.paws {
		from, first := 1, 9-3*l.side
		if l.front {
			from = 5
		}
		rim := s.open(rings[from], rings[from+1], first, first+2)
		for _, corner := range rim {
			s.vertices[corner].weights = s.vertices[corner].weights.toward(l.upper, 0.2)
		}
		a.leg(s, l, rim)
	}
	s = s.smoothed()
	s.round(a.skull, a.head)
	s.finish()
	return s
}

func (a *animal) leg(s *surface, l paw, r ring) {
	belly, knee := a.barrel.at(0, -1, 0)[1], a.places[l.lower]
	at := func(y, size, forward float64) section {
		w := shared(l.upper, l.lower, scene.Ease(knee[1]+0.08, knee[1]-0.08, y)).toward(l.foot, scene.Ease(fetlockHeight+0.06, fetlockHeight-0.03, y))
		radius := a.legRadius * size
		return section{at: vec{knee[0], y, knee[2] + forward}, along: down, wide: radius, deep: radius + forward, weights: w}
	}
	slim := 1 - 0.25**a.Wool
	s.colour, s.zone = hex(a.Coat), trunkZone
	r = s.extend(r, at(belly, 1.05*slim, 0))
	s.colour, s.zone = a.bareColour(), elsewhere
	r = s.extend(r, at(mix(0.13, belly, 0.6), 0.88*slim, 0), at(mix(0.13, belly, 0.3), 0.82*slim, 0))
	if a.Feet == "paws" {
		r = s.extend(r, at(0.13, 0.8, 0))
		s.colour = hex(a.Skin)
		r = s.extend(r, at(0.085, 1.02, 0.022), at(0, 1.12, 0.03), at(0, 0.8, 0.03))
	} else {
		r = s.extend(r, at(0.1, 0.92*slim, 0))
		s.colour = hex("#453a38")
		r = s.extend(r, at(0.09, slim, 0), at(0, 1.1*slim, 0.005), at(0, slim, 0.005))
	}
	s.close(r)
}
