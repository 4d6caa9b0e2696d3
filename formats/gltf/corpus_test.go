package gltf_test

import (
	"encoding/json"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const corpus = "../../../shared/corpus/gltf"

func needCorpus(t testing.TB) {
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("no corpus beside the repository")
	}
}

func readFile(t testing.TB, file string) (*model.Model, diag.List, error) {
	needCorpus(t)
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return gltf.Read(filepath.Base(file), data, func(path string) ([]byte, error) {
		return os.ReadFile(filepath.Join(filepath.Dir(file), path))
	})
}

type sample struct {
	Time   float32
	Joints map[string]mgl32.Vec3
	Bounds model.Box
}

func (want sample) check(t *testing.T, m *model.Model, pose *anim.Pose, label string) {
	joints, box := m.JointPositions(pose), m.Bounds(pose, nil)
	if len(joints) != len(want.Joints) {
		t.Errorf("%s: %d joints, want %d", label, len(joints), len(want.Joints))
	}
	pairs := [][2]mgl32.Vec3{{want.Bounds.Min, box.Min}, {want.Bounds.Max, box.Max}}
	for name, position := range want.Joints {
		if _, found := joints[name]; !found {
			t.Fatalf("%s: no joint %q", label, name)
		}
		pairs = append(pairs, [2]mgl32.Vec3{position, joints[name]})
	}
	var size, worst float64
	for _, pair := range pairs {
		for axis := range 3 {
			size = max(size, math.Abs(float64(pair[0][axis])))
			worst = max(worst, math.Abs(float64(pair[0][axis]-pair[1][axis])))
		}
	}
	if !(worst <= size*5e-4) {
		t.Errorf("%s at %v s: off by %.2g of its size", label, want.Time, worst/size)
	}
}

func TestReferencePoses(t *testing.T) {
	needCorpus(t)
	err := filepath.WalkDir(corpus, func(path string, _ fs.DirEntry, err error) error {
		if file, is := strings.CutSuffix(path, ".expected.json"); is {
			t.Run(strings.TrimPrefix(file, corpus+"/"), func(t *testing.T) { checkReference(t, file) })
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkReference(t *testing.T, file string) {
	m, warnings, err := readFile(t, file)
	if strings.Contains(file, "Draco") {
		if err == nil || !strings.Contains(err.Error(), "KHR_draco_mesh_compression") {
			t.Fatalf("got %v, want a refusal that names the extension", err)
		}
		return
	}
	if err != nil || (len(warnings) > 0 && filepath.Ext(file) != ".vrm") {
		t.Fatal(err, warnings)
	}
	var want struct {
		Rest  sample
		Clips []struct {
			Index    int
			Duration float32
			Samples  []sample
		}
	}
	text, err := os.ReadFile(file + ".expected.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	want.Rest.check(t, m, nil, "rest")
	pose := anim.NewPose(&m.Skeleton)
	for _, c := range want.Clips {
		clip := &m.Clips[c.Index]
		if mgl32.Abs(clip.Duration-c.Duration) > 1e-4 {
			t.Errorf("%s lasts %v, want %v", clip.Name, clip.Duration, c.Duration)
		}
		for _, s := range c.Samples {
			pose.Sample(clip, s.Time)
			s.check(t, m, pose, clip.Name)
		}
	}
}

func TestGaitsOfRealCharacters(t *testing.T) {
	for file, want := range map[string][3]string{
		"kaykit-adventurers/Knight.glb":                                     {"Idle", "Walking_A", "Running_A"},
		"quaternius-animation-library/AnimationLibrary_Godot_Standard.gltf": {"Idle_Loop", "Walk_Loop", "Jog_Fwd_Loop"},
		"robot-expressive/RobotExpressive.glb":                              {"Idle", "Walking", "Running"},
		"khronos/Fox/glTF-Binary/Fox.glb":                                   {"Survey", "Walk", "Run"},
		"kenney-platformer/character.glb":                                   {"idle", "walk", ""},
		"khronos/CesiumMan/glTF-Binary/CesiumMan.glb":                       {"", "clip0", ""},
		"khronos/RiggedFigure/glTF-Binary/RiggedFigure.glb":                 {},
		"khronos/RiggedSimple/glTF-Binary/RiggedSimple.glb":                 {},
		"khronos/BoxAnimated/glTF-Binary/BoxAnimated.glb":                   {},
	} {
		m, _, err := readFile(t, filepath.Join(corpus, file))
		if err != nil {
			t.Fatal(err)
		}
		idle, walk, run := m.GuessGaits()
		var got [3]string
		var pace [3]float64 // heights a second
		for i, clip := range []int{idle, walk, run} {
			if clip >= 0 {
				speed, drift := m.MeasureGait(&m.Clips[clip])
				got[i], pace[i] = m.Clips[clip].Name, speed/float64(m.Bounds(nil, nil).Size().Y())
				if drift.Len() > 0 {
					t.Errorf("%s: %s is in place, but drifts by %v", file, got[i], drift)
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
		if pace[0] != 0 || (walk >= 0 && (pace[1] < 0.2 || pace[1] > 4)) || (run >= 0 && pace[2] < pace[1]*1.3) {
			t.Errorf("%s: idle, walk and run cover %.2f heights a second", file, pace)
		}
	}
}
