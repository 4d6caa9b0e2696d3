package window

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// A ball is lit at its vertices at Quick, and after a moment has fewer triangles too.
func TestAQuickPictureIsMuchLikeTheBest(t *testing.T) {
	if offscreen == nil {
		t.Skip("no display")
	}
	const rings = 48
	ball, mesh := card(model.Material{Colour: mgl32.Vec4{0.9, 0.5, 0.3, 1}, Roughness: 0.7}), &model.Mesh{}
	for i := range uint32((rings + 1) * (rings + 1)) {
		out := mgl32.SphericalToCartesian(1, math.Pi*float32(i%(rings+1))/rings, 2*math.Pi*float32(i/(rings+1)%rings)/rings)
		mesh.Positions, mesh.Normals = append(mesh.Positions, out.Add(mgl32.Vec3{0, 1, 0})), append(mesh.Normals, out)
		if mesh.Colours = append(mesh.Colours, mgl32.Vec4{1, 0.7, 1, 1}); i%(rings+1) < rings && i/(rings+1) < rings {
			mesh.Indices = append(mesh.Indices, i, i+1, i+rings+1, i+1, i+rings+2, i+rings+1)
		}
	}
	ball.Parts[0].Meshes[0] = mesh
	frame := showing(ball)
	frame.Lights = []render.Light{{At: mgl32.Vec3{2, 1, 2}, Colour: mgl32.Vec3{0, 0, 1}, Range: 5, Angle: 360}}
	frame.Objects[0].Transform = mgl32.Scale3D(0.8, 0.8, 0.8)
	take := func(quality render.Quality) []byte {
		into := image.NewRGBA(image.Rect(0, 0, 200, 150))
		if err := offscreen.Draw(frame, quality, into); err != nil {
			t.Fatal(err)
		}
		return into.Pix
	}
	differing := func(a, b []byte, by int) (count int) {
		for i := range a {
			if max(int(a[i])-int(b[i]), int(b[i])-int(a[i])) > by {
				count++
			}
		}
		return count
	}
	best, whole := take(render.Best), take(render.Quick)
	thinned := whole
	for deadline := time.Now().Add(20 * time.Second); differing(whole, thinned, 0) == 0; thinned = take(render.Quick) {
		if time.Now().After(deadline) {
			t.Fatal("the ball never had fewer triangles")
		}
	}
	// Only the edges of the ball and of its shadow may differ much; the ball has about 12,000 channels.
	if a, b := differing(best, whole, 12), differing(best, thinned, 12); max(a, b) > 1500 {
		t.Errorf("%d channels differ from the best picture, and %d with fewer triangles", a, b)
	}
	if count := differing(best, take(render.Best), 0); count > 0 {
		t.Errorf("the best picture has changed in %d channels", count)
	}
}

func TestAKeptShadowFollowsWhatMovesOrGoes(t *testing.T) {
	if offscreen == nil {
		t.Skip("no display")
	}
	paint := model.Material{Colour: mgl32.Vec4{1, 1, 1, 1}, Roughness: 1, DoubleSided: true}
	frame := showing(card(paint), card(paint))
	frame.Camera = camera.LookAt(mgl64.Vec3{1, 7, -4}, mgl64.Vec3{1, 0, -0.6}, 0)
	// Where the sun puts the middle of a card's shadow.
	shaded := func(into *image.RGBA, x float64) bool {
		across, down, _ := frame.Camera.Project(mgl64.Vec3{x + 0.79, 0, -0.61}, size)
		return into.RGBAAt(int(across), int(down)).R < 160
	}
	for _, step := range []struct {
		name   string
		change func()
		want   [3]bool // at -1.5, 0 and 1.5
	}{
		{"at first", func() { frame.Objects[1].Transform = mgl32.Translate3D(1.5, 0, 0) }, [3]bool{false, true, true}},
		{"after a move", func() { frame.Objects[1].Transform = mgl32.Translate3D(-1.5, 0, 0) }, [3]bool{true, true, false}},
		{"from aside", func() { frame.Camera.Target[0] -= 0.4 }, [3]bool{true, true, false}},
		{"with one gone", func() { frame.Objects = frame.Objects[:1] }, [3]bool{false, true, false}},
	} {
		step.change()
		for count := range 15 { // long enough for it to be kept
			into := image.NewRGBA(image.Rect(0, 0, 200, 150))
			if err := offscreen.Draw(frame, render.Quick, into); err != nil {
				t.Fatal(err)
			} else if got := [3]bool{shaded(into, -1.5), shaded(into, 0), shaded(into, 1.5)}; got != step.want {
				t.Fatalf("%s, frame %d has shadows %v, want %v", step.name, count, got, step.want)
			}
		}
	}
}
