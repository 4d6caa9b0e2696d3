package model

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

func withClips(names string) *Model {
	m := &Model{}
	for name := range strings.SplitSeq(names, ",") {
		m.Clips = append(m.Clips, anim.Clip{Name: name})
	}
	return m
}

func TestGuessGaits(t *testing.T) {
	for names, want := range map[string][3]int{
		"":                                     {-1, -1, -1},
		"Dance,Sidewalk,Prune":                 {-1, -1, -1},
		"RUN,walk,Idle":                        {2, 1, 0},
		"Walking_Backwards,WalkJump,Jump_Idle": {-1, -1, -1},
		"Sword_Idle,Idle_Loop,Walk_Formal_Loop,Walk_Loop,Sprint,Jog_Fwd": {1, 3, 5},
		"Walking_B,Walking_A,Running_Strafe_Left,Running_A":              {-1, 0, 3},
		"Armature|Walk|BaseLayer,Rig:idle01,Left Hand Rig|Run":           {1, 0, 2},
		"static,Standing,Survey,Idle":                                    {3, -1, -1},
		"Survey,WolfWalkCycle,Gallop,IdleToWalk":                         {0, 1, 2},
	} {
		if idle, walk, run := withClips(names).GuessGaits(); [3]int{idle, walk, run} != want {
			t.Errorf("%q: got %d, %d, %d, want %v", names, idle, walk, run, want)
		}
	}
}

func TestFindClip(t *testing.T) {
	m := withClips("Rig|Wave,wave,Wave,Rig|PickUp,走る,?")
	for name, want := range map[string]int{"": -1, "Wave": 2, "WAVE": 1, "pick_up": 3, "走る": 4, "?": 5, "!": -1, "Pick": -1} {
		if got := m.FindClip(name); got != want {
			t.Errorf("FindClip(%q) = %d, want %d", name, got, want)
		}
	}
}

func triangle() *Mesh {
	return &Mesh{Positions: []mgl32.Vec3{{0, 0, 0}, {0.1, 0, 0}, {0, 0.1, 0}}, Indices: []uint32{0, 1, 2}, Material: -1}
}

// walker has a head and two feet. In its one-second clip each foot is planted for a share of the time, moving
// back along a heading at a speed, while the whole body travels at another.
func walker(heading mgl32.Vec3, planted, speed, travel float32) *Model {
	m := &Model{Clips: []anim.Clip{{Name: "Take 1", Duration: 1}}}
	for joint, name := range []string{"root", "left", "right", "head"} {
		s := &m.Skeleton
		s.Names, s.Parents, s.Rest = append(s.Names, name), append(s.Parents, min(joint, 1)-1), append(s.Rest, anim.Identity())
		if joint > 0 {
			m.Parts = append(m.Parts, Part{Name: name, Joint: joint, Skin: -1, Meshes: []*Mesh{triangle()}})
		}
	}
	m.Skeleton.Rest[3].Translation[1] = 1.7
	end := heading.Mul(travel)
	tracks := []anim.Track{{Times: []float32{0, 1}, Values: []float32{0, 0, 0, end[0], 0, end[2]}}, {Target: 1}, {Target: 2}}
	for foot := 1; foot <= 2; foot++ {
		for key := range 101 {
			phase := float32((key+50*foot)%100) / 100
			at := heading.Mul(-speed * phase)
			if swung := (phase - planted) / (1 - planted); swung > 0 {
				at = heading.Mul(-speed * planted * (1 - swung))
				at[1] = 0.25 * float32(math.Sin(math.Pi*float64(swung)))
			}
			tracks[foot].Times, tracks[foot].Values = append(tracks[foot].Times, float32(key)/100), append(tracks[foot].Values, at[:]...)
		}
	}
	m.Clips[0].Tracks = tracks
	return m
}

func TestMeasureGait(t *testing.T) {
	ahead := mgl32.Vec3{0, 0, 1}
	for _, c := range []struct {
		name                   string
		heading                mgl32.Vec3
		planted, speed, travel float32
	}{
		{"marking time", ahead, 0.6, 0, 0},
		{"a walk", ahead, 0.6, 1.3, 0},
		{"facing back", mgl32.Vec3{0, 0, -1}, 0.6, 1.3, 0},
		{"facing aslant", mgl32.Vec3{-0.8, 0, 0.6}, 0.6, 1.3, 0},
		{"a run, mostly in the air", ahead, 0.2, 5, 0},
		{"a walk that travels", ahead, 0.6, 1.3, 1.3},
	} {
		m := walker(c.heading, c.planted, c.speed, c.travel)
		for _, parts := range [][]Part{m.Parts, nil} {
			m.Parts = parts
			speed, drift := m.MeasureGait(&m.Clips[0])
			if math.Abs(speed-float64(c.speed)) > 0.02 || drift.Sub(c.heading.Mul(c.travel)).Len() > 0.01 {
				t.Errorf("%s with %d parts: got %v and drift %v, want %v", c.name, len(parts), speed, drift, c.speed)
			}
		}
	}
	for _, clip := range []*anim.Clip{nil, {}, {Duration: 1}} {
		if speed, _ := withClips("Empty").MeasureGait(clip); speed != 0 {
			t.Errorf("clip %v of an empty model has speed %v", clip, speed)
		}
	}
}

func TestALoneClipIsAWalkOnlyIfItStrides(t *testing.T) {
	for speed, want := range map[float32]int{0: -1, 1.3: 0} {
		if _, walk, _ := walker(mgl32.Vec3{0, 0, 1}, 0.6, speed, 0).GuessGaits(); walk != want {
			t.Errorf("at %v the walk is %d, want %d", speed, walk, want)
		}
	}
}

func TestShape(t *testing.T) {
	m := walker(mgl32.Vec3{}, 0.5, 0, 0)
	if !(&Model{}).Bounds(nil, nil).Empty() || !m.Bounds(nil, []bool{true, true, true}).Empty() {
		t.Error("nothing has bounds")
	}
	if got := m.Bounds(nil, []bool{true, true}).Min.Y(); got != 1.7 {
		t.Errorf("the head alone starts at %v", got)
	}
	if got := m.JointPositions(nil); len(got) != 3 {
		t.Errorf("the animated joints are %v", got)
	}
	m.Skeleton.Rest[1].Scale[0] = -1
	for _, fit := range []mgl32.Mat4{mgl32.Ident4(), mgl32.Scale3D(-2, 2, 2)} {
		triangles := m.Triangles([]bool{2: true}, fit)
		if len(triangles) != 2 {
			t.Fatalf("got %d triangles", len(triangles))
		}
		for _, c := range triangles {
			if c[1].Sub(c[0]).Cross(c[2].Sub(c[0])).Z() <= 0 {
				t.Errorf("a mirror turned %v inside out", c)
			}
		}
	}
}
