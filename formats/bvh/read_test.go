package bvh_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/bvh"
	"troupe/formats/internal/readtest"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const take = `HIERARCHY
ROOT Hüfte
{
  OFFSET 5 5 5
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Bip01 Spine
  {
    OFFSET 0 2 0
    CHANNELS 3 Xrotation Zrotation Yrotation
    JOINT Head
    {
      OFFSET 0 1 0
      CHANNELS 0
      End Site
      {
        OFFSET 0 1 0
      }
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.5
0 1 0 0 0 0 0 0 0
1 2 3 90 90 0 0 0 0
0 1 0 0 0 0 90 90 0
`

func TestPositionsReplaceTheOffsetAndEachJointHasItsOwnOrder(t *testing.T) {
	m, warnings, err := bvh.Read("takes/Bow.BVH", []byte(take))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if !slices.Equal(m.Skeleton.Names, []string{"Hüfte", "Bip01 Spine", "Head", "Head_end"}) || m.Clips[0].Name != "Bow" || m.Clips[0].Duration != 1 {
		t.Fatalf("got %v and %+v", m.Skeleton.Names, m.Clips)
	}
	pose := anim.NewPose(&m.Skeleton)
	for time, want := range map[float32]mgl32.Vec3{0: {0, 4, 0}, 0.5: {1, 2, 6}, 1: {-1, 3, 0}} {
		pose.Sample(&m.Clips[0], time)
		if joints := m.JointPositions(pose); len(joints) != 3 || !readtest.Near(joints["Head"], want) {
			t.Errorf("at %v s got %v, want the head at %v", time, joints, want)
		}
	}
}

func TestItReadsTheSameHoweverSaved(t *testing.T) {
	readtest.SameHoweverSaved(t, take, func(data []byte) *model.Model {
		m, _, err := bvh.Read("a.bvh", data)
		if err != nil {
			t.Fatal(err)
		}
		return m
	})
}

func TestSlipsAreWarningsAndDamageIsAnError(t *testing.T) {
	for _, c := range [][3]string{
		{"Frames: 3", "Frames:3", ""},
		{"0.5", "0,5", ""},
		{"1 2 3 90", "1 2 3\n90", ""},
		{"Head\n    {", "Head{", ""},
		{"Frames: 3", "Frames: 4", "a.bvh:22: warning: the file should have 4 frames, but it has 3"},
		{"Frames: 3", "Frames: 300", "a.bvh:22: error: the file should have 300 frames, but it has 3"},
		{"Frames: 3", "Frames: 99999999999999999999", "a.bvh:22: error"},
		{"90 90 0\n", "90 -", "a.bvh:26: warning: the last frame is cut off"},
		{"1 2 3 90", "1 2 90", "a.bvh:25: error: this frame has 8 values, but the joints have 9 channels"},
		{"1 2 3 90", "1 2 x 90", `a.bvh:25: error: found "x" where a number belongs`},
		{"1 2 3 90", "1 2 -1.#IND 90", "a.bvh:25: warning: the file holds values that are not numbers"},
		{"0.5", "0", "a.bvh:23: error: a frame cannot last 0 seconds"},
		{"3 Xrotation", "3 Wrotation", `a.bvh:9: error: found "Wrotation"`},
		{"}\nMOTION", "MOTION", `a.bvh:20: error: found "MOTION"`},
		{take[strings.Index(take, "MOTION"):], "", "a skeleton but no motion"},
		{take, " ", "the file is empty"},
	} {
		_, said, err := bvh.Read("a.bvh", []byte(strings.Replace(take, c[0], c[1], 1)))
		got := said.Error()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c[2]) || c[2] == "" && got != "" {
			t.Errorf("with %q got %q, want %q", c[1], got, c[2])
		}
	}
}

func TestUpIsFound(t *testing.T) {
	still := strings.ReplaceAll(take, "90", "0")
	for source, want := range map[string]bool{still: false, strings.NewReplacer("T 0 2 0", "T 0 0 2", "T 0 1 0", "T 0 0 1").Replace(still): true} {
		if m, _, err := bvh.Read("a.bvh", []byte(source)); err != nil || m.ZUp != want {
			t.Errorf("want Z up to be %v: %v", want, err)
		}
	}
	files, _ := filepath.Glob("../../../shared/corpus/bvh/*/*.bvh")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		want := slices.Contains([]string{"wave_hello.bvh", "bvh_test1.bvh"}, filepath.Base(file))
		if m, warnings, err := bvh.Read(file, data); err != nil || len(warnings) > 0 || m.ZUp != want {
			t.Errorf("%s: want Z up to be %v: %v %v", file, want, err, warnings)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(take))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := bvh.Read("a.bvh", data)
		readtest.Sound(t, m, err)
	})
}
