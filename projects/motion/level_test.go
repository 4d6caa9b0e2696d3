package motion

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
)

// tower is an OBJ file of a square hall with a gallery 2.7 m up, reached by a steep stair that winds half way round a post.
// Its floors are bare faces, as a level editor writes them.
func tower(turned float64) string {
	var obj strings.Builder
	face := func(corners ...[3]float64) {
		for _, c := range corners {
			sin, cos := math.Sincos(turned)
			fmt.Fprintf(&obj, "v %.4f %.4f %.4f\n", c[0]*cos-c[2]*sin, c[1], c[0]*sin+c[2]*cos)
		}
		obj.WriteString("f -4 -3 -2 -1\n")
	}
	const steps, rise, inner, outer = 10, 0.27, 0.15, 1.5
	face([3]float64{-4, 0, -4}, [3]float64{-4, 0, 4}, [3]float64{4, 0, 4}, [3]float64{4, 0, -4})
	face([3]float64{-4, steps * rise, -4}, [3]float64{-4, steps * rise, 0}, [3]float64{4, steps * rise, 0}, [3]float64{4, steps * rise, -4})
	at := func(step, radius, height float64) [3]float64 {
		return [3]float64{radius * math.Cos(math.Pi*step/steps), height * rise, radius * math.Sin(math.Pi*step/steps)}
	}
	for i := range steps {
		k := float64(i)
		face(at(k, inner, k), at(k, inner, k+1), at(k, outer, k+1), at(k, outer, k))
		face(at(k, inner, k+1), at(k+1, inner, k+1), at(k+1, outer, k+1), at(k, outer, k+1))
	}
	return obj.String()
}

func TestAWindingStairInAnImportedLevelIsClimbedHoweverItLies(t *testing.T) {
	for degrees := 0; degrees < 90; degrees += 6 {
		t.Run(fmt.Sprint(degrees), func(t *testing.T) {
			turned := float64(degrees) * math.Pi / 180
			sin, cos := math.Sincos(turned)
			wide := 8 * (sin + cos)
			trial.Play(t, trial.Files{
				"assets/tower.obj": tower(turned),
				trial.Scene: fmt.Sprintf("entities:\n- {name: hall, prop: tower, collider: mesh, size: [%.4f, 2.7, %.4f]}\n", wide, wide) +
					"- {name: actor, character: human, radius: 0.25, position: [3, 0, 0], scripts: [main], goals: [perform main()]}\n",
				"scripts/main.act": fmt.Sprintf("task main() { walk_to((%.2f, 2.7, %.2f)); log(up); walk_to((3, 0, 0)); log(down) }", 2*sin, -2*cos),
			}, 60).Expect("up|down")
		})
	}
}
