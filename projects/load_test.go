package projects

import (
	"path/filepath"
	"strings"
	"testing"

	"troupe/runtime/sim"
)

func TestBothFormsLoadAndPlayAlike(t *testing.T) {
	hashes := map[string]bool{}
	for _, path := range []string{"store/testdata/format1", "store/testdata/format1.troupe"} {
		program, err := Load(path, "yard")
		if err != nil {
			t.Fatal(err)
		}
		s := sim.New(program, 1)
		for range 3 * sim.TicksPerSecond {
			s.Step()
		}
		hashes[s.Hash()] = true
	}
	if len(hashes) != 1 {
		t.Errorf("got the hashes %v", hashes)
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	if p, err := Load("store/testdata/format1", "yrad"); p != nil || err == nil || !strings.Contains(err.Error(), "did you mean yard?") {
		t.Errorf("got %v", err)
	}
	missing := filepath.Join(t.TempDir(), "gone.troupe")
	if _, err := Load(missing, ""); err == nil || !strings.HasPrefix(err.Error(), missing) {
		t.Errorf("got %v", err)
	}
}
