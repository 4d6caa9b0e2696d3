package editor

import (
	"os"
	"path/filepath"
	"testing"

	"troupe/formats/gltf"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// picture writes one of the manual's pictures, if they are being made again.
func (d *desk) picture(name string) {
	d.settle()
	d.illustrate(name)
}

// illustrate is picture for a window that is not the editor's.
func (d *desk) illustrate(name string) {
	if d.keep(name); *update {
		file, err := filepath.Abs("../docs/images/" + name + ".jpg")
		d.must(err)
		d.shoot(file)
	}
}

func TestRiggingAnImportedCharacter(t *testing.T) {
	knight := corpus(t, "gltf/kaykit-adventurers/Knight.glb")
	d := newDesk(t, 1280, 720)
	d.open(Options{Workspace: "skeleton"})
	d.drop(knight)
	d.see("title", "Knight")
	d.see("bone/left_hand", "wrist.l")
	d.picture("mapped")

	d.click("bone/left_hand")
	d.click("joints/hand.l")
	d.see("bone/left_hand", "hand.l")
	d.key("ctrl+z")
	d.see("bone/left_hand", "wrist.l")

	d.menu("Skeleton", "skeleton.limits")
	d.click("handle/joint/lowerarm.r")
	d.see("title", "lowerarm.r")
	d.keep("limits")
	d.click("skeleton/skeleton.cylinders")
	d.keep("cylinders")
	d.click("fittings/styles/proud")
	d.see("field/walk", "")
	d.keep("style")
}

// statue writes the gallery's farmer as one mesh with no joints.
func statue(d *desk) string {
	a, _ := new(assets.Library).Asset(document.Empty(""), "farmer")
	part := model.Part{Name: "statue", Skin: -1}
	for _, own := range a.Model.Parts {
		for _, mesh := range own.Meshes {
			bare := *mesh
			bare.Joints, bare.Weights, bare.Morphs = nil, nil, nil
			part.Meshes = append(part.Meshes, &bare)
		}
	}
	data, err := gltf.Write(&model.Model{Parts: []model.Part{part}, Materials: a.Model.Materials, Images: a.Model.Images,
		Skeleton: anim.Skeleton{Names: []string{"statue"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}}})
	d.must(err)
	file := filepath.Join(d.dir, "statue.glb")
	d.must(os.WriteFile(file, data, 0o600))
	return file
}

func TestMakingACharacterOfAMeshWithNoSkin(t *testing.T) {
	d := newDesk(t, 1440, 900)
	d.open(Options{Workspace: "skeleton"})
	d.drop(statue(d))
	d.click("action/next/Two-legged skeleton")
	d.see("bone/left_forearm", "left_forearm")
	d.click("action/next/Bind the mesh")
	d.gone("action/next/Bind the mesh")

	d.click("handle/joint/left_forearm")
	d.see("title", "left_forearm")
	before := d.see("field/at/1", "").Text
	d.drag(d.middle("handle/y"), d.middle("handle/y").SubtractXY(0, 8))
	d.until("the elbow to rise", func() bool { s, _ := d.spot("field/at/1"); return s.Text != before })
	d.key("m")
	risen := d.see("field/at/1", "").Text
	d.click("handle/joint/right_forearm")
	d.see("title", "right_forearm")
	d.see("field/at/1", risen)
	d.menu("Skeleton", "skeleton.limits")
	d.click("handle/joint/left_thigh")
	d.see("field/limits/x/0", "-125")
	d.picture("skeleton")

	d.click("skeleton/skeleton.weights")
	d.drag(d.middle("handle/joint/hips").AddXY(14, -12), d.middle("handle/joint/spine").AddXY(16, 0))
	d.see("action/brush/Clear its strokes", "")
	d.picture("weights")
	d.key("ctrl+z")
	d.gone("action/brush/Clear its strokes")
	d.click("skeleton/skeleton.weights")
	d.click("skeleton-clip")
	d.click("item/walk")
	d.keep("walking")

	d.click("skeleton/model.export")
	d.write("picker/name", "walker")
	d.key("Return")
	d.see("status", "exported")
	data, err := os.ReadFile(filepath.Join(d.dir, "walker.glb"))
	d.must(err)
	m, _, err := gltf.Read("walker.glb", data, nil)
	if d.must(err); len(m.Skins) != 1 || m.FindClip("walk") < 0 {
		t.Errorf("the file has %d skins and %d clips", len(m.Skins), len(m.Clips))
	}
}

func TestBuildingACharacter(t *testing.T) {
	d := newDesk(t, 1440, 900)
	d.open(Options{})
	d.menu("Add", "add.person")
	d.see("title", "person")
	d.fill("field/name", "porter")
	d.see("skeleton-model", "porter")
	d.click("field/hat")
	d.click("item/cap")
	slider := d.see("slider/build", "")
	d.drag(slider.Centre(), slider.Centre().AddXY(slider.W/3, 0))
	d.until("the build to change", func() bool { s, _ := d.spot("slider/build"); return s.Text != slider.Text })
	d.picture("builder")
	d.key("ctrl+z")
	d.see("slider/build", slider.Text)
	d.click("action/place/Place in the scene")
	d.see("outliner/porter", "")
	d.click("fittings/faces/happy")
	d.see("title", "happy")
	d.keep("face")
}
