package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/rig"
	"troupe/runtime/scene"
)

// expression is how the features differ from a calm face. Each number is about 1 at its strongest.
type expression struct {
	name                  string
	lid, slant, squint    float64 // the upper lid falls, its inner end falls, and the lower lid rises
	stare                 float64 // the eye widens as the pupil shrinks
	brow, frown           float64 // the brow rises, and its inner end falls
	smile, gape, grin     float64 // the mouth's corners rise, it opens, and it widens
	teeth                 float64
	glance                [2]float64 // the pupils move to its left, and up
	laidOverOtherFeatures bool       // it leaves the other morphs as they are
}

// expressions are the morphs, in order.
var expressions = []expression{
	{name: "happy", squint: 0.45, brow: 0.5, smile: 0.9, gape: 0.6, grin: 0.35, teeth: 1},
	{name: "sad", lid: 0.32, slant: -0.8, frown: -1, smile: -1.5, grin: -0.15},
	{name: "angry", lid: 0.3, slant: 1, brow: -0.7, frown: 1.2, smile: -1.3, gape: 0.35, grin: 0.1, teeth: 1.6},
	{name: "afraid", stare: 1, slant: -0.3, brow: 0.7, frown: -1, smile: -1.3, gape: 0.5, grin: 0.15, teeth: 1},
	{name: "surprised", stare: 0.8, brow: 1.3, frown: -0.2, smile: -0.55, gape: 1.15, grin: -0.45},
	{name: "mouth_open", smile: -0.2, gape: 0.75, grin: -0.15, teeth: 0.8, laidOverOtherFeatures: true},
	{name: "blink", lid: 1, brow: -0.2, laidOverOtherFeatures: true},
	// These are no faces: the gaze finds them by their names.
	{name: "look_left", glance: [2]float64{1, 0}, laidOverOtherFeatures: true},
	{name: "look_right", glance: [2]float64{-1, 0}, laidOverOtherFeatures: true},
	{name: "look_up", glance: [2]float64{0, 1}, laidOverOtherFeatures: true},
	{name: "look_down", glance: [2]float64{0, -1}, laidOverOtherFeatures: true},
}

func faces() []rig.Face {
	var all []rig.Face
	for _, name := range rig.Expressions {
		face, alone := rig.Face{Name: name}, false
		for i, e := range expressions {
			if e.name == name {
				face.Morphs, alone = append(face.Morphs, rig.Weight{Index: i, Value: 1}), e.laidOverOtherFeatures
			}
		}
		// A mood takes the place of any other, such as the one in a style's clips.
		for i, e := range expressions {
			if !alone && e.name != name && !e.laidOverOtherFeatures {
				face.Morphs = append(face.Morphs, rig.Weight{Index: i})
			}
		}
		all = append(all, face)
	}
	return all
}

// visage says where the features are drawn. Places and sizes are in radii of the oval that they lie on.
type visage struct {
	skull, jaw              oval
	eyeX, eyeY, eyeSize     float64
	browSize, browSlope     float64 // times the usual; and how far the inner end rises
	mouthY, mouthW, mouthH  float64
	browColour, cheekColour colour // black for no cheeks
	lipColour               colour // of a border that shows the mouth in a beard; black for none
}

// drawing is flat shapes laid on ovals, in layers. Every expression gives the same triangles.
type drawing struct {
	mesh  model.Mesh
	scale float64
}

// shape adds what lies between two curves, over a width each way from x.
func (d *drawing) shape(o oval, layer int, c colour, x, width float64, span func(x float64) (low, high float64)) {
	const columns, rows = 9, 3
	m := &d.mesh
	for column := range columns {
		// Closer together at the ends, where a round shape turns fastest.
		across := x - width*cos(180*float64(column)/(columns-1))
		low, high := span(across)
		for row := range rows {
			at := o.front(across, mix(low, max(low, high), float64(row)/(rows-1)))
			normal := o.normal(at)
			at = at.Add(normal.Mul(o.radii[0] * (0.008 + 0.005*float64(layer))))
			m.Positions, m.Normals = append(m.Positions, scene.Narrow(at.Mul(d.scale))), append(m.Normals, scene.Narrow(normal))
			m.Colours = append(m.Colours, c.Vec4(1))
			if i := uint32(len(m.Positions) - 1); row > 0 && column > 0 {
				m.Indices = append(m.Indices, i-rows-1, i-1, i, i-rows-1, i, i-rows)
			}
		}
	}
}

// bulge is the height of a unit circle at x.
func bulge(x float64) float64 { return math.Sqrt(max(1-x*x, 0)) }

