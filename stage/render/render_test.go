package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/stage/camera"
)

func TestGovernor(t *testing.T) {
	// settle returns the quality after some frames on a machine with these times, and how often it changed.
	settle := func(g *Governor, frames int, milliseconds ...time.Duration) (quality Quality, changes int) {
		for range frames {
			before := g.Quality()
			if g.Record(milliseconds[before] * time.Millisecond); g.Quality() != before {
				changes++
			}
		}
		return g.Quality(), changes
	}
	var g Governor
	if got, _ := settle(&g, 2, 900, 900, 900); got != Quick {
		t.Errorf("a hiccup lowered the quality to %d", got)
	}
	if got, _ := settle(&g, 100, 900, 800, 700, 600, 500); got != Roughest {
		t.Errorf("a slow machine stays at %d", got)
	}
	if got, _ := settle(&g, 200, 90, 70, 38, 35, 32); got != Quick {
		t.Errorf("with time enough for a sharp picture, it stays at %d", got)
	}
	if got, _ := settle(&g, 200, 5, 4, 3, 2, 1); got != Best {
		t.Errorf("a quick machine stays at %d", got)
	}
	if got, changes := settle(&g, 3000, 90, 60, 15, 10, 5); got != Quick || changes > 16 {
		t.Errorf("between two qualities it ended at %d after %d changes", got, changes)
	}
}

func TestShadowsDoNotCrawl(t *testing.T) {
	inView := model.Box{Min: mgl32.Vec3{-50, -50, 0}, Max: mgl32.Vec3{50, 50, 0}}
	within := func(reach float32) float64 {
		s := (&view{sky: newDaylight(new(Frame).Sky)}).fitShadow(model.Box{Min: mgl32.Vec3{-4, -4, -4}, Max: mgl32.Vec3{reach, 4, 4}}, inView, 1024)
		_, part := math.Modf(float64(model.Point(&s.toMap, mgl32.Vec3{1, 0, 1}).X()) * 1024)
		return part
	}
	for reach := float32(4); reach < 5; reach += 0.013 {
		if math.Abs(within(reach)-within(4)) > 0.01 {
			t.Fatalf("a still point moved within its texel when another walked to %v", reach)
		}
	}
	if (&view{sky: newDaylight(new(Frame).Sky)}).fitShadow(model.EmptyBox(), inView, 1024).active {
		t.Error("nothing casts a shadow")
	}
}

func TestCulling(t *testing.T) {
	v := newView(&Frame{Camera: camera.LookAt(mgl64.Vec3{0, 0, 5}, mgl64.Vec3{}, 90)}, 100, 100)
	for at, want := range map[mgl32.Vec3]bool{{}: true, {5.5, 0, 0}: true, {7, 0, 0}: false, {0, -9, 0}: false, {0, 0, 6}: false} {
		if got := v.sees(model.Box{Min: at.Sub(mgl32.Vec3{0.6, 0.6, 0.6}), Max: at.Add(mgl32.Vec3{0.6, 0.6, 0.6})}); got != want {
			t.Errorf("sees a box at %v: %v", at, got)
		}
	}
}

func TestAHugeTextureIsShrunkWithItsHiddenColours(t *testing.T) {
	huge, clear := image.NewNRGBA(image.Rect(0, 0, 2*largestTexture+1, 3)), color.NRGBA{R: 200, G: 100}
	for i := range huge.Rect.Dx() * 3 {
		huge.SetNRGBA(i/3, i%3, clear)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, huge); err != nil {
		t.Fatal(err)
	}
	got := decode(encoded.Bytes())
	if width := got.Rect.Dx(); width > largestTexture || width < largestTexture/2 || got.NRGBAAt(width-1, 0) != clear {
		t.Errorf("got %v, ending in %v", got.Rect, got.NRGBAAt(width-1, 0))
	}
	if got := decode(encoded.Bytes()[:60]); got.Rect.Empty() {
		t.Error("a cut-off texture has no stand-in")
	}
}
