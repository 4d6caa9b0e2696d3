package gltf

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// What a buffer view is bound as, when it is drawn.
const (
	vertexTarget = 34962
	indexTarget  = 34963
)

// Write returns a model with its clips as one GLB file, standing on Y and facing +Z. Each joint is the node of the same
// index. What glTF has no place for, such as the rig and a clip's events, is kept in extras, which Read reads.
func Write(m *model.Model) ([]byte, error) { return WriteStaged(m, Staging{}) }

// WriteStaged is Write with cameras and lights.
func WriteStaged(m *model.Model, staging Staging) ([]byte, error) {
	w := &writer{model: m, names: reading.Names{}, stored: map[storedKey]int{}, images: map[int]int{}, root: -1, plain: -1}
	w.doc.Asset.Version, w.doc.Asset.Generator = "2.0", "Troupe"
	w.writeNodes()
	w.writeSkins()
	w.writeMaterials()
	w.writeParts()
	for i := range m.Clips {
		w.writeClip(&m.Clips[i])
	}
	for i := range staging.Cameras {
		w.writeCamera(&staging.Cameras[i])
	}
	for i := range staging.Lights {
		w.writeLight(&staging.Lights[i])
	}
	w.writeRig()
	return w.pack()
}

// writer is the state of one Write.
type writer struct {
	model  *model.Model
	doc    written
	binary []byte

	upright mgl32.Quat
	root    int // the added node that holds all the others, or -1
	plain   int // the added DefaultMaterial, or -1
	names   reading.Names
	skins   []int             // for each of the model's; -1 for one with no joints
	morphed []morphedNode     // in the order of the parts
	stored  map[storedKey]int // accessors, so that equal arrays are written once
	images  map[int]int       // from the model's index to the file's
}

// morphedNode is a node whose mesh has morphs, and where their weights lie in a pose.
type morphedNode struct {
	node int
	weightRange
}

type storedKey struct {
	sum               [sha256.Size]byte
	kind              string
	component, target int
	bounded           bool
}

func (w *writer) pack() ([]byte, error) {
	if len(w.binary) > 0 {
		w.doc.Buffers = []writtenBuffer{{len(w.binary)}}
	}
	text, err := json.Marshal(&w.doc)
	if err != nil {
		return nil, fmt.Errorf("the model holds a value that is not a number: %w", err)
	}
	for len(text)%4 != 0 {
		text = append(text, ' ')
	}
	if int64(len(text))+int64(len(w.binary)) > math.MaxUint32-headerSize-2*chunkHeaderSize {
		return nil, errors.New("the model is over 4 GB, the most that a GLB file holds")
	}
	out := []byte("glTF\x02\x00\x00\x00\x00\x00\x00\x00")
	chunk := func(kind string, data []byte) {
		out = append(append(binary.LittleEndian.AppendUint32(out, uint32(len(data))), kind...), data...)
	}
	if chunk("JSON", text); len(w.binary) > 0 {
		chunk("BIN\x00", w.binary)
	}
	binary.LittleEndian.PutUint32(out[8:], uint32(len(out)))
	return out, nil
}

func (w *writer) view(data []byte, target int) int {
	w.doc.BufferViews = append(w.doc.BufferViews, writtenView{ByteOffset: len(w.binary), ByteLength: len(data), Target: target})
	w.binary = append(append(w.binary, data...), make([]byte, -len(data)&3)...)
	return len(w.doc.BufferViews) - 1
}

func (w *writer) store(data []byte, a writtenAccessor, target int) int {
	key := storedKey{sha256.Sum256(data), a.Type, a.ComponentType, target, a.Min != nil}
	index, seen := w.stored[key]
	if !seen {
		a.BufferView, a.Count = w.view(data, target), len(data)/components[a.ComponentType].size/widths[a.Type]
		index, w.doc.Accessors = len(w.doc.Accessors), append(w.doc.Accessors, a)
		w.stored[key] = index
	}
	return index
}

