package verbs

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func TestConvertStandsAMotionUpAndNeverOverwritesItsInput(t *testing.T) {
	s := newStudio(t)
	s.write("up.bvh", "HIERARCHY ROOT hips { OFFSET 0 0 0 CHANNELS 1 Zposition JOINT head\n{ OFFSET 0 0 2 CHANNELS 0 } }\nMOTION\nFrames: 1\nFrame Time: 1\n0\n")
	if out, _ := s.call(0, "pose", "up.bvh"); !strings.Contains(out, `"head":[0,0,2]`) || !strings.Contains(out, `"max":[0,0,2]`) {
		t.Errorf("got %s", out)
	}
	s.call(0, "convert", "up.bvh", "up.glb")
	var posed printedPose
	if out, _ := s.call(0, "pose", "up.glb"); json.Unmarshal([]byte(out), &posed) != nil || posed.Joints["head"].Y() < 1.99 {
		t.Errorf("got %s", out)
	}
	before, _ := os.ReadFile("up.glb")
	s.call(1, "convert", "up.glb", "./up.glb")
	if after, _ := os.ReadFile("up.glb"); string(after) != string(before) {
		t.Error("the input changed")
	}
	s.call(2, "convert", "up.bvh", "up.obj")
	s.call(2, "convert", "example:guard", "guard.glb")
}

func TestConvertWritesAProjectsCharacterWithItsClips(t *testing.T) {
	s := newStudio(t)
	s.call(0, "convert", "example:guard", "human.glb", "--model", "human")
	rest, _ := s.call(0, "pose", "human.glb")
	if waving, _ := s.call(0, "pose", "human.glb", "--clip", "wave", "--time", "0.8"); waving == rest {
		t.Error("the wave moves nothing")
	}
	if _, said := s.call(1, "convert", "example:guard", "x.glb", "--model", "humn"); !strings.Contains(said, "humn") {
		t.Errorf("got %s", said)
	}
}

func TestConvertWarnsOfAClipThatItCannotRead(t *testing.T) {
	s := newStudio(t)
	s.call(0, "new", "p")
	s.call(0, "import", "p", s.model)
	s.write("p/clips/tip.yaml", "on: flag\nlengt: 1\n")
	if _, said := s.call(0, "convert", "p", "flag.glb", "--model", "flag"); !strings.Contains(said, "tip.yaml:2:1: warning: unknown key") {
		t.Errorf("got %s", said)
	}
}
