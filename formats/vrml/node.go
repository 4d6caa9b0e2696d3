package vrml

import (
	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/polygons"
	"troupe/runtime/diag"
)

// node is one of a scene graph, of any kind. Its methods take nil for a node with every field at its default.
type node struct {
	kind, name string // name is from DEF
	at         diag.Place
	folder     string // of its file, from the model's
	fields     map[string]value
	order      []string // of the fields

	proto    *prototype
	is       [][2]string // in a prototype's body: a field of its own, and the one of the prototype that it IS
	body     []*node     // of an instance, once expanded
	building bool        // it is being parsed or walked, so it cannot be used inside itself
}

// value is a field of any type: the syntax alone tells numbers, strings and nodes apart. TRUE is 1, and FALSE 0.
type value struct {
	numbers []float64
	strings []string
	nodes   []*node
	given   bool
}

func (n *node) set(field string, v value) {
	if n.fields == nil {
		n.fields = map[string]value{}
	}
	if !n.fields[field].given {
		n.order = append(n.order, field)
	}
	v.given = true
	n.fields[field] = v
}

func (n *node) get(field string) value {
	if n == nil {
		return value{}
	}
	return n.fields[field]
}

// actual is the node that an instance of a prototype stands for.
func (n *node) actual() *node {
	for n != nil && len(n.body) > 0 {
		n = n.body[0]
	}
	return n
}

func (n *node) child(field string) *node {
	if nodes := n.get(field).nodes; len(nodes) > 0 {
		return nodes[0].actual()
	}
	return nil
}

func (n *node) float(field string, otherwise float32) float32 {
	if numbers := n.get(field).numbers; len(numbers) > 0 {
		return float32(numbers[0])
	}
	return otherwise
}

func (n *node) flag(field string, otherwise bool) bool {
	if numbers := n.get(field).numbers; len(numbers) > 0 {
		return numbers[0] != 0
	}
	return otherwise
}

func (n *node) text(field string) string {
	if texts := n.get(field).strings; len(texts) > 0 {
		return texts[0]
	}
	return ""
}

func (n *node) ints(field string) []int {
	numbers := n.get(field).numbers
	ints := make([]int, len(numbers))
	for i, v := range numbers {
		ints[i] = int(max(-1, min(v, 1<<30)))
	}
	return ints
}

// list returns a field's vectors, or the defaults if it is not given.
func list[V mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4](n *node, field string, defaults ...V) []V {
	from := n.get(field)
	if !from.given {
		return defaults
	}
	var zero V
	out := make([]V, len(from.numbers)/len(zero))
	for i := range len(out) * len(zero) {
		out[i/len(zero)][i%len(zero)] = float32(from.numbers[i])
	}
	return out
}

func vector[V mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4](n *node, field string, otherwise V) V {
	return nth(list[V](n, field), 0, otherwise)
}

// nth returns an element of a list; past its end, the last one.
func nth[T any](from []T, index int, otherwise T) T {
	if len(from) == 0 {
		return otherwise
	}
	return from[min(index, len(from)-1)]
}

// turn is the rotation about an axis by some radians.
func turn(axisAndAngle mgl32.Vec4) mgl32.Quat {
	axis := polygons.Unit(axisAndAngle.Vec3())
	if axis == (mgl32.Vec3{}) {
		return mgl32.QuatIdent()
	}
	return mgl32.QuatRotate(axisAndAngle[3], axis)
}
