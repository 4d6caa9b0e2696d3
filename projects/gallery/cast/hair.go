package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

const beardSize = 1.07 // of the skull

// features adds the nose, ears, beard and glasses.
func (p *person) features(t *surface) {
	o, w, size := p.skull, on(p.head), p.skull.radii[0]
	t.colour = tint(hex(p.Skin), hex("#d9705c"), 0.18)
	t.blob(oval{o.front(0, -0.25), vec{0.125, 0.105, 0.13}.Mul(size), 2}, unturned, 8, w)
	for side, sign := range signs {
		t.colour = hex(p.Skin)
		if p.Hair != "bob" && p.Hair != "long" {
			t.blob(oval{o.at(sign, -0.17, 0), vec{0.14, 0.19, 0.09}.Mul(size), 2}, turned(0, 25*sign, 0), 8, w)
		}
		if p.Beard != none {
			t.colour = hex(p.HairColour)
			lip := o.grown(1.06)
			t.strand(lip.front(-0.02*sign, -0.36), lip.front(0.22*sign, -0.47), lip.front(0.43*sign, -0.37), 6, w, 0, 0.08*size, 0.09*size, 0.06*size, 0)
		}
		if p.Glasses != none {
			p.lens(t, side)
		}
	}
	if p.Beard == "full" {
		t.colour = hex(p.HairColour)
		t.sheet(8, 24, func(row int, round float64) (vec, weights) {
			away := math.Abs(math.Remainder(round, 360))
			top := outline(away, 0, 113, 30, 114, 60, 108, 78, 85, 92, 85, 105, 140, 180, 160)
			if row == 0 {
				return o.grown(0.97).toward(heading(round, top-3)), w
			}
			fall := mix(top, 180, float64(row-1)/6)
			return o.grown(beardSize).toward(heading(round, fall)).Add(down.Mul(0.14 * size * scene.Ease(135, 155, fall) * scene.Ease(-0.3, 0.5, heading(round, fall)[2]))), w
		})
	}
}

func (p *person) lens(t *surface, side int) {
	o, w, size, sign := p.skull, on(p.head), p.skull.radii[0], signs[side]
	rim := oval{o.at(0.38*sign, -0.06, 1.04), vec{0.27, 0.27, 1}.Mul(size), 2}
	if p.Glasses == "square" {
		rim.radii[1], rim.power = 0.23*size, 4
	}
	at := func(round float64) vec {
		point := rim.toward(vec{cos(round), sin(round), 0})
		return point.Sub(ahead.Mul(0.28 * point[0] * point[0] / size))
	}
	wire := 0.026 * size
	t.colour = hex("#3b2f38")
	t.hoop(ahead, wire, 16, w, at)
	t.strand(at(90+75*sign), o.at(0.05*sign, 0.04, 1.05), o.at(0, 0.04, 1.05), 4, w, wire, wire)
	t.strand(at(90-80*sign), o.at(1.1*sign, 0, 0.8), o.at(sign, 0.02, 0), 4, w, wire, wire, wire, wire, wire)
}

// outline eases through pairs of a place and a value, in order of place.
func outline(at float64, pairs ...float64) float64 {
	for i := 2; i < len(pairs); i += 2 {
		if at <= pairs[i] {
			return mix(pairs[i-1], pairs[i+1], scene.Ease(pairs[i-2], pairs[i], at))
		}
	}
	return pairs[len(pairs)-1]
}

