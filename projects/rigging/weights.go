package rigging

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// influences is the weights of one vertex, by their places in the skin.
type influences []influence

type influence struct {
	slot   uint16
	weight float32
}

func (in *influences) add(slot uint16, weight float32) {
	if i := slices.IndexFunc(*in, func(other influence) bool { return other.slot == slot }); i >= 0 {
		(*in)[i].weight += weight
	} else if weight > 0 {
		*in = append(*in, influence{slot, weight})
	}
}

// strongest returns the four greatest, scaled to add up to 1.
func (in influences) strongest() (joints [4]uint16, weights mgl32.Vec4) {
	slices.SortStableFunc(in, func(a, b influence) int { return cmp.Compare(b.weight, a.weight) })
	var sum float32
	for k, one := range in[:min(len(in), 4)] {
		if one.weight > 0 {
			joints[k], weights[k], sum = one.slot, one.weight, sum+one.weight
		}
	}
	if sum == 0 {
		return joints, mgl32.Vec4{1}
	}
	return joints, weights.Mul(1 / sum)
}

// segment is a stretch of the skeleton that one joint turns.
type segment struct {
	slot     uint16
	from, to mgl32.Vec3
}

func (s segment) nearest(p mgl32.Vec3) mgl32.Vec3 {
	along := s.to.Sub(s.from)
	if along.LenSqr() == 0 {
		return s.from
	}
	return s.from.Add(along.Mul(mgl32.Clamp(p.Sub(s.from).Dot(along)/along.LenSqr(), 0, 1)))
}

// segments lists the bones that may take weights: from each joint to its children, or onwards from one that has none.
func (s *Shaped) segments() (segments []segment) {
	weighted := s.weighted()
	children := s.Skeleton.Children()
	for slot, joint := range s.Skins[0].Joints {
		if !s.Bones[joint] || s.Was[joint] != "" && len(s.base.Skins) > 0 && !weighted[joint] {
			continue // such as a handle for IK
		}
		from, count := place(s.after[joint]), len(segments)
		for _, child := range children[joint] {
			if s.Bones[child] {
				segments = append(segments, segment{uint16(slot), from, place(s.after[child])})
			}
		}
		if to := from; len(segments) == count {
			if parent := s.Skeleton.Parents[joint]; parent >= 0 && s.Bones[parent] {
				to = from.Add(from.Sub(place(s.after[parent])).Mul(0.6))
			}
			segments = append(segments, segment{uint16(slot), from, to})
		}
	}
	return segments
}

// weighted says which joints moved a vertex in the model as it came.
func (s *Shaped) weighted() []bool {
	weighted := make([]bool, len(s.Was))
	for _, part := range s.base.Parts {
		for _, mesh := range part.Meshes {
			for v := 0; v < len(mesh.Weights) && part.Skin >= 0; v++ {
				for k, weight := range mesh.Weights[v] {
					joint := s.heir[s.base.Skins[part.Skin].Joints[mesh.Joints[v][k]]]
					weighted[joint] = weighted[joint] || weight > 0
				}
			}
		}
	}
	return weighted
}

// surface is meshes with their vertices joined where they coincide, so that seams do not part.
type surface struct {
	points, normals []mgl32.Vec3
	neighbours      [][]int32
	index           map[mgl32.Vec3]int32
}

func (f *surface) add(mesh *model.Mesh) {
	own := make([]int32, len(mesh.Positions))
	for v, p := range mesh.Positions {
		i, known := f.index[p]
		if !known {
			i, f.index[p] = int32(len(f.points)), int32(len(f.points))
			f.points, f.normals, f.neighbours = append(f.points, p), append(f.normals, mgl32.Vec3{}), append(f.neighbours, nil)
		}
		own[v] = i
	}
	for corners := mesh.Indices; len(corners) >= 3; corners = corners[3:] {
		at := [3]int32{own[corners[0]], own[corners[1]], own[corners[2]]}
		normal := f.points[at[1]].Sub(f.points[at[0]]).Cross(f.points[at[2]].Sub(f.points[at[0]]))
		for k, i := range at {
			f.normals[i] = f.normals[i].Add(normal)
			for _, other := range []int32{at[(k+1)%3], at[(k+2)%3]} {
				if !slices.Contains(f.neighbours[i], other) {
					f.neighbours[i] = append(f.neighbours[i], other)
				}
			}
		}
	}
}

