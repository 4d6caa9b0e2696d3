package player_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
)

func TestAKeyCyclesTheCameras(t *testing.T) {
	u, hash := sit(t), sit(t).run.Hash()
	var seen []string
	for range 8 {
		u.hold(0, "c")
		u.look()
		seen = append(seen, u.Camera())
	}
	if want := []string{"behind", "shoulder", "subjective", "flying", "auto", "porch", "chaser", "opening"}; !slices.Equal(seen, want) || u.run.Hash() != hash {
		t.Errorf("it went through %q, want %q and the run as it was", seen, want)
	}
}

func TestScriptsCut(t *testing.T) {
	u := sit(t)
	say := func(line string) {
		u.give(sim.Input{Kind: sim.InputDo, Who: "ann", Text: line})
		u.wait(0.2)
	}
	if say("camera(porch)"); u.view.Eye().Sub(mgl64.Vec3{3, 2, 6}).Len() > 1e-6 {
		t.Errorf("the eye is at %v", u.view.Eye())
	}
	u.NextCamera()
	if say("camera(porch)"); u.Camera() != "porch" {
		t.Errorf("a second cut left the user's %s", u.Camera())
	}
	if say("camera(subjective, bob)"); u.view.Eye().Sub(u.at("bob")).Len() > 2 || !u.frame.Figures[2].Unseen || u.Riding() {
		t.Errorf("the eye is at %v, and not in bob's head", u.view.Eye())
	}
	say("?name = nowhere; camera(?name)")
	if !slices.ContainsFunc(u.events, func(e sim.Event) bool { return e.Kind == sim.KindWarning }) || u.Camera() != "subjective" {
		t.Errorf("a cut to no camera gave no warning, and the camera %s", u.Camera())
	}
}

// The user blunders about in and round the cottage, and drags the view as well.
func TestNoCameraGoesThroughAWall(t *testing.T) {
	for seed, name := range []string{"behind", "shoulder", "subjective", "flying", "auto", "chaser", "opening"} {
		u, random := sit(t), rand.New(rand.NewPCG(uint64(seed), 1))
		u.put(1, -2, 0)
		u.choose(name)
		last, nearest := u.view.Eye(), math.Inf(1)
		u.watch = func() {
			eye, from := u.view.Eye(), last
			if scene.Rides(name) || name == "chaser" { // it stays on its character's side of every wall
				from = u.at("me").Add(mgl64.Vec3{0, 0.7 * u.run.Height(0), 0})
				if name != "subjective" {
					from = u.view.Target
				}
			} else if name == "auto" { // which may cut
				from = eye.Add(mgl64.Vec3{0, 0.01, 0})
			}
			if entity, _, hit := u.run.Ray(from, eye); hit && from != eye || eye.Y() < 0.05 {
				t.Fatalf("%s, at %.1f s: the eye at %.2f has gone through entity %d", name, u.run.Time(), eye, entity)
			}
			for _, corner := range [][2]float64{{0, 0}, {viewSize.Width, 0}, {0, viewSize.Height}, {viewSize.Width, viewSize.Height}} {
				ray := u.view.Ray(corner[0], corner[1], viewSize)
				if _, along, hit := u.run.Ray(eye, ray.At(1)); hit {
					_, _, forward := u.view.Axes()
					if nearest = min(nearest, along); along*ray.Direction.Dot(forward) < u.view.Near() {
						t.Fatalf("%s, at %.1f s: from %.2f a wall cuts the picture's near edge", name, u.run.Time(), eye)
					}
				}
			}
			last = eye
		}
		for round := range 60 {
			if name == "flying" && round%6 == 0 { // back to the door
				u.choose(name)
				for range 5 {
					u.Zoom(3)
				}
				last = u.View(u.run, &u.frame, 1).Eye()
			}
			switch {
			case name == "opening":
				u.Zoom(3)
				u.wait(0.04)
				fallthrough
			case name != "auto" && random.IntN(3) == 0:
				u.Orbit(random.NormFloat64()*200, random.NormFloat64()*60)
				u.wait(0.04)
			}
			u.hold(0.9, []string{"w", "w", "w", "s", "q"}[random.IntN(5)], []string{"a", "d", "shift", "q"}[random.IntN(4)])
		}
		if nearest > 0.6 && name != "auto" {
			t.Errorf("%s never came near anything, so this tests nothing", name)
		}
	}
}

