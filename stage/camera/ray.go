package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
)

// Ray is a half line. Distances along it are in lengths of Direction.
type Ray struct{ Origin, Direction mgl64.Vec3 }

// At is the point at a distance along the ray.
func (r Ray) At(distance float64) mgl64.Vec3 { return r.Origin.Add(r.Direction.Mul(distance)) }

// Plane returns where the ray meets the plane through a point, if it does.
func (r Ray) Plane(through, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	slope := r.Direction.Dot(normal)
	distance := through.Sub(r.Origin).Dot(normal) / slope
	if math.Abs(slope) < 1e-9 || distance < 0 {
		return mgl64.Vec3{}, false
	}
	return r.At(distance), true
}

// Along returns how far along a line, in lengths of its direction, it comes nearest to the ray's line.
// It is false if the two are parallel.
func (r Ray) Along(from, direction mgl64.Vec3) (float64, bool) {
	across := r.Direction.Cross(direction.Cross(r.Direction))
	slope := direction.Dot(across)
	if slope < 1e-9*direction.Dot(direction) || slope == 0 {
		return 0, false
	}
	return r.Origin.Sub(from).Dot(across) / slope, true
}

// Box returns the distance at which the ray enters a box: 0 if it starts inside.
func (r Ray) Box(box model.Box) (distance float64, hit bool) {
	leave := math.Inf(1)
	for axis := range 3 {
		low, high := float64(box.Min[axis])-r.Origin[axis], float64(box.Max[axis])-r.Origin[axis]
		if r.Direction[axis] == 0 {
			if low > 0 || high < 0 {
				return 0, false
			}
			continue
		}
		low, high = low/r.Direction[axis], high/r.Direction[axis]
		distance, leave = max(distance, min(low, high)), min(leave, max(low, high))
	}
	return distance, distance <= leave && !box.Empty()
}

// Triangle returns the distance at which the ray meets a triangle, from either side.
func (r Ray) Triangle(a, b, c mgl64.Vec3) (distance float64, hit bool) {
	a, b, c = a.Sub(r.Origin), b.Sub(r.Origin), c.Sub(r.Origin)
	// The ray passes inside if it goes the same way round all three edges.
	u, v, w := r.Direction.Dot(b.Cross(c)), r.Direction.Dot(c.Cross(a)), r.Direction.Dot(a.Cross(b))
	if (min(u, v, w) < 0 && max(u, v, w) > 0) || u+v+w == 0 {
		return 0, false
	}
	distance = a.Dot(b.Cross(c)) / (u + v + w)
	return distance, distance >= 0
}