// Bind gives automatic weights to the parts that the settings name; Shape must have been given the same settings.
// Each point goes to the nearest bone that lies inside it, and each bone's hold then fades along the surface, over
// about the thickness of the flesh. So it never leaps a gap, as from one leg to the other.
func (s *Shaped) Bind(settings *document.ModelSettings) (problems diag.List) {
	f, names := surface{index: map[mgl32.Vec3]int32{}}, []string{}
	var meshes []*model.Mesh
	for _, part := range s.Parts {
		if names = append(names, part.Name); slices.Contains(settings.Bind, part.Name) {
			meshes = append(meshes, part.Meshes...)
		}
	}
	for i, name := range settings.Bind {
		if !slices.Contains(names, name) {
			problems.Add(missing(settings.Origin.Key("bind").Item(i), "part", name, names))
		}
	}
	if len(meshes) == 0 {
		return problems
	}
	segments := s.segments()
	if len(segments) == 0 {
		return append(problems, diag.Warningf(settings.Origin.Key("bind").Place(), "there are no joints to bind the mesh to").Suggest("add some"))
	}
	for _, mesh := range meshes {
		f.add(mesh)
	}
	holds := f.hold(segments, len(s.Skins[0].Joints))
	for _, mesh := range meshes { // each is this model's own copy
		for v, p := range mesh.Positions {
			if i, ok := f.index[p]; ok {
				mesh.Joints[v], mesh.Weights[v] = holds[i].strongest()
			}
		}
	}
	return problems
}

func (f *surface) hold(segments []segment, slots int) []influences {
	const outside = 2.5 // how much further off a bone counts if the skin faces it
	regions, depth := make([][]int32, slots), make([]float32, len(f.points))
	for i, p := range f.points {
		best, least := 0, float32(math.Inf(1))
		for k, seg := range segments {
			away := p.Sub(seg.nearest(p))
			cost := away.Len()
			if away.Dot(f.normals[i]) < 0 {
				cost *= outside
			}
			if cost < least {
				best, least, depth[i] = k, cost, away.Len()
			}
		}
		regions[segments[best].slot] = append(regions[segments[best].slot], int32(i))
	}
	holds := make([]influences, len(f.points))
	for slot, region := range regions {
		var queue frontier
		reached := map[int32]bool{}
		for _, i := range region {
			queue = append(queue, step{point: i, reach: depth[i]})
		}
		for len(queue) > 0 {
			at := heap.Pop(&queue).(step)
			if reached[at.point] {
				continue
			}
			reached[at.point] = true
			holds[at.point].add(uint16(slot), falloff(at.share))
			for _, next := range f.neighbours[at.point] {
				if share := at.share + f.points[next].Sub(f.points[at.point]).Len()/at.reach; share < 1 && !reached[next] {
					heap.Push(&queue, step{next, share, at.reach})
				}
			}
		}
	}
	return holds
}

// falloff goes smoothly from 1 at 0 to 0 at 1.
func falloff(share float32) float32 {
	u := mgl32.Clamp(1-share, 0, 1)
	return u * u * (3 - 2*u)
}

// step is a point that a bone's hold has got to, at a share of how far it reaches.
type step struct {
	point        int32
	share, reach float32
}

// frontier is a heap of steps.
type frontier []step

func (q frontier) Len() int           { return len(q) }
func (q frontier) Less(i, j int) bool { return q[i].share < q[j].share }
func (q frontier) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *frontier) Push(x any)        { *q = append(*q, x.(step)) }
func (q *frontier) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
