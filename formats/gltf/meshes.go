package gltf

import (
	"encoding/json"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/limit"
	textfile "troupe/formats/text"
	"troupe/runtime/model"
)

// The primitive modes that make triangles. Those below them are points and lines.
const (
	triangleList  = 4
	triangleStrip = 5
	triangleFan   = 6
)

// vertexArrays reads the arrays of one primitive or morph target, and remembers the first fault.
type vertexArrays struct {
	*reader
	where      string
	attributes map[string]int
	count      int // of vertices
	err        error
}

// attribute reads one array, if it is there and has an element for each vertex.
func attribute[T any](v *vertexArrays, name string, read func(where string, index int) ([]T, error)) []T {
	index, present := v.attributes[name]
	if !present || v.err != nil {
		return nil
	}
	where := v.where + "." + name
	values, err := read(where, index)
	if err == nil && len(values) != v.count {
		err = v.fault(where, "it has %d elements for %d vertices", len(values), v.count)
	}
	if v.err = err; err != nil {
		return nil
	}
	return values
}

// vec2s also takes the UVW that assimp passes on from 3ds Max.
func (r *reader) vec2s(where string, index int) ([]mgl32.Vec2, error) {
	return grouped(r, where, index, func(v []float32) mgl32.Vec2 { return mgl32.Vec2(v) }, "VEC2", "VEC3")
}

func (r *reader) vec4s(where string, index int) ([]mgl32.Vec4, error) {
	return grouped(r, where, index, func(v []float32) mgl32.Vec4 { return mgl32.Vec4(v) }, "VEC4")
}

func (r *reader) colours(where string, index int) ([]mgl32.Vec4, error) {
	return grouped(r, where, index, func(v []float32) mgl32.Vec4 {
		colour := mgl32.Vec4{3: 1}
		copy(colour[:], v)
		return colour
	}, "VEC3", "VEC4")
}

func (r *reader) jointIndices(where string, index int) ([][4]uint16, error) {
	numbers, err := r.wholes(where, index, "VEC4")
	joints := make([][4]uint16, len(numbers)/4)
	for i, number := range numbers {
		if number >= limit.SkinJoints {
			return nil, r.fault(where, "vertex %d follows joint %d, more than any skin has", i/4, number)
		}
		joints[i/4][i%4] = uint16(number)
	}
	return joints, err
}

// readMesh reads a primitive. It returns nil for one with no positions, which glTF says to skip.
func (r *reader) readMesh(where string, p *primitive, morphNames []string) (*model.Mesh, error) {
	position, present := p.Attributes["POSITION"]
	if !present {
		r.warn(where, "", "skipped, as it has no POSITION")
		return nil, nil
	}
	positions, err := r.vec3s(where+".attributes.POSITION", position)
	if err != nil {
		return nil, err
	}
	v := &vertexArrays{reader: r, where: where + ".attributes", attributes: p.Attributes, count: len(positions)}
	m := &model.Mesh{
		Positions: positions,
		Normals:   attribute(v, "NORMAL", r.vec3s),
		Tangents:  attribute(v, "TANGENT", r.vec4s),
		UVs:       [2][]mgl32.Vec2{attribute(v, "TEXCOORD_0", r.vec2s), attribute(v, "TEXCOORD_1", r.vec2s)},
		Colours:   attribute(v, "COLOR_0", r.colours),
		Material:  or(p.Material, -1),
	}
	v.readInfluences(m)
	for i, target := range p.Targets {
		v.where, v.attributes = element(where+".targets", i), target
		morph := model.Morph{Name: fmt.Sprint("morph", i), Positions: attribute(v, "POSITION", r.vec3s), Normals: attribute(v, "NORMAL", r.vec3s)}
		if i < len(morphNames) {
			morph.Name = morphNames[i]
		}
		m.Morphs = append(m.Morphs, morph)
	}
	if v.err != nil {
		return nil, v.err
	}
	// Morphs may share one array, but each is work whenever the mesh is posed.
	if err := r.spend(where, len(m.Morphs)*len(positions)); err != nil {
		return nil, err
	}
	if p.Material != nil {
		if _, err := item(r, where+".material", "materials", r.doc.Materials, *p.Material); err != nil {
			return nil, err
		}
	}
	m.Indices, err = r.readTriangles(where, p, len(positions))
	return m, err
}

