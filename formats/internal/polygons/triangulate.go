package polygons

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// effort bounds the comparisons for each corner of a polygon, past which what is left of it is cut as if it were convex.
const effort = 20_000

// triangulate cuts ears off a polygon, and returns its corners by threes. A hole may be joined to the rim by a slit.
func triangulate(points []mgl32.Vec3, normal mgl32.Vec3) (corners []int) {
	n := len(points)
	if n == 3 {
		return []int{0, 1, 2}
	}
	flat := flatten(points, normal)
	next, before := make([]int, n), make([]int, n)
	for i := range n {
		next[i], before[i] = (i+1)%n, (i+n-1)%n
	}
	turn := func(i int) float64 { return side(flat[before[i]], flat[i], flat[next[i]]) }
	var dents []int // only these can lie in an ear
	for i := range n {
		if turn(i) <= 0 {
			dents = append(dents, i)
		}
	}
	budget := effort * n
	isEar := func(i int) bool {
		a, b, c := flat[before[i]], flat[i], flat[next[i]]
		budget -= 1 + len(dents)
		if a == b || b == c || a == c {
			return true // it has no area, and only gets in the way
		}
		return turn(i) > 0 && !slices.ContainsFunc(dents, func(dent int) bool {
			p := flat[dent]
			return next[dent] >= 0 && p != a && p != b && p != c && side(a, b, p) >= 0 && side(b, c, p) >= 0 && side(c, a, p) >= 0
		})
	}
	for i, left, tried := 1, n, 0; left >= 3; {
		// A polygon that crosses itself may have no ear at all.
		if left > 3 && tried < left && budget > 0 && !isEar(i) {
			i, tried = next[i], tried+1
			continue
		}
		a, c := before[i], next[i]
		corners = append(corners, a, i, c)
		next[a], before[c], next[i] = c, a, -1
		i, left, tried = c, left-1, 0
	}
	return corners
}

// flatten drops the axis nearest to the normal, so that the polygon runs counter-clockwise.
func flatten(points []mgl32.Vec3, normal mgl32.Vec3) []mgl64.Vec2 {
	axis := 0
	for k := range normal {
		if mgl32.Abs(normal[k]) > mgl32.Abs(normal[axis]) {
			axis = k
		}
	}
	u, v := (axis+1)%3, (axis+2)%3
	if normal[axis] < 0 {
		u, v = v, u
	}
	flat := make([]mgl64.Vec2, len(points))
	for i, p := range points {
		flat[i] = mgl64.Vec2{float64(p[u]), float64(p[v])}
	}
	return flat
}

// side is positive if p is on the left of the line from a to b.
func side(a, b, p mgl64.Vec2) float64 {
	return float64((b[0]-a[0])*(p[1]-a[1])) - float64((b[1]-a[1])*(p[0]-a[0]))
}
