package gltf

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/limit"
)

// The component types of glTF.
const (
	signedByte    = 5120
	unsignedByte  = 5121
	signedShort   = 5122
	unsignedShort = 5123
	unsignedInt   = 5125
	float         = 5126
)

// component is one way of storing a number.
type component struct {
	size     int
	full     float64 // what stands for 1 when normalised
	unsigned bool
	read     func([]byte) float64
}

var components = map[int]component{
	signedByte:    {1, math.MaxInt8, false, func(b []byte) float64 { return float64(int8(b[0])) }},
	unsignedByte:  {1, math.MaxUint8, true, func(b []byte) float64 { return float64(b[0]) }},
	signedShort:   {2, math.MaxInt16, false, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	unsignedShort: {2, math.MaxUint16, true, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	unsignedInt:   {4, math.MaxUint32, true, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	float:         {4, 1, false, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

// widths counts the numbers in an element. Core glTF has no use for MAT2 or MAT3.
var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

// accessor returns the accessor that from refers to, if it has one of the types.
func (r *reader) accessor(from string, index int, types ...string) (*accessor, error) {
	a, err := item(r, from, "accessors", r.doc.Accessors, index)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(types, a.Type) {
		return nil, r.fault(from, "accessors[%d] holds %q, where %s belongs", index, a.Type, strings.Join(types, " or "))
	}
	if _, known := components[a.ComponentType]; !known {
		return nil, r.fault(element("accessors", index), "%d is not a componentType", a.ComponentType)
	}
	return a, nil
}

// spend counts numbers against the limit, before they are allocated.
func (r *reader) spend(where string, numbers int) error {
	if r.unpacked += numbers; r.unpacked > limit.Numbers {
		return r.fault(where, "the model holds more than %d million numbers", limit.Numbers/1_000_000).Suggest(simplify)
	}
	return nil
}

// elements checks that count elements of a size lie in a view, and returns their bytes and the step between them.
func (r *reader) elements(where string, view, offset, count, size int) (data []byte, stride int, err error) {
	if data, stride, err = r.view(where, view); err != nil {
		return nil, 0, err
	}
	if stride == 0 {
		stride = size
	}
	if stride < size {
		return nil, 0, r.fault(where, "its elements of %d bytes overlap, as the byteStride of bufferViews[%d] is %d", size, view, stride)
	}
	if offset < 0 || offset > len(data) || count < 0 || count > len(data) || (count-1)*stride+size > len(data)-offset {
		return nil, 0, r.fault(where, "%d elements from byte %d do not lie within the %d bytes of bufferViews[%d]", count, offset, len(data), view)
	}
	return data[offset:], stride, nil
}

// decode returns every number of a checked accessor, sparse ones included.
func decode[T float32 | uint32](r *reader, index int) ([]T, error) {
	a, where := &r.doc.Accessors[index], element("accessors", index)
	c, width := components[a.ComponentType], widths[a.Type]
	var data []byte
	var stride int
	var err error
	if a.BufferView != nil {
		if data, stride, err = r.elements(where, *a.BufferView, a.ByteOffset, a.Count, c.size*width); err != nil {
			return nil, err
		}
	} else if a.Count < 0 || a.Count > max(r.inputBytes, 1<<16) {
		// Zeros take no room in the file, but they go with vertices or keys that do.
		return nil, r.fault(where, "a count of %d is impossible for a file of this size", a.Count)
	}
	if err := r.spend(where, a.Count*width); err != nil {
		return nil, err
	}
	out, finite := make([]T, a.Count*width), true
	store := func(i int, from []byte) {
		for k := range width {
			v := c.read(from[k*c.size:])
			if a.Normalized && a.ComponentType != float {
				v = max(v/c.full, -1)
			}
			finite = finite && v-v == 0
			out[i*width+k] = T(v)
		}
	}
	if a.BufferView != nil {
		for i := range a.Count {
			store(i, data[i*stride:])
		}
	}
	if a.Sparse != nil {
		if err := r.eachSparse(where+".sparse", a, store); err != nil {
			return nil, err
		}
	}
	if !finite {
		r.warn(where, exportAgain, "it holds values that are not numbers, which are read as 0")
		for i, v := range out {
			if v-v != 0 {
				out[i] = 0
			}
		}
	}
	return out, nil
}

// eachSparse hands store each element that a sparse accessor replaces.
func (r *reader) eachSparse(where string, a *accessor, store func(i int, from []byte)) error {
	s := a.Sparse
	c := components[s.Indices.ComponentType]
	if !c.unsigned {
		return r.fault(where+".indices", "the componentType %d is not an unsigned whole number", s.Indices.ComponentType)
	}
	if s.Count > a.Count {
		return r.fault(where, "it replaces %d elements of only %d", s.Count, a.Count)
	}
	indices, indexStride, err := r.elements(where+".indices", s.Indices.BufferView, s.Indices.ByteOffset, s.Count, c.size)
	if err != nil {
		return err
	}
	values, stride, err := r.elements(where+".values", s.Values.BufferView, s.Values.ByteOffset, s.Count, components[a.ComponentType].size*widths[a.Type])
	if err != nil {
		return err
	}
	for i := range s.Count {
		target := c.read(indices[i*indexStride:])
		if target >= float64(a.Count) {
			return r.fault(where+".indices", "it replaces element %.0f of only %d", target, a.Count)
		}
		store(int(target), values[i*stride:])
	}
	return nil
}

// floats returns an accessor's numbers, which may be shared and must not be changed.
func (r *reader) floats(from string, index int, types ...string) ([]float32, error) {
	if _, err := r.accessor(from, index, types...); err != nil {
		return nil, err
	}
	if numbers, seen := r.numbers[index]; seen {
		return numbers, nil
	}
	numbers, err := decode[float32](r, index)
	r.numbers[index] = numbers
	return numbers, err
}

// wholes returns an accessor of indices.
func (r *reader) wholes(from string, index int, kind string) ([]uint32, error) {
	a, err := r.accessor(from, index, kind)
	if err != nil {
		return nil, err
	}
	if !components[a.ComponentType].unsigned || a.Normalized {
		return nil, r.fault(from, "accessors[%d] does not hold unsigned whole numbers", index)
	}
	return decode[uint32](r, index)
}

// vec3s returns an accessor of vectors, which may be shared.
func (r *reader) vec3s(from string, index int) ([]mgl32.Vec3, error) {
	if vectors, seen := r.vectors[index]; seen {
		return vectors, nil
	}
	vectors, err := grouped(r, from, index, func(v []float32) mgl32.Vec3 { return mgl32.Vec3(v) }, "VEC3")
	r.vectors[index] = vectors
	return vectors, err
}

// grouped returns a fresh slice of an accessor's elements, each built from its numbers.
func grouped[T any](r *reader, from string, index int, build func([]float32) T, types ...string) ([]T, error) {
	a, err := r.accessor(from, index, types...)
	if err != nil {
		return nil, err
	}
	numbers, err := decode[float32](r, index)
	if err != nil {
		return nil, err
	}
	width, out := widths[a.Type], make([]T, a.Count)
	for i := range out {
		out[i] = build(numbers[i*width:][:width])
	}
	return out, nil
}
