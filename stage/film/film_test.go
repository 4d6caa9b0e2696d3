package film

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	decoder "image/gif"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

var compiler = compile.New()

func takeOf(t *testing.T, script string) *Take {
	t.Helper()
	_, program, problems := compiler.Program(document.NewSnapshot(map[string][]byte{
		document.ProjectPath: []byte("format: 1\nstart: main\n"),
		"scenes/main.yaml":   []byte("entities:\n- {name: ann, character: human, goals: [perform main()], scripts: [main]}\n"),
		"scripts/main.act":   []byte("task main() {\n" + script + "\n}\n"),
	}), "")
	if program == nil {
		t.Fatal(problems)
	}
	return &Take{Program: program, Seed: 1, Seconds: 2, Rate: 30, Width: 64, Height: 48}
}

func views(t *testing.T, take *Take) (times []float64, seen []camera.Camera) {
	t.Helper()
	err := take.Play(t.Context(), func(m *Moment) error {
		if m.Shown {
			times, seen = append(times, m.Frame.Time), append(seen, m.View)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return times, seen
}

func TestFramesComeAtTheirTimes(t *testing.T) {
	for _, rate := range []int{1, 7, 24, 30, 60} {
		for _, from := range []float64{0, 0.31, 25} {
			take := takeOf(t, "wait 100")
			take.Rate, take.From = rate, from
			times, _ := views(t, take)
			for i, time := range times {
				if math.Abs(time-from-float64(i)/float64(rate)) > 1e-6 || len(times) != 2*rate {
					t.Fatalf("at %d a second from %v, frame %d of %d is at %v", rate, from, i, len(times), time)
				}
			}
		}
	}
}

func TestTheCameraIsThePlaysUnlessOneIsGiven(t *testing.T) {
	const script = "wait 1; camera(behind, ann); wait 9"
	_, own := views(t, takeOf(t, script))
	take := takeOf(t, script)
	take.Camera = scene.OpeningCamera
	_, kept := views(t, take)
	take.Camera, take.Subject = scene.BehindCamera, "ann"
	_, behind := views(t, take)
	if own[0] != own[20] || own[0] == own[59] || kept[59] != own[0] || behind[0].Eye().Sub(own[59].Eye()).Len() > 0.1 {
		t.Errorf("the play's goes from %v to %v; opening ends at %v; behind begins at %v", own[0], own[59], kept[59], behind[0])
	}
}

func TestATakeEndsSoonAfterItsPlay(t *testing.T) {
	take := takeOf(t, `wait 1; finish("done")`)
	take.Seconds = 60
	if times, _ := views(t, take); math.Abs(float64(len(times))/30-1-Curtain) > 0.2 {
		t.Errorf("it has %d frames", len(times))
	}
	take.From = 3
	if err := take.Play(t.Context(), func(*Moment) error { return nil }); err == nil || !strings.Contains(err.Error(), "start earlier") {
		t.Errorf("got %v", err)
	}
}

// flash draws white while anything is said or sounded, and otherwise black.
func flash(_ *scene.Scene, frame *scene.Frame, _ camera.Camera, into *image.RGBA) error {
	shade := image.Black
	if len(frame.Sounds)+len(frame.Lines) > 0 {
		shade = image.White
	}
	draw.Draw(into, into.Rect, shade, image.Point{}, draw.Src)
	return nil
}

func needFFmpeg(t *testing.T) {
	if MP4.Ready() != nil {
		t.Skip("there is no ffmpeg")
	}
}

func TestSoundIsInStepWithThePicture(t *testing.T) {
	needFFmpeg(t)
	for _, c := range []struct {
		script     string
		from, late float64 // seconds; a voice takes a moment to open
		rate       int
	}{{"wait 11; sound(bell)", 0, 0.02, 29}, {"wait 11; sound(bell)", 10, 0.02, 60}, {`wait 1; say("Open the gate.")`, 0, 0.12, 30}} {
		take, file := takeOf(t, c.script), filepath.Join(t.TempDir(), "out")
		take.From, take.Seconds, take.Rate = c.from, 12-c.from, c.rate
		if _, err := Record(t.Context(), take, flash, MP4, file); err != nil {
			t.Fatal(err)
		}
		decode := func(args ...string) []byte {
			data, err := exec.Command("ffmpeg", slices.Concat([]string{"-v", "error", "-i", file}, args, []string{"-"})...).Output()
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
		pixels, raw := decode("-s", "1x1", "-pix_fmt", "gray", "-f", "rawvideo"), decode("-ac", "1", "-ar", "8000", "-f", "f32le")
		samples := make([]float32, len(raw)/4)
		if _, err := binary.Decode(raw, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		seen := float64(slices.IndexFunc(pixels, func(p byte) bool { return p > 128 })) / float64(c.rate)
		heard := float64(slices.IndexFunc(samples, func(s float32) bool { return s > 0.005 })) / 8000
		if len(pixels) != take.Frames() || math.Abs(float64(len(samples))/8000-take.Seconds) > 0.05 || seen < 0.9 || heard < seen-1/float64(c.rate) || heard > seen+c.late {
			t.Errorf("%v: %d frames and %d samples; seen at %.3f s, and heard at %.3f", c, len(pixels), len(samples), seen, heard)
		}
		if left, _ := filepath.Glob(file + "?*"); left != nil {
			t.Errorf("it left %v", left)
		}
	}
}

func TestFFmpegsOwnComplaintIsPassedOn(t *testing.T) {
	folder := t.TempDir()
	script := "#!/bin/sh\ncase \"$*\" in *-encoders*) exit 0;; esac\necho No space left on device >&2\nexit 1\n"
	if err := os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(script), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	needFFmpeg(t)
	_, err := Record(t.Context(), takeOf(t, "wait 9"), flash, MP4, filepath.Join(folder, "out"))
	if left, _ := filepath.Glob(filepath.Join(folder, "out*")); err == nil || !strings.Contains(err.Error(), "No space left") || left != nil {
		t.Errorf("got %v, and it left %v", err, left)
	}
}

func TestCancellingEndsARecordingAtOnce(t *testing.T) {
	for _, format := range []Format{GIF, MP4} {
		if format.Ready() != nil {
			continue
		}
		ctx, cancel := context.WithCancel(t.Context())
		take, file := takeOf(t, "wait 9"), filepath.Join(t.TempDir(), "out")
		take.Progress = func(float64) { cancel() }
		frames, err := Record(ctx, take, flash, format, file)
		if left, _ := filepath.Glob(file + "?*"); frames != 1 || !errors.Is(err, context.Canceled) || left != nil {
			t.Errorf("%s: %d frames, %v, and it left %v", format, frames, err, left)
		}
	}
}

func TestAGIFIsTrueToItsPictures(t *testing.T) {
	take, file := takeOf(t, "wait 9"), filepath.Join(t.TempDir(), "out")
	take.Width, take.Height, take.Seconds = 255, 131, 1
	var drawn []*image.RGBA
	// A ground of many more colours than a palette has, and a small square that crosses it and then stops.
	paint := func(_ *scene.Scene, frame *scene.Frame, _ camera.Camera, into *image.RGBA) error {
		for i := range 255 * 131 {
			into.SetRGBA(i%255, i/255, color.RGBA{uint8(i % 255), uint8(60 + i/255), 120, 255})
		}
		x := int(300 * min(frame.Time, 0.5))
		draw.Draw(into, image.Rect(x, 50, x+6, 56), image.NewUniform(color.RGBA{250, 0, 10, 255}), image.Point{}, draw.Src)
		drawn = append(drawn, &image.RGBA{Pix: slices.Clone(into.Pix), Stride: into.Stride, Rect: into.Rect})
		return nil
	}
	if _, err := Record(t.Context(), take, paint, GIF, file); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	read, err := decoder.DecodeAll(bytes.NewReader(data))
	if err != nil || len(read.Image) != 30 || read.LoopCount != 0 {
		t.Fatal(err)
	}
	shown, hundredths := image.NewRGBA(drawn[0].Rect), 0
	for n, frame := range read.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if hundredths += read.Delay[n]; n > 0 && frame.Rect.Dx() > 20 {
			t.Errorf("frame %d covers %v, though little has changed", n, frame.Rect)
		}
		// The eye takes the mean of a patch, which only dithering can get right.
		var worstPixel, patches float64
		sums := map[[3]int]float64{}
		for i, want := range drawn[n].Pix {
			miss := float64(shown.Pix[i]) - float64(want)
			worstPixel = max(worstPixel, math.Abs(miss))
			sums[[3]int{i % 4, i / 4 % 255 / 4, i / 4 / 255 / 4}] += miss / 16
		}
		for _, miss := range sums {
			patches += math.Abs(miss) / float64(len(sums)/2) // two channels vary
		}
		if worstPixel > 20 || patches > 1 {
			t.Fatalf("in frame %d a pixel is out by %v, and the usual patch by %.2f", n, worstPixel, patches)
		}
	}
	if hundredths != 100 {
		t.Errorf("it lasts %d hundredths", hundredths)
	}
}

func TestReplayGivesTheSameRun(t *testing.T) {
	take := takeOf(t, "wait 9")
	run := sim.New(take.Program, 1)
	for run.Tick() < 59 {
		if run.Step(); run.Tick() == 10 {
			if err := run.Give(sim.Input{Kind: sim.InputDo, Who: "ann", Text: "walk_to((3, 0, 3))"}); err != nil {
				t.Fatal(err)
			}
		}
	}
	take.Feed = Replay(run.Inputs())
	var again *sim.Sim
	if err := take.Play(t.Context(), func(m *Moment) error { again = m.Run; return nil }); err != nil || again.Hash() != run.Hash() {
		t.Errorf("the runs differ: %v", err)
	}
}
