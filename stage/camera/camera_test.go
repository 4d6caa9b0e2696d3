package camera

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

var screen = Size{800, 500}

func drawPoint(t *rapid.T) mgl64.Vec3 {
	return mgl64.Vec3(rapid.SliceOfN(rapid.Float64Range(-50, 50), 3, 3).Draw(t, "point"))
}

func drawCamera(t *rapid.T) Camera {
	return LookAt(drawPoint(t), drawPoint(t), rapid.Float64Range(10, 100).Draw(t, "angle"))
}

func inView(c Camera, point mgl64.Vec3) bool {
	x, y, ahead := c.Project(point, screen)
	return ahead && x >= 0 && y >= 0 && x <= screen.Width && y <= screen.Height
}

func TestRayProjectAndMatrixAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, x, y := drawCamera(t), rapid.Float64Range(0, 800).Draw(t, "x"), rapid.Float64Range(0, 500).Draw(t, "y")
		point := c.Ray(x, y, screen).At(30)
		if px, py, ahead := c.Project(point, screen); !ahead || math.Hypot(px-x, py-y) > 1e-6 {
			t.Fatalf("projected to %v, %v", px, py)
		}
		clip := mgl64.TransformCoordinate(point, c.Matrix(screen.Aspect(), 100))
		if math.Hypot((clip.X()+1)*400-x, (1-clip.Y())*250-y) > 1e-4 {
			t.Fatalf("the matrix gives %v", clip)
		}
		if _, _, ahead := c.Project(c.Ray(x, y, screen).At(-1), screen); ahead {
			t.Fatal("saw behind itself")
		}
	})
}

func TestMoves(t *testing.T) {
	eye := mgl64.Vec3{3, 4, -5}
	c := LookAt(eye, mgl64.Vec3{}, 0)
	if c.Eye().Sub(eye).Len() > 1e-9 {
		t.Errorf("the eye is at %v", c.Eye())
	}
	c.Pan(30, -20, screen)
	if x, y, _ := c.Project(mgl64.Vec3{}, screen); math.Hypot(x-430, y-230) > 1e-6 {
		t.Errorf("the scene followed a pan to %v, %v", x, y)
	}
	before := c.Distance
	c.Zoom(500)
	c.Orbit(1e6, 1e6)
	if c.Distance >= before || c.Distance < before/2 || c.Pitch >= 90 || math.Abs(c.Yaw) > 180 {
		t.Errorf("wild moves gave %+v", c)
	}
}

func TestFramingShowsEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sc, box := &scene.Scene{}, model.EmptyBox()
		for _, point := range rapid.SliceOfN(rapid.Custom(drawPoint), 1, 5).Draw(t, "points") {
			sc.Entities, box = append(sc.Entities, scene.Entity{Kind: scene.Marker, Parent: -1, Position: point}), box.Add(scene.Narrow(point))
		}
		opening, framed := Opening(sc, screen.Aspect()), drawCamera(t)
		framed.Frame(box, screen.Aspect())
		for _, e := range sc.Entities {
			if !inView(opening, e.Position) || !inView(framed, e.Position) || opening.Pitch != 45 {
				t.Fatalf("%v is out of %+v or %+v", e.Position, opening, framed)
			}
		}
	})
}

func TestOpening(t *testing.T) {
	if c := Opening(&scene.Scene{}, 1.6); !inView(c, mgl64.Vec3{}) {
		t.Errorf("an empty scene opens at %+v", c)
	}
	own := &scene.Camera{Position: mgl64.Vec3{1, 2, 3}, Angle: 60}
	if c := Opening(&scene.Scene{Camera: own}, Widescreen); c.Eye().Sub(own.Position).Len() > 1e-9 || c.Angle != 60 {
		t.Errorf("the scene's own camera became %+v", c)
	}
}

func TestANarrowPictureLosesNothingThatAWideOneShows(t *testing.T) {
	sc := &scene.Scene{Camera: &scene.Camera{Position: mgl64.Vec3{1, 2, 9}, Angle: 30}}
	wide := Size{1600, 900}
	written := Opening(sc, wide.Aspect())
	for _, size := range []Size{{1600, 900}, {1280, 800}, {700, 560}, {500, 900}, {2400, 900}} {
		view := Opening(sc, size.Aspect())
		x, y, _ := view.Project(written.Ray(wide.Width, 0, wide).At(5), size)
		if right, top := size.Width-x, y; min(right, top) < -1e-6 || min(right, top) > 1e-6 {
			t.Errorf("in %v the wide picture's corner is at %.1f, %.1f, and not on an edge", size, x, y)
		}
		if again := view.Written(size.Aspect()); again != written {
			t.Errorf("in %v the view is written as %+v, want %+v", size, again, written)
		}
	}
	if sliver := Opening(sc, 0.01); sliver.Angle != widest {
		t.Errorf("a sliver of a picture has an angle of %v", sliver.Angle)
	}
}

func TestRayMeets(t *testing.T) {
	down, x, y := Ray{mgl64.Vec3{1, 5, 1}, mgl64.Vec3{0, -1, 0}}, mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}
	expect := func(name string, want float64) func(float64, bool) {
		return func(got float64, hit bool) {
			if hit != (want >= 0) || (hit && got != want) {
				t.Errorf("%s: got %v, %v, want %v", name, got, hit, want)
			}
		}
	}
	expect("empty box", -1)(down.Box(model.EmptyBox()))
	expect("box", 3)(down.Box(model.Box{Max: mgl32.Vec3{2, 2, 2}}))
	expect("box beside", -1)(down.Box(model.Box{Max: mgl32.Vec3{0.5, 2, 2}}))
	expect("box behind", -1)(down.Box(model.Box{Min: mgl32.Vec3{0, 6, 0}, Max: mgl32.Vec3{2, 7, 2}}))
	expect("triangle", 5)(down.Triangle(mgl64.Vec3{}, x.Mul(3), mgl64.Vec3{0, 0, 3}))
	expect("its back", 5)(down.Triangle(x.Mul(3), mgl64.Vec3{}, mgl64.Vec3{0, 0, 3}))
	expect("triangle beside", -1)(down.Triangle(mgl64.Vec3{}, x, mgl64.Vec3{0, 0, 1}))
	expect("line", 1.5)(down.Along(x.Mul(-2), x.Mul(2)))
	expect("parallel line", -1)(down.Along(x, y))
	if point, hit := down.Plane(y, y); !hit || point != (mgl64.Vec3{1, 1, 1}) {
		t.Errorf("met a plane at %v", point)
	}
	if _, hit := down.Plane(x, x); hit {
		t.Error("met a parallel plane")
	}
}
