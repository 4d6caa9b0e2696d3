package bake

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/projects"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/film"
	"troupe/stage/render"
)

const yard = `entities:
- {name: ann, character: human, goals: [perform main()], scripts: [main]}
- {name: cup, prop: bottle, position: [1, 0, 1]}
- {name: crate, prop: box, position: [-3, 0, 0]}
- {name: door, prop: door, position: [0, 0, -3], facing: 30}
- {name: lamp, prop: lamp, position: [3, 0, -2]}
`

const eventful = `task main() {
  express(happy)
  door.open = true
  take(cup)
  lamp.lit = not lamp.lit
  spawn(ball, (2, 2, 0))
  tint(ann, red)
  texture(crate, tile)
  camera(shoulder, ann)
  say("Off I go.")
  remove(crate)
  walk_to((-1, 0, 2))
  go_to_scene(other)
}
`

func programOf(t *testing.T, script string) *sim.Program {
	var tile bytes.Buffer
	if err := png.Encode(&tile, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	_, program, problems := compile.New().Program(document.NewSnapshot(map[string][]byte{
		document.ProjectPath: []byte("format: 1\nstart: main\n"), "scenes/main.yaml": []byte(yard), "scripts/main.act": []byte(script), "assets/tile.png": tile.Bytes(),
		"scenes/other.yaml": []byte("entities:\n- {name: ann, character: dog, position: [4, 0, 4]}\n"),
	}), "")
	if program == nil {
		t.Fatal(problems)
	}
	return program
}

// vertices lists where those of some of an object's parts are in the world.
func vertices(o *render.Object, wanted func(part int) bool) (all []mgl32.Vec3) {
	m, joints, weights := o.Model, o.Joints, o.Weights
	if len(joints) == 0 {
		joints = anim.NewPose(&m.Skeleton).Matrices(nil)
	}
	if len(weights) == 0 {
		weights = m.Skeleton.Weights
	}
	for p, part := range m.Parts {
		if !wanted(p) {
			continue
		}
		for _, mesh := range part.Meshes {
			var palette []mgl32.Mat4
			if part.Skinned(mesh) {
				palette = m.Skins[part.Skin].Palette(joints, nil)
			}
			for i, v := range mesh.Positions {
				for k, morph := range mesh.Morphs {
					if len(morph.Positions) > 0 {
						v = v.Add(morph.Positions[i].Mul(weights[part.FirstWeight+k]))
					}
				}
				var posed mgl32.Vec3
				if palette == nil {
					posed = model.Point(&joints[part.Joint], v)
				}
				for k := 0; k < 4 && palette != nil; k++ {
					posed = posed.Add(model.Point(&palette[mesh.Joints[i][k]], v).Mul(mesh.Weights[i][k]))
				}
				all = append(all, model.Point(&o.Transform, posed))
			}
		}
	}
	return all
}

// compare bakes a take, reads the file, and holds each vertex that it shows against what the renderer is given.
func compare(t *testing.T, take film.Take, every int) (data []byte, read *model.Model) {
	data, warnings, err := GLB(t.Context(), &take)
	if err == nil {
		read, _, err = gltf.Read("baked.glb", data, nil)
	}
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	pose, frames := anim.NewPose(&read.Skeleton), -1
	var describer stage.Describer
	var want render.Frame
	err = take.Play(t.Context(), func(m *film.Moment) error {
		if !m.Shown {
			return nil
		} else if frames++; frames%every != 0 {
			return nil
		}
		pose.Sample(&read.Clips[0], float32(m.Time))
		got := render.Object{Model: read, Transform: mgl32.Ident4(), Joints: pose.Matrices(nil), Weights: pose.Weights}
		lens := got.Joints[read.Skeleton.Find("Camera")]
		if _, _, forward := m.View.Axes(); lens.Col(3).Vec3().Sub(scene.Narrow(m.View.Eye())).Len() > 1e-3 || lens.Col(2).Vec3().Add(scene.Narrow(forward)).Len() > 1e-3 {
			return fmt.Errorf("at %.2f s the camera is %v, and not %v", m.Time, lens, m.View)
		}
		shown := map[string]map[int]bool{}
		for p, part := range read.Parts {
			look, _, _ := strings.Cut(part.Name, ":")
			if name, _, _ := strings.Cut(look, "#"); name != "The ground" && pose.Joints[read.Skeleton.Find(look+":look")].Scale[0] != 0 {
				if shown[name] == nil {
					shown[name] = map[int]bool{}
				}
				shown[name][p] = true
			}
		}
		sc := m.Run.Scene()
		m.Run.Frame(m.Between, m.Frame)
		describer.Describe(&want, sc, m.Frame, camera.Camera{}, stage.Options{})
		objects := want.Objects
		for i, e := range sc.Entities {
			if m.Frame.Figures[i].Unseen || e.Look == nil {
				continue
			}
			drawn := vertices(&objects[0], func(p int) bool { return model.Shown(objects[0].Hidden, p) })
			baked := vertices(&got, func(p int) bool { return shown[e.Name][p] })
			delete(shown, e.Name)
			if objects = objects[1:]; len(baked) != len(drawn) {
				return fmt.Errorf("at %.2f s %s has %d vertices, and not %d", m.Time, e.Name, len(baked), len(drawn))
			}
			// The parts may be in another order, so each vertex counts in sums that do not mind.
			var apart [6]float64
			for k := range drawn {
				for axis := range 3 {
					b, d := float64(baked[k][axis]), float64(drawn[k][axis])
					apart[axis], apart[3+axis] = apart[axis]+b-d, apart[3+axis]+math.Sin(40*b)-math.Sin(40*d)
				}
			}
			for k, sum := range apart {
				if math.Abs(sum)/float64(len(drawn)) > []float64{2e-4, 5e-3}[k/3] {
					return fmt.Errorf("at %.2f s the %d vertices of %s are out by %v in all", m.Time, len(drawn), e.Name, apart)
				}
			}
		}
		if len(shown) > 0 {
			return fmt.Errorf("at %.2f s these should not be seen: %v", m.Time, shown)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	return data, read
}

// validate has the Khronos validator read a file, where there is one; see .ci/run.
func validate(t *testing.T, data []byte) {
	if exec.Command("node", "-e", "require('gltf-validator')").Run() != nil {
		t.Log("node does not find gltf-validator")
		return
	}
	file := filepath.Join(t.TempDir(), "baked.glb")
	if err := os.WriteFile(file, data, 0o666); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command("node", "../../formats/gltf/testdata/validate.js", file).CombinedOutput(); err != nil || string(said) != "read 1\n" {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestAllThatHappensIsKept(t *testing.T) {
	data, read := compare(t, film.Take{Program: programOf(t, eventful), Seed: 1, Seconds: 8, Rate: 24, Width: 160, Height: 90}, 7)
	validate(t, data)
	// The second look of each is red, covered with a picture, and lit; the third of ann is the next scene's.
	for _, name := range []string{"ball_1", "ann#2:look", "crate#2:look", "lamp#2:look", "ann#3:look", "lamp:light", "The sun", "The ground"} {
		if read.Skeleton.Find(name) < 0 {
			t.Errorf("there is no %s", name)
		}
	}
	for _, part := range read.Parts {
		if m := read.Materials[part.Meshes[0].Material]; strings.HasPrefix(part.Name, "crate#2") && m.ColourMap == nil ||
			strings.HasPrefix(part.Name, "ann#2") && len(part.Meshes[0].Colours) == 0 && m.Colour[0] < 2*m.Colour[2] {
			t.Errorf("%s is of %+v", part.Name, m)
		}
	}
	var weights int
	for _, track := range read.Clips[0].Tracks {
		if track.Property == anim.Weights {
			weights++
		}
	}
	var file struct {
		Cameras        []struct{ Type string }
		ExtensionsUsed []string
	}
	if err := json.Unmarshal(data[20:][:binary.LittleEndian.Uint32(data[12:])], &file); err != nil || len(file.Cameras) != 1 || weights == 0 ||
		!strings.Contains(fmt.Sprint(file.ExtensionsUsed), "KHR_animation_pointer KHR_lights_punctual") {
		t.Errorf("%v: %+v, with %d tracks of faces", err, file, weights)
	}
}

func TestEveryExampleBakes(t *testing.T) {
	for _, name := range examples.Names() {
		t.Run(name, func(t *testing.T) {
			program, err := projects.Load("example:"+name, "")
			if err != nil {
				t.Fatal(err)
			}
			data, _ := compare(t, film.Take{Program: program, Seed: 1, From: 4, Seconds: 2, Rate: 10, Width: 160, Height: 90}, 19)
			validate(t, data)
		})
	}
}

func TestEndlessColoursAreBounded(t *testing.T) {
	take := film.Take{Program: programOf(t, "task main() {\n while true { tint(crate, (random(), 0.5, 0.5)); wait 0.05 }\n}\n"), Seconds: 9, Rate: 30, Width: 16, Height: 16}
	data, warnings, err := GLB(t.Context(), &take)
	if err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0], "crate takes more than 64") || bytes.Contains(data, []byte("crate#65")) {
		t.Errorf("got %v and %v", warnings, err)
	}
}

func TestTooLongABakeIsRefused(t *testing.T) {
	defer func(was int) { mostBytes = was }(mostBytes)
	mostBytes = 1 << 16
	take := film.Take{Program: programOf(t, eventful), Seconds: film.Longest, Rate: 30, Width: 16, Height: 16}
	if _, _, err := GLB(t.Context(), &take); err == nil || !strings.Contains(err.Error(), "shorter stretches") {
		t.Errorf("got %v", err)
	}
}

func TestACurveHoldsAndLeaps(t *testing.T) {
	var c curve
	for i, value := range []float32{1, 1, 1, 2, 2, 9} {
		c.add(clock{float32(max(i-1, 0)), float32(i)}, value == 9, value)
	}
	if got := fmt.Sprint(c.times, c.values); got != "[0 2 3 4.5 4.51 5] [1 1 2 2 9 9]" {
		t.Errorf("got %s", got)
	}
}
