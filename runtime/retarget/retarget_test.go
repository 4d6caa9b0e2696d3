package retarget

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/rig"
)

// puppet is a skeleton of the given names, for the hips, back, neck and head and then for each side's seven limb
// bones, in which % stands for the side. Its arms droop by an angle, and the whole of it is turned and scaled.
func puppet(names string, sides [2]string, droop float32, whole mgl32.Mat4) *model.Model {
	words, m := strings.Fields(names), &model.Model{Parts: []model.Part{{Skin: -1}}}
	s := &m.Skeleton
	add := func(name string, parent int, at mgl32.Vec3) int {
		rest := anim.Identity()
		rest.Translation = at
		s.Names, s.Parents, s.Rest = append(s.Names, name), append(s.Parents, parent), append(s.Rest, rest)
		return len(s.Names) - 1
	}
	add("scene", -1, mgl32.Vec3{})
	s.Rest[0] = anim.Decompose(whole)
	hips := add(words[0], 0, mgl32.Vec3{0, 1, 0})
	chest := add(words[1], hips, mgl32.Vec3{0, 0.3, 0})
	add(words[3], add(words[2], chest, mgl32.Vec3{0, 0.2, 0}), mgl32.Vec3{0, 0.1, 0})
	for i, side := range sides {
		x, parent := float32(1-2*i), chest
		out := mgl32.Vec3{x * float32(math.Cos(float64(droop))), -float32(math.Sin(float64(droop))), 0}
		for k, at := range []mgl32.Vec3{{0.2 * x, 0.15, 0}, out.Mul(0.3), out.Mul(0.25), {0.1 * x, -0.05, 0}, {0, -0.45, 0}, {0, -0.42, 0}, {0, -0.06, 0.14}} {
			if k == 3 {
				parent = hips
			}
			parent = add(strings.ReplaceAll(words[4+k], "%", side), parent, at)
		}
	}
	return m
}

const mixamo = "Hips Spine Neck Head %Arm %ForeArm %Hand %UpLeg %Leg %Foot %ToeBase"

func prefixed(prefix string) string { return prefix + strings.ReplaceAll(mixamo, " ", " "+prefix) }

func puppets() (all []*model.Model) {
	words, letters := [2]string{"Left", "Right"}, [2]string{"L", "R"}
	zUp, backwards := mgl32.HomogRotate3DX(math.Pi/2), mgl32.HomogRotate3DY(math.Pi)
	for _, names := range []struct {
		list  string
		sides [2]string
	}{
		{prefixed("mixamorig:"), words}, {prefixed("mixamorig1:"), words}, {prefixed("mixamorig_"), words}, {prefixed("mixamorig"), words},
		{"pelvis spine_01 neck_01 head upperarm_% lowerarm_% hand_% thigh_% calf_% foot_% ball_%", [2]string{"l", "r"}},
		{"Bip01_Pelvis Bip01_Spine Bip01_Neck Bip01_Head Bip01_%_UpperArm Bip01_%_Forearm Bip01_%_Hand Bip01_%_Thigh Bip01_%_Calf Bip01_%_Foot Bip01_%_Toe0", letters},
		{"root thorax upperneck head %humerus %radius %wrist %femur %tibia %foot %toes", [2]string{"l", "r"}},
		{"Becken Brust Hals Kopf Oberarm% Unterarm% Hand% Schenkel% Wade% Fuß% Zeh%", [2]string{"1", "2"}},
		{"腰 胸 首 頭 %腕 %ひじ %手首 %足 %ひざ %足首 %つま先", [2]string{"左", "右"}},
	} {
		all = append(all, puppet(names.list, names.sides, 0, mgl32.Ident4()), puppet(names.list, names.sides, 0.8, zUp.Mul4(mgl32.Scale3D(100, 100, 100))),
			puppet(names.list, names.sides, 1.3, backwards))
	}
	return all
}

func TestJointsAreMappedWhateverTheirNamesUnitsAxesAndPose(t *testing.T) {
	want := rig.Map{rig.Hips: 1, rig.Chest: 2, rig.Neck: 3, rig.Head: 4}
	for i, side := range rig.Sides {
		for k, paired := range []rig.Paired{rig.UpperArm, rig.Forearm, rig.Hand, rig.Thigh, rig.Shin, rig.Foot, rig.Toes} {
			want[side.Of(paired)] = 5 + 7*i + k
		}
	}
	for i, m := range puppets() {
		if got := Guess(m); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("puppet %d, of %v, is mapped as %v", i, m.Skeleton.Names[1:6], got)
		}
	}
}

