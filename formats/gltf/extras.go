package gltf

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

// own is the part of an object's extras that Write writes and Read reads.
type own[T any] struct {
	Troupe T `json:"troupe"`
}

// ownPart takes nothing from extras of another shape, as they may hold anything.
func ownPart[T any](extras json.RawMessage) T {
	var found own[T]
	if json.Unmarshal(extras, &found) != nil {
		return own[T]{}.Troupe
	}
	return found.Troupe
}

// rigExtras is a rig, with nodes for joints.
type rigExtras struct {
	Map     map[rig.Bone]int      `json:"map,omitempty"`
	Limits  map[int][2][3]float64 `json:"limits,omitempty"`
	Chains  []nodesExtra          `json:"chains,omitempty"`
	Parts   []nodesExtra          `json:"parts,omitempty"`
	Sockets []socketExtra         `json:"sockets,omitempty"`
	Faces   []faceExtra           `json:"faces,omitempty"`
}

type nodesExtra struct {
	Name  string     `json:"name"`
	Nodes []int      `json:"nodes"`
	Bend  mgl32.Vec3 `json:"bend,omitzero"`
}

type socketExtra struct {
	Name   string      `json:"name"`
	Joint  int         `json:"node"`
	Offset mgl32.Vec3  `json:"offset"`
	Turn   anim.Angles `json:"turn"`
}

type faceExtra struct {
	Name   string      `json:"name"`
	Morphs []morphBind `json:"morphs,omitempty"`
	Swaps  [][2]int    `json:"swaps,omitempty"` // a material, and the one drawn in its place
}

// morphBind is a weight for one of a node's morphs. VRM 1 spells it the same.
type morphBind struct {
	Node   int     `json:"node"`
	Index  int     `json:"index"`
	Weight float32 `json:"weight"`
}

type clipExtras struct {
	Loops  bool         `json:"loops,omitempty"`
	Parts  []string     `json:"parts,omitempty"`
	Events []eventExtra `json:"events,omitempty"`
	Root   *int         `json:"root,omitempty"` // the node whose translation is root motion
}

type eventExtra struct {
	Time float32 `json:"time"`
	Kind string  `json:"kind"`
	Name string  `json:"name"`
}

func (w *writer) writeRig() {
	from, to := &w.model.Rig, &w.doc.Extras.Troupe
	to.Map = from.Map
	if len(from.Limits) > 0 {
		to.Limits = map[int][2][3]float64{}
	}
	for joint, limit := range from.Limits {
		to.Limits[joint] = [2][3]float64{limit.Min, limit.Max}
	}
	for _, chain := range from.Chains {
		to.Chains = append(to.Chains, nodesExtra{chain.Name, chain.Joints, w.upright.Rotate(chain.Bend)})
	}
	for _, part := range from.Parts {
		to.Parts = append(to.Parts, nodesExtra{Name: part.Name, Nodes: part.Joints})
	}
	for _, socket := range from.Sockets {
		to.Sockets = append(to.Sockets, socketExtra(socket))
		// Other programs know nothing of these extras, but can hang things on an empty node.
		if name, t := "socket_"+socket.Name, anim.Identity(); !w.names[name] {
			t.Translation, t.Rotation = socket.Offset, socket.Turn.Quat()
			w.addNode(name, socket.Joint, t)
		}
	}
	for _, face := range from.Faces {
		out := faceExtra{Name: face.Name}
		for _, weight := range face.Morphs {
			for _, m := range w.morphed {
				if index := weight.Index - m.first; index >= 0 && index < m.count {
					out.Morphs = append(out.Morphs, morphBind{m.node, index, weight.Value})
				}
			}
		}
		for _, swap := range face.Swaps {
			out.Swaps = append(out.Swaps, [2]int{swap.Material, swap.With})
		}
		to.Faces = append(to.Faces, out)
	}
}

