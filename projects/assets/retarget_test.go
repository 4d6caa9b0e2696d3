package assets

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/rig"
)

const (
	knightFile    = "gltf/kaykit-adventurers/Knight.glb"
	mannequinFile = "gltf/quaternius-animation-library/AnimationLibrary_Godot_Standard.gltf"
)

// imported returns a project with those files of the corpus that match some patterns.
func imported(t testing.TB, patterns ...string) *document.Document {
	var files []string
	for _, pattern := range patterns {
		found, _ := filepath.Glob(filepath.Join("../../../shared/corpus", pattern))
		if files = append(files, found...); len(found) == 0 {
			if _, err := os.Stat("../../../shared/corpus"); err == nil {
				t.Fatalf("the corpus has no %s", pattern)
			}
			t.Skip("the corpus is not beside the repository")
		}
	}
	batch, err := Gather(files, false)
	if err != nil {
		t.Fatal(err)
	}
	d := document.New(document.Empty("Test"))
	if err := d.Edit("Import", batch.AddTo); err != nil {
		t.Fatal(err)
	}
	return d
}

func mustAsset(t testing.TB, l *Library, d *document.Document, name string) *Asset {
	t.Helper()
	a, problems := l.Asset(d.Snapshot(), name)
	if a == nil || problems.HasErrors() {
		t.Fatal(problems)
	}
	return a
}

// limbs returns the way that each bone of the arms and legs points, from joint to joint, in the model's space.
func limbs(a *Asset, clip *anim.Clip, time float32) (ways []mgl32.Vec3) {
	pose := anim.NewPose(&a.Model.Skeleton)
	pose.Sample(clip, time)
	at := pose.Matrices(nil)
	for _, side := range rig.Sides {
		for _, ends := range [][2]rig.Paired{{rig.UpperArm, rig.Forearm}, {rig.Forearm, rig.Hand}, {rig.Thigh, rig.Shin}, {rig.Shin, rig.Foot}} {
			from, to := a.Model.Rig.Map[side.Of(ends[0])], a.Model.Rig.Map[side.Of(ends[1])]
			ways = append(ways, at[to].Col(3).Sub(at[from].Col(3)).Vec3().Normalize())
		}
	}
	return ways
}

func TestRetargetedLimbsPointAsTheirSourcesDo(t *testing.T) {
	var library Library
	d := imported(t, knightFile, mannequinFile, "bvh/*/*.bvh")
	captures, worst := 0, 0.0
	for _, name := range Names(d.Snapshot()) {
		source := mustAsset(t, &library, d, name)
		if !source.OnlyClips() {
			continue
		}
		captures++
		for _, target := range []string{"human", "Knight", "AnimationLibrary_Godot_Standard"} {
			a := mustAsset(t, &library, d, target)
			if a.Clip(name) == nil {
				t.Fatalf("%s cannot play %s, which is mapped as %v", target, name, source.Model.Rig.Map)
			}
			const looks = 97
			var theirs, own []mgl32.Vec3
			clip := a.Clip(name).Get()
			for i := range looks + 1 {
				time := clip.Duration * float32(i) / looks
				for k, way := range limbs(source, &source.Model.Clips[0], time) {
					theirs, own = append(theirs, source.Model.Upright().Rotate(way)), append(own, a.Model.Upright().Rotate(limbs(a, clip, time)[k]))
				}
			}
			// A capture is turned once, about the vertical, so that it starts out facing as the character does.
			var sin, cos float64
			for i := range own {
				sin, cos = sin+float64(theirs[i].Cross(own[i])[1]), cos+float64(theirs[i][0]*own[i][0]+theirs[i][2]*own[i][2])
			}
			turn := mgl32.QuatRotate(float32(math.Atan2(sin, cos)), mgl32.Vec3{0, 1, 0})
			for i := range own {
				off := float64(mgl32.RadToDeg(float32(math.Acos(min(1, float64(turn.Rotate(theirs[i]).Dot(own[i])))))))
				if worst = max(worst, off); !(off <= 10) {
					t.Fatalf("%s on %s: at look %d, bone %d is %.1f° off", name, target, i/8, i%8, off)
				}
			}
		}
	}
	if t.Logf("the worst of %d captures is %.2f° off", captures, worst); captures < 8 {
		t.Errorf("only %d captures were tried", captures)
	}
}

func TestTheCorpusIsMappedToTheStandardBody(t *testing.T) {
	bones := []rig.Bone{rig.Hips, rig.Head, "left_shoulder", "left_upper_arm", "left_forearm", "left_hand", "right_thigh", "right_shin", "right_foot", "right_index_2"}
	for file, want := range map[string][]string{
		knightFile:    {"hips", "head", "", "upperarm.l", "lowerarm.l", "wrist.l", "upperleg.r", "lowerleg.r", "foot.r", ""},
		mannequinFile: {"DEF-hips", "DEF-head", "DEF-shoulder.L", "DEF-upper_arm.L", "DEF-forearm.L", "DEF-hand.L", "DEF-thigh.R", "DEF-shin.R", "DEF-foot.R", "DEF-f_index.02.R"},
		"gltf/robot-expressive/RobotExpressive.glb": {"Body", "Head", "ShoulderL", "UpperArmL", "LowerArmL", "", "UpperLegR", "LowerLegR", "FootR", "Index2R"},
		"gltf/kenney-platformer/character.glb":      {"root", "antenna", "", "arm-left", "", "", "leg-right", "", "", ""},
		"gltf/khronos/RiggedFigure/glTF-Binary/RiggedFigure.glb": {"torso_joint_1", "neck_joint_2", "", "arm_joint_L_1", "arm_joint_L_2", "arm_joint_L_3",
			"leg_joint_R_1", "leg_joint_R_2", "leg_joint_R_3", ""},
		"gltf/khronos/Fox/glTF-Binary/Fox.glb": make([]string, len(bones)),
		"bvh/cmu/cmu_12_01_walk.bvh":           {"Hips", "Head", "LeftShoulder", "LeftArm", "LeftForeArm", "LeftHand", "RightUpLeg", "RightLeg", "RightFoot", ""},
		"bvh/cmu/jumping_jacks.bvh":            {"Hips", "Head", "LeftCollar", "LeftShoulder", "LeftElbow", "LeftWrist", "RightHip", "RightKnee", "RightAnkle", ""},
	} {
		d := imported(t, file)
		m := mustAsset(t, new(Library), d, Names(d.Snapshot())[0]).Model
		got := make([]string, len(bones))
		for i, bone := range bones {
			if joint := m.Rig.Map.Joint(bone); joint >= 0 {
				got[i] = m.Skeleton.Names[joint]
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", file, got, want)
		}
	}
}
