package builder

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/anim"
	"troupe/stage/camera"
	"troupe/stage/render"
	"troupe/stage/window"
)

var update = flag.Bool("update", false, "write docs/images/cast.jpg")

// offscreen is made in TestMain, which alone runs on the main thread.
var (
	offscreen   *window.Offscreen
	noOffscreen error
)

func TestMain(m *testing.M) {
	if flag.Parse(); *update {
		if offscreen, noOffscreen = window.NewOffscreen(); noOffscreen == nil {
			defer offscreen.Close()
		}
	}
	m.Run()
}

// sitter is a preset in the picture, at a moment of a clip.
type sitter struct {
	preset, clip string
	seconds      float32
	x, facing    float32 // metres, degrees
}

func (s sitter) addTo(frame *render.Frame) {
	d := document.Design{Like: s.preset}
	m, _ := cast.Build(d)
	pose := anim.NewPose(&m.Skeleton)
	for _, clip := range cast.Clips(d) {
		if clip.Name == s.clip || clip.Name == "idle" {
			if clip.Loops {
				pose.Reset()
			}
			pose.Over(anim.Layer{Clip: clip.Bake(m), Time: s.seconds, Weight: 1}, nil)
		}
	}
	frame.Objects = append(frame.Objects, render.Object{Model: m, Joints: pose.Matrices(nil), Weights: pose.Weights, Tint: mgl32.Vec3{1, 1, 1},
		Transform: mgl32.Translate3D(s.x, 0, 0).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(s.facing)))})
	frame.Labels = append(frame.Labels, render.Label{Text: s.preset + "\n" + s.clip, At: mgl64.Vec3{float64(s.x), 0, 0}, Offset: [2]float64{0, 72},
		Size: 15, Colour: color.NRGBA{R: 0x30, G: 0x2c, B: 0x28, A: 0xff}})
}

// TestPictureForTheManual writes docs/images/cast.jpg: go test ./editor/skeleton/builder -run Manual -update
func TestPictureForTheManual(t *testing.T) {
	if !*update {
		t.Skip("needs -update")
	}
	if noOffscreen != nil {
		t.Fatal(noOffscreen)
	}
	const width, height = 1600, 490
	rows := [][]sitter{
		{{"human", "wave", 0.9, -3.35, 15}, {"woman", "walk", 0.03, -2.5, 35}, {"boss", "idle_angry", 0, -1.5, 15}, {"clerk", "idle_meek", 0, -0.5, 0},
			{"reporter", "talk", 1.8, 0.45, 10}, {"artist", "idle_sulking", 0, 1.45, -25}, {"doctor", "point", 0.8, 2.45, 35}, {"waiter", "applaud", 0.63, 3.45, -15}},
		{{"elder", "idle", 0, -3.6, 15}, {"runner", "run", 0.2, -2.7, 50}, {"child", "dance", 2.45, -1.75, 0}, {"farmer", "idle_proud", 0, -0.8, 10},
			{"cow", "idle", 0, 0.85, -35}, {"sheep", "walk_proud", 0.15, 2.4, -35}, {"dog", "sit", 1.4, 3.45, -25}},
	}
	picture := image.NewRGBA(image.Rect(0, 0, width, height*len(rows)))
	for i, row := range rows {
		frame := render.Frame{Floor: [2]float64{60, 60}, Camera: camera.Camera{Target: mgl64.Vec3{0, 0.78, 0}, Distance: 12, Pitch: 9, Angle: 12.6}}
		for _, s := range row {
			s.addTo(&frame)
		}
		strip := image.NewRGBA(image.Rect(0, 0, width, height))
		if err := offscreen.Draw(&frame, render.Best, strip); err != nil {
			t.Fatal(err)
		}
		draw.Draw(picture, strip.Rect.Add(image.Pt(0, i*height)), strip, image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 90}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("../../../docs/images/cast.jpg", encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
