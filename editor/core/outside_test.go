package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/projects/document"
)

func TestAnImportAsksBeforeItReadsOutsideAModelsFolder(t *testing.T) {
	c, folder := coretest.Yard(t), t.TempDir()
	model := filepath.Join(folder, "models", "crate.obj")
	c.Must(os.Mkdir(filepath.Dir(model), 0o777))
	c.Must(os.WriteFile(model, []byte("mtllib ../paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), 0o666))
	c.Must(os.WriteFile(filepath.Join(folder, "paint.mtl"), []byte("newmtl red"), 0o666))
	var asked error
	var agree func()
	c.Ask = func(_ string, why error, _ string, yes func()) { asked, agree = why, yes }
	c.Import([]string{model}, false)
	if failures := c.Finish(); failures != nil || asked == nil || !strings.Contains(asked.Error(), "../paint.mtl") || len(c.Snapshot().Names(document.ModelFile)) > 0 {
		t.Fatalf("it asked %v, failed with %v, and has %v", asked, failures, c.Snapshot().Paths())
	}
	agree()
	if failures := c.Finish(); failures != nil || c.Snapshot().Text("assets/crate/paint.mtl") != "newmtl red" {
		t.Errorf("with leave it failed with %v, and has %v", failures, c.Snapshot().Paths())
	}
}
