package scene

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Frame is one moment of a scene, as much of it as is needed to draw it. Callers own it and may reuse it.
type Frame struct {
	Time    float64  // seconds
	Figures []Figure // one for each entity, in scene order
	Sounds  []Sounding
	Lines   []Line
	Screen  Screen
}

// Figure is an entity's pose, in world space.
type Figure struct {
	Position mgl64.Vec3
	Rotation mgl64.Quat
	Saying   string // the line that it is speaking
	Moved    Moved
	Unseen   bool   // it has been hidden or removed
	Posed    bool   // if false, its Posture is zero but for Mouth
	Dress    *Dress // nil if scripts have left its look alone
	Posture
}

// Matrix takes the entity's own space to the world's.
func (f Figure) Matrix() mgl32.Mat4 {
	exact := mgl64.Translate3D(f.Position.Elem()).Mul4(f.Rotation.Mat4())
	var m mgl32.Mat4
	for i, v := range exact {
		m[i] = float32(v)
	}
	return m
}

// Placed takes a look's model to the world, less the distance that the figure's clips have travelled by themselves.
func (f *Figure) Placed(look *Look) mgl32.Mat4 {
	return f.Matrix().Mul4(look.Fit).Mul4(mgl32.Translate3D(f.Drift().Mul(-1).Elem()))
}

// Turn returns the rotation of a facing, in degrees about Y.
func Turn(facing float64) mgl64.Quat {
	return mgl64.QuatRotate(mgl64.DegToRad(facing), mgl64.Vec3{0, 1, 0})
}

// Start returns where an entity stands in the world before play, and its facing in degrees.
// The entity -1 is the world itself.
func (s *Scene) Start(entity int) (position mgl64.Vec3, facing float64) {
	for i := entity; i >= 0; i = s.Entities[i].Parent {
		e := &s.Entities[i]
		position = Turn(e.Facing).Rotate(position).Add(e.Position)
		facing += e.Facing
	}
	return position, facing
}

// Rest fills a frame with the scene before play: everyone in place, at the start of their idle clip.
func (s *Scene) Rest(frame *Frame) {
	frame.Time, frame.Figures, frame.Screen = 0, frame.Figures[:0], Screen{}
	frame.Sounds, frame.Lines = frame.Sounds[:0], frame.Lines[:0]
	for i := range s.Entities {
		position, facing := s.Start(i)
		figure := s.Entities[i].standing()
		figure.Position, figure.Rotation = position, Turn(facing).Mul(s.Entities[i].Tilt.Rotation())
		figure.Moved, figure.Posed = s.Entities[i].Start(), true
		if holding := s.Entities[i].Holding; holding != nil {
			figure.Hands = holding.Hands
		}
		frame.Figures = append(frame.Figures, figure)
	}
}

// Find returns the index of the entity with a name, or -1.
func (s *Scene) Find(name string) int {
	for i := range s.Entities {
		if s.Entities[i].Name == name {
			return i
		}
	}
	return -1
}
