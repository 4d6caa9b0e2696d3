package retarget

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// path lists the joints of the longest way down from one, itself included.
func (t *tree) path(joint int) []int {
	var longest []int
	var most float32
	for _, child := range t.children[joint] {
		path := t.path(child)
		if length := t.length(path) + t.at[child].Sub(t.at[joint]).Len(); longest == nil || length > most {
			longest, most = path, length
		}
	}
	return append([]int{joint}, longest...)
}

func (t *tree) length(path []int) (sum float32) {
	for i := range path[1:] {
		sum += t.at[path[i+1]].Sub(t.at[path[i]]).Len()
	}
	return sum
}

// pair is two branches of one joint that are alike, as arms and legs are.
type pair struct {
	fork   int
	paths  [2][]int
	length float32
}

// pairs lists them, the longest first.
func (t *tree) pairs() (pairs []pair) {
	const mostBranches = 32 // a joint with more holds scenery, and trying each with each would be slow
	for fork, children := range t.children {
		if len(children) < 2 || len(children) > mostBranches {
			continue
		}
		paths := make([][]int, len(children))
		for i, child := range children {
			paths[i] = t.path(child)
			for _, other := range paths[:i] {
				a, b := t.length(other), t.length(paths[i])
				if len(other) >= 3 && len(other) == len(paths[i]) && min(a, b) > 0.85*max(a, b) && t.size(other[0]) == t.size(child) {
					pairs = append(pairs, pair{fork, [2][]int{other, paths[i]}, a})
				}
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.length, a.length) })
	return pairs
}

// size counts a joint and those under it that branch no further than fingers do. Things held in one hand make no difference.
func (t *tree) size(joint int) int {
	for depth := range 3 {
		if len(t.children[joint]) != 1 {
			return depth
		}
		joint = t.children[joint][0]
	}
	return 3
}

// limbsByShape takes the two longest pairs for the limbs, whatever they are called.
func (t *tree) limbsByShape(m *model.Model) {
	pairs := t.pairs()
	if len(pairs) < 2 {
		return
	}
	legs, arms := pairs[0], pairs[1]
	if t.Under(legs.fork, arms.fork) && legs.fork != arms.fork {
		legs, arms = arms, legs
	}
	clear(t.found)
	up := t.at[arms.paths[0][0]].Add(t.at[arms.paths[1][0]]).Sub(t.at[legs.paths[0][1]]).Sub(t.at[legs.paths[1][1]])
	left := up.Cross(t.forward(m, legs, up))
	for _, each := range []struct {
		pair
		limb
	}{{legs, leg}, {arms, arm}} {
		a, b := each.paths[0], each.paths[1]
		said := t.labels[a[1]].side
		if said == rig.Right || said == "" && t.at[a[1]].Sub(t.at[b[1]]).Dot(left) < 0 {
			a, b = b, a
		}
		// The two longest bones in a row are the upper and the lower.
		first := 0
		for i := range len(a) - 2 {
			if t.shorter(a[i:]) > t.shorter(a[first:]) {
				first = i
			}
		}
		for i, bone := range each.bones {
			t.set(rig.Left.Of(bone), a[first+i])
			t.set(rig.Right.Of(bone), b[first+i])
		}
	}
}

// shorter is the lesser of the first two bones of a path.
func (t *tree) shorter(path []int) float32 { return min(t.length(path[:2]), t.length(path[1:3])) }

// forward is the way that the toes point, or else the way that the model says that it faces.
func (t *tree) forward(m *model.Model, legs pair, up mgl32.Vec3) mgl32.Vec3 {
	var toes mgl32.Vec3
	for _, path := range legs.paths {
		toes = toes.Add(t.at[path[len(path)-1]].Sub(t.at[path[len(path)-2]]))
	}
	if up.Len() > 0 && toes.Cross(up.Normalize()).Len() > toes.Len()/2 {
		return toes
	}
	return m.Upright().Conjugate().Rotate(mgl32.Vec3{0, 0, 1})
}

// headByShape is the last joint, or the second of three or more, of the longest branch from the shoulders that is no arm.
func (t *tree) headByShape(shoulders, left, right int) int {
	var neck []int
	for _, child := range t.children[shoulders] {
		if t.Under(left, child) || t.Under(right, child) || t.found.Bone(child) != "" {
			continue
		}
		if path := slices.DeleteFunc(t.path(child), func(joint int) bool { return t.labels[joint].has(tipWords) }); len(path) > len(neck) {
			neck = path
		}
	}
	if neck == nil {
		return -1
	}
	return neck[min(len(neck)-1, 1)]
}
