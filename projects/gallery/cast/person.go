package cast

import (
	"fmt"
	"math"

	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// A person's measures before scaling, in about metres.
const (
	hipHeight, kneeHeight, ankleHeight = 0.76, 0.43, 0.1
	shoulderHeight, chinHeight         = 1.195, 1.325
	upperArmLength, forearmLength      = 0.235, 0.215
	palmLength, fingerLength           = 0.105, 0.082
	fingerWidth                        = 0.036
	heelAhead, ballAhead               = -0.06, 0.11 // of the ankle: where the sole rolls
)

type arm struct {
	shoulder, upper, fore, hand int
	fingers                     [5][2]int // as in rig.Fingers
}

type leg struct{ thigh, shin, foot, toes int }

type person struct {
	figure
	wide, thick, belly float64 // the trunk and the limbs, about 1; and how far the belly stands out
	hang               vec     // the direction of the left arm
	arms               [2]arm
	legs               [2]leg
}

var thumbDirection = vec{-0.25, -0.62, 0.74}.Normalize()

func newPerson(d design) *person {
	p := &person{figure: figure{design: d}, wide: mix(0.97, 1.33, *d.Build), thick: mix(1.04, 1.3, *d.Build), belly: 0.06 * scene.Ease(0.35, 1, *d.Build)}
	// The small have larger heads for their size.
	size := mix(0.86, 1.3, *d.Head) * math.Pow(1.8 / *d.Height, 0.55)
	p.skull = oval{vec{0, chinHeight + 0.222*size, 0.015}, vec{0.24, 0.228, 0.22}.Mul(size), 2.45}
	p.scale = *d.Height / p.skull.at(0, 1.06, 0)[1]
	out := 10 + 70*p.belly
	p.hang = vec{sin(out), -cos(out), 0}

	p.hips = p.joint("hips", -1, vec{0, hipHeight + 0.03, 0}, rig.Legs)
	p.spine = p.joint("spine", p.hips, vec{0, 0.9, 0}, rig.Trunk)
	p.chest = p.joint("chest", p.spine, vec{0, 1.05, 0}, rig.Trunk)
	p.neck = p.joint("neck", p.chest, vec{0, 1.28, 0}, rig.HeadPart)
	p.head = p.joint("head", p.neck, vec{0, 1.36, 0}, rig.HeadPart)
	p.limit(p.spine, 0, -30, 50, -40, 40, -30, 30)
	p.limit(p.chest, 0, -30, 40, -40, 40, -25, 25)
	p.limit(p.neck, 0, -30, 35, -40, 40, -25, 25)
	p.limit(p.head, 0, -40, 35, -55, 55, -30, 30)
	for side := range signs {
		p.addArm(side)
		p.addLeg(side)
	}
	p.socket("mouth", p.head, p.skull.front(0, -0.52))
	p.socket("crown", p.head, p.skull.at(0, 1, 0))
	p.rig.Map = rig.Map{}
	for joint, name := range p.names {
		p.rig.Map[rig.Bone(name)] = joint
	}
	return p
}

// alongArm is the point of an arm at a distance from the shoulder joint.
func (p *person) alongArm(side int, distance float64) vec {
	return sided(side, vec{0.15*p.wide + 0.042, shoulderHeight, 0}.Add(p.hang.Mul(distance)))
}

// inHand is a point given from the wrist: out of the back of the hand, towards the fingers, and towards the thumb.
func (p *person) inHand(side int, out, along, forward float64) vec {
	return p.alongArm(side, upperArmLength+forearmLength+along).Add(sided(side, vec{-p.hang[1] * out, p.hang[0] * out, forward}))
}

// knuckle is how far forward a finger lies, counted from 1 for the index.
func knuckle(finger int) float64 { return (2.5 - float64(finger)) * fingerWidth }

func (p *person) addArm(side int) {
	a, part := &p.arms[side], sidedName(side, "arm")
	a.shoulder = p.joint(sidedName(side, "shoulder"), p.chest, sided(side, vec{0.05, shoulderHeight + 0.02, 0}), part)
	a.upper = p.joint(sidedName(side, "upper_arm"), a.shoulder, p.alongArm(side, 0), part)
	a.fore = p.joint(sidedName(side, "forearm"), a.upper, p.alongArm(side, upperArmLength), part)
	a.hand = p.joint(sidedName(side, "hand"), a.fore, p.inHand(side, 0, 0, 0), part)
	p.limit(a.shoulder, side, -15, 15, -25, 25, -15, 30)
	p.limit(a.upper, side, -180, 90, -110, 110, -100, 170)
	p.limit(a.fore, side, -150, 0, 0, 0, 0, 0)
	p.limit(a.hand, side, -70, 70, -130, 130, -85, 85)
	for i, finger := range rig.Fingers {
		root, along := p.inHand(side, 0, palmLength, knuckle(i)), p.hang
		if i == 0 {
			root, along = p.inHand(side, -0.004, 0.045, 0.052), thumbDirection
		}
		first := p.joint(sidedName(side, fmt.Sprint(finger, "_1")), a.hand, root, part)
		second := p.joint(sidedName(side, fmt.Sprint(finger, "_2")), first, root.Add(sided(side, along).Mul(fingerLength/2)), part)
		a.fingers[i] = [2]int{first, second}
		for _, joint := range a.fingers[i] {
			if i == 0 {
				p.limit(joint, side, -30, 60, -70, 20, -60, 20)
			} else {
				p.limit(joint, side, -20, 20, 0, 0, -105, 20)
			}
		}
	}
	p.chain(part, vec{0, 0, -1}, a.upper, a.fore, a.hand)
	p.socket(sidedName(side, "grip"), a.hand, p.inHand(side, -0.04, 0.08, 0))
}

func (p *person) addLeg(side int) {
	l, x := &p.legs[side], 0.088*p.wide*signs[side]
	l.thigh = p.joint(sidedName(side, "thigh"), p.hips, vec{x, hipHeight, 0}, rig.Legs)
	l.shin = p.joint(sidedName(side, "shin"), l.thigh, vec{x, kneeHeight, 0}, rig.Legs)
	l.foot = p.joint(sidedName(side, "foot"), l.shin, vec{x, ankleHeight, 0}, rig.Legs)
	l.toes = p.joint(sidedName(side, "toes"), l.foot, vec{x, 0.02, ballAhead}, rig.Legs)
	p.feet = append(p.feet, l.foot)
	p.limit(l.thigh, side, -130, 55, -50, 50, -30, 70)
	p.limit(l.shin, side, 0, 150, 0, 0, 0, 0)
	p.limit(l.foot, side, -55, 60, -35, 35, -30, 30)
	p.limit(l.toes, side, -65, 30, 0, 0, 0, 0)
	p.chain(sidedName(side, "leg"), ahead, l.thigh, l.shin, l.foot)
}

func (p *person) model() *model.Model {
	o, trimmings := p.outfit(), &surface{}
	skin := p.skin(o)
	p.dress(skin, trimmings, o)
	p.features(trimmings)
	p.hair(trimmings)
	p.hat(trimmings)
	face := visage{skull: p.skull, jaw: p.skull, eyeX: 0.37, eyeY: -0.06, eyeSize: 0.145, browSize: 1, browSlope: 0.04, mouthY: -0.52, mouthW: 0.21, mouthH: 0.2,
		browColour: tint(hex(p.HairColour), ink, 0.5), cheekColour: tint(o.skin, hex("#e0605a"), 0.3)}
	if p.Beard == "full" {
		face.jaw, face.cheekColour, face.lipColour = p.skull.grown(beardSize), colour{}, o.skin
	}
	if p.Beard != none {
		face.mouthY = -0.57
	}
	return p.assemble(skin, trimmings, face)
}
