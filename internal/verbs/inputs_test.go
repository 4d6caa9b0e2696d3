package verbs

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestRunAndShotPlayInputsBack(t *testing.T) {
	cottage, err := filepath.Abs("../player/testdata/cottage")
	if err != nil {
		t.Fatal(err)
	}
	s := newStudio(t)
	s.write("log.jsonl", `{"time": 0, "kind": "steer", "facing": 0, "pace": 1}`+"\n"+`{"time": 1, "kind": "press", "text": "y"}`)
	s.call(0, "shot", cottage, "--inputs", "log.jsonl", "--at", "2", "-o", "out.png")
	if at := s.frame.Figures[0].Position; at.Z() < 5 || s.view.Eye().Sub(mgl64.Vec3{3, 2, 6}).Len() > 1e-6 {
		t.Errorf("the avatar is at %v, and the eye at %v", at, s.view.Eye())
	}
	s.write("bad.jsonl", "\n"+`{"time": 1, "kind": "press", "text": "z"}`)
	if _, messages := s.call(1, "run", cottage, "--inputs", "bad.jsonl"); !strings.HasPrefix(messages, "bad.jsonl:2:1: error: the scene has no control") {
		t.Errorf("a bad line gives %q", messages)
	}
}
