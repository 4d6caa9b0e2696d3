package rig

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

func anyWay(random *rand.Rand) mgl32.Vec3 {
	return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Normalize()
}

func TestALimbSpansExactlyWithItsMiddleTowardsThePole(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, space := range []mgl32.Mat4{mgl32.Ident4(), mgl32.HomogRotate3DX(1).Mul4(mgl32.Scale3D(-0.5, 0.5, 0.5))} {
		var f Figure
		pose, chain := rope(3)
		f.Set(pose, &Rig{}, space)
		limb, bone := f.Limb(0, 1, 2, f.Way(0, chain.Bend)), f.At(1).Len()
		for range 200 {
			way, pole := anyWay(random), anyWay(random)
			target := way.Mul(bone * (0.2 + 1.7*random.Float32()))
			f.Span(&limb, target, pole)
			if miss, off := f.At(2).Sub(target).Len(), Swivel(f.At(1), pole, way); miss > 1e-3 || mgl32.Abs(off) > 0.01 {
				t.Fatalf("it misses %v by %v, with its middle %v radians off", target, miss, off)
			}
		}
	}
}

func TestSolvingAllocatesNothing(t *testing.T) {
	var s Solver
	pose, chain := rope(3)
	r := &Rig{Limits: map[int]Limit{1: {Max: anim.Angles{150, 0, 0}}}}
	s.figure.Set(pose, r, mgl32.Ident4())
	f, target := &s.figure, mgl32.Vec3{0.5, -1, 0.5}
	limb := f.Limb(0, 1, 2, chain.Bend)
	var stepper Stepper
	if n := testing.AllocsPerRun(10, func() {
		pose.Reset()
		s.Reach(pose, r, chain, target)
		f.Span(&limb, target, chain.Bend)
		stepper.Begin(f, chain.Joints[:2])
		stepper.Step(f, func() float32 { return f.At(2).Len() })
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSteppingFollowsAMovingTargetWithinItsLimits(t *testing.T) {
	for _, joints := range []int{3, 6, 20} {
		var f Figure
		var s Stepper
		pose, chain := rope(joints)
		f.Set(pose, &Rig{Limits: map[int]Limit{1: {Max: anim.Angles{100, 0, 0}}}}, mgl32.Ident4())
		s.Begin(&f, chain.Joints[:joints-1])
		length, miss, fastest := float32(joints-1), float32(0), 0.0
		for step := range 400 {
			target := mgl32.Vec3{0.5 - 0.004*float32(min(step, 250)), -0.3, 0.55}.Mul(length)
			was := s.Angles[0][0]
			miss = s.Step(&f, func() float32 { return s.Miss(&f, f.At(joints-1), target) })
			fastest = max(fastest, was-s.Angles[0][0], s.Angles[0][0]-was)
			if a := pose.Angles(1, anim.Angles{}); a[0] < -0.01 || a[0] > 100.01 || max(a[1], -a[1], a[2], -a[2]) > 0.01 {
				t.Fatalf("%d joints: the hinge is at %v", joints, a)
			}
			if step > 200 && miss > 0.03*length {
				t.Fatalf("%d joints: %v behind at step %d", joints, miss, step)
			}
		}
		if miss > 0.002*length || fastest < 2*firstSpeed || fastest > topSpeed+1e-9 {
			t.Errorf("%d joints end %v off, after turning at up to %v° a step", joints, miss, fastest)
		}
	}
}

func BenchmarkSpan(b *testing.B) {
	var f Figure
	pose, chain := rope(3)
	f.Set(pose, &Rig{}, mgl32.Ident4())
	limb := f.Limb(0, 1, 2, chain.Bend)
	for b.Loop() {
		f.Span(&limb, mgl32.Vec3{0.5, -1, 0.5}, chain.Bend)
	}
}
