package assets

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"troupe/projects/document"
)

const crate = "mtllib Crate.MTL\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

func emptyProject() *document.Document { return document.New(document.Empty("test")) }

func TestATextureIsFoundHoweverItIsNamed(t *testing.T) {
	for named, kept := range map[string]string{
		`.\Maps\WOOD.png`: "maps/wood.PNG", `C:\Users\me\wood.png`: "wood.png", "/home/me/art/wood.png": "Textures/wood.png",
		"../../gone/wood.png": "wood.png", "ho\u0301lz.png": "hólz.png",
	} {
		d := emptyProject()
		folder := onDisk(t, map[string][]byte{"crate.OBJ": []byte(crate), "crate.mtl": []byte("newmtl wood\nmap_Kd " + named), kept: picture(7)})
		// All are picked, as a user would drop them.
		importInto(t, d, false, folder+kept, folder+"crate.mtl", folder+"crate.OBJ")
		l := read(d.Snapshot(), "assets/crate/crate.OBJ")
		if l.model == nil || len(l.problems) > 0 || !bytes.Equal(l.model.Images[0].Data, picture(7)) || len(d.Snapshot().Names(document.PictureFile)) > 0 {
			t.Errorf("%s: %v in %v", named, l.problems, d.Snapshot().Paths())
		}
	}
}

func TestAnInlinedFileIsNotAModelAndAPictureHasAName(t *testing.T) {
	d := emptyProject()
	folder := onDisk(t, map[string][]byte{"arm.wrl": []byte(`Inline { url "link.wrl" }`), "link.wrl": []byte("Shape { geometry Box {} }"), "smile.PNG": picture(2), "bad.png": {1}})
	importInto(t, d, false, folder+"arm.wrl", folder+"smile.PNG")
	wantAssets(t, d, "assets/arm/arm.wrl", "assets/arm/link.wrl.inlined", "assets/smile.PNG")
	if s := d.Snapshot(); len(s.Names(document.ModelFile)) != 1 || s.Path(document.PictureFile, "smile") == "" {
		t.Errorf("got %v", s.Paths())
	}
	if _, err := Gather([]string{folder + "bad.png"}, false); err == nil {
		t.Error("what is not a picture was imported")
	}
}

func TestAProjectNeverNeedsAssimp(t *testing.T) {
	folder := onDisk(t, map[string][]byte{"crate.obj": []byte(crate), "Crate.MTL": []byte("newmtl wood\nmap_Kd wood.png"), "wood.png": picture(7)})
	if exec.Command("assimp", "export", folder+"crate.obj", folder+"crate.dae").Run() != nil {
		t.Skip("assimp is not installed")
	}
	d := emptyProject()
	importInto(t, d, false, folder+"crate.dae")
	t.Setenv("PATH", t.TempDir())
	const file = "assets/crate/crate.dae"
	original, _ := d.Snapshot().Bytes(file)
	wantAssets(t, d, file, convertedName(file, original), "assets/crate/wood.png")
	if l := read(d.Snapshot(), file); l.model == nil || !bytes.Equal(l.model.Images[0].Data, picture(7)) {
		t.Fatal(l.problems)
	}
	if err := d.Edit("Change", func(c *document.Change) error { return c.Put(file, []byte("<COLLADA/>")) }); err != nil {
		t.Fatal(err)
	}
	if l := read(d.Snapshot(), file); l.model != nil || !strings.Contains(l.problems.Error(), "import it") {
		t.Errorf("an old conversion stood for a new file: %v", l.problems)
	}
	if err := d.Edit("Delete", func(c *document.Change) error { return Delete(c, "crate") }); err != nil {
		t.Fatal(err)
	}
	wantAssets(t, d)
}
