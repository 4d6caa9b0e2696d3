package anim

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"
)

// chain is joints that each stand one unit above the one before, and two morph weights.
func chain(joints int) *Skeleton {
	s := &Skeleton{Weights: []float32{0.5, 0}}
	for i := range joints {
		rest := Identity()
		rest.Translation[1] = 1
		s.Names, s.Parents, s.Rest = append(s.Names, ""), append(s.Parents, i-1), append(s.Rest, rest)
	}
	return s
}

func turn(degrees float32) mgl32.Quat {
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{0, 0, 1})
}

func turning(keys ...mgl32.Quat) *Clip {
	t := Track{Property: Rotation}
	for i, q := range keys {
		t.Times, t.Values = append(t.Times, float32(i)), append(t.Values, q.X(), q.Y(), q.Z(), q.W)
	}
	return &Clip{Tracks: []Track{t}}
}

func sameTurn(a, b mgl32.Quat) bool { return min(a.Sub(b).Len(), a.Add(b).Len()) < 2e-4 }

func TestSampleTranslation(t *testing.T) {
	for _, c := range []struct {
		name       string
		how        Interpolation
		times, xs  []float32
		time, want float32
	}{
		{"no keys", Linear, nil, nil, 1, 0},
		{"one key", Linear, []float32{1}, []float32{7}, 5, 7},
		{"before the first", Linear, []float32{1, 2}, []float32{3, 5}, 0, 3},
		{"after the last", Linear, []float32{1, 2}, []float32{3, 5}, 9, 5},
		{"not a time", Linear, []float32{1, 2}, []float32{3, 5}, float32(math.NaN()), 3},
		{"between", Linear, []float32{1, 2}, []float32{3, 5}, 1.25, 3.5},
		{"uneven keys", Linear, []float32{0, 0.1, 0.2, 10}, []float32{0, 1, 3, 4}, 0.15, 2},
		{"two keys at one time", Linear, []float32{0, 1, 1, 2}, []float32{0, 1, 5, 6}, 1, 5},
		{"step holds", Step, []float32{0, 1, 2}, []float32{1, 2, 3}, 0.99, 1},
		{"step changes at its key", Step, []float32{0, 1, 2}, []float32{1, 2, 3}, 1, 2},
		{"cubic eases", Cubic, []float32{0, 1}, []float32{0, 0, 0, 0, 1, 0}, 0.25, 0.15625},
		{"cubic tangents are per second", Cubic, []float32{0, 2}, []float32{9, 0, 0, 12, 8, 9}, 1, 1}, // t³
		{"cubic holds its value", Cubic, []float32{0, 2}, []float32{9, 0, 0, 12, 8, 9}, 3, 8},
	} {
		track := Track{Interpolation: c.how, Times: c.times}
		for _, x := range c.xs {
			track.Values = append(track.Values, x, 0, 0)
		}
		pose := NewPose(chain(1))
		pose.Sample(&Clip{Tracks: []Track{track}}, c.time)
		if got := pose.Joints[0].Translation.X(); !(mgl32.Abs(got-c.want) < 1e-5) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestRotationsTurnEvenlyTheShortWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, by := rapid.Float32Range(-360, 360).Draw(t, "from"), rapid.Float32Range(-179, 179).Draw(t, "by")
		time, sign := rapid.Float32Range(0, 1).Draw(t, "time"), rapid.SampledFrom([]float32{-1, 1}).Draw(t, "sign")
		pose := NewPose(chain(1))
		pose.Sample(turning(turn(from), turn(from+by).Scale(sign)), time)
		if got, want := pose.Joints[0].Rotation, turn(from+by*time); !sameTurn(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestBlend(t *testing.T) {
	slide := &Clip{Tracks: []Track{
		{Times: []float32{0}, Values: []float32{4, 1, 0}},
		{Property: Weights, Times: []float32{0}, Values: []float32{1, 1}},
	}}
	for _, c := range []struct {
		name             string
		layers           []Layer
		x, angle, weight float32
	}{
		{"nothing", nil, 0, 0, 0.5},
		{"no weight or no clip", []Layer{{Clip: slide}, {Weight: 1}}, 0, 0, 0.5},
		{"rest makes up the difference", []Layer{{slide, 0, 0.25}}, 1, 0, 0.625},
		{"and what a clip leaves out", []Layer{{slide, 0, 0.5}, {turning(turn(90)), 0, 0.5}}, 2, 45, 0.75},
		{"too much is scaled down", []Layer{{slide, 0, 3}, {turning(turn(90)), 0, 3}}, 2, 45, 0.75},
		{"the short way, far from rest", []Layer{{turning(turn(170)), 0, 0.5}, {turning(turn(-170)), 0, 0.5}}, 0, 180, 0.5},
	} {
		pose := NewPose(chain(1))
		pose.Sample(turning(turn(33)), 0) // must leave no trace
		pose.Blend(c.layers)
		if got := pose.Joints[0]; got.Translation != (mgl32.Vec3{c.x, 1, 0}) || !sameTurn(got.Rotation, turn(c.angle)) || pose.Weights[0] != c.weight {
			t.Errorf("%s: got %v and weights %v", c.name, got, pose.Weights)
		}
	}
}

func TestLoop(t *testing.T) {
	for _, c := range [][3]float32{{0, 5, 0}, {2, 0, 0}, {2, 2, 0}, {2, 5.5, 1.5}, {2, -0.5, 1.5}} {
		if got := (&Clip{Duration: c[0]}).Loop(float64(c[1])); got != c[2] {
			t.Errorf("%v s into a clip of %v: got %v, want %v", c[1], c[0], got, c[2])
		}
	}
}

func drawTransform(t *rapid.T) Transform {
	vector := func(g *rapid.Generator[float32]) mgl32.Vec3 {
		return mgl32.Vec3(rapid.SliceOfN(g, 3, 3).Draw(t, "vector"))
	}
	angles := vector(rapid.Float32Range(-4, 4))
	return Transform{
		Translation: vector(rapid.Float32Range(-5, 5)),
		Rotation:    mgl32.AnglesToQuat(angles[0], angles[1], angles[2], mgl32.XYZ),
		Scale:       vector(rapid.SampledFrom([]float32{1, 0, -1, 0.5, 2})),
	}
}

func sameMatrix(a, b mgl32.Mat4) bool {
	return a.ApproxFuncEqual(b, func(x, y float32) bool { return mgl32.Abs(x-y) < 1e-3 })
}

func TestMatricesAreProductsAndDecomposeUndoesThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pose, want := NewPose(chain(3)), mgl32.Ident4()
		for i := range pose.Joints {
			j := drawTransform(t)
			own := mgl32.Translate3D(j.Translation.Elem()).Mul4(j.Rotation.Mat4()).Mul4(mgl32.Scale3D(j.Scale.Elem()))
			if got := Decompose(own).Matrix(); !sameMatrix(got, own) {
				t.Fatalf("decomposed %v into %v", own, got)
			}
			pose.Joints[i], want = j, want.Mul4(own)
		}
		if got := pose.Matrices(nil)[2]; !sameMatrix(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// posing samples and blends two clips of 31 keys on 65 joints, and finds the matrices.
func posing(properties ...Property) func() {
	random, times := rand.New(rand.NewPCG(1, 2)), make([]float32, 31)
	for i := range times {
		times[i] = float32(i) / 30
	}
	layers := []Layer{{Clip: &Clip{Duration: 1}, Weight: 0.4}, {Clip: &Clip{Duration: 1}, Weight: 0.6}}
	for _, layer := range layers {
		for i := range 65 * len(properties) {
			track, phase := Track{Target: i / len(properties), Property: properties[i%len(properties)], Times: times}, random.Float64()
			for _, time := range times {
				q := turn(40 * float32(math.Sin(2*math.Pi*(float64(time)+phase))))
				if track.Values = append(track.Values, q.V[:]...); track.Property == Rotation {
					track.Values = append(track.Values, q.W)
				}
			}
			layer.Clip.Tracks = append(layer.Clip.Tracks, track)
		}
	}
	pose := NewPose(chain(65))
	matrices, time := pose.Matrices(nil), 0.0
	return func() {
		time += 0.013
		layers[0].Time, layers[1].Time = layers[0].Clip.Loop(time), layers[1].Clip.Loop(time*1.3)
		pose.Blend(layers)
		matrices = pose.Matrices(matrices)
	}
}

func TestPosingAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, posing(Translation, Rotation, Scale)); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
