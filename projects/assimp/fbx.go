package assimp

import (
	"bytes"
	"encoding/binary"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const binaryFBX = "Kaydara FBX Binary"

// setting finds a number among a file's GlobalSettings. Each is four strings, the first its name, and then the value.
func setting(data []byte, name string, otherwise float64) float64 {
	if !bytes.HasPrefix(data, []byte(binaryFBX)) {
		if found := regexp.MustCompile(`"` + name + `"(?:\s*,\s*"[^"]*")+\s*,\s*([-+.\deE]+)`).FindSubmatch(data); found != nil {
			if v, err := strconv.ParseFloat(string(found[1]), 64); err == nil {
				return v
			}
		}
		return otherwise
	}
	_, rest, _ := bytes.Cut(data, append(binary.LittleEndian.AppendUint32([]byte{'S'}, uint32(len(name))), name...))
	for len(rest) > 8 {
		switch length := binary.LittleEndian.Uint32(rest[1:]); {
		case rest[0] == 'I':
			return float64(int32(length))
		case rest[0] == 'D':
			return math.Float64frombits(binary.LittleEndian.Uint64(rest[1:]))
		case rest[0] == 'S' && int64(length) <= int64(len(rest)-5):
			rest = rest[5+length:]
		default:
			return otherwise
		}
	}
	return otherwise
}

// applySettings takes the file's units to metres and notes its up, unless assimp has put either on the root already,
// as its later versions do.
func applySettings(m *model.Model, data []byte) {
	if len(m.Skeleton.Rest) == 0 {
		return
	}
	root := &m.Skeleton.Rest[0]
	m.ZUp = setting(data, "UpAxis", 1) == 2 && root.Rotation.ApproxEqual(mgl32.QuatIdent())
	// Assimp's own exporter claims centimetres whatever the units are.
	own := bytes.Contains(data[:min(len(data), 4096)], []byte("Open Asset Import Library"))
	if centimetres := setting(data, "UnitScaleFactor", 1); !own && centimetres > 1e-6 && centimetres < 1e9 {
		if scale := float32(centimetres / 100); root.Scale == (mgl32.Vec3{1, 1, 1}) || mgl32.FloatEqual(root.Scale[0], float32(centimetres)) {
			root.Scale = mgl32.Vec3{scale, scale, scale}
		}
	}
}

// foldPivots merges into each joint the chain of nodes that assimp puts above it for FBX's pivots and pre-rotations.
// Left there, they would hold the joint's keys and crowd the skeleton.
func foldPivots(m *model.Model) {
	old, children := m.Skeleton, m.Skeleton.Children()
	used := map[int]bool{}
	for _, skin := range m.Skins {
		for _, joint := range skin.Joints {
			used[joint] = true
		}
	}
	for _, part := range m.Parts {
		used[part.Joint] = true
	}
	folded := anim.Skeleton{Weights: old.Weights}
	now, chains := make([]int, len(old.Names)), [][]int{}
	isPivot := func(joint int) bool {
		return joint >= 0 && strings.Contains(old.Names[joint], "_$AssimpFbx$_") && len(children[joint]) == 1 && !used[joint]
	}
	for joint, parent := range old.Parents {
		if isPivot(joint) {
			continue
		}
		chain := []int{joint}
		for ; isPivot(parent); parent = old.Parents[parent] {
			chain = append(chain, parent)
		}
		if parent >= 0 {
			parent = now[parent]
		}
		now[joint], chains = len(chains), append(chains, chain)
		folded.Names, folded.Parents = append(folded.Names, old.Names[joint]), append(folded.Parents, parent)
		folded.Rest = append(folded.Rest, product(old.Rest, chain))
	}
	for i, clip := range m.Clips {
		tracks := slices.DeleteFunc(slices.Clone(clip.Tracks), func(t anim.Track) bool { return t.Property != anim.Weights })
		for joint, chain := range chains {
			tracks = append(tracks, foldTracks(&old, &clip, chain, joint)...)
		}
		m.Clips[i].Tracks = tracks
	}
	for _, skin := range m.Skins {
		for i, joint := range skin.Joints {
			skin.Joints[i] = now[joint]
		}
	}
	for i := range m.Parts {
		m.Parts[i].Joint = now[m.Parts[i].Joint]
	}
	m.Skeleton = folded
}

// product is the one transform of a chain that runs from a joint upwards.
func product(joints []anim.Transform, chain []int) anim.Transform {
	if len(chain) == 1 {
		return joints[chain[0]]
	}
	matrix := mgl32.Ident4()
	for _, joint := range chain {
		matrix = joints[joint].Matrix().Mul4(matrix)
	}
	return anim.Decompose(matrix)
}

func foldTracks(s *anim.Skeleton, clip *anim.Clip, chain []int, target int) []anim.Track {
	var own anim.Clip
	var times []float32
	for _, t := range clip.Tracks {
		if t.Property != anim.Weights && slices.Contains(chain, t.Target) {
			own.Tracks, times = append(own.Tracks, t), append(times, t.Times...)
		}
	}
	// Some versions of assimp key the pivots. Others key the joint with its whole transform, and leave the pivots above
	// it to count a second time.
	if whole := slices.DeleteFunc(slices.Clone(own.Tracks), func(t anim.Track) bool { return t.Target != chain[0] }); len(whole) > 0 {
		own.Tracks = whole
	} else if len(times) > 0 {
		slices.Sort(times)
		times = slices.Compact(times)
		var moves, turns, scales []float32
		pose := anim.NewPose(s)
		for _, time := range times {
			pose.Sample(&own, time)
			t := product(pose.Joints, chain)
			moves, scales = append(moves, t.Translation[:]...), append(scales, t.Scale[:]...)
			turns = append(append(turns, t.Rotation.V[:]...), t.Rotation.W)
		}
		own.Tracks = []anim.Track{
			{Property: anim.Translation, Times: times, Values: moves}, {Property: anim.Rotation, Times: times, Values: turns},
			{Property: anim.Scale, Times: times, Values: scales},
		}
	}
	for i := range own.Tracks {
		own.Tracks[i].Target = target
	}
	return own.Tracks
}
