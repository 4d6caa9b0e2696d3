package audio

import (
	"math"
	"os"
	"strings"
	"testing"
)

func corpus(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../../shared/corpus/audio/" + file)
	if err != nil {
		t.Skip("the corpus is not here")
	}
	return data
}

// The figures are those of ffmpeg's decoding. It trims the silence with which an MP3 encoder pads a sound.
var files = []struct {
	name           string
	rate, channels int
	seconds, peak  float64
}{
	{"kenney-interface/click_001.wav", 44100, 1, 0.115, 0.856},
	{"kenney-interface/confirmation_001.wav", 44100, 1, 0.295, 0.898},
	{"kenney-interface/question_001.wav", 44100, 1, 0.501, 0.901},
	{"kenney-platformer/jump.ogg", 44100, 1, 0.165, 0.438},
	{"kenney-platformer/walking.ogg", 48000, 2, 0.901, 0.128},
	{"uisfx/notification.mp3", 44100, 1, 0.731, 0.398},
	{"uisfx/success.mp3", 44100, 1, 0.918, 0.392},
}

func TestRealFiles(t *testing.T) {
	for _, want := range files {
		data := corpus(t, want.name)
		w, warnings, err := Read(want.name, data)
		slack := map[bool]float64{true: 0.085, false: 0.005}[strings.HasSuffix(want.name, ".mp3")]
		if err != nil || len(warnings) > 0 || w.Rate != want.rate || w.Channels != want.channels || math.Abs(w.Seconds()-want.seconds) > slack || math.Abs(w.Peak()-want.peak) > 0.005 {
			t.Errorf("%v: got %d Hz, %d channels, %.3f s, peak %.3f; %v %v", want, w.Rate, w.Channels, w.Seconds(), w.Peak(), warnings, err)
		}
		// Padding makes it large enough to be measured by its headers.
		if seconds, err := Measure(want.name, append(data, make([]byte, 1<<16)...)); err != nil || math.Abs(seconds-w.Seconds()) > 0.005 {
			t.Errorf("%s measures %v s, and not %v: %v", want.name, seconds, w.Seconds(), err)
		}
	}
}

func TestOpusIsRefusedByName(t *testing.T) {
	if _, _, err := Read("success.ogg", corpus(t, "uisfx/success.ogg")); err == nil || !strings.Contains(err.Error(), "Opus") {
		t.Error(err)
	}
}

// The files in testdata are a quarter of a second at 440 Hz and half of full scale; in stereo, only on the left.
func TestTones(t *testing.T) {
	for name, channels := range map[string]int{"mono.flac": 1, "stereo24.flac": 2, "mono.ogg": 1, "mono.mp3": 1, "mono22.mp3": 1} {
		data, _ := os.ReadFile("testdata/" + name)
		w, warnings, err := Read(name, data)
		if err != nil || len(warnings) > 0 {
			t.Fatal(name, warnings, err)
		}
		if middle := w.Between(0.12, 0.22); w.Channels != channels || math.Abs(middle.Pitch()-440) > 5 || math.Abs(middle.Peak()-0.5) > 0.04 || w.Seconds() < 0.245 || w.Seconds() > 0.37 {
			t.Errorf("%s: %d channels, %v Hz, peak %v, %v s", name, w.Channels, middle.Pitch(), middle.Peak(), w.Seconds())
		}
		for length := 0; length < len(data); length += 97 {
			if part, _, err := Read(name, data[:length]); err == nil && (part.Frames() == 0 || part.Frames() > w.Frames()) {
				t.Errorf("%d bytes of %s gave %d frames", length, name, part.Frames())
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	entries, _ := os.ReadDir("testdata")
	for _, entry := range entries {
		if data, err := os.ReadFile("testdata/" + entry.Name()); err == nil {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if w, _, err := Read("a", data); err == nil && (w.Frames() == 0 || !(w.Peak() <= 1.0001)) {
			t.Errorf("%d frames, up to %v", w.Frames(), w.Peak())
		}
	})
}
