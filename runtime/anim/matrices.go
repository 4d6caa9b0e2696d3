package anim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Matrices returns, for each joint, the matrix from its space to the model's. It reuses into if that has room.
func (p *Pose) Matrices(into []mgl32.Mat4) []mgl32.Mat4 {
	into = slices.Grow(into[:0], len(p.Joints))[:len(p.Joints)]
	identity := mgl32.Ident4()
	for i, parent := range p.Skeleton.Parents {
		above := &identity
		if parent >= 0 {
			above = &into[parent]
		}
		p.Joints[i].under(above, &into[i])
	}
	return into
}

// Refresh brings up to date the matrices of a joint and all that hangs from it; of every joint, for -1.
// Space takes the model's space to that of the matrices.
func (p *Pose) Refresh(space *mgl32.Mat4, matrices []mgl32.Mat4, joint int) {
	for i := max(joint, 0); i < len(matrices); i++ {
		// A later joint whose parent comes before this one cannot hang from it.
		switch parent := p.Skeleton.Parents[i]; {
		case parent < joint && i != joint:
		case parent < 0:
			p.Joints[i].under(space, &matrices[i])
		default:
			p.Joints[i].under(&matrices[parent], &matrices[i])
		}
	}
}

// Matrix takes the joint's space to its parent's.
func (t Transform) Matrix() mgl32.Mat4 {
	m, identity := mgl32.Mat4{}, mgl32.Ident4()
	t.under(&identity, &m)
	return m
}

// under sets m to the affine matrix p times the transform. It is written out because it is the inner loop of
// every pose, and mgl32 passes whole matrices by value.
func (t *Transform) under(p, m *mgl32.Mat4) {
	x, y, z, w := t.Rotation.V[0], t.Rotation.V[1], t.Rotation.V[2], t.Rotation.W
	x2, y2, z2 := x+x, y+y, z+z

	a, b, c := (1-y*y2-z*z2)*t.Scale[0], (x*y2+w*z2)*t.Scale[0], (x*z2-w*y2)*t.Scale[0]
	m[0], m[1], m[2], m[3] = p[0]*a+p[4]*b+p[8]*c, p[1]*a+p[5]*b+p[9]*c, p[2]*a+p[6]*b+p[10]*c, 0
	a, b, c = (x*y2-w*z2)*t.Scale[1], (1-x*x2-z*z2)*t.Scale[1], (y*z2+w*x2)*t.Scale[1]
	m[4], m[5], m[6], m[7] = p[0]*a+p[4]*b+p[8]*c, p[1]*a+p[5]*b+p[9]*c, p[2]*a+p[6]*b+p[10]*c, 0
	a, b, c = (x*z2+w*y2)*t.Scale[2], (y*z2-w*x2)*t.Scale[2], (1-x*x2-y*y2)*t.Scale[2]
	m[8], m[9], m[10], m[11] = p[0]*a+p[4]*b+p[8]*c, p[1]*a+p[5]*b+p[9]*c, p[2]*a+p[6]*b+p[10]*c, 0
	a, b, c = t.Translation[0], t.Translation[1], t.Translation[2]
	m[12], m[13], m[14], m[15] = p[0]*a+p[4]*b+p[8]*c+p[12], p[1]*a+p[5]*b+p[9]*c+p[13], p[2]*a+p[6]*b+p[10]*c+p[14], 1
}

// Decompose splits an affine matrix into a transform. A mirror becomes a negative scale along X; shear is lost.
func Decompose(m mgl32.Mat4) Transform {
	t := Transform{Translation: m.Col(3).Vec3()}
	var axes [3]mgl32.Vec3
	for i := range axes {
		if t.Scale[i] = m.Col(i).Vec3().Len(); t.Scale[i] > 0 {
			axes[i] = m.Col(i).Vec3().Mul(1 / t.Scale[i])
		}
	}
	completeAxes(&axes)
	if axes[0].Cross(axes[1]).Dot(axes[2]) < 0 {
		t.Scale[0], axes[0] = -t.Scale[0], axes[0].Mul(-1)
	}
	t.Rotation = mgl32.Mat4ToQuat(mgl32.Mat3FromCols(axes[0], axes[1], axes[2]).Mat4())
	normalise(&t.Rotation)
	return t
}

// completeAxes gives a direction to each axis that a scale of zero has flattened.
func completeAxes(axes *[3]mgl32.Vec3) {
	for i := range axes {
		if axes[i] != (mgl32.Vec3{}) {
			continue
		}
		next, last := axes[(i+1)%3], axes[(i+2)%3]
		known := next.Add(last)
		for _, axis := range []mgl32.Vec3{next.Cross(last), known.Cross(mgl32.Vec3{1, 0, 0}), known.Cross(mgl32.Vec3{0, 1, 0}), {1, 0, 0}} {
			if axis.Len() > 0.1 {
				axes[i] = axis.Normalize()
				break
			}
		}
	}
}
