package physics

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/value"
)

type v3 = mgl64.Vec3

const tick = 1.0 / 30

// bench is a space with its obstacles, of which the first is a floor.
type bench struct {
	Space
	fixed []Obstacle
}

func newBench() *bench {
	b := &bench{}
	b.block(geom.Pose{Position: v3{0, -1, 0}}, v3{200, 1, 200})
	return b
}

func (b *bench) Near(_ *Body, box geom.Box, into []Obstacle) []Obstacle {
	for _, o := range b.fixed {
		if bounds := o.Shape.Bounds().Grown(o.Velocity.Len() * tick); bounds.Overlaps(&box) {
			into = append(into, o)
		}
	}
	return into
}

func (b *bench) obstacle(shape geom.Convex) {
	b.fixed = append(b.fixed, Obstacle{Owner: len(b.fixed), Shape: shape, Surface: Surface{Friction: 0.6}})
}

func standing(size v3) geom.Box {
	return geom.Box{Min: v3{-size[0] / 2, 0, -size[2] / 2}, Max: v3{size[0] / 2, size[1], size[2] / 2}}
}

func (b *bench) block(base geom.Pose, size v3) {
	b.obstacle(geom.ConvexAt(geom.Cuboid, base, standing(size)))
}

func thing(form geom.Form, size, centre v3) Body {
	return Body{Form: form, Half: size.Mul(0.5), Mass: 1, Surface: Surface{Friction: 0.6}, Centre: centre, Rotation: mgl64.QuatIdent()}
}

func (b *bench) put(body Body) int {
	i := b.Add()
	b.Set(i, body)
	return i
}

func (b *bench) play(seconds float64) {
	for range int(math.Round(seconds / tick)) {
		for i := range b.fixed {
			b.fixed[i].Shape.Centre = b.fixed[i].Shape.Centre.Add(b.fixed[i].Velocity.Mul(tick))
		}
		b.Step(tick, Gravity, b)
	}
}

func near(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s is %.4f, want %.4f ± %v", what, got, want, slack)
	}
}

func (b *bench) sleeps(t *testing.T) {
	t.Helper()
	for _, i := range b.Awake() {
		t.Errorf("body %d is awake at %.3f, with velocity %.3f and spin %.3f", i, b.Body(i).Centre, b.Body(i).Velocity, b.Body(i).Spin)
	}
}

var cube = v3{0.3, 0.3, 0.3}

func TestAFallFollowsGravity(t *testing.T) {
	b := newBench()
	i := b.put(thing(geom.Cuboid, cube, v3{0, 10, 0}))
	b.play(1)
	near(t, "the height", b.Body(i).Centre[1], 10-Gravity/2, 0.015)
	b.play(2)
	near(t, "the height at rest", b.Body(i).Centre[1], 0.15, 0.001)
	b.sleeps(t)
}

func TestStacksStandAndSleep(t *testing.T) {
	for name, c := range map[string]struct {
		form     geom.Form
		count    int
		lastMass float64
	}{"boxes": {geom.Cuboid, 12, 1}, "cylinders": {geom.Cylinder, 8, 1}, "a heavy top": {geom.Cuboid, 3, 30}} {
		t.Run(name, func(t *testing.T) {
			b := newBench()
			for i := range c.count {
				body := thing(c.form, cube, v3{0.005 * float64(i%3), 0.16 + 0.31*float64(i), 0})
				if body.Rotation = mgl64.QuatRotate(float64(i)*0.2, v3{0, 1, 0}); i == c.count-1 {
					body.Mass = c.lastMass
				}
				b.put(body)
			}
			b.play(6)
			b.sleeps(t)
			top := b.Body(c.count - 1).Centre
			near(t, "the top's height", top[1], 0.3*float64(c.count)-0.15, 0.01)
			near(t, "the top's drift", geom.Apart(top, v3{}), 0, 0.03)
		})
	}
}

func TestWhatRestsOnARemovedBodyFalls(t *testing.T) {
	b := newBench()
	lower, upper := b.put(thing(geom.Cuboid, cube, v3{0, 0.15, 0})), b.put(thing(geom.Cuboid, cube, v3{0, 0.45, 0}))
	apart := b.put(thing(geom.Cuboid, cube, v3{2, 0.15, 0}))
	b.play(1)
	b.sleeps(t)
	if b.Remove(lower); b.Body(apart).Awake() {
		t.Error("a body that touched nothing of it has woken")
	}
	b.play(1.5)
	near(t, "the upper one's height", b.Body(upper).Centre[1], 0.15, 0.001)
}

func TestFrictionStopsASlideWhereCoulombSays(t *testing.T) {
	b := newBench()
	body := thing(geom.Cuboid, v3{0.4, 0.1, 0.4}, v3{0, 0.05, 0})
	body.Velocity = v3{2.4, 0, 1.8}
	i := b.put(body)
	b.play(2)
	at := b.Body(i).Centre
	near(t, "the slide", geom.Apart(at, v3{}), 9/(2*0.6*Gravity), 0.03)
	near(t, "its direction", at[2]/at[0], 0.75, 0.02)
}

