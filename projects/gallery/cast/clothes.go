package cast

import (
	"math"

	"troupe/runtime/scene"
)

// outfit is the cut and the colours of a person's clothes.
type outfit struct {
	skin, top, sleeves, legs, shoes, soles, main, trim colour
	longSleeves, bareLegs                              bool
	loose                                              float64 // how far the top stands out at its hem
}

func (p *person) outfit() outfit {
	main, trim, shoes := hex(p.ClothesColour), hex(p.TrimColour), hex(p.ShoesColour)
	o := outfit{skin: hex(p.Skin), top: main, sleeves: main, legs: hex(p.LegsColour), shoes: shoes, soles: shoes.Mul(0.35),
		main: main, trim: trim, longSleeves: true, loose: 0.018}
	switch p.Clothes {
	case "tee":
		o.longSleeves, o.soles = false, white
	case "shorts":
		o.longSleeves, o.bareLegs, o.soles = false, true, white
	case "waistcoat":
		o.sleeves = white
	case "overalls":
		o.top, o.sleeves, o.legs, o.longSleeves, o.loose = trim, trim, main, false, 0.002
	case "dress":
		o.legs, o.longSleeves, o.bareLegs, o.loose = main, false, true, 0
	case "coat":
		o.loose = 0
	}
	return o
}

// dress paints the clothes' details on the skin, and adds those that stand off it.
func (p *person) dress(skin, t *surface, o outfit) {
	paint := func(c colour, borders ...border) { skin.paint(trunkZone, c, borders...) }
	button := func(c colour, x, y, radius float64) {
		at, w := skin.frontAt(x, y)
		t.colour = c
		t.blob(oval{at, vec{radius, radius, radius / 2}, 2}, unturned, 6, w)
	}
	switch p.Clothes {
	case "tee", "shorts":
		paint(o.trim, above(1.04), below(1.09))
		p.collar(t, o.trim, 0.017)
	case "jumper":
		paint(o.main.Mul(0.7), above(hem+0.001), below(hem+0.045))
		p.collar(t, o.main.Mul(0.7), 0.026)
	case "suit":
		paint(o.main.Mul(0.6), wedge(0, 0.93, 0.135, 1.3)...)
		paint(white, wedge(0, 1, 0.085, 1.3)...)
		paint(o.trim, wedge(0.027, 1.08, 0.013, 1.27)...)
		paint(o.trim, wedge(0, 1.02, 0.027, 1.08)...)
		button(gold, 0, 0.9, 0.014)
		p.collar(t, white, 0.017)
	case "waistcoat":
		paint(white, wedge(0, 1.05, 0.11, 1.3)...)
		for i := range 3 {
			button(gold, 0, 0.89+0.06*float64(i), 0.012)
		}
		at, w := skin.frontAt(0, 1.245)
		t.colour = o.trim
		for _, sign := range signs {
			t.strand(at, at.Add(vec{0.03 * sign, 0, 0.012}), at.Add(vec{0.06 * sign, 0, 0}), 6, w, 0.01, 0.016, 0.026, 0.024, 0)
		}
		p.collar(t, white, 0.017)
	case "overalls":
		bib := 0.1 * p.wide
		paint(o.main, below(0.94))
		paint(o.main, below(1.13), rightOf(bib, 0, bib, 1), leftOf(-bib, 0, -bib, 1))
		for _, sign := range signs {
			x := (bib - 0.022) * sign
			paint(o.main, above(1.1), rightOf(x+0.022, 0, x+0.022, 1), leftOf(x-0.022, 0, x-0.022, 1))
			button(gold, x, 1.115, 0.017)
		}
		paint(o.main.Mul(0.65), wedge(0.045, 0.99, 0.055, 1.07)...)
		p.collar(t, o.trim, 0.016)
	case "dress":
		p.collar(t, o.trim, 0.019)
		p.skirt(t, 0.48, 0.085, o.main, o.trim)
		p.belt(t, o.trim)
	case "coat":
		paint(o.main.Mul(0.72), wedge(0, 0.96, 0.14, 1.3)...)
		paint(o.trim, wedge(0, 1.04, 0.085, 1.3)...)
		button(o.main.Mul(0.3), 0, 0.99, 0.014)
		p.collar(t, o.main, 0.022)
		p.skirt(t, 0.55, 0.04, o.main, o.main.Mul(0.85))
		p.belt(t, o.main.Mul(0.72))
	}
}

// frontAt finds the point of a finished trunk that is seen from the front at x and y.
func (s *surface) frontAt(x, y float64) (vec, weights) {
	at := vec{x, y, 0}
	for _, f := range s.facets {
		a, b, c := s.vertices[f.corners[0]].at, s.vertices[f.corners[1]].at, s.vertices[f.corners[2]].at
		u, v, w := b.Sub(at).Cross(c.Sub(at))[2], c.Sub(at).Cross(a.Sub(at))[2], a.Sub(at).Cross(b.Sub(at))[2]
		if f.zone == trunkZone && min(u, v, w) >= -1e-12 && u+v+w > 1e-9 {
			at[2] = (a[2]*u + b[2]*v + c[2]*w) / (u + v + w)
			break
		}
	}
	return at, s.nearest(at).weights
}

func (p *person) collar(t *surface, c colour, thickness float64) {
	t.colour = c
	t.hoop(up, thickness, 14, shared(p.chest, p.neck, 0.2), func(round float64) vec {
		return vec{0.085 * sin(round), 1.294 - 0.008*cos(round), 0.082 * cos(round)}
	})
}

// belt hides the seam at the top of a skirt.
func (p *person) belt(t *surface, c colour) {
	t.colour = c
	t.hoop(up, 0.02, 20, shared(p.hips, p.spine, 0.7), func(round float64) vec {
		return vec{(0.16*p.wide + 0.3*p.belly) * sin(round), 0.915, (0.128*p.wide+0.6*p.belly)*cos(round) + 0.6*p.belly}
	})
}

// skirt hangs from the waist to a height, and is carried by the thighs.
func (p *person) skirt(t *surface, bottom, flare float64, cloth, edge colour) {
	const waist, columns = 0.92, 20
	falls := []float64{0, 0.12, 0.35, 0.6, 0.88, 1, 1, 0.5}
	t.colour = cloth
	first := len(t.facets)
	t.sheet(len(falls), columns, func(row int, round float64) (vec, weights) {
		fall := falls[row]
		out := 0.022*scene.Ease(0, 0.15, fall) + flare*fall - 0.006
		if row >= len(falls)-2 {
			out -= 0.02 // the lining
		}
		y, belly := mix(waist, bottom, fall), p.belly*(1-0.4*fall)
		// From front to back it keeps near the legs, so that it lies on the lap when they are raised.
		deep := 0.128*p.wide + 0.6*belly + out - 0.9*flare*fall*fall
		at := vec{(0.16*p.wide + 0.3*belly + out*0.75) * math.Copysign(math.Pow(math.Abs(sin(round)), 1-0.25*fall), sin(round)), y, deep*cos(round) + 0.6*belly}
		carried, leftward := scene.Ease(0.83, 0.6, y), scene.Ease(-0.5, 0.5, sin(round))
		w := shared(p.hips, p.spine, 0.7*scene.Ease(0.8, 0.96, y)*(1-math.Ceil(carried)))
		w[p.hips] -= float32(carried)
		w[p.legs[0].thigh], w[p.legs[1].thigh] = float32(carried*leftward), float32(carried*(1-leftward))
		return at, w
	})
	for i := range 2 * columns {
		t.facets[first+4*columns+i].colour = edge
	}
}
