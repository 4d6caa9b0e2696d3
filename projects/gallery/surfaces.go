package gallery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

func sinCos(degrees float32) (sin, cos float32) {
	s, c := math.Sincos(float64(degrees) * math.Pi / 180)
	return float32(s), float32(c)
}

// profilePoint is a point of an outline that is spun about Y, with its normal.
type profilePoint struct{ r, y, outward, upward float32 }

// arc is part of a circle about (r, y), between angles above the horizontal.
func arc(r, y, radius, from, to float32, steps int) []profilePoint {
	points := make([]profilePoint, steps+1)
	for i := range points {
		sin, cos := sinCos(from + (to-from)*float32(i)/float32(steps))
		points[i] = profilePoint{r + radius*cos, y + radius*sin, cos, sin}
	}
	return points
}

// addGrid adds a sheet of rows by columns of vertices. Seen from outside, rows go up and columns go right.
func addGrid(mesh *model.Mesh, rows, columns int, vertex func(row, column int) (position, normal mgl32.Vec3)) {
	first, width := uint32(len(mesh.Positions)), uint32(columns)
	for row := range rows {
		for column := range columns {
			position, normal := vertex(row, column)
			mesh.Positions, mesh.Normals = append(mesh.Positions, position), append(mesh.Normals, normal.Normalize())
			if at := first + uint32(row*columns+column); row > 0 && column > 0 {
				mesh.Indices = append(mesh.Indices, at-width-1, at-width, at, at-width-1, at, at-1)
			}
		}
	}
}

// addLathe spins a profile, given from bottom to top, and moves it by place.
func addLathe(mesh *model.Mesh, profile []profilePoint, sides int, place mgl32.Mat4) {
	// The cofactors turn normals as the inverse's transpose does, and hold for the smallest of shapes.
	x, y, z := place.Mat3().Cols()
	turn := mgl32.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))
	addGrid(mesh, len(profile), sides+1, func(row, column int) (position, normal mgl32.Vec3) {
		p := profile[row]
		sin, cos := sinCos(360 * float32(column%sides) / float32(sides))
		return model.Point(&place, mgl32.Vec3{p.r * sin, p.y, p.r * cos}), turn.Mul3x1(mgl32.Vec3{p.outward * sin, p.upward, p.outward * cos})
	})
}

// addBox adds a box with rounded edges, standing on the origin: each face's border is drawn in to a ball about the
// nearest point of a smaller box.
func addBox(mesh *model.Mesh, half mgl32.Vec3, bevel float32) {
	ends, leans := [4]float32{-1, -1, 1, 1}, [4]float32{-1, 0, 0, 1}
	for face := range 6 {
		out, sign := face/2, float32(face%2*2-1)
		right, up := (out+1)%3, (out+2)%3
		addGrid(mesh, 4, 4, func(row, column int) (position, normal mgl32.Vec3) {
			position[out], position[right], position[up] = sign, sign*ends[column], ends[row]
			normal[out], normal[right], normal[up] = sign, sign*leans[column], leans[row]
			normal = normal.Normalize()
			for axis := range 3 {
				position[axis] = position[axis]*(half[axis]-bevel) + normal[axis]*bevel
			}
			position[1] += half[1]
			return position, normal
		})
	}
}

// addFan joins some of a mesh's vertices into a convex face that looks away from a point inside the shape.
func addFan(mesh *model.Mesh, inside vec, ring ...uint32) {
	for i := 2; i < len(ring); i++ {
		a, b, c := ring[0], ring[i-1], ring[i]
		if p := mesh.Positions; p[b].Sub(p[a]).Cross(p[c].Sub(p[a])).Dot(p[a].Sub(inside)) < 0 {
			b, c = c, b
		}
		mesh.Indices = append(mesh.Indices, a, b, c)
	}
}

// addFlat adds a flat, convex face that looks away from a point.
func addFlat(mesh *model.Mesh, inside vec, points ...vec) {
	normal := points[1].Sub(points[0]).Normalize().Cross(points[2].Sub(points[1]).Normalize()).Normalize()
	if normal.Dot(points[0].Sub(inside)) < 0 {
		normal = normal.Mul(-1)
	}
	ring := make([]uint32, len(points))
	for i, point := range points {
		ring[i], mesh.Positions, mesh.Normals = uint32(len(mesh.Positions)), append(mesh.Positions, point), append(mesh.Normals, normal)
	}
	addFan(mesh, inside, ring...)
}

// addChamfered adds a box of 44 triangles. Each corner has a vertex on each of its three faces, with that face's
// normal, so the cut edges between them are shaded as if they were round.
func addChamfered(mesh *model.Mesh, centre, half vec, bevel float32) {
	first := uint32(len(mesh.Positions))
	vertex := func(corner, face int) uint32 { return first + uint32(3*corner+face) }
	for corner := range 8 {
		for face := range 3 {
			position, normal := centre, vec{}
			for axis := range 3 {
				position[axis] += sides[corner>>axis&1] * (half[axis] - bevel)
			}
			normal[face] = sides[corner>>face&1]
			mesh.Positions, mesh.Normals = append(mesh.Positions, position.Add(normal.Mul(bevel))), append(mesh.Normals, normal)
		}
		addFan(mesh, centre, vertex(corner, 0), vertex(corner, 1), vertex(corner, 2))
	}
	for axis := range 3 {
		u, v := (axis+1)%3, (axis+2)%3
		for _, c := range [2]int{0, 1 << axis} {
			addFan(mesh, centre, vertex(c, axis), vertex(c|1<<u, axis), vertex(c|1<<u|1<<v, axis), vertex(c|1<<v, axis))
		}
		for _, c := range [4]int{0, 1 << u, 1 << v, 1<<u | 1<<v} {
			addFan(mesh, centre, vertex(c, u), vertex(c|1<<axis, u), vertex(c|1<<axis, v), vertex(c, v))
		}
	}
}
