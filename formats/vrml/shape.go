package vrml

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/polygons"
	"troupe/formats/internal/reading"
	"troupe/runtime/model"
)

// look is all that decides a material. Exporters repeat a Material for each shape, so it is compared by value.
type look struct {
	material model.Material
	texture  *node
}

var white = mgl32.Vec3{1, 1, 1}

// buildShape returns a Shape's triangles, or nil if it has none.
func (r *reader) buildShape(shape *node) *model.Mesh {
	geometry, appearance := shape.child("geometry"), shape.child("appearance")
	if geometry == nil {
		return nil
	}
	var s *polygons.Surface
	switch geometry.kind {
	case "IndexedFaceSet":
		s = r.faceSet(geometry)
	case "ElevationGrid":
		s = r.elevationGrid(geometry)
	case "Extrusion":
		s = r.extrusion(geometry)
	case "Box":
		s = box(geometry)
	case "Sphere":
		s = sphere(geometry)
	case "Cylinder", "Cone":
		s = cylinder(geometry)
	case "IndexedLineSet", "PointSet":
		r.warnings.Add(geometry.at, "", "points and lines are not drawn")
	default:
		r.warnings.Add(geometry.at, "", "%s nodes are skipped", reading.Short(geometry.kind))
	}
	if s == nil || len(s.Faces) == 0 || r.err != nil {
		return nil
	}
	// Making the triangles takes far more memory than placing them, so it is not begun if they could not be placed.
	placed := 0
	for _, f := range s.Faces {
		placed += 3 * (len(f.Corners) - 2)
	}
	if !r.spend(shape, placed) {
		return nil
	}
	r.corners -= placed
	if !geometry.flag("ccw", true) {
		for _, f := range s.Faces {
			slices.Reverse(f.Corners)
		}
	}
	s.Smooth(geometry.float("creaseAngle", 0))
	material := r.material(appearance, !geometry.flag("solid", true), s.Colours)
	s.UVs = r.model.Materials[material].ColourMap != nil
	mesh, slide := s.Mesh(s.Faces, material), textureMatrix(appearance.child("textureTransform"))
	for i, uv := range mesh.UVs[0] {
		uv = slide.Mul3x1(uv.Vec3(1)).Vec2()
		mesh.UVs[0][i] = mgl32.Vec2{uv[0], 1 - uv[1]} // until here, V runs up the picture
	}
	return mesh
}

func textureMatrix(n *node) mgl32.Mat3 {
	centre := vector(n, "center", mgl32.Vec2{})
	return mgl32.Translate2D(centre.Mul(-1).Elem()).Mul3(mgl32.Scale2D(vector(n, "scale", mgl32.Vec2{1, 1}).Elem())).
		Mul3(mgl32.HomogRotate2D(n.float("rotation", 0))).Mul3(mgl32.Translate2D(centre.Add(vector(n, "translation", mgl32.Vec2{})).Elem()))
}

// material lights a shape that has no Material, too. VRML would not, but a flat white shape is of no use on a stage.
func (r *reader) material(appearance *node, bothSides, painted bool) int {
	from, texture := appearance.child("material"), appearance.child("texture")
	m := model.Matte("", reading.Linear(vector(from, "diffuseColor", white.Mul(0.8))))
	m.DoubleSided, m.Emissive = bothSides, reading.Linear(vector(from, "emissiveColor", mgl32.Vec3{}))
	if from != nil {
		m.Name = from.name
	}
	if painted {
		m.Colour = white.Vec4(1)
	}
	if vector(from, "specularColor", mgl32.Vec3{}).Len() > 0 {
		m.Roughness = reading.Roughness(128 * from.float("shininess", 0.2))
	}
	if m.Colour[3] = 1 - mgl32.Clamp(from.float("transparency", 0), 0, 1); m.Colour[3] < 1 {
		m.Alpha = model.Blend
	}
	key := look{m, texture}
	if index, seen := r.materials[key]; seen {
		return index
	}
	if m.ColourMap = r.texture(texture); m.ColourMap != nil {
		// A grey texture tints the diffuse colour, and one in colour takes its place.
		grey, alpha := beside.Traits(r.model.Images[m.ColourMap.Image])
		if !grey {
			m.Colour = white.Vec4(m.Colour[3])
		}
		if alpha && m.Alpha == model.Opaque {
			m.Alpha = model.Mask
		}
		wraps := map[bool]model.Wrap{true: model.Repeat, false: model.Clamp}
		m.ColourMap.WrapU, m.ColourMap.WrapV = wraps[texture.flag("repeatS", true)], wraps[texture.flag("repeatT", true)]
	}
	r.materials[key], r.model.Materials = len(r.model.Materials), append(r.model.Materials, m)
	return r.materials[key]
}

// texture takes the first of a list of addresses that is kept with the model.
func (r *reader) texture(n *node) *model.Texture {
	if n == nil {
		return nil
	}
	switch n.kind {
	case "PixelTexture":
		return r.pixelTexture(n)
	case "ImageTexture":
	default:
		r.warnings.Add(n.at, "", "%s nodes are skipped", reading.Short(n.kind))
		return nil
	}
	var first error
	for _, url := range n.get("url").strings {
		if url == "" {
			continue
		}
		t, err := r.textures.Load(n.folder, beside.Unescape(url))
		if err == nil {
			return t
		}
		first = cmp.Or(first, err)
	}
	if first == nil {
		return nil
	}
	r.warnings.Add(n.at, beside.Keep, "%v, so the model is shown without that texture", first)
	return r.textures.Missing()
}

// pixelTexture reads a width, a height, the bytes in a pixel, and then the pixels from the bottom row up.
func (r *reader) pixelTexture(n *node) *model.Texture {
	numbers, header := n.get("image").numbers, n.ints("image")
	if len(header) < 3 || header[0] < 1 || header[1] < 1 || !r.spend(n, len(numbers)) {
		return nil
	}
	width, height, size := header[0], header[1], header[2]
	if size < 1 || size > 4 || width*height > len(numbers)-3 {
		r.warnings.Add(n.at, exportAgain, "a PixelTexture has too few pixels, so the model is shown without it")
		return r.textures.Missing()
	}
	var picture draw.Image = image.NewNRGBA(image.Rect(0, 0, width, height))
	if size == 1 {
		picture = image.NewGray(picture.Bounds())
	}
	for i, v := range numbers[3:][:width*height] {
		bits := uint32(int64(v))
		if size%2 == 1 {
			bits = bits<<8 | 0xff
		}
		c := color.NRGBA{uint8(bits >> 24), uint8(bits >> 16), uint8(bits >> 8), uint8(bits)}
		if size <= 2 {
			c.R, c.G = c.B, c.B
		}
		picture.Set(i%width, height-1-i/width, c)
	}
	t := r.textures.Add(model.Image{Name: n.name, Data: beside.PNG(picture)})
	t.Nearest = true
	return t
}