// joint returns a node's joint, or -1 if there is no such node.
func (r *reader) joint(node int) int {
	if node < 0 || node >= len(r.joints) {
		return -1
	}
	return r.joints[node]
}

func (r *reader) jointsOf(nodes []int) (joints []int, all bool) {
	for _, node := range nodes {
		joints = append(joints, r.joint(node))
	}
	return joints, !slices.Contains(joints, -1)
}

func (r *reader) mapBone(bone rig.Bone, node int) {
	if joint := r.joint(node); joint >= 0 && slices.Contains(rig.Bones, bone) {
		if r.model.Rig.Map == nil {
			r.model.Rig.Map = rig.Map{}
		}
		r.model.Rig.Map[bone] = joint
	}
}

func (r *reader) morphWeights(binds []morphBind) (weights []rig.Weight) {
	for _, bind := range binds {
		if at := r.morphs[bind.Node]; bind.Index >= 0 && bind.Index < at.count {
			weights = append(weights, rig.Weight{Index: at.first + bind.Index, Value: bind.Weight})
		}
	}
	return weights
}

// readRig leaves out what no longer fits, as another program may have changed the nodes and kept the extras.
func (r *reader) readRig() error {
	from, to := ownPart[rigExtras](r.doc.Extras), &r.model.Rig
	for bone, node := range from.Map {
		r.mapBone(bone, node)
	}
	for _, node := range slices.Sorted(maps.Keys(from.Limits)) {
		if joint := r.joint(node); joint >= 0 {
			if to.Limits == nil {
				to.Limits = map[int]rig.Limit{}
			}
			to.Limits[joint] = rig.Limit{Min: from.Limits[node][0], Max: from.Limits[node][1]}
		}
	}
	for _, chain := range from.Chains {
		joints, whole := r.jointsOf(chain.Nodes)
		for i := 1; i < len(joints) && whole; i++ {
			whole = joints[i] != joints[i-1] && r.model.Skeleton.Under(joints[i], joints[i-1])
		}
		if whole && len(joints) >= 2 {
			to.Chains = append(to.Chains, rig.Chain{Name: chain.Name, Joints: joints, Bend: chain.Bend})
		}
	}
	for _, part := range from.Parts {
		if joints, all := r.jointsOf(part.Nodes); all {
			to.Parts = append(to.Parts, rig.Part{Name: part.Name, Joints: joints})
		}
	}
	for _, socket := range from.Sockets {
		if socket.Joint = r.joint(socket.Joint); socket.Joint >= 0 {
			to.Sockets = append(to.Sockets, rig.Socket(socket))
		}
	}
	for _, face := range from.Faces {
		out := rig.Face{Name: face.Name, Morphs: r.morphWeights(face.Morphs)}
		for _, swap := range face.Swaps {
			if min(swap[0], swap[1]) >= 0 && max(swap[0], swap[1]) < len(r.model.Materials) {
				out.Swaps = append(out.Swaps, rig.Swap{Material: swap[0], With: swap[1]})
			}
		}
		to.Faces = append(to.Faces, out)
	}
	return nil
}

func (r *reader) readClipExtras(clip *anim.Clip, extras json.RawMessage) {
	from := ownPart[clipExtras](extras)
	clip.Loops, clip.Parts = from.Loops, from.Parts
	for _, event := range from.Events {
		clip.Events = append(clip.Events, anim.Event(event))
	}
	slices.SortStableFunc(clip.Events, func(a, b anim.Event) int { return cmp.Compare(a.Time, b.Time) })
	root := r.joint(or(from.Root, -1))
	if i := slices.IndexFunc(clip.Tracks, func(t anim.Track) bool {
		return t.Target == root && t.Property == anim.Translation && t.Interpolation == anim.Linear
	}); i >= 0 {
		clip.Root = clip.Tracks[i]
		clip.Root.Target, clip.Tracks = 0, slices.Delete(clip.Tracks, i, i+1)
	}
}
