package motion

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/trial"
	"troupe/runtime/anatomy"
	"troupe/runtime/anim"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// corpus lists the files of the imported models that the tests use.
var corpus = map[string][]string{
	"Knight":          {"kaykit-adventurers/Knight.glb"},
	"Fox":             {"khronos/Fox/glTF-Binary/Fox.glb"},
	"RobotExpressive": {"robot-expressive/RobotExpressive.glb"},
	"chair_A":         {"kaykit-furniture/chair_A.gltf", "kaykit-furniture/chair_A.bin", "kaykit-furniture/furniturebits_texture.png"},
	"couch":           {"kaykit-furniture/couch.gltf", "kaykit-furniture/couch.bin", "kaykit-furniture/furniturebits_texture.png"},
	"bed_single_A":    {"kaykit-furniture/bed_single_A.gltf", "kaykit-furniture/bed_single_A.bin", "kaykit-furniture/furniturebits_texture.png"},
}

// project has an actor, which is "character, and any more keys", with a script and some other entities.
func project(t testing.TB, actor, script string, others ...string) trial.Files {
	entities := "entities:\n- {name: actor, goals: [perform main()], scripts: [main], character: " + actor + "}\n"
	for _, other := range others {
		entities += "- {" + other + "}\n"
	}
	files := trial.Files{trial.Scene: entities, "scripts/main.act": "task main() {\n" + script + "\n}\n"}
	for name, paths := range corpus {
		for i := 0; i < len(paths) && strings.Contains(entities, ": "+name); i++ {
			data, err := os.ReadFile("../../../shared/corpus/gltf/" + paths[i])
			if err != nil {
				t.Skip("the corpus is not beside the repository")
			}
			files["assets/"+filepath.Base(paths[i])] = string(data)
		}
	}
	return files
}

// film is a play in which the first entity is watched as it is drawn.
type film struct {
	*trial.Run
	look   *scene.Look
	body   *anatomy.Body
	poser  scene.Poser
	frame  scene.Frame
	rest   []mgl32.Mat4 // of each joint, in the character's own space
	joints []mgl32.Mat4 // in the world
}

func shoot(t testing.TB, actor, script string, others ...string) *film {
	f := &film{Run: trial.Play(t, project(t, actor, script, others...), 0)}
	f.look = f.Scene().Entities[0].Look
	f.body = f.look.Anatomy()
	for _, m := range anim.NewPose(&f.look.Model.Skeleton).Matrices(nil) {
		f.rest = append(f.rest, f.look.Fit.Mul4(m))
	}
	return f
}

// next plays a tick.
func (f *film) next() *film { return f.until(f.Time() + 0.5/sim.TicksPerSecond) }

func (f *film) until(seconds float64) *film {
	f.Until(seconds)
	f.Frame(1, &f.frame)
	f.joints = f.poser.Joints(f.look, &f.frame.Figures[0])
	return f
}

// over reports whether the script has ended.
func (f *film) over() bool { return strings.Count(f.Texts("goal"), "main") > 1 }

// point is where something that is fixed to a joint has got to. It is given from the joint, at rest.
func (f *film) point(joint int, offset mgl32.Vec3) mgl64.Vec3 {
	v := f.joints[joint].Mul4(f.rest[joint].Inv()).Mul4x1(f.rest[joint].Col(3).Add(offset.Vec4(0)))
	return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])}
}

func (f *film) at(joint int) mgl64.Vec3 { return f.point(joint, mgl32.Vec3{}) }

func (f *film) hip() mgl64.Vec3 {
	hind := f.body.Legs[len(f.body.Legs)-2:]
	return f.at(hind[0].Upper.Joint).Add(f.at(hind[1].Upper.Joint)).Mul(0.5)
}

// sole returns the heel and the ball of a foot.
func (f *film) sole(leg int) [2]mgl64.Vec3 {
	l := &f.body.Legs[leg]
	return [2]mgl64.Vec3{f.point(l.End.Joint, l.Heel), f.point(l.End.Joint, l.Ball)}
}

// ahead is the way that a joint points which pointed ahead at rest.
func (f *film) ahead(joint int) mgl64.Vec3 {
	return f.point(joint, mgl32.Vec3{0, 0, 1}).Sub(f.at(joint)).Normalize()
}

func (f *film) position() mgl64.Vec3 { return f.Entities()[0].Position }
