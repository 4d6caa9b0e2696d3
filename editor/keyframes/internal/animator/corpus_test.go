package animator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
)

// Whatever a file's units, axes and interpolations, its clip is the same once every one of its keys has been written out.
func TestImportedClipsSurviveBeingRewritten(t *testing.T) {
	var files []string
	for depth := range 3 {
		more, _ := filepath.Glob("../../../../../shared/corpus/gltf/*/" + strings.Repeat("*/", depth) + "*.glb")
		files = append(files, more...)
	}
	if len(files) == 0 {
		t.Skip("the corpus is not here")
	}
	for _, file := range files {
		c, a := start(t, "idle")
		data, err := os.ReadFile(file)
		c.Must(err)
		c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/it.glb", data) }))
		asset, _ := c.Asset("it")
		if asset == nil || asset.OnlyClips() || len(asset.Clips) == 0 || asset.Clips[0].Source != assets.Own {
			continue
		}
		a.Choose("it", asset.Clips[0].Name)
		original, length, size := a.Entry.Get(), a.Clip.Length, a.Model.Bounds(nil, nil).Size().Len()
		a.Select(a.Clip.All())
		a.Snap = false
		if c.Must(a.MoveKeys(keys.Round(first(a.Clip) + 1))); !a.Own() && len(a.Selected) > 0 {
			t.Errorf("%s has no clip file", file)
		}
		was, is := anim.NewPose(&a.Model.Skeleton), anim.NewPose(&a.Model.Skeleton)
		for _, share := range []float64{0.13, 0.47, 0.81} {
			was.Sample(original, float32(length*share))
			is.Sample(a.Entry.Get(), float32(length*share+1))
			now := is.Matrices(nil)
			for joint, matrix := range was.Matrices(nil) {
				if off := matrix.Col(3).Sub(now[joint].Col(3)).Len(); !(off <= size/100) {
					t.Fatalf("in %s, %s is %v off, of a size of %v", file, a.Model.Skeleton.Names[joint], off, size)
				}
			}
		}
		c.Must(a.Mirror())
		c.Must(a.EditFile("Travel", func(c *document.Clip) { c.Travel = document.RootTravel }))
		c.Must(a.CloseLoop())
		c.Must(a.Create("fresh"))
		c.Must(a.Key())
		for _, p := range c.Problems() {
			if kind, _, _ := document.Identify(p.Place.File); kind == document.ClipFile {
				t.Errorf("%s: %v", file, p.Diagnostic)
			}
		}
	}
}

func first(c *keys.Clip) float64 {
	from, _, _ := c.Span(c.All())
	return from
}

// The robot's fingers hang from its forearms, and its feet from its root.
func TestLimbsThatStopShortOfTheirEndsAreStillDraggedByThem(t *testing.T) {
	data, err := os.ReadFile("../../../../../shared/corpus/gltf/robot-expressive/RobotExpressive.glb")
	if err != nil {
		t.Skip("the corpus is not here")
	}
	c, a := start(t, "idle")
	c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/it.glb", data) }))
	a.Choose("it", "Idle")
	c.Must(a.Create("fresh"))
	if len(a.Limbs()) != 4 {
		t.Fatalf("the limbs are %v", a.Limbs())
	}
	for _, limb := range a.Limbs() {
		was := a.Pose().Matrices(nil)
		tip, root := limb.At(was), was[limb.Joints[0]].Col(3).Vec3()
		length := tip.Sub(root).Len()
		if tip.Sub(was[limb.Last()].Col(3).Vec3()).Len() < length/4 {
			t.Errorf("the tip of %s is at its middle", limb.Name)
		}
		by := root.Sub(tip).Mul(0.2)
		a.DraftReach(limb, tip.Add(by))
		c.Must(a.Drop("Pose", true))
		now := a.Pose().Matrices(nil)
		if off := limb.At(now).Sub(tip.Add(by)).Len(); off > length/50 {
			t.Errorf("%s misses by %v of %v", limb.Name, off, length)
		}
		if limb.Loose >= 0 && now[limb.Loose].Col(3).Sub(was[limb.Loose].Col(3)).Vec3().Sub(by).Len() > length/50 {
			t.Errorf("the foot of %s is left behind", limb.Name)
		}
	}
}

func TestLooseFeetLoseTheirTravelWithTheHips(t *testing.T) {
	c, a := start(t, "idle")
	for name, file := range map[string]string{"it.glb": "gltf/robot-expressive/RobotExpressive.glb", "stroll.bvh": "bvh/cmu/cmu_12_01_walk.bvh"} {
		data, err := os.ReadFile("../../../../../shared/corpus/" + file)
		if err != nil {
			t.Skip("the corpus is not here")
		}
		c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/"+name, data) }))
	}
	a.Choose("it", "stroll")
	c.Must(a.EditFile("Travel", func(c *document.Clip) { c.Travel = document.RemoveTravel }))
	finished := anim.NewPose(&a.Model.Skeleton)
	finished.Sample(a.Entry.Get(), 3)
	a.Seek(3)
	for _, pose := range []*anim.Pose{finished, a.Pose()} {
		now := pose.Matrices(nil)
		for _, limb := range a.Limbs()[2:] {
			tip := limb.At(now)
			if off := tip.Sub(now[limb.Loose].Col(3).Vec3()).Len(); off > tip.Sub(now[limb.Joints[0]].Col(3).Vec3()).Len()/10 {
				t.Errorf("the foot of %s is %v from its ankle", limb.Name, off)
			}
		}
	}
}