// floats stores numbers, of which there must be some. Positions and times must be bounded.
func (w *writer) floats(numbers []float32, kind string, target int, bounded bool) int {
	a, width := writtenAccessor{ComponentType: float, Type: kind}, widths[kind]
	if bounded {
		a.Min, a.Max = slices.Repeat([]float64{math.Inf(1)}, width), slices.Repeat([]float64{math.Inf(-1)}, width)
	}
	data := make([]byte, 0, 4*len(numbers))
	for i, v := range numbers {
		if v-v != 0 {
			v = 0
		}
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
		if k := i % width; bounded {
			a.Min[k], a.Max[k] = min(a.Min[k], float64(v)), max(a.Max[k], float64(v))
		}
	}
	return w.store(data, a, target)
}

func nodeAt(t anim.Transform) (n writtenNode) {
	if t.Translation != (mgl32.Vec3{}) {
		n.Translation = t.Translation[:]
	}
	if t.Rotation != mgl32.QuatIdent() {
		n.Rotation = append(t.Rotation.V[:], t.Rotation.W)
		unitRotation(n.Rotation)
	}
	if t.Scale != (mgl32.Vec3{1, 1, 1}) {
		n.Scale = t.Scale[:]
	}
	return n
}

// addNode adds a node under another, or with -1 to the scene.
func (w *writer) addNode(name string, parent int, t anim.Transform) int {
	index, n := len(w.doc.Nodes), nodeAt(t)
	n.Name = w.names.Claim(name, "node", index)
	w.doc.Nodes = append(w.doc.Nodes, n)
	if parent < 0 {
		w.doc.Scenes[0].Nodes = append(w.doc.Scenes[0].Nodes, index)
	} else {
		w.doc.Nodes[parent].Children = append(w.doc.Nodes[parent].Children, index)
	}
	return index
}

func (w *writer) writeNodes() {
	m, s := w.model, &w.model.Skeleton
	tops := make([]int, len(s.Parents))
	for joint, parent := range s.Parents {
		if tops[joint] = w.addNode(s.Names[joint], parent, s.Rest[joint]); parent >= 0 {
			tops[joint] = tops[parent]
		}
	}
	w.upright = mgl32.QuatRotate(mgl32.DegToRad(float32(m.Turn)), mgl32.Vec3{0, 1, 0})
	if m.ZUp {
		w.upright = w.upright.Mul(mgl32.QuatRotate(-math.Pi/2, mgl32.Vec3{1, 0, 0}))
	}
	travels := slices.ContainsFunc(m.Clips, func(c anim.Clip) bool { return len(c.Root.Times) > 0 })
	// The joints of a skin must have a node above them all.
	scattered := slices.ContainsFunc(m.Skins, func(skin model.Skin) bool {
		return slices.ContainsFunc(skin.Joints, func(joint int) bool { return tops[joint] != tops[skin.Joints[0]] })
	})
	if m.ZUp || m.Turn != 0 || travels || scattered || len(tops) == 0 {
		t, roots := anim.Identity(), w.doc.Scenes[0].Nodes
		t.Rotation, w.doc.Scenes[0].Nodes = w.upright, nil
		w.root = w.addNode("origin", -1, t)
		w.doc.Nodes[w.root].Children = roots
	}
}

func (w *writer) writeSkins() {
	for _, skin := range w.model.Skins {
		if len(skin.Joints) == 0 {
			w.skins = append(w.skins, -1)
			continue
		}
		joints, listed := slices.Clone(skin.Joints), map[int]bool{}
		var matrices []float32
		for i, joint := range joints {
			if listed[joint] { // glTF lists a node only once
				joints[i] = w.addNode(w.doc.Nodes[joint].Name, joint, anim.Identity())
			}
			bind := skin.InverseBind[i]
			bind.SetRow(3, mgl32.Vec4{3: 1})
			listed[joint], matrices = true, append(matrices, bind[:]...)
		}
		w.skins = append(w.skins, len(w.doc.Skins))
		w.doc.Skins = append(w.doc.Skins, writtenSkin{joints, w.floats(matrices, "MAT4", 0, false)})
	}
}