// scalp covers the skull down to a hairline: degrees from the top, at degrees round from the front either way.
// Below the ears it hangs by a length, in radii, where it would otherwise follow the skull.
func (p *person) scalp(t *surface, thickness, length float64, hairline ...float64) {
	shares := []float64{0, 0.17, 0.34, 0.5, 0.66, 0.8, 0.92, 1, 1.01}
	if p.Hat != none {
		thickness = min(thickness, 0.09)
	}
	t.sheet(len(shares), 30, func(row int, round float64) (vec, weights) {
		fall := outline(math.Abs(math.Remainder(round, 360)), hairline...) * shares[row]
		out := 1 + thickness*[]float64{1, 1, 1, 1, 1, 1, 1, 0.55, -0.5}[row]
		at := p.skull.grown(out).toward(heading(round, fall))
		if hung := scene.Ease(90, 145, fall); length > 0 {
			straight := p.skull.grown(out - 0.1*scene.Ease(0.9, 1, shares[row])).toward(heading(round, 90))
			at = geom.Lerp(at, vec{straight[0], at[1] - length*hung*p.skull.radii[1], straight[2]}, 0.75*scene.Ease(90, 115, fall))
		}
		if row == len(shares)-1 && length > 0 {
			// The underside goes back up into the head.
			at = geom.Lerp(at, p.skull.grown(0.9).toward(heading(round, fall)), scene.Ease(90, 115, fall))
		}
		return at, shared(p.head, p.chest, 0.6*scene.Ease(chinHeight+0.05, chinHeight-0.15, at[1]))
	})
}

// lock lays a tapering lock of hair on the skull, from one heading to another.
func (p *person) lock(t *surface, round0, fall0, round1, fall1, radius float64) {
	if p.Hat != none {
		return
	}
	from, to := heading(round0, fall0), heading(round1, fall1)
	r := radius * p.skull.radii[0]
	root, crest, tip := p.skull.toward(from), p.skull.grown(1.04).toward(from.Add(to)), p.skull.grown(1.03).toward(to)
	t.strand(root, geom.Lerp(geom.Lerp(root, tip, 0.5), crest, 2), tip, 8, on(p.head), 0.4*r, 0.75*r, 0.95*r, r, r, 0.9*r, 0.7*r, 0.42*r, 0)
}

// scattered is the direction of one of n points that are spread evenly over a ball, from the top down.
func scattered(i, n int) vec {
	return heading(137.508*float64(i), mgl64.RadToDeg(math.Acos(1-(2*float64(i)+1)/float64(n))))
}

func (p *person) hair(t *surface) {
	o, w, size := p.skull, on(p.head), p.skull.radii[0]
	cropped := []float64{0, 54, 42, 56, 62, 72, 74, 98, 88, 86, 104, 92, 125, 122, 180, 132}
	parted := func() {
		p.lock(t, 10, 42, 70, 86, 0.16)
		p.lock(t, 20, 42, -66, 82, 0.18)
	}
	t.colour = hex(p.HairColour)
	switch p.Hair {
	case "short":
		p.scalp(t, 0.1, 0, cropped...)
		p.lock(t, 50, 38, -58, 68, 0.23)
		p.lock(t, 70, 25, -85, 52, 0.24)
		p.lock(t, 35, 40, 72, 76, 0.17)
	case "spiky":
		p.scalp(t, 0.08, 0, cropped...)
		for i := 0; i < 14 && p.Hat == none; i++ {
			d := scattered(i, 56)
			t.strand(o.grown(0.9).toward(d), o.grown(1.2).toward(d), o.grown(1.4).toward(d.Add(vec{0, 0.3, 0.15})), 6, w, 0.3*size, 0.24*size, 0.13*size, 0)
		}
	case "curly":
		p.scalp(t, 0.07, 0, cropped...)
		for i := range 44 {
			d := scattered(i, 44)
			if d[1] > outline(d[2], -0.6, -0.55, 0, 0.2, 0.6, 0.6) && (p.Hat == none || d[1] < 0.15) {
				t.puff(o.grown(0.97).toward(d), 0.33*size, d, w)
			}
		}
	case "bob":
		p.scalp(t, 0.14, 0.08, 0, 63, 46, 65, 64, 128, 180, 138)
	case "long":
		p.scalp(t, 0.12, 0.6, 0, 50, 48, 62, 72, 124, 110, 140, 180, 148)
		parted()
	case "bun", "ponytail":
		p.scalp(t, 0.08, 0, 0, 50, 45, 58, 80, 88, 104, 92, 125, 120, 180, 130)
		parted()
		if p.Hair == "ponytail" {
			t.strand(o.at(0, 0.3, -0.9), o.at(0, 0.6, -1.9), o.at(0, -0.9, -1.4), 10, w, 0.14*size, 0.14*size, 0.19*size, 0.25*size, 0.29*size, 0.31*size, 0.29*size, 0.24*size, 0.14*size, 0)
		} else if p.Hat == none {
			t.blob(ball(o.at(0, 1.08, -0.55), 0.4*size), unturned, 12, w)
		}
	case "balding":
		for _, sign := range signs {
			t.strand(o.at(0.92*sign, 0.2, 0.4), o.at(1.3*sign, 0.15, -1.15), o.at(-0.25*sign, -0.1, -0.9), 8, w, 0, 0.2*size, 0.24*size, 0.26*size, 0.26*size, 0.24*size, 0)
		}
	}
}