// bent is a clip of the first puppet: it crouches, and holds its left forearm forwards with the palm down.
func bent(m *model.Model) *anim.Clip {
	clip := &anim.Clip{Duration: 1}
	for joint, angles := range map[int]anim.Angles{6: {0, -90, 0}, 8: {-60, 0, 0}, 9: {120, 0, 0}, 10: {-60, 0, 0}, 15: {-60, 0, 0}, 16: {120, 0, 0}, 17: {-60, 0, 0}} {
		q := m.Skeleton.Rest[joint].Rotation.Mul(angles.Quat())
		clip.Tracks = append(clip.Tracks, anim.Track{Target: joint, Property: anim.Rotation, Times: []float32{0}, Values: []float32{q.V[0], q.V[1], q.V[2], q.W}})
	}
	clip.Tracks = append(clip.Tracks, anim.Track{Target: 1, Times: []float32{0}, Values: []float32{0, 0.565, 0}})
	return clip
}

func TestAClipLooksTheSameOnEveryPuppet(t *testing.T) {
	all := puppets()
	from, clip := NewBody(all[0], Guess(all[0])), bent(all[0])
	wanted := anim.NewPose(&all[0].Skeleton)
	wanted.Sample(clip, 0)
	for i, m := range all {
		pose := anim.NewPose(&m.Skeleton)
		pose.Sample(Clip(clip, from, NewBody(m, Guess(m)), 0), 0.5)
		pose.Joints[0] = anim.Identity()
		for joint, got := range pose.Matrices(nil) {
			if want := wanted.Matrices(nil)[joint].Col(3); got.Col(3).Sub(want).Len() > 2e-3 {
				t.Fatalf("puppet %d has %s at %v, not %v", i, m.Skeleton.Names[joint], got.Col(3), want)
			}
		}
	}
}

func TestAGestureLeavesTheRestAlone(t *testing.T) {
	all := puppets()
	clip := bent(all[0])
	clip.Tracks = []anim.Track{{Target: 6, Property: anim.Rotation, Times: []float32{0}, Values: []float32{0, 0.6, 0, 0.8}}}
	if got := Clip(clip, NewBody(all[0], Guess(all[0])), NewBody(all[1], Guess(all[1])), 0).Tracks; len(got) != 1 || got[0].Target != 6 {
		t.Errorf("it has the tracks %v", got)
	}
}

func TestHangingArmsAreSpread(t *testing.T) {
	m := puppet(mixamo, [2]string{"Left", "Right"}, math.Pi/2, mgl32.Ident4())
	b, pose := NewBody(m, Guess(m)), anim.NewPose(&m.Skeleton)
	pose.Sample(Clip(bent(m), b, b, 30), 0)
	if way := unit(b.bone("right_upper_arm").points(pose.Matrices(nil))); mgl32.Abs(way[0]+0.5) > 1e-3 {
		t.Errorf("the right arm points along %v", way)
	}
}

func TestMirroringExchangesTheSides(t *testing.T) {
	m := puppets()[0]
	clip, pose := *bent(m), anim.NewPose(&m.Skeleton)
	twist := m.Skeleton.Rest[2].Rotation.Mul(anim.Angles{10, 20, 30}.Quat())
	clip.Tracks = append(slices.DeleteFunc(slices.Clone(clip.Tracks), func(t anim.Track) bool { return t.Target == 2 || t.Property != anim.Rotation }),
		anim.Track{Target: 2, Property: anim.Rotation, Times: []float32{0}, Values: append(twist.V[:], twist.W)})
	pose.Sample(&clip, 0)
	before := pose.Matrices(nil)
	pose = anim.NewPose(&m.Skeleton)
	pose.Sample(MirrorTurns(m, &clip), 0)
	for joint, twin := range Twins(m) {
		if got, want := place(pose.Matrices(nil), joint), Reflect(m, place(before, twin)); got.Sub(want).Len() > 1e-4 {
			t.Errorf("%s is at %v, not %v", m.Skeleton.Names[joint], got, want)
		}
	}
}

func TestTwinName(t *testing.T) {
	for name, want := range map[string]string{"wing.L": "wing.R", "left_ear": "right_ear", "FootR": "FootL", "l_eye": "r_eye", "LHipJoint": "RHipJoint",
		"b_RightLeg01": "b_LeftLeg01", "tail": "tail", "Leg": "Leg", "LOWER": "LOWER"} {
		if got := TwinName(name); got != want {
			t.Errorf("the twin of %s is %s", name, got)
		}
	}
}
