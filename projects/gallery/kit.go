package gallery

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

type vec = mgl32.Vec3

// paint is a linear colour, and what kind of surface has it.
type paint struct {
	colour vec
	finish finish
}

// finish is an index of materials. Colours are in the vertices, so that most props are one mesh.
type finish int

const (
	matte finish = iota
	glossy
	glass
	glowing
)

func materials() []model.Material {
	white := mgl32.Vec4{1, 1, 1, 1}
	return []model.Material{
		matte:   {Name: "matte", Colour: white, Roughness: 0.8},
		glossy:  {Name: "glossy", Colour: white, Roughness: 0.35},
		glass:   {Name: "glass", Colour: mgl32.Vec4{1, 1, 1, 0.55}, Roughness: 0.15, Alpha: model.Blend},
		glowing: {Name: "glowing", Colour: white, Roughness: 1, Unlit: true},
	}
}

func hex(rgb uint32, f finish) paint {
	level := func(shift int) float32 { return float32(model.Linear(float64(rgb>>shift&0xff) / 255)) }
	return paint{vec{level(16), level(8), level(0)}, f}
}

// The palette that all props share.
var (
	wood     = hex(0xc8955c, matte)
	darkWood = hex(0x7d5433, matte)
	cream    = hex(0xf3ead6, matte)
	linen    = hex(0xfbf8f1, matte)
	roofRed  = hex(0xb9553d, matte)
	straw    = hex(0xe2c063, matte)
	coal     = hex(0x2c2f38, matte)
	steel    = hex(0x8d96a3, glossy)
	brass    = hex(0xe8b441, glossy)
	water    = hex(0x6db4dc, glossy)
	pane     = hex(0xa9d3ea, glossy)
	wine     = hex(0x8f1f3a, glossy)
	lamplit  = hex(0xffeeb8, glowing)
	covers   = []paint{hex(0xc9503f, matte), hex(0x3f6fb5, matte), hex(0xe0a526, matte), hex(0x4f9a6a, matte), hex(0x8460ab, matte), cream}
)

func (p paint) shaded(by float32) paint {
	for i := range p.colour {
		p.colour[i] = min(p.colour[i]*by, 1)
	}
	return p
}

func (p paint) with(f finish) paint { return paint{p.colour, f} }

// varied is a slightly different shade for each of a row of planks.
func (p paint) varied(i int) paint { return p.shaded(0.88 + 0.2*scatter(i)) }

// scatter is a number from 0 to 1 that looks random, and is always the same for the same i.
func scatter(i int) float32 {
	h := uint32(i+1) * 2654435761
	h = (h ^ h>>15) * 2246822519
	return float32(h>>16) / 65536
}

// kit puts a prop together from rounded blocks and turned shapes, all given in the prop's own space.
type kit struct {
	Prop
	w, h, d float32 // the size
	x, z    float32 // half of the width and depth
	main    paint
	place   mgl32.Mat4 // moves whatever is added
}

// node begins a part that can move about a pivot. Whatever is added from now on belongs to it.
func (k *kit) node(name string, pivot vec) {
	s, rest := &k.Model.Skeleton, anim.Identity()
	rest.Translation = pivot
	s.Names, s.Parents, s.Rest = append(s.Names, name), append(s.Parents, min(len(s.Parents), 1)-1), append(s.Rest, rest)
	k.Model.Parts = append(k.Model.Parts, model.Part{Name: name, Joint: len(s.Names) - 1, Skin: -1})
}

// add paints what a function appends to the current node's mesh.
func (k *kit) add(p paint, shape func(*model.Mesh)) {
	part := &k.Model.Parts[len(k.Model.Parts)-1]
	var mesh *model.Mesh
	for _, m := range part.Meshes {
		if m.Material == int(p.finish) {
			mesh = m
		}
	}
	if mesh == nil {
		mesh = &model.Mesh{Material: int(p.finish)}
		part.Meshes = append(part.Meshes, mesh)
	}
	shape(mesh)
	for i := len(mesh.Colours); i < len(mesh.Positions); i++ {
		mesh.Positions[i], mesh.Normals[i] = model.Point(&k.place, mesh.Positions[i]), k.place.Mat3().Mul3x1(mesh.Normals[i])
		mesh.Colours = append(mesh.Colours, p.colour.Vec4(1))
	}
}

// turned adds things that are given about a point, and turned by some degrees round an axis through it.
func (k *kit) turned(at, axis vec, degrees float32, add func()) {
	before := k.place
	k.place = before.Mul4(mgl32.Translate3D(at.Elem())).Mul4(mgl32.HomogRotate3D(mgl32.DegToRad(degrees), axis))
	add()
	k.place = before
}