func TestABoxHoldsOnASlopeUpToTheAngleOfFriction(t *testing.T) {
	for degrees, slides := range map[float64]bool{28: false, 34: true} { // atan 0.6 is 31°
		b, slope := newBench(), geom.Pose{Position: v3{0, 5, 0}, Tilt: geom.Leaning(degrees, 0)}
		b.block(slope, v3{4, 0.2, 10})
		body := thing(geom.Cuboid, v3{0.4, 0.1, 0.4}, slope.ToWorld(v3{0, 0.25, 0}))
		body.Rotation = slope.Rotation()
		i := b.put(body)
		b.play(2)
		if moved := b.Body(i).Centre.Sub(body.Centre).Len(); (moved > 0.5) != slides || !slides && moved > 0.005 {
			t.Errorf("at %v° it moved %.3f m", degrees, moved)
		}
	}
}

func TestABounceKeepsItsShareOfTheSpeed(t *testing.T) {
	for _, form := range []geom.Form{geom.Sphere, geom.Cuboid} {
		b, body := newBench(), thing(form, cube, v3{0, 2.15, 0})
		body.Bounce = 0.7
		i, highest := b.put(body), 0.0
		for b.play(0.7); b.Body(i).Velocity[1] > 0; b.play(tick) {
			highest = b.Body(i).Centre[1] - 0.15
		}
		near(t, "the rebound", highest, 2*0.7*0.7, 0.08)
		b.play(10)
		b.sleeps(t)
	}
}

func TestRoundThingsRollDownASlopeByTheirInertia(t *testing.T) {
	for form, inertia := range map[geom.Form]float64{geom.Sphere: 0.4, geom.Cylinder: 0.5} {
		b, slope := newBench(), geom.Pose{Position: v3{0, 5, 0}, Tilt: geom.Leaning(20, 0)}
		b.block(slope, v3{4, 0.2, 20})
		body := thing(form, cube, slope.ToWorld(v3{0, 0.35, 0}))
		body.Rotation = mgl64.QuatRotate(math.Pi/2, v3{0, 0, 1})
		i := b.put(body)
		b.play(1)
		sin, cos := math.Sincos(mgl64.DegToRad(20))
		near(t, "the speed", b.Body(i).Velocity.Len(), Gravity*(sin-rollingDrag*cos)/(1+inertia), 0.03)
		near(t, "the speed of its rim", b.Body(i).Spin.Len()*0.15, b.Body(i).Velocity.Len(), 0.02)
	}
}

func TestEqualBallsTradeTheirSpeeds(t *testing.T) {
	b := newBench()
	cue, other := thing(geom.Sphere, cube, v3{0, 50, 0}), thing(geom.Sphere, cube, v3{1, 50, 0})
	cue.Velocity, cue.Bounce = v3{30, 0, 0}, 1
	b.put(cue)
	b.put(other)
	b.play(0.2)
	near(t, "the first's speed", b.Body(0).Velocity[0], 0, 0.01)
	near(t, "the second's", b.Body(1).Velocity[0], 30, 0.01)
}

func TestACylinderTopplesOnlyPastItsRim(t *testing.T) {
	for degrees, height := range map[float64]float64{10: 0.5, 25: 0.15} { // its middle is over the rim at 16.7°
		b, pose := newBench(), geom.Pose{Position: v3{0, 0.15 * math.Sin(mgl64.DegToRad(degrees)), 0}, Facing: 20, Tilt: geom.Leaning(degrees, 0)}
		body := thing(geom.Cylinder, v3{0.3, 1, 0.3}, pose.ToWorld(v3{0, 0.5, 0}))
		body.Rotation = pose.Rotation()
		i := b.put(body)
		b.play(8)
		near(t, "its height", b.Body(i).Centre[1], height, 0.002)
		b.sleeps(t)
	}
}

func TestNothingFastGoesThroughAThinWall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 150 {
		b := newBench()
		if trial%2 == 0 {
			b.block(geom.Pose{Position: v3{0, 0, 5}}, v3{200, 200, 0.01})
		} else {
			b.obstacle(geom.Triangle{{-300, -10, 5}, {300, -10, 5}, {0, 300, 5}}.Convex())
		}
		body := thing(geom.Form(trial%3), v3{0.06, 0.06, 0.06}, v3{0, 1, random.Float64()})
		body.Velocity, body.Spin = v3{random.NormFloat64(), 1, 20 + 170*random.Float64()}, v3{20 * random.Float64(), 9, 4}
		b.put(body)
		b.put(thing(geom.Sphere, v3{0.06, 0.06, 0.06}, v3{0, 1, 4.8})) // which may be struck, and then has no warning
		b.play(0.5)
		for i := range 2 {
			if at := b.Body(i).Centre; at[2] > 5 || at[1] < 0 {
				t.Errorf("in trial %d body %d got to %.2f", trial, i, at)
			}
		}
	}
}