// hat spins a hat's outline, in pairs of radius and height that are measured in radii of the skull, from the top down.
func (p *person) hat(t *surface) {
	o, w, cloth := p.skull, on(p.head), hex(p.HatColour)
	tilt := turned(-16, 0, 0)
	place := func(x, y, z float64) vec { return o.centre.Add(tilt.Rotate(o.at(x, y, z).Sub(o.centre))) }
	spin := func(c colour, pairs ...float64) {
		t.colour = c
		t.sheet(len(pairs)/2, 20, func(row int, round float64) (vec, weights) {
			r := pairs[2*row] * (1 + 0.05*math.Abs(sin(2*round)))
			return place(r*sin(round), pairs[2*row+1], r*cos(round)), w
		})
	}
	dome := []float64{0, 1.22, 0.45, 1.18, 0.82, 1.02, 1.05, 0.74, 1.12, 0.42, 0.9, 0.4}
	switch p.Hat {
	case "cap":
		spin(cloth, dome...)
		t.colour = cloth.Mul(0.65)
		t.blob(oval{place(0, 0.47, 1), vec{0.78, 0.06, 0.75}.Mul(o.radii[0]), 2.3}, turned(-5, 0, 0), 12, w)
		t.blob(ball(place(0, 1.22, 0), 0.09*o.radii[0]), unturned, 6, w)
	case "beanie":
		spin(cloth, 0, 1.36, 0.4, 1.3, 0.8, 1.08, 1.03, 0.78, 1.08, 0.6)
		spin(cloth.Mul(0.7), 1, 0.7, 1.14, 0.68, 1.19, 0.52, 1.17, 0.36, 0.9, 0.33)
		t.colour = white
		t.blob(ball(place(0, 1.48, 0), 0.2*o.radii[0]), unturned, 8, w)
	case "straw":
		spin(cloth, 0, 1.38, 0.5, 1.36, 0.8, 1.24, 0.98, 0.85, 1.08, 0.56, 1.4, 0.52, 1.72, 0.58, 1.76, 0.54, 1.4, 0.45, 0.9, 0.45)
		spin(hex(p.TrimColour), 0.97, 0.82, 1.03, 0.8, 1.11, 0.57, 1.05, 0.55)
	case "bowler":
		spin(cloth, 0, 1.45, 0.45, 1.39, 0.82, 1.17, 1.02, 0.85, 1.07, 0.54, 1.25, 0.52, 1.36, 0.6, 1.38, 0.53, 1.25, 0.44, 0.9, 0.44)
		spin(cloth.Mul(0.3), 1, 0.76, 1.07, 0.74, 1.1, 0.55, 1.05, 0.53)
	case "top":
		spin(cloth, 0, 1.95, 0.95, 1.95, 1.03, 1.92, 1.02, 1.82, 0.96, 1.1, 1.04, 0.58, 1.2, 0.56, 1.46, 0.6, 1.46, 0.52, 0.9, 0.48)
		spin(hex(p.TrimColour), 0.95, 0.88, 1.02, 0.86, 1.08, 0.59, 1, 0.57)
	case "chef":
		spin(cloth, 0, 1.9, 0.6, 1.86, 1.1, 1.7, 1.3, 1.42, 1.2, 1.15, 0.98, 1.02, 1.02, 0.95, 1.1, 0.46, 0.9, 0.44)
	}
}