var (
	axisX, axisY, axisZ = vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}
	sides               = [2]float32{-1, 1}
)

// span is the box between two places on each axis, given in either order.
func span(x0, x1, y0, y1, z0, z1 float32) model.Box {
	return model.EmptyBox().Add(vec{x0, y0, z0}).Add(vec{x1, y1, z1})
}

// block adds a box with the usual bevel.
func (k *kit) block(p paint, box model.Box) { k.padded(p, box, 0.018) }

// padded adds a box with a bevel of some metres, or as much as fits.
func (k *kit) padded(p paint, box model.Box, bevel float32) {
	size := box.Size()
	k.add(p, func(m *model.Mesh) {
		addChamfered(m, box.Centre(), size.Mul(0.5), min(bevel, 0.3*min(size[0], size[1], size[2])))
	})
}

// solid adds a block that is also in the way.
func (k *kit) solid(p paint, box model.Box) {
	k.block(p, box)
	k.blocks(box)
}

func (k *kit) blocks(boxes ...model.Box) { k.Solids = append(k.Solids, boxes...) }

// spun adds an outline of radii and heights, from bottom to top, turned about the upright through a point.
func (k *kit) spun(p paint, at vec, count int, outline ...[2]float32) {
	var profile []profilePoint
	normal := func(i int) mgl32.Vec2 {
		i = max(0, min(i, len(outline)-2))
		return mgl32.Vec2{outline[i+1][1] - outline[i][1], outline[i][0] - outline[i+1][0]}.Normalize()
	}
	for i, point := range outline {
		normals := []mgl32.Vec2{normal(i - 1), normal(i)}
		if normals[0].Dot(normals[1]) > 0.6 { // a gentle bend is shaded smooth, and a sharp one keeps its edge
			normals = []mgl32.Vec2{normals[0].Add(normals[1])}
		}
		for _, n := range normals {
			profile = append(profile, profilePoint{point[0], point[1], n[0], n[1]})
		}
	}
	k.add(p, func(m *model.Mesh) { addLathe(m, profile, count, mgl32.Translate3D(at.Elem())) })
}

// peg adds an upright cylinder that stands on a point, and may taper.
func (k *kit) peg(p paint, at vec, lower, upper, height float32) {
	k.spun(p, at, 12, [2]float32{0, 0}, [2]float32{lower, 0}, [2]float32{upper, height}, [2]float32{0, height})
}

// blob adds an ellipsoid. A small one has fewer faces.
func (k *kit) blob(p paint, centre, radii vec) {
	rings := 5
	if radii.Len() > 0.3 {
		rings = 8
	}
	k.add(p, func(m *model.Mesh) {
		addLathe(m, arc(0, 0, 1, -90, 90, rings), 2*rings, mgl32.Translate3D(centre.Elem()).Mul4(mgl32.Scale3D(radii.Elem())))
	})
}

// prism adds a convex outline of depths and heights, drawn out between two places along X.
func (k *kit) prism(p paint, x0, x1 float32, outline ...[2]float32) {
	var ends [2][]vec
	var centre vec
	for _, point := range outline {
		ends[0], ends[1] = append(ends[0], vec{x0, point[1], point[0]}), append(ends[1], vec{x1, point[1], point[0]})
		centre = centre.Add(vec{(x0 + x1) / 2, point[1], point[0]}.Mul(1 / float32(len(outline))))
	}
	k.add(p, func(m *model.Mesh) {
		addFlat(m, centre, ends[0]...)
		addFlat(m, centre, ends[1]...)
		for i := range outline {
			next := (i + 1) % len(outline)
			addFlat(m, centre, ends[0][i], ends[1][i], ends[1][next], ends[0][next])
		}
	})
}

// mostRepeats bounds the planks or steps in one row, whatever the size.
const mostRepeats = 96

// repeat divides the way between two places into equal pieces of about a length, and returns how many.
func repeat(from, to, about float32, piece func(i int, from, to float32)) int {
	count := max(1, min(int((to-from)/about+0.5), mostRepeats))
	for i := range count {
		piece(i, from+(to-from)*float32(i)/float32(count), from+(to-from)*float32(i+1)/float32(count))
	}
	return count
}

// corners visits the four places that are some way from the middle along X and Z.
func corners(x, z float32, visit func(x, z float32)) {
	for i := range 4 {
		visit(x*sides[i%2], z*sides[i/2])
	}
}

// post is an upright square box about a place.
func post(x, z, side, y0, y1 float32) model.Box {
	return span(x-side/2, x+side/2, y0, y1, z-side/2, z+side/2)
}
