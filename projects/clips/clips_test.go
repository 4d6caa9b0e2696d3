package clips_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/bvh"
	"troupe/formats/gltf"
	"troupe/projects/clips"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/retarget"
	"troupe/runtime/rig"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func project(text string) *document.Document {
	return document.New(document.NewSnapshot(map[string][]byte{"clips/c.yaml": []byte(text)}))
}

func file(t *testing.T, text string) *document.Clip {
	t.Helper()
	c, problems := project(text).Snapshot().Clip("c")
	must(t, problems.Err())
	return c
}

func build(t *testing.T, text string, m *model.Model, under *anim.Clip) *anim.Clip {
	t.Helper()
	clip, problems := clips.Build("c", file(t, text), m, under)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return clip
}

func human() *model.Model {
	m, _ := cast.Build(document.Design{Like: "human"})
	return m
}

func galleryClip(name string) *keys.Clip {
	for _, c := range cast.Clips(document.Design{Like: "human"}) {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// places returns where the joints are, in upright space.
func places(m *model.Model, clip *anim.Clip, time float32) (at []mgl32.Vec3) {
	pose := anim.NewPose(&m.Skeleton)
	pose.Sample(clip, time)
	for _, matrix := range pose.Matrices(nil) {
		at = append(at, m.Upright().Rotate(matrix.Col(3).Vec3()))
	}
	return at
}

func apart(a, b []mgl32.Vec3) (most float32) {
	for i := range a {
		most = max(most, a[i].Sub(b[i]).Len())
	}
	return most
}

func TestTrimSpeedAndReverse(t *testing.T) {
	m := human()
	wave := galleryClip("wave").Bake(m)
	got := build(t, "trim: [0.2, 1]\nspeed: 2\nreverse: true\nevents: [{time: 0.1, kind: sound}, {time: 0.4, kind: sound, name: hi}]", m, wave)
	if off := apart(places(m, got, 0.1), places(m, wave, 0.8)); off > 1e-3 || math.Abs(float64(got.Duration)-0.4) > 1e-6 {
		t.Errorf("it lasts %v s, and is %v m off", got.Duration, off)
	}
	if len(got.Events) != 1 || math.Abs(float64(got.Events[0].Time)-0.3) > 1e-6 {
		t.Errorf("its events are %v", got.Events)
	}
}

func TestFaultsHaveTheirLines(t *testing.T) {
	_, problems := clips.Build("c", file(t, `on: human
trim: [5, 6]
tracks:
  - turn: haed
    keys: "0: 0 0 0"
  - turn: head
    keys: |
      0: 0 0 0
      1: 0 x 0
  - {turn: head}
  - {turn: neck, move: neck}
`), human(), nil)
	want := []string{"2 warning the trim", "4 warning head", `9 error "x"`, "10 error line 6", "11 error one joint"}
	if problems = problems.Sorted(); len(problems) != len(want) {
		t.Fatal(problems)
	}
	for i, p := range problems {
		if words := strings.SplitN(want[i], " ", 3); fmt.Sprint(p.Place.Line, p.Severity) != words[0]+" "+words[1] || !strings.Contains(p.Text(), words[2]) {
			t.Errorf("got %v; want %s", p, want[i])
		}
	}
}

func TestOnlyChangedTracksAreSaved(t *testing.T) {
	const text = "on: human # mine\nfrom: walk\ntracks:\n  - turn: tail\n    keys: |\n      0: 1 2 3\n"
	m, base, doc, id := human(), galleryClip("walk"), project(text), keys.ID{Target: "head"}
	edit := func(change func(*keys.Clip)) string {
		c, _ := doc.Snapshot().Clip("c")
		opened := clips.Open(c, m, base)
		edited := opened.Copy()
		change(edited)
		must(t, doc.Edit("", func(ch *document.Change) error {
			return ch.EditClip("c", func(c *document.Clip) { must(t, clips.Save(c, base, opened, edited)) })
		}))
		return doc.Snapshot().Text("clips/c.yaml")
	}
	if got := edit(func(c *keys.Clip) { c.Ensure(id).Keys = []keys.Key{{Value: [3]float64{0, 45, 0}}} }); got != text+"  - turn: head\n    keys: |\n      0: 0 45 0\n" {
		t.Errorf("got\n%s", got)
	}
	if got := edit(func(c *keys.Clip) { c.Find(id).Keys = base.Copy().Ensure(id).Keys }); got != text {
		t.Errorf("a track that is as it came was left in the file:\n%s", got)
	}
	must(t, doc.Edit("", func(ch *document.Change) error { return clips.RenameJoint(ch, "human", "tail", "brush") }))
	if got := doc.Snapshot().Text("clips/c.yaml"); got != strings.Replace(text, "tail", "brush", 1) {
		t.Errorf("after a renaming the file is\n%s", got)
	}
}

func TestAMirroredClipIsTheReflection(t *testing.T) {
	for _, m := range []*model.Model{human(), lying(human())} {
		kick := galleryClip("kick").Bake(m)
		mirrored, twins := build(t, "mirror: true", m, kick), retarget.Twins(m)
		for time := float32(0); time < kick.Duration; time += 0.1 {
			was, is := places(m, kick, time), places(m, mirrored, time)
			for joint, twin := range twins {
				if want := (mgl32.Vec3{-was[twin][0], was[twin][1], was[twin][2]}); is[joint].Sub(want).Len() > 2e-3 {
					t.Fatalf("at %v s, %s is at %v and not %v", time, m.Skeleton.Names[joint], is[joint], want)
				}
			}
		}
	}
}

// lying returns a model's skeleton in centimetres, with Z up and facing another way, under a root that says so.
func lying(m *model.Model) *model.Model {
	lain := &model.Model{ZUp: true, Turn: 70, Rig: rig.Rig{Map: rig.Map{}}}
	root := anim.Transform{Rotation: lain.Upright().Conjugate(), Scale: mgl32.Vec3{0.01, 0.01, 0.01}}
	lain.Skeleton = anim.Skeleton{Names: append([]string{"scene"}, m.Skeleton.Names...), Parents: []int{-1}, Rest: append([]anim.Transform{root}, m.Skeleton.Rest...)}
	for _, parent := range m.Skeleton.Parents {
		lain.Skeleton.Parents = append(lain.Skeleton.Parents, parent+1)
	}
	for bone, joint := range m.Rig.Map {
		lain.Rig.Map[bone] = joint + 1
	}
	return lain
}

func TestTravelInAnyDirectionStartsOnTheOriginAlongZ(t *testing.T) {
	for unit, m := range map[float32]*model.Model{1: human(), 0.01: lying(human())} {
		hips := m.Rig.Map.Joint(rig.Hips)
		for _, heading := range []float64{0, 90, 135, 180, -60} {
			x, z := math.Sincos(heading * math.Pi / 180)
			text := fmt.Sprintf("trim: [1, 3]\ntracks:\n- {turn: hips, keys: '0: 0 %v 0'}\n- {move: hips, keys: \"0: 5 0 -3 linear\\n4: %.4f 0 %.4f\"}\ntravel: ", heading, 5+4*x, -3+4*z)
			kept, removed, rooted := build(t, text+"keep", m, nil), build(t, text+"remove", m, nil), build(t, text+"root", m, nil)
			if covered := places(m, kept, 2)[hips].Sub(places(m, kept, 0)[hips]).Len() / unit; math.Abs(float64(covered)-2) > 0.01 {
				t.Errorf("heading %v°, the kept travel is %v", heading, covered)
			}
			for _, time := range []float32{0, 0.7, 2} {
				rest, carried := places(m, nil, 0), m.Upright().Rotate(rooted.Root.At(time)).Mul(1/unit)
				if max(apart(places(m, removed, time), rest), apart(places(m, rooted, time), rest)) > 2e-3*unit ||
					carried.Sub(mgl32.Vec3{0, 0, time}).Len() > 2e-3 || len(removed.Root.Times) > 0 {
					t.Errorf("heading %v°, at %v s the hips are at %v and carried by %v", heading, time, places(m, removed, time)[hips], carried)
				}
			}
		}
	}
}

func corpus(t *testing.T, path string) []byte {
	data, err := os.ReadFile("../../../shared/corpus/" + path)
	if err != nil {
		t.Skip("the corpus is not here")
	}
	return data
}

func TestALoopFoundInACaptureNeitherPopsNorSlides(t *testing.T) {
	capture, _, err := bvh.Read("walk.bvh", corpus(t, "bvh/cmu/cmu_12_01_walk.bvh"))
	must(t, err)
	knight, _, err := gltf.Read("Knight.glb", corpus(t, "gltf/kaykit-adventurers/Knight.glb"), nil)
	must(t, err)
	for _, m := range []*model.Model{knight, human()} {
		m.Rig.Map = retarget.Guess(m)
		walk := retarget.Clip(&capture.Clips[0], retarget.NewBody(capture, retarget.Guess(capture)), retarget.NewBody(m, m.Rig.Map), 0)
		from, to, err := clips.FindLoop(m, 0, float64(walk.Duration), func(p *anim.Pose, time float64) { p.Sample(walk, float32(time)) })
		must(t, err)
		if to-from < 0.9 || to-from > 1.5 {
			t.Errorf("the cycle is from %v to %v s, which is not one stride", from, to)
		}
		loop := build(t, fmt.Sprintf("trim: [%v, %v]\nloop: true\ntravel: root", from, to), m, walk)
		end, stride := loop.Duration, loop.Root.At(loop.Duration)
		const frame = 1.0 / keys.Rate
		var quickest, slid float32
		for time := float32(0); time+frame <= end; time += frame {
			now, next := places(m, loop, time), places(m, loop, time+frame)
			quickest = max(quickest, apart(now, next))
			// At each moment some heel or toe bears the weight, and is still.
			least := float32(math.Inf(1))
			for _, bone := range []rig.Bone{rig.Left.Of(rig.Foot), rig.Right.Of(rig.Foot), rig.Left.Of(rig.Toes), rig.Right.Of(rig.Toes)} {
				if joint := m.Rig.Map.Joint(bone); joint >= 0 {
					moved := next[joint].Sub(now[joint]).Add(stride.Mul(frame / end))
					least = min(least, mgl32.Vec2{moved[0], moved[2]}.Len())
				}
			}
			slid += least
		}
		seam, share := apart(places(m, loop, end-frame/2), places(m, loop, frame/2)), slid/stride.Len()
		t.Logf("cycle %v to %v s, stride %v, sliding %.1f%% of it, seam %.3f against %.3f", from, to, stride, 100*share, seam, quickest)
		if gap := apart(places(m, loop, 0), places(m, loop, end)); gap > 1e-3 || seam > quickest*1.05 {
			t.Errorf("the loop is %v from closed, and moves %v over its seam where elsewhere it moves %v at most", gap, seam, quickest)
		}
		if share > 0.1 || stride.Normalize()[2] < 0.999 {
			t.Errorf("the planted foot slides %.0f%% of a stride of %v", 100*share, stride)
		}
	}
}

func TestStandingStillHoldsNoLoop(t *testing.T) {
	if _, _, err := clips.FindLoop(human(), 0, 2, func(*anim.Pose, float64) {}); err == nil {
		t.Error("a loop was found")
	}
}

func TestRenamingAClipReachesItsUses(t *testing.T) {
	files := map[string]string{
		"clips/wave.yaml":    "on: knight # mine\n",
		"models/knight.yaml": "idle: wave\nstyles:\n  - {name: glad, walk: wave}\n",
		"models/other.yaml":  "idle: wave\n",
		"scripts/s.act":      "task wave() { play(wave); play(\"wave\"); play(waves); walk_to(wave) }\n",
		"modes/m.yaml":       "modes:\n  - {name: a, enter: \"start play(wave)\"}\n",
	}
	bytes := map[string][]byte{}
	for path, text := range files {
		bytes[path] = []byte(text)
	}
	doc := document.New(document.NewSnapshot(bytes))
	must(t, doc.Edit("", func(ch *document.Change) error {
		_, err := ch.RenameClip("wave", "greet", []string{"knight"})
		return err
	}))
	for path, want := range map[string]string{
		"clips/wave.yaml": "", "clips/greet.yaml": files["clips/wave.yaml"], "models/other.yaml": "idle: wave\n",
		"models/knight.yaml": strings.ReplaceAll(files["models/knight.yaml"], "wave", "greet"),
		"modes/m.yaml":       strings.ReplaceAll(files["modes/m.yaml"], "wave", "greet"),
		"scripts/s.act":      "task wave() { play(greet); play(greet); play(waves); walk_to(wave) }\n",
	} {
		if got := doc.Snapshot().Text(path); got != want {
			t.Errorf("%s is %q, not %q", path, got, want)
		}
	}
}
