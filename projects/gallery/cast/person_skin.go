package cast

import "troupe/runtime/scene"

// hem is the height at which a top meets what is below it.
const hem = 0.835

// skin models the whole body, in its clothes, as one closed surface.
func (p *person) skin(o outfit) *surface {
	s := &surface{colour: o.legs, zone: trunkZone}
	trunk := func(y, wide, deep, belly float64, w weights) section {
		return section{at: vec{0, y, p.belly * belly * 0.6}, along: up, wide: wide*p.wide + p.belly*belly*0.3, deep: deep*p.wide + p.belly*belly*0.6, weights: w, sides: 8}
	}
	// Corner 0 is on the left, 2 behind, 4 on the right and 6 in front.
	seat := s.ring(trunk(0.745, 0.166, 0.118, 0.3, on(p.hips)), 0)
	r := s.extend(seat, trunk(hem, 0.16, 0.122, 0.8, shared(p.hips, p.spine, 0.15)))
	s.colour = o.top
	r = s.extend(r, trunk(hem+0.002, 0.16+o.loose, 0.122+o.loose, 0.85, shared(p.hips, p.spine, 0.15)),
		trunk(0.96, 0.158, 0.13, 1, shared(p.spine, p.chest, 0.15)))
	armpits := s.extend(r, trunk(1.11, 0.158, 0.126, 0.4, shared(p.spine, p.chest, 0.9)))
	shoulders := s.extend(armpits, trunk(1.262, 0.15, 0.1, 0, on(p.chest)))
	r = s.extend(shoulders, section{at: vec{0, 1.295, 0}, along: up, wide: 0.075, weights: shared(p.chest, p.neck, 0.3)})
	s.colour, s.zone = o.skin, elsewhere
	r = s.extend(r, section{at: vec{0, 1.315, 0.005}, along: up, wide: 0.062, weights: shared(p.neck, p.head, 0.3)})
	s.head(r, p.skull, up, p.head)

	crotch := s.vertex(vec{0, 0.675, 0}, on(p.hips).toward(p.legs[0].thigh, 0.2).toward(p.legs[1].thigh, 1.0/6))
	for side, a := range p.arms {
		middle := 4 * side
		rim := s.open(armpits, shoulders, middle-1, middle+1)
		for i, share := range []float64{0.1, 0.15, 0.1, 0.4, 0.8, 0.4} {
			v := &s.vertices[rim[i]]
			v.weights = v.weights.toward(a.shoulder, share)
		}
		p.arm(s, o, side, rim)
		rim = ring{seat[(middle+2)%8], seat[middle+1], seat[middle], seat[(middle+7)%8], seat[(middle+6)%8], crotch}
		for _, corner := range rim[1:4] {
			s.vertices[corner].weights = shared(p.hips, p.legs[side].thigh, 0.35)
		}
		p.leg(s, o, side, rim)
	}

	s = s.smoothed()
	s.round(p.skull, p.head)
	for i := range s.vertices {
		for _, l := range p.legs {
			if v := &s.vertices[i]; v.weights[l.foot] > 0.9 {
				v.weights = v.weights.toward(l.toes, scene.Ease(ballAhead-0.04, ballAhead+0.03, v.at[2]))
			}
		}
	}
	s.finish()
	return s
}

func (p *person) arm(s *surface, o outfit, side int, r ring) {
	const wrist = upperArmLength + forearmLength
	a, hang := p.arms[side], sided(side, p.hang)
	at := func(distance, radius float64) section {
		w := shared(a.upper, a.fore, scene.Ease(upperArmLength-0.06, upperArmLength+0.06, distance)).toward(a.hand, 0.6*scene.Ease(wrist-0.05, wrist, distance))
		return section{at: p.alongArm(side, distance), along: hang, wide: radius * p.thick, weights: w}
	}
	s.colour = o.sleeves
	r = s.extend(r, section{at: p.alongArm(side, 0).Add(sided(side, vec{0.006, -0.003, 0})), along: sided(side, vec{1, -0.85, 0}),
		wide: 0.068 * p.thick, weights: shared(a.shoulder, a.upper, 0.7)})
	if o.longSleeves {
		r = s.extend(r, at(0.12, 0.057), at(upperArmLength, 0.054), at(0.32, 0.053), at(wrist-0.025, 0.053), at(wrist-0.02, 0.05))
	} else {
		r = s.extend(r, at(0.1, 0.06), at(0.16, 0.061), at(0.162, 0.046))
		s.colour = o.skin
		r = s.extend(r, at(upperArmLength, 0.046), at(0.32, 0.048))
	}
	s.colour = o.skin
	p.hand(s, side, s.extend(r, at(wrist-0.012, 0.034)))
}