func TestAFastThingPassesWhatItMisses(t *testing.T) {
	b := newBench()
	b.block(geom.Pose{Position: v3{0.7, 0, 3}}, v3{1, 9, 1})
	body := thing(geom.Sphere, cube, v3{0, 5, 0})
	body.Velocity = v3{0, 0, 50}
	b.put(body)
	b.play(0.2)
	near(t, "its speed", b.Body(0).Velocity[2], 50, 1e-9)
}

func TestSeamsInAFloorTripNothing(t *testing.T) {
	for _, form := range []geom.Form{geom.Cuboid, geom.Sphere, geom.Cylinder} {
		for _, mesh := range []bool{false, true} {
			b := &bench{}
			for z := range 30 {
				tile := geom.Pose{Position: v3{0, -0.2, float64(z) / 2}}
				if !mesh {
					b.block(tile, v3{2, 0.2, 0.5})
				}
				for _, face := range standing(v3{2, 0.2, 0.5}).AppendFaces(nil, tile) {
					if mesh {
						b.obstacle(face.Convex())
					}
				}
			}
			body := thing(form, cube, v3{0, 0.15, 0})
			body.Friction, body.Velocity = 0, v3{0, 0, 4}
			b.put(body)
			b.play(3)
			if at := b.Body(0).Centre; at.Sub(v3{0, 0.15, 12}).Len() > 0.02 {
				t.Errorf("form %d, mesh %v: it got to %.3f", form, mesh, at)
			}
		}
	}
}

func TestAMovingPlatformCarriesAStack(t *testing.T) {
	b := newBench()
	b.block(geom.Pose{}, v3{2, 0.2, 2})
	b.fixed[1].Velocity = v3{0.3, 1, 0}
	b.put(thing(geom.Cuboid, cube, v3{0, 0.35, 0}))
	top := b.put(thing(geom.Cuboid, cube, v3{0, 0.65, 0}))
	b.play(3)
	near(t, "the height", b.Body(top).Centre[1], 3.65, 0.005)
	near(t, "the travel", b.Body(top).Centre[0], 0.9, 0.03)
}

func heap(seed uint64, count int) *bench {
	b, random := newBench(), rand.New(rand.NewPCG(seed, 0))
	for i := range 4 {
		b.block(geom.Pose{Facing: float64(90 * i)}.Holding(geom.Pose{Position: v3{0, 0, 1}}), v3{2.2, 30, 0.2})
	}
	for i := range count {
		form, width := geom.Form(i%3), 0.15+0.25*random.Float64()
		size := v3{width, width, width}
		if form != geom.Sphere {
			size[1] = 0.05 + 0.4*random.Float64()
		}
		body := thing(form, size, v3{random.Float64() - 0.5, 0.5 + 0.35*float64(i), random.Float64() - 0.5})
		body.Mass, body.Bounce = 0.3+3*random.Float64(), 0.3*random.Float64()
		body.Rotation = mgl64.Quat{W: random.NormFloat64(), V: v3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}}.Normalize()
		b.put(body)
	}
	return b
}

func TestAHeapComesToRestWithNothingInsideAnother(t *testing.T) {
	for seed := range uint64(6) {
		b := heap(seed, 30)
		b.play(20)
		b.sleeps(t)
		for i := range b.bodies {
			shape := b.Body(i).Shape().Shrunk(0.005)
			if at := shape.Centre; shape.Bounds().Min[1] < 0 || math.Abs(at[0]) > 0.9 || math.Abs(at[2]) > 0.9 {
				t.Errorf("seed %d: body %d is at %.3f", seed, i, at)
			}
			for j := range i {
				if other := b.Body(j).Shape(); shape.Gap(&other) == 0 {
					t.Errorf("seed %d: bodies %d and %d overlap", seed, i, j)
				}
			}
		}
	}
}

func TestACloneGoesOnAlike(t *testing.T) {
	b := heap(9, 15)
	b.play(1)
	twin := &bench{b.Clone(), b.fixed}
	b.play(2)
	twin.play(2)
	var first, second value.Digest
	b.Digest(&first)
	if twin.Digest(&second); first != second {
		t.Error("they have come apart")
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	b := heap(3, 12)
	b.play(3)
	if allocations := testing.AllocsPerRun(10, func() { b.Disturb(standing(v3{9, 9, 9})); b.Step(tick, Gravity, b) }); allocations > 0 {
		t.Errorf("it made %v", allocations)
	}
}

// BenchmarkTick plays 200 stacks of five boxes, of which none, one or all are kept awake.
func BenchmarkTick(t *testing.B) {
	for _, c := range []struct {
		name    string
		stirred geom.Box
	}{{"asleep", geom.Box{Min: v3{0, 9, 0}, Max: v3{0, 9, 0}}}, {"one stack awake", standing(cube)}, {"all awake", standing(v3{99, 9, 99})}} {
		t.Run(c.name, func(t *testing.B) {
			b := newBench()
			for i := range 1000 {
				b.put(thing(geom.Cuboid, cube, v3{float64(i / 5 % 20), 0.15 + 0.3*float64(i%5), float64(i / 100)}))
			}
			for b.play(2); t.Loop(); b.Step(tick, Gravity, b) {
				b.Disturb(c.stirred)
			}
		})
	}
}
