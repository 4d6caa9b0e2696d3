package assets

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
)

// triangle is a model of two parts, whose points are in a buffer, and whose texture is a file.
func triangle(buffer, texture string) []byte {
	return fmt.Appendf(nil, `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
		"nodes": [{"name": "body", "mesh": 0}, {"name": "hat", "mesh": 0, "translation": [0, 100, 0]}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
		"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": %q}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": %q, "byteLength": 36}]}`, texture, buffer)
}

// points span 50 by 100 by 20, away from the origin.
func points() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, []float32{10, 5, 0, 60, 5, 0, 10, 105, 20})
	return data
}

func picture(width int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1)))
	return data.Bytes()
}

func onDisk(t *testing.T, files map[string][]byte) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return folder + "/"
}

func importInto(t *testing.T, d *document.Document, allowOutside bool, paths ...string) {
	t.Helper()
	batch, err := Gather(paths, allowOutside)
	if err == nil {
		err = d.Edit("Import", batch.AddTo)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func wantAssets(t *testing.T, d *document.Document, want ...string) {
	t.Helper()
	s := d.Snapshot()
	if got := slices.DeleteFunc(s.Paths(), func(file string) bool { return !strings.HasPrefix(file, "assets/") }); !slices.Equal(got, want) {
		t.Errorf("the project has %q, want %q", got, want)
	}
	for _, name := range s.Names(document.ModelFile) {
		if a, problems := new(Library).Asset(s, name); a == nil || len(problems) > 0 {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestImportKeepsEachModelsFilesApart(t *testing.T) {
	from := onDisk(t, map[string][]byte{
		"a/A.gltf": triangle("p.bin", "Texture.png"), "a/p.bin": points(), "a/Texture.png": picture(1),
		"b/B.GLTF": triangle("p.bin", "Texture.png"), "b/p.bin": points(), "b/Texture.png": picture(2),
		"new/A.gltf": triangle("q%20q.bin", "t/x.png"), "new/q q.bin": points(), "new/t/x.png": picture(3),
	})
	d := document.New(document.Empty(""))
	importInto(t, d, false, from+"a/A.gltf", from+"b/B.GLTF")
	wantAssets(t, d, "assets/A/A.gltf", "assets/A/Texture.png", "assets/A/p.bin", "assets/B/B.GLTF", "assets/B/Texture.png", "assets/B/p.bin")

	_ = d.Edit("Hide", func(c *document.Change) error { return c.PutText("models/A.yaml", "hidden: [hat]") })
	importInto(t, d, false, from+"new/A.gltf")
	if err := d.Edit("Delete", func(c *document.Change) error { return Delete(c, "B") }); err != nil {
		t.Fatal(err)
	}
	wantAssets(t, d, "assets/A/A.gltf", "assets/A/q q.bin", "assets/A/t/x.png")
	if d.Snapshot().Text("models/A.yaml") != "hidden: [hat]" {
		t.Error("importing again lost the settings")
	}
}

func TestFilesOutsideAModelsFolderNeedLeave(t *testing.T) {
	from := onDisk(t, map[string][]byte{
		"models/A.gltf": triangle("p.bin", "../textures/x.png"), "models/p.bin": points(), "textures/x.png": picture(1),
		"models/B.gltf": triangle("p.bin", "link.png"),
	})
	refused := []string{"models/A.gltf"}
	if os.Symlink(from+"textures/x.png", from+"models/link.png") == nil {
		refused = append(refused, "models/B.gltf")
	}
	for _, file := range refused {
		if _, err := Gather([]string{from + file}, false); !errors.Is(err, ErrOutside) || !strings.Contains(err.Error(), ".png") {
			t.Errorf("%s: got %v", file, err)
		}
	}
	d := document.New(document.Empty(""))
	importInto(t, d, true, from+"models/A.gltf")
	wantAssets(t, d, "assets/A/models/A.gltf", "assets/A/models/p.bin", "assets/A/textures/x.png")

	s := document.NewSnapshot(map[string][]byte{"assets/A.gltf": triangle("../p.bin", "x.png"), "p.bin": points()})
	if a, problems := new(Library).Asset(s, "A"); a != nil || !strings.Contains(problems.Error(), "outside the model's folder") {
		t.Errorf("in a project: got %v", problems)
	}
}

func TestImportRefusals(t *testing.T) {
	from := onDisk(t, map[string][]byte{
		"a.blend": nil, "empty.glb": nil, "binary.act": {1, 0, 0, 2}, "alone.gltf": triangle("gone.bin", "x.png"), "a/s.act": nil, "b/S.act": nil,
	})
	for want, files := range map[string][]string{
		"a.blend: error: this version cannot import .blend": {"a.blend"}, "empty.glb: error": {"a/s.act", "empty.glb"}, "not text": {"binary.act"},
		"gone.bin": {"alone.gltf"}, "no such file": {"missing.glb"}, "it is a folder": {"a"}, "the same name": {"a/s.act", "b/S.act"},
	} {
		for i := range files {
			files[i] = from + files[i]
		}
		if _, err := Gather(files, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// dropped is a project with two models that were put in assets/ by hand, and share their files.
func dropped(settings string) *document.Document {
	return document.New(document.NewSnapshot(map[string][]byte{
		"assets/A.gltf": triangle("p.bin", "x.png"), "assets/B.gltf": triangle("p.bin", "x.png"), "assets/p.bin": points(), "assets/x.png": picture(1),
		"models/A.yaml": []byte(settings), "models/B.yaml": []byte("scale: 0.5"),
	}))
}

func TestDeleteKeepsWhatAnotherModelNeeds(t *testing.T) {
	d := dropped("")
	_ = d.Edit("Delete", func(c *document.Change) error { return Delete(c, "A") })
	wantAssets(t, d, "assets/B.gltf", "assets/p.bin", "assets/x.png")
}

func TestSettingsShapeTheFit(t *testing.T) {
	for _, c := range []struct {
		settings string
		size     mgl32.Vec3
		problem  string
	}{
		{"", mgl32.Vec3{0.5, 2, 0.2}, ""},
		{"hidden: [hat]\nscale: 0.1", mgl32.Vec3{5, 10, 2}, ""},
		{"turn: 90", mgl32.Vec3{0.2, 2, 0.5}, ""},
		{"scale_like: B", mgl32.Vec3{25, 100, 10}, ""},
		{"hidden: [hat, body]", mgl32.Vec3{}, ""},
		{"hidden: [hatt]", mgl32.Vec3{0.5, 2, 0.2}, `models/A.yaml:1:10: warning: the model has no part named "hatt"; did you mean hat?`},
		{"walk: Stroll", mgl32.Vec3{0.5, 2, 0.2}, `models/A.yaml:1:7: error: the model has no clip named "Stroll"; choose from none`},
		{"scale_like: A", mgl32.Vec3{0.5, 2, 0.2}, "models/A.yaml:1:13: error: A is scaled like itself; remove one scale_like"},
	} {
		a, problems := new(Library).Asset(dropped(c.settings).Snapshot(), "A")
		fitted := a.AsProp()
		want := mgl32.Vec3{-c.size[0] / 2, 0, -c.size[2] / 2}
		if problems.Error() != c.problem || fitted.Bounds.Size().Sub(c.size).Len() > 1e-3 || fitted.Bounds.Min.Sub(want).Len() > 1e-3 {
			t.Errorf("%q gave %v and %v", c.settings, fitted.Bounds, problems)
		}
		if drawn := a.Model.Bounds(nil, a.Hidden).Transformed(fitted.Look.Fit); !drawn.Empty() && drawn.Min.Sub(want).Len() > 1e-3 {
			t.Errorf("%q is drawn at %v", c.settings, drawn)
		}
	}
}

func TestAModelIsReadAgainOnlyWhenItsFilesChange(t *testing.T) {
	var library Library
	d := dropped("")
	first, _ := library.Asset(d.Snapshot(), "A")
	_ = d.Edit("Turn", func(c *document.Change) error { return c.PutText("models/A.yaml", "turn: 5") })
	turned, _ := library.Asset(d.Snapshot(), "A")
	_ = d.Edit("Paint", func(c *document.Change) error { return c.Put("assets/x.png", picture(2)) })
	painted, _ := library.Asset(d.Snapshot(), "A")
	if turned == first || turned.Model.Parts[0].Meshes[0] != first.Model.Parts[0].Meshes[0] ||
		painted.Model.Parts[0].Meshes[0] == first.Model.Parts[0].Meshes[0] {
		t.Error("the wrong models were shared")
	}
}

func TestAutoScale(t *testing.T) {
	for _, c := range []struct {
		size   mgl32.Vec3
		figure bool
		want   float64
	}{
		{mgl32.Vec3{}, true, 1},
		{mgl32.Vec3{1.8, 1.8, 0.4}, true, 1},
		{mgl32.Vec3{25, 79, 155}, true, 0.01},
		{mgl32.Vec3{500, 1750, 300}, true, 0.001},
		{mgl32.Vec3{3, 4.5, 2}, true, 0.4},
		{mgl32.Vec3{2, 2.4, 2.6}, true, 0.75},
		{mgl32.Vec3{3, 4, 18}, true, 0.2},
		{mgl32.Vec3{0.01, 0.018, 0.004}, true, 100},
		{mgl32.Vec3{80, 10, 60}, false, 1},
		{mgl32.Vec3{0.05, 0.1, 0.05}, false, 1},
		{mgl32.Vec3{200, 75, 90}, false, 0.01},
	} {
		if got := autoScale(c.size, c.figure); math.Abs(got/c.want-1) > 1e-5 {
			t.Errorf("%v: got %v, want %v", c.size, got, c.want)
		}
	}
}