// The tree's crown is wider than its collider. A ray that leaves the crown from the eye meets the back of a face.
func TestNoCameraGoesIntoATreesCrown(t *testing.T) {
	u := sit(t)
	sc := u.run.Scene()
	look, tree := sc.Entities[sc.Find("tree")].Look, u.frame.Figures[sc.Find("tree")]
	faces := look.Model.PosedTriangles(anim.NewPose(&look.Model.Skeleton), look.Hidden, tree.Placed(look))
	near := 0
	check := func() {
		out, depth, least := camera.Ray{Origin: u.view.Eye(), Direction: mgl64.Vec3{0.01, 1, 0.02}}, 0.0, math.Inf(1)
		for _, f := range faces {
			face := geom.Triangle{scene.Widen(f[0]), scene.Widen(f[1]), scene.Widen(f[2])}
			if _, met := out.Triangle(face[0], face[1], face[2]); met {
				depth += math.Copysign(1, face.Normal().Dot(out.Direction))
			}
			least = min(least, face[0].Sub(out.Origin).Len())
		}
		if depth > 0 {
			t.Fatalf("%s: the eye at %.2f is in the crown", u.Camera(), out.Origin)
		} else if least < 0.5 {
			near++
		}
	}
	for facing := 0.0; facing < 360; facing += 15 {
		for _, metres := range []float64{3.5, 4.5, 5.5} {
			at := tree.Position.Add(scene.Turn(facing).Rotate(mgl64.Vec3{0, 0, metres}))
			u.put(at[0], at[2], facing)
			u.wait(0.1)
			u.choose("behind")
			check()
		}
	}
	if near < 5 {
		t.Errorf("the eye came near the crown %d times, so this tests little", near)
	}
}

func TestTheAutomaticCameraShowsWhoIsTalkingAndCutsCalmly(t *testing.T) {
	u := sit(t)
	u.choose("auto")
	var cuts []float64
	last, spoken, shown := u.view, 0, 0
	u.watch = func() {
		if u.view.Eye().Sub(last.Eye()).Len() > 1e-6 {
			cuts = append(cuts, u.run.Time())
		} else if turned := math.Abs(math.Remainder(u.view.Yaw-last.Yaw, 360)); turned > 1.5 {
			t.Errorf("at %.1f s it swung by %.1f° in a tick", u.run.Time(), turned)
		}
		last = u.view
		for i := range u.frame.Figures {
			if head := u.frame.Figures[i].Position.Add(mgl64.Vec3{0, 1.6, 0}); u.frame.Figures[i].Saying != "" {
				if spoken++; inPicture(u.view, head) {
					shown++
				}
			}
		}
	}
	u.wait(120)
	for i := 1; i < len(cuts); i++ {
		if cuts[i]-cuts[i-1] < 2 {
			t.Errorf("it cut at %.1f s and again at %.1f s", cuts[i-1], cuts[i])
		}
	}
	if len(cuts) < 4 || len(cuts) > 24 || shown < spoken*9/10 {
		t.Errorf("in two minutes it cut %d times, and showed %d of %d ticks of speech", len(cuts), shown, spoken)
	}
}

func inPicture(view camera.Camera, point mgl64.Vec3) bool {
	x, y, ahead := view.Project(point, viewSize)
	return ahead && x > 0 && y > 0 && x < viewSize.Width && y < viewSize.Height && point.Sub(view.Eye()).Len() < 10
}
