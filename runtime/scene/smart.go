package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/diag"
)

// Limits on one entity.
const (
	MaxSpots       = 32
	MaxMovingParts = 12
)

// SpotKind is what a spot is for.
type SpotKind uint8

// The kinds of spot.
const (
	StandSpot SpotKind = iota // where the feet go
	GraspSpot                 // where a hand takes or works the prop
	SitSpot                   // the middle of a seat's top, facing as the sitter does
	LieSpot                   // the middle of a mattress's top, facing from head to feet
	PutSpot                   // where the base of a thing goes
)

// SpotKinds are the words for them, in order.
var SpotKinds = []string{"stand", "grasp", "sit", "lie", "put"}

// Spot is a named place on a prop, in the prop's own space.
type Spot struct {
	Name   string
	Kind   SpotKind
	At     mgl64.Vec3
	Facing float64 // degrees about Y
	Part   int     // the moving part that it goes with, or -1
}

// Motion is how a moving part shows its attribute.
type Motion uint8

// The motions. Amount is for a value of 1.
const (
	Turns  Motion = iota // by Amount degrees
	Slides               // by Amount metres
	Spins                // at Amount degrees a second
	Scales               // its length is its own at 1, and Amount of it is gone at 0
	Glows                // from dark to Amount, and so does the prop's light
)

// Motions are the words for them, in order.
var Motions = []string{"turn", "slide", "spin", "scale", "glow"}

// MovingPart is a node of a prop's model that follows an attribute. All of it is in the prop's own space.
type MovingPart struct {
	Name    string
	Joints  []int  // the node, and all under it
	By      string // the attribute; true is 1
	Stops   string // if not "", an attribute with a list of values, into which By is an index
	Motion  Motion
	Axis    mgl64.Vec3
	Pivot   mgl64.Vec3
	Amount  float64
	Seconds float64 // for a change of 1
	Carries bool    // what stands on it goes with it
	Away    bool    // it sets off in whichever way leads away from the nearest character
	Solids  []int   // those of the entity's that go with it
	Deck    float64 // the height of what is stood on
	Min     mgl64.Vec3
	Max     mgl64.Vec3 // the corners of the box round it, at rest
}

// Moved is how far each of a figure's moving parts has come: its value or, for one that spins, the seconds of its spin.
type Moved [MaxMovingParts]float32

// Matrix is where the part is at a value, as against where the model has it.
func (p *MovingPart) Matrix(value float64) mgl64.Mat4 {
	var m mgl64.Mat4
	switch p.Motion {
	case Turns, Spins:
		m = mgl64.HomogRotate3D(mgl64.DegToRad(math.Mod(p.Amount*value, 360)), p.Axis)
	case Slides:
		return mgl64.Translate3D(p.Axis.Mul(p.Amount * value).Elem())
	case Scales:
		const least = 1e-3 // a flat part would have no normals
		m = mgl64.Scale3D(mgl64.Vec3{1, 1, 1}.Add(p.Axis.Mul(max(p.Amount*(value-1), least-1))).Elem())
	default:
		return mgl64.Ident4()
	}
	return mgl64.Translate3D(p.Pivot.Elem()).Mul4(m).Mul4(mgl64.Translate3D(p.Pivot.Mul(-1).Elem()))
}

// DeckSlack is how many metres over or under a deck something may be, and yet ride on it.
const DeckSlack = 0.2

// Bears reports whether something whose base is at a point stands on the part, were that at rest.
func (p *MovingPart) Bears(at mgl64.Vec3) bool {
	return at[0] > p.Min[0] && at[0] < p.Max[0] && at[2] > p.Min[2] && at[2] < p.Max[2] && math.Abs(at[1]-p.Deck) < DeckSlack
}

// Interaction is something that can be done with a prop: script that its user's mind runs, with ?it as the prop.
type Interaction struct {
	Name               string
	Place              diag.Place
	With               []Text // its further parameters
	Needs, Gives, Cost Text
	Steps, Finally     []Text
	Shared             bool // it does not claim the prop
}

// Smart is what a prop carries for those who use it.
type Smart struct {
	Spots        []Spot
	Moving       []MovingPart // those under another come before it
	Interactions []int        // into the scene's
	Cues         []Cue
}

// FindSpot returns the index of the spot with a name, or -1.
func (s *Smart) FindSpot(name string) int {
	return slices.IndexFunc(s.Spots, func(spot Spot) bool { return spot.Name == name })
}

// SpotAt is where a spot is, in the prop's own space, when its moving parts have come so far.
func (s *Smart) SpotAt(spot int, moved *Moved) mgl64.Vec3 {
	at, part := s.Spots[spot].At, s.Spots[spot].Part
	for i := part; i >= 0 && i < len(s.Moving); i++ {
		if slices.Contains(s.Moving[i].Joints, s.Moving[part].Joints[0]) {
			at = mgl64.TransformCoordinate(at, s.Moving[i].Matrix(float64(moved[i])))
		}
	}
	return at
}

// Start is how far the entity's moving parts have come before play.
func (e *Entity) Start() (moved Moved) {
	find := func(name string) (found Literal) {
		for _, a := range e.Attributes {
			if a.Name == name {
				found = a.Value
			}
		}
		return found
	}
	for i, part := range e.Moving {
		by := find(part.By)
		if by.Bool {
			by.Number = 1
		}
		if stops := find(part.Stops).Items; part.Stops != "" && len(stops) > 0 {
			by.Number = stops[int(mgl64.Clamp(by.Number, 0, float64(len(stops)-1)))].Number
		}
		if part.Motion != Spins {
			moved[i] = float32(by.Number)
		}
	}
	return moved
}

// HasSpot reports whether a prop has a spot of a kind.
func (s *Smart) HasSpot(kind SpotKind) bool {
	return slices.ContainsFunc(s.Spots, func(spot Spot) bool { return spot.Kind == kind })
}