func (v visage) eye(d *drawing, side int, e expression) {
	x, w := v.eyeX*signs[side], v.eyeSize*(1+0.15*e.stare)
	h := w * 1.25
	// lids gives the opening, which closes on a curve a little below the middle.
	lids := func(at float64) (low, high float64) {
		u := mgl64.Clamp((at-x)/w, -1, 1)
		shut := -0.3 * bulge(u)
		low = min(-bulge(u)+e.squint*1.5*bulge(u), bulge(u))
		high = max(min(bulge(u), 1-1.6*e.lid+0.5*e.slant*u*signs[side]), low)
		if e.lid == 1 {
			low, high = shut, shut
		}
		return v.eyeY + low*h, v.eyeY + high*h
	}
	disc := func(layer int, c colour, cx, cy, radius float64) {
		d.shape(v.skull, layer, c, cx, radius, func(at float64) (float64, float64) {
			low, high := lids(at)
			half := radius * 1.25 * bulge((at-cx)/radius)
			return mgl64.Clamp(cy-half, low, high), mgl64.Clamp(cy+half, low, high)
		})
	}
	d.shape(v.skull, 1, ink, x, w*1.08, func(at float64) (float64, float64) {
		low, high := lids(x + (at-x)/1.08)
		line := w * bulge((at-x)/(w*1.08))
		return low - 0.04*line, high + 0.2*line
	})
	d.shape(v.skull, 2, white, x, w, lids)
	pupil, inward := w*(0.84-0.36*e.stare), x-0.13*w*signs[side]
	pupil *= 1 - 0.18*math.Abs(e.glance[0]+e.glance[1]) // or it would have no room to move
	inward, level := mix(inward, x+0.3*w*e.glance[0], math.Abs(e.glance[0])), v.eyeY+0.36*h*e.glance[1]
	disc(3, ink, inward, level, pupil)
	disc(4, white, inward+0.33*pupil, level+0.42*pupil, 0.3*pupil)

	// The shut lid has a line of its own, since a blink added to a mood takes the eye's own outline past closing.
	d.shape(v.skull, 5, ink, x, v.eyeSize*1.08, func(at float64) (float64, float64) {
		curve := v.eyeSize * bulge((at-x)/(v.eyeSize*1.08))
		y, half := v.eyeY-0.33*curve, 0.15*curve*math.Floor(e.lid)
		return y - half, y + half
	})
	d.shape(v.skull, 5, v.browColour, x, v.eyeSize*1.15*v.browSize, func(at float64) (float64, float64) {
		u := (at - x) / (v.eyeSize * 1.15 * v.browSize)
		y := v.eyeY + v.eyeSize*(1.85+0.35*e.brow+(0.45*e.frown-v.browSlope)*u*signs[side]+0.2*(1-u*u))
		half := v.eyeSize * v.browSize * 0.22 * math.Sqrt(bulge(u))
		return y - half, y + half
	})
	if v.cheekColour != (colour{}) {
		cheek := (v.eyeX + 0.2) * signs[side]
		d.shape(v.skull, 0, v.cheekColour, cheek, 0.13, func(at float64) (float64, float64) {
			y, half := v.eyeY-0.31+0.06*e.squint, 0.08*bulge((at-cheek)/0.13)
			return y - half, y + half
		})
	}
}

func (v visage) mouth(d *drawing, e expression) {
	w := v.mouthW * (1 + e.grin)
	lips := func(at float64) (low, high float64) {
		u := at / w
		y, line := v.mouthY+v.mouthH*0.5*(0.55+e.smile)*(u*u-0.4), v.mouthH*0.1*math.Sqrt(bulge(u))
		gape := v.mouthH * e.gape * bulge(u)
		rise := 0.4 * scene.Ease(0.6, -0.6, e.smile)
		return y - line - gape*(1.1-rise), y + line + gape*rise
	}
	if v.lipColour != (colour{}) {
		d.shape(v.jaw, 0, v.lipColour, 0, w*1.25, func(at float64) (float64, float64) {
			low, high := lips(at / 1.25)
			border := 0.3 * v.mouthH * math.Sqrt(bulge(at/(w*1.25)))
			return low - border, high + border
		})
	}
	d.shape(v.jaw, 1, hex("#55222a"), 0, w, lips)
	d.shape(v.jaw, 2, hex("#e3707a"), 0, w*0.55, func(at float64) (float64, float64) {
		low, _ := lips(at)
		low += v.mouthH * 0.1
		return low, low + v.mouthH*0.36*e.gape*bulge(at/(w*0.55))
	})
	d.shape(v.jaw, 3, white, 0, w*0.72, func(at float64) (float64, float64) {
		_, high := lips(at)
		high -= v.mouthH * 0.08
		return high - v.mouthH*0.22*e.teeth*math.Sqrt(bulge(at/(w*0.72))), high
	})
}

func (v visage) draw(e expression, scale float64) *model.Mesh {
	d := drawing{scale: scale}
	v.eye(&d, 0, e)
	v.eye(&d, 1, e)
	v.mouth(&d, e)
	return &d.mesh
}

// mesh draws the calm face on a joint, with each expression as a morph.
func (v visage) mesh(scale float64, joint int) *model.Mesh {
	m := v.draw(expression{}, scale)
	for range m.Positions {
		m.Joints, m.Weights = append(m.Joints, [4]uint16{uint16(joint)}), append(m.Weights, mgl32.Vec4{1})
	}
	for _, e := range expressions {
		offsets := v.draw(e, scale).Positions
		for i := range offsets {
			offsets[i] = offsets[i].Sub(m.Positions[i])
		}
		m.Morphs = append(m.Morphs, model.Morph{Name: e.name, Positions: offsets})
	}
	return m
}
