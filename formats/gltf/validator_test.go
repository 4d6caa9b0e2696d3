package gltf_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"troupe/formats/gltf"
	"troupe/formats/internal/readtest"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/model"
)

// The validator is found if `npm install gltf-validator` was run in a folder, and NODE_PATH names its node_modules.
func TestTheKhronosValidatorFindsNoErrors(t *testing.T) {
	if exec.Command("node", "-e", "require('gltf-validator')").Run() != nil {
		t.Skip("node does not find gltf-validator")
	}
	folder, args := t.TempDir(), []string{"testdata/validate.js"}
	add := func(name string, m *model.Model) {
		file := filepath.Join(folder, fmt.Sprint(len(args), " ", name))
		data, err := gltf.Write(m)
		if err == nil {
			err = os.WriteFile(file, data, 0o666)
		}
		if args = append(args, file); err != nil {
			t.Fatal(name, err)
		}
	}
	add("awkward", readtest.Awkward())
	add("empty", &model.Model{})
	for _, preset := range cast.Presets() {
		m, _ := cast.Build(document.Design{Like: preset})
		add(preset, m)
	}
	_ = filepath.WalkDir(filepath.Dir(corpus), func(file string, _ fs.DirEntry, _ error) error { // there may be no corpus
		if !document.ModelFile.Matches(file) {
			return nil
		}
		if loose, err := assets.ReadModel(file, false); err == nil {
			add(filepath.Base(file), loose.Model)
		} else if !strings.Contains(err.Error(), "not installed") {
			t.Error(err)
		}
		return nil
	})
	if said, err := exec.Command("node", args...).CombinedOutput(); err != nil || string(said) != fmt.Sprintln("read", len(args)-1) {
		t.Errorf("%v\n%s", err, said)
	}
}
