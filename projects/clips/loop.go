package clips

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

const (
	shortestCycle = 0.4 // seconds
	longestCycle  = 3
	lookAhead     = 2 // frames: two poses are alike only if they go on alike
)

// FindLoop returns the piece of a clip between two times that repeats best: the one whose end is most like its
// start, compared with how far the body moves in between, so that standing still is no cycle.
func FindLoop(m *model.Model, from, to float64, sample Sampler) (start, end float64, err error) {
	b, pose := bodyOf(m), anim.NewPose(&m.Skeleton)
	var matrices []mgl32.Mat4
	// shape is where the joints are, seen from the ground under the hips.
	shape := func(time float64) (places []mgl32.Vec3) {
		sample(pose, time)
		matrices = pose.Matrices(matrices)
		origin, turn := level(b.place(matrices[b.hips])), mgl32.Rotate3DY(-bearing(b.facing(matrices[b.hips])))
		for joint, matrix := range matrices {
			bone := m.Rig.Map.Bone(joint)
			if _, rest := bone.Split(); bone != "" && rest[len(rest)-1] > '9' || len(m.Rig.Map) == 0 && m.Skeleton.Under(joint, b.hips) {
				places = append(places, turn.Mul3x1(b.place(matrix).Sub(origin)))
			}
		}
		return places
	}
	if to-from < shortestCycle || b.hips < 0 {
		return 0, 0, errors.New("the clip is too short to hold a cycle; widen its trim")
	}
	shapes := make([][]mgl32.Vec3, int((to-from+keys.Near)*keys.Rate)+1)
	for i := range shapes {
		shapes[i] = shape(from + float64(i)/keys.Rate)
	}
	best, first, last := math.Inf(1), -1, -1
	for i := range shapes {
		var swing float64
		for j := i + 1; j < len(shapes) && j-i <= longestCycle*keys.Rate; j++ {
			gap, seconds := apart(shapes[i], shapes[j]), float64(j-i)/keys.Rate
			if swing = max(swing, gap); seconds < shortestCycle || swing < 0.02*float64(b.stride) {
				continue
			}
			ahead := min(lookAhead, len(shapes)-1-j)
			gap = max(gap, apart(shapes[i+ahead], shapes[j+ahead]))
			// Of cycles that close equally well, the larger wins, and one stride over two.
			if cost := (gap + 0.02*float64(b.stride)) / swing * (1 + seconds/2); cost < best {
				best, first, last = cost, i, j
			}
		}
	}
	if first < 0 {
		return 0, 0, errors.New("nothing moves in this part of the clip; widen its trim")
	}
	// A cycle is seldom a whole number of frames.
	start, best = from+float64(first)/keys.Rate, math.Inf(1)
	for part := -3.0; part <= 3; part++ {
		if time := from + (float64(last)+part/4)/keys.Rate; time <= to+keys.Near {
			if gap := apart(shapes[first], shape(time)); gap < best {
				best, end = gap, time
			}
		}
	}
	return keys.Round(start), keys.Round(end), nil
}

// apart is the root mean square distance between two shapes' points.
func apart(a, b []mgl32.Vec3) float64 {
	var sum float32
	for i := range a {
		sum += a[i].Sub(b[i]).LenSqr()
	}
	return math.Sqrt(float64(sum) / float64(max(1, len(a))))
}
