package verbs

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"troupe/formats/gltf"
	"troupe/runtime/scene"
	"troupe/stage/bake"
	"troupe/stage/camera"
	"troupe/stage/film"
)

// film calls a verb with a display that draws nothing, and breaks down after so many frames.
func (s *studio) film(status, frames int, args ...string) (stdout, stderr string) {
	s.Helper()
	var out, messages bytes.Buffer
	draw := func(_ *scene.Scene, frame *scene.Frame, view camera.Camera, _ *image.RGBA) error {
		if s.frame, s.view, frames = *frame, view, frames-1; frames < 0 {
			return errors.New("the screen has gone")
		}
		return nil
	}
	open := func(bool) (film.Draw, func(), error) { return draw, func() {}, nil }
	if got := Execute(args, &out, &messages, Display{Filming: Filming{Open: open, Bake: bake.GLB}}); got != status {
		s.Errorf("%q gave the status %d, want %d: %s", args, got, status, &messages)
	}
	return out.String(), messages.String()
}

func (s *studio) holds(want string) {
	s.Helper()
	files, err := os.ReadDir(".")
	var names []string
	for _, file := range files {
		names = append(names, file.Name())
	}
	if got := strings.Join(names, " "); err != nil || got != want {
		s.Errorf("the folder holds %q, want %q: %v", got, want, err)
	}
}

func TestTheRecordedFarmHasPictureAndSound(t *testing.T) {
	if _, err := exec.LookPath("ffprobe"); err != nil {
		t.Skip("there is no ffprobe")
	}
	s := newStudio(t)
	const name = "-y concat:a|b %d.mp4" // a flag, a protocol and a pattern, to ffmpeg
	out, progress := s.film(0, 999, "record", "example:farm", "--seconds", "8", "--size", "64x36", "--fps", "25", "--output="+name)
	s.want(out, "200 frames, 8.0 s")
	s.want(progress, "recording: 50%")
	s.holds(name)
	if err := os.Rename(name, "farm.mp4"); err != nil {
		t.Fatal(err)
	}
	streams, err := exec.Command("ffprobe", "-v", "error", "-show_entries", "stream=codec_type,width,channels,duration", "-of", "csv=p=0", "farm.mp4").Output()
	if !regexp.MustCompile(`^video,64,8\.0+\naudio,2,(8\.0|7\.9)`).Match(streams) {
		t.Errorf("%v: %s", err, streams)
	}
	said, err := exec.Command("ffmpeg", "-i", "farm.mp4", "-af", "volumedetect", "-f", "null", "-").CombinedOutput()
	found := regexp.MustCompile(`max_volume: (\S+)`).FindSubmatch(said)
	if found == nil {
		t.Fatalf("%v: %s", err, said)
	}
	if decibels, err := strconv.ParseFloat(string(found[1]), 64); err != nil || decibels < -30 {
		t.Errorf("its loudest is %s dB", found[1])
	}
}

func TestAGIFNeedsNoFFmpegAndTakesInputs(t *testing.T) {
	s := newStudio(t)
	t.Setenv("PATH", "")
	_, said := s.film(1, 0, "record", "example:guard", "-o", "a.mp4")
	s.want(said, "needs the program ffmpeg")
	s.write("log.jsonl", `{"time": 3, "kind": "put", "who": "thief", "position": [1, 0, 2]}`)
	s.film(0, 10, "record", "example:guard", "--inputs", "log.jsonl", "--from", "2.6", "--seconds", "0.5", "-o", "A.GIF")
	read, err := gif.DecodeAll(strings.NewReader(s.read("A.GIF")))
	if err != nil || len(read.Image) != 10 || read.Config.Width != 640 {
		t.Fatal(err)
	}
	put := false
	for _, figure := range s.frame.Figures {
		put = put || figure.Position.Sub([3]float64{1, 0, 2}).Len() < 0.2
	}
	if !put {
		t.Errorf("at %v s nobody is where the inputs say", s.frame.Time)
	}
}

func TestAFailedRecordingLeavesTheOldFile(t *testing.T) {
	for _, name := range []string{"a.gif", "a.mp4"} {
		if film.FormatOf(name).Ready() != nil {
			continue
		}
		s := newStudio(t)
		s.write(name, "old")
		_, said := s.film(1, 5, "record", "example:guard", "--size", "32x32", "-o", name)
		s.want(said, "the screen has gone")
		s.want(s.read(name), "old")
		s.holds(name)
	}
}

func TestWrongCallsToRecordAndBake(t *testing.T) {
	s := newStudio(t)
	for call, words := range map[string]string{
		"record -o a.avi": ".mp4 or .gif", "bake": ".glb", "record -o a.gif --seconds 0": "more than 0", "record -o a.gif --fps 60": "at most 50",
		"record -o a.mp4 --fps 0": "from 1 to 120", "record -o a.mp4 --size 101x100": "try 102x100", "bake -o a.glb --camera atuo": "did you mean auto?",
		"record -o a.gif --camera behind": "give it a subject", "record -o a.gif --subject guard": "takes no subject", "record -o a.gif --camera auto --subject guad": "did you mean guard?",
	} {
		_, said := s.film(2, 0, append(strings.Fields(call), "example:guard")...)
		s.want(said, words)
	}
	_, said := s.film(1, 0, "record", "example:guard", "-o", "gone/a.gif")
	s.want(said, "its folder does not exist")
	s.holds("")
}

func TestBakeWritesOneAnimation(t *testing.T) {
	s := newStudio(t)
	if _, said := s.film(0, 0, "bake", "example:guard", "--seconds", "2", "--fps", "10", "-q", "-o", "a.glb"); said != "" {
		t.Errorf("it said %q", said)
	}
	m, _, err := gltf.Read("a.glb", []byte(s.read("a.glb")), nil)
	if err != nil || len(m.Clips) != 1 || m.Clips[0].Duration != 1.9 || m.Skeleton.Find("guard") < 0 {
		t.Fatal(err)
	}
}