// hand widens a wrist into a palm of two rows of five corners, between which the fingers begin.
func (p *person) hand(s *surface, side int, wrist ring) {
	a := p.arms[side]
	row := func(along, half, spread float64) ring {
		r := make(ring, 10)
		for i := range 5 {
			z := (knuckle(i+1) + fingerWidth/2) * spread * signs[side]
			r[i], r[9-i] = s.vertex(p.inHand(side, -half, along, z), on(a.hand)), s.vertex(p.inHand(side, half, along, z), on(a.hand))
		}
		return r
	}
	finger := func(r ring, i int, along vec, length, radius float64) {
		first, second := a.fingers[i][0], a.fingers[i][1]
		along = sided(side, along)
		at := func(share float64, w weights) section {
			return section{at: p.places[first].Add(along.Mul(length * share)), along: along, wide: radius * 1.1, deep: radius, weights: w}
		}
		s.close(s.extend(r, at(0.45, shared(first, second, 0.35)), at(1.12, on(second))))
	}
	heel, knuckles := row(0.015, 0.037, 0.85), row(palmLength-0.008, 0.031, 1.06)
	s.join(wrist, heel)
	s.bridge(heel, knuckles, 0)
	finger(s.open(heel, knuckles, 5*side-1, 5*side), 0, thumbDirection, fingerLength, 0.023)
	for i := range 4 {
		which := [2]int{1 + i, 4 - i}[side]
		length := fingerLength * [5]float64{1: 1, 1.07, 1, 0.85}[which]
		finger(ring{knuckles[i], knuckles[i+1], knuckles[8-i], knuckles[9-i]}, which, p.hang, length, 0.0195)
	}
}

func (p *person) leg(s *surface, o outfit, side int, r ring) {
	l := p.legs[side]
	x := p.places[l.thigh][0]
	at := func(y, radius float64) section {
		w := shared(p.hips, l.thigh, scene.Ease(0.82, 0.62, y)).toward(l.shin, scene.Ease(kneeHeight+0.08, kneeHeight-0.08, y))
		return section{at: vec{x, y, 0}, along: down, wide: radius * p.thick, deep: radius * p.thick * 1.08, weights: w}
	}
	shoe := func(y, z, wide, deep float64) section {
		return section{at: vec{x, y, z}, along: down, wide: wide, deep: deep, weights: shared(l.shin, l.foot, scene.Ease(0.17, 0.09, y)), sides: 8}
	}
	s.colour = o.legs
	r = s.extend(r, at(0.65, 0.08))
	if o.bareLegs {
		r = s.extend(r, at(0.52, 0.081), at(0.518, 0.063))
		s.colour = o.skin
		r = s.extend(r, at(kneeHeight, 0.06), at(0.32, 0.062), at(0.17, 0.046))
	} else {
		r = s.extend(r, at(0.52, 0.075), at(kneeHeight, 0.07), at(0.33, 0.068), at(0.16, 0.07), at(0.156, 0.055))
	}
	s.colour = o.shoes
	r = s.extend(r, shoe(0.14, 0.005, 0.06*p.thick, 0.068*p.thick), shoe(0.1, 0.05, 0.08, 0.134), shoe(0.03, 0.055, 0.087, 0.148))
	s.colour = o.soles
	s.close(s.extend(r, shoe(0, 0.055, 0.089, 0.15), shoe(0, 0.055, 0.077, 0.135)))
}
