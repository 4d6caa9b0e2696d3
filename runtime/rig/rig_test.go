package rig

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// rope hangs straight down from the origin, in links of one unit.
func rope(joints int) (*anim.Pose, Chain) {
	s, chain := &anim.Skeleton{}, Chain{Bend: mgl32.Vec3{0, 0, 1}}
	for i := range joints {
		rest := anim.Identity()
		rest.Translation[1] = -min(float32(i), 1)
		s.Names, s.Parents, s.Rest, chain.Joints = append(s.Names, ""), append(s.Parents, i-1), append(s.Rest, rest), append(chain.Joints, i)
	}
	return anim.NewPose(s), chain
}

func TestAChainReachesWhatIsWithinItsLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, joints := range []int{3, 6} {
		for range 200 {
			pose, chain := rope(joints)
			way := mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Normalize()
			far := float32(joints-1) * (0.3 + random.Float32())
			if miss := new(Solver).Reach(pose, &Rig{}, chain, way.Mul(far)); miss > max(0, far-float32(joints-1))+0.05 {
				t.Fatalf("%d joints miss %v by %v", joints, way.Mul(far), miss)
			}
		}
	}
}

func TestAStraightLimbBendsItsOwnWayAndKeepsItsLimits(t *testing.T) {
	pose, chain := rope(3)
	r := &Rig{Limits: map[int]Limit{1: {Max: anim.Angles{100, 0, 0}}}}
	if miss := new(Solver).Reach(pose, r, chain, mgl32.Vec3{0, -1.5, 0}); miss > 1e-3 || pose.Matrices(nil)[1].Col(3)[2] < 0.6 {
		t.Errorf("it misses by %v with the knee at %v", miss, pose.Matrices(nil)[1].Col(3))
	}
	if miss := new(Solver).Reach(pose, r, chain, mgl32.Vec3{0, -0.2, 0}); miss < 1 || pose.Angles(1, anim.Angles{})[0] > 100.01 {
		t.Errorf("it misses by %v with the knee bent %v", miss, pose.Angles(1, anim.Angles{}))
	}
}

func TestAnglesComeBackAsTheyWent(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 2000 {
		a := anim.Angles{720*random.Float64() - 360, 720*random.Float64() - 360, 720*random.Float64() - 360}
		if i%10 == 0 {
			a[1] = 90 - 180*float64(i/10%2) // where the other two line up
		}
		got := anim.AnglesOf(a.Quat(), a)
		if mgl32.Abs(got.Quat().Dot(a.Quat())) < 0.99999 || mgl32.Abs(float32(got[0]-a[0]))+mgl32.Abs(float32(got[2]-a[2])) > 1 {
			t.Fatalf("%v came back as %v", a, got)
		}
	}
}