// morphNames reads a convention of exporters. Extras may hold anything, so another shape is no fault.
func morphNames(m *mesh) []string {
	var extras struct{ TargetNames []string }
	if json.Unmarshal(m.Extras, &extras) != nil {
		return nil
	}
	for i, name := range extras.TargetNames {
		extras.TargetNames[i] = textfile.Compose(name)
	}
	return extras.TargetNames
}

// readInfluences keeps each vertex's four strongest joints, with weights that add up to 1.
func (v *vertexArrays) readInfluences(m *model.Mesh) {
	for set := 0; ; set++ {
		joints := attribute(v, fmt.Sprint("JOINTS_", set), v.jointIndices)
		weights := attribute(v, fmt.Sprint("WEIGHTS_", set), v.vec4s)
		if joints == nil || weights == nil {
			break
		}
		if set == 0 {
			m.Joints, m.Weights = joints, weights
			continue
		}
		for i := range joints {
			for k, weight := range weights[i] {
				if weakest := weakest(m.Weights[i]); weight > m.Weights[i][weakest] {
					m.Joints[i][weakest], m.Weights[i][weakest] = joints[i][k], weight
				}
			}
		}
	}
	for i := range m.Weights {
		normaliseInfluences(&m.Joints[i], &m.Weights[i])
	}
}

func weakest(weights mgl32.Vec4) int {
	least := 0
	for k, weight := range weights {
		if weight < weights[least] {
			least = k
		}
	}
	return least
}

// normaliseInfluences also clears the joints that bear no weight, where exporters leave rubbish.
// A vertex with no weight at all follows its first joint.
func normaliseInfluences(joints *[4]uint16, weights *mgl32.Vec4) {
	var sum float32
	for k := range weights {
		weights[k] = max(weights[k], 0)
		sum += weights[k]
	}
	if sum == 0 {
		weights[0], sum = 1, 1
	}
	for k := range weights {
		if weights[k] /= sum; weights[k] == 0 {
			joints[k] = 0
		}
	}
}

// readTriangles returns a primitive's corners, three for each triangle.
func (r *reader) readTriangles(where string, p *primitive, vertices int) ([]uint32, error) {
	mode := or(p.Mode, triangleList)
	if mode < 0 || mode > triangleFan {
		return nil, r.fault(where+".mode", "%d is not a primitive mode", mode)
	}
	if mode < triangleList {
		r.warn(where, "", "points and lines are not drawn")
		return nil, nil
	}
	order, err := r.readOrder(where+".indices", p.Indices, vertices)
	if err != nil {
		return nil, err
	}
	if mode == triangleList {
		return order[:len(order)/3*3], nil
	}
	if err := r.spend(where, 3*len(order)); err != nil {
		return nil, err
	}
	corners := make([]uint32, 0, 3*len(order))
	for i := 0; i+2 < len(order); i++ {
		a, b, c := order[i], order[i+1+i%2], order[i+2-i%2]
		if mode == triangleFan {
			a, b, c = order[i+1], order[i+2], order[0]
		}
		// Strips are joined by triangles with no area.
		if a != b && b != c && a != c {
			corners = append(corners, a, b, c)
		}
	}
	return corners, nil
}

// readOrder returns a primitive's indices or, with none, its vertices in turn.
func (r *reader) readOrder(where string, indices *int, vertices int) ([]uint32, error) {
	if indices == nil {
		if err := r.spend(where, vertices); err != nil {
			return nil, err
		}
		order := make([]uint32, vertices)
		for i := range order {
			order[i] = uint32(i)
		}
		return order, nil
	}
	order, err := r.wholes(where, *indices, "SCALAR")
	for i, vertex := range order {
		if int64(vertex) >= int64(vertices) {
			return nil, r.fault(where, "element %d names vertex %d of only %d", i, vertex, vertices)
		}
	}
	return order, err
}
