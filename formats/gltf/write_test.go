package gltf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/formats/internal/readtest"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

func rewritten(t *testing.T, m *model.Model) *model.Model {
	t.Helper()
	data, err := gltf.Write(m)
	if err != nil {
		t.Fatal(err)
	}
	back, warnings, err := gltf.Read("a.glb", data, nil)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return back
}

func TestAWrittenModelMovesAsItDid(t *testing.T) {
	m := readtest.Awkward()
	back := rewritten(t, m)
	if !reflect.DeepEqual(back.MorphNames(), []string{"smile", "frown", "blink"}) || back.Parts[0].Name != "body" {
		t.Errorf("got %v and %+v", back.MorphNames(), back.Parts)
	}
	was, now := anim.NewPose(&m.Skeleton), anim.NewPose(&back.Skeleton)
	for i, clip := range m.Clips {
		got := back.Clips[i]
		if got.Name != clip.Name || got.Duration != clip.Duration || got.Loops != clip.Loops || !reflect.DeepEqual(got.Events, clip.Events) || !reflect.DeepEqual(got.Parts, clip.Parts) {
			t.Errorf("got %+v, want %+v", got, clip)
		}
		for time := float32(0.013); time < 3; time += 0.07 {
			was.Sample(&clip, time)
			now.Sample(&got, time)
			if a, b := m.Bounds(was, nil), back.Bounds(now, nil); a.Min.Sub(b.Min).Len()+a.Max.Sub(b.Max).Len() > 0.01 {
				t.Fatalf("%s at %v s: got %v, want %v", clip.Name, time, b, a)
			}
			if mgl32.Vec3(was.Weights).Sub(mgl32.Vec3(now.Weights)).Len() > 0.01 || clip.Root.At(time) != got.Root.At(time) {
				t.Fatalf("%s at %v s: got %v and %v, want %v and %v", clip.Name, time, now.Weights, got.Root.At(time), was.Weights, clip.Root.At(time))
			}
		}
	}
}

func TestTheRigAndMaterialsReadBack(t *testing.T) {
	m := readtest.Awkward()
	var picture bytes.Buffer
	if err := gif.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2)), nil); err != nil {
		t.Fatal(err)
	}
	m.Images[0].Data = picture.Bytes()
	back := rewritten(t, m)
	r, hand := back.Rig, back.Skeleton.Find("hand")
	if r.Map[rig.Left.Of(rig.Hand)] != hand || r.Sockets[0].Joint != hand || r.Limits[hand] != m.Rig.Limits[1] || r.Chains[0].Joints[1] != hand ||
		!reflect.DeepEqual(r.Faces, m.Rig.Faces) || back.Skeleton.Parents[back.Skeleton.Find("socket_grip")] != hand {
		t.Errorf("got %+v", r)
	}
	got, want := back.Materials[0], m.Materials[0]
	if got.ColourMap.Transform.Sub(want.ColourMap.Transform).Mul3x1(mgl32.Vec3{1, 2, 3}).Len() > 1e-5 || got.ColourMap.WrapU != model.Mirror ||
		got.Emissive != want.Emissive || !bytes.HasPrefix(back.Images[0].Data, []byte("\x89PNG")) {
		t.Errorf("got %+v with %+v", got, got.ColourMap)
	}
	if again := rewritten(t, back); strings.Count(fmt.Sprint(again.Skeleton.Names), "socket_") != 1 {
		t.Errorf("after a second writing the joints are %v", again.Skeleton.Names)
	}
}

func TestAWrittenModelStandsAndFacesForward(t *testing.T) {
	m := readtest.Awkward()
	m.ZUp, m.Turn = true, 180
	back := rewritten(t, m)
	if hand := back.JointPositions(nil)["hand"]; !readtest.Near(hand, mgl32.Vec3{-1, 3, 2}) || back.ZUp || back.Turn != 0 {
		t.Errorf("the hand is at %v", hand)
	}
	if travel := back.Clips[0].Root.At(9); !readtest.Near(travel, mgl32.Vec3{0, 0, 4}) {
		t.Errorf("it travels to %v", travel)
	}
}

func TestAFileMayHoldOnlyClips(t *testing.T) {
	m := readtest.Awkward()
	m.Parts, m.Skins, m.Rig, m.Skeleton.Weights, m.Clips[0].Tracks = nil, nil, rig.Rig{}, nil, m.Clips[0].Tracks[:1]
	back := rewritten(t, m)
	pose := anim.NewPose(&back.Skeleton)
	pose.Sample(&back.Clips[0], 2)
	if hand := back.JointPositions(pose)["hand"]; len(back.Parts) != 0 || hand != (mgl32.Vec3{3, 0, 0}) {
		t.Errorf("got %d parts, and the hand at %v", len(back.Parts), hand)
	}
}

func TestAvatarsGiveTheirBonesFacesAndFacing(t *testing.T) {
	for extension, turn := range map[string]float64{
		`"VRM":{"humanoid":{"humanBones":[{"bone":"leftThumbIntermediate","node":1},{"bone":"hips","node":99}]},"blendShapeMaster":{"blendShapeGroups":[
			{"name":"Joy","presetName":"joy","binds":[{"mesh":0,"index":1,"weight":50},{"mesh":0,"index":7,"weight":50}]},{"name":"A","presetName":"a"}]}}`: 180,
		`"VRMC_vrm":{"humanoid":{"humanBones":{"leftThumbProximal":{"node":1}}},"expressions":{"preset":{"happy":{"morphTargetBinds":[{"node":0,"index":1,"weight":0.5}]}}}}`: 0,
	} {
		m, _, err := gltf.Read("a.vrm", []byte(`{"asset":{"version":"2.0"},"nodes":[{"mesh":0},{}],"accessors":[{"componentType":5126,"count":3,"type":"VEC3"}],
			"meshes":[{"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":0},{"POSITION":0}]}]}],"extensions":{`+extension+"}}"), nil)
		if err != nil {
			t.Fatal(err)
		}
		want := rig.Rig{Map: rig.Map{"left_thumb_2": 1}, Faces: []rig.Face{{Name: "happy", Morphs: []rig.Weight{{Index: 1, Value: 0.5}}}}}
		if m.Turn != turn || !reflect.DeepEqual(m.Rig, want) {
			t.Errorf("got %v and %+v", m.Turn, m.Rig)
		}
	}
}

func TestSpecularGlossinessColours(t *testing.T) {
	for factors, want := range map[string]mgl32.Vec4{
		`"diffuseFactor":[0,0,0,1],"specularFactor":[1,0.8,0.3]`:          {1, 0.8, 0.3, 1},
		`"diffuseFactor":[0.5,0.1,0,1],"specularFactor":[0.04,0.04,0.04]`: {0.5, 0.1, 0, 0},
	} {
		source := `{"asset":{"version":"2.0"},"materials":[{"name":"é","extensions":{"KHR_materials_pbrSpecularGlossiness":{"glossinessFactor":0.75,` + factors + "}}}]}\n"
		readtest.SameHoweverSaved(t, source, func(data []byte) *model.Model {
			m, _, err := gltf.Read("a.gltf", data, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got := m.Materials[0]; got.Colour.Vec3().Vec4(got.Metallic).Sub(want).Len() > 0.01 || got.Roughness != 0.25 {
				t.Errorf("%s gave %+v", factors, got)
			}
			return m
		})
	}
}

func FuzzWrite(f *testing.F) {
	data, _ := gltf.Write(readtest.Awkward())
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := gltf.Read("a.glb", data, nil)
		readtest.Sound(t, m, err)
	})
}
