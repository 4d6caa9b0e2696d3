package stage

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// lift keeps what is drawn on a surface from flickering in and out of it, in metres.
const lift = 0.02

var (
	up = mgl64.Vec3{0, 1, 0}

	markerColour  = color.NRGBA{R: 0x2f, G: 0x7f, B: 0xe8, A: 0xff}
	routeColour   = color.NRGBA{R: 0x86, G: 0x54, B: 0xe0, A: 0xff}
	zoneColour    = color.NRGBA{R: 0x12, G: 0x9c, B: 0x92, A: 0xff}
	missingColour = color.NRGBA{R: 0xe0, G: 0x45, B: 0x45, A: 0xff}
	sightColour   = color.NRGBA{R: 0xff, G: 0xe2, B: 0x7a, A: 0xff}
	focusColour   = color.NRGBA{R: 0xff, G: 0x5f, B: 0xb0, A: 0xff}
	walkColour    = color.NRGBA{R: 0x1d, G: 0x9e, B: 0x58, A: 0xff}
	paper         = color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}
	ink           = color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xff}
)

func faint(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// inWorld takes a point from an entity's own space to the world, and lifts it off the ground.
func inWorld(figure *scene.Figure, own mgl64.Vec3) mgl64.Vec3 {
	return figure.Rotation.Rotate(own).Add(figure.Position).Add(up.Mul(lift))
}

// drawHelper draws an entity that the audience does not see.
func drawHelper(d *render.Drawing, e *scene.Entity, figure *scene.Figure, selected bool) {
	pick := func(own color.NRGBA) color.NRGBA {
		if selected {
			return render.Accent
		}
		return own
	}
	switch e.Kind {
	case scene.Marker:
		drawMarker(d, figure, pick(markerColour))
	case scene.Route:
		drawRoute(d, routePoints(e, figure), pick(routeColour))
	case scene.Zone:
		drawBox(d, camera.OwnBounds(e), figure, pick(zoneColour))
	case scene.Character, scene.Prop:
		drawBox(d, camera.OwnBounds(e), figure, pick(missingColour))
	}
}

func drawSpot(d *render.Drawing, at mgl64.Vec3, radius float64, colour color.NRGBA) {
	rim := render.Circle(at, up, radius)
	d.Polygon(faint(colour, 0x50), rim...)
	d.Path(2, colour, rim...)
}

// drawMarker draws a flag that flies the way the marker faces.
func drawMarker(d *render.Drawing, figure *scene.Figure, colour color.NRGBA) {
	at := func(y, z float64) mgl64.Vec3 { return inWorld(figure, mgl64.Vec3{0, y, z}) }
	drawSpot(d, at(0, 0), 0.25, colour)
	d.Polygon(colour, at(0.78, 0), at(0.64, 0.34), at(0.5, 0))
	d.Path(2, colour, at(0, 0), at(0.78, 0), at(0.64, 0.34), at(0.5, 0))
}

// routePoints lists a route's corners in the world, with the first again if it loops.
func routePoints(e *scene.Entity, figure *scene.Figure) []mgl64.Vec3 {
	points := make([]mgl64.Vec3, 0, len(e.Points)+1)
	for _, own := range e.Points {
		points = append(points, inWorld(figure, own))
	}
	if e.Loop && len(points) > 2 {
		points = append(points, points[0])
	}
	return points
}

func drawRoute(d *render.Drawing, points []mgl64.Vec3, colour color.NRGBA) {
	d.Path(2, colour, points...)
	for i, point := range points {
		d.Polygon(colour, render.Circle(point, up, 0.11)...)
		if i == 0 {
			continue
		}
		if leg := point.Sub(points[i-1]); leg.Len() > 0.8 {
			middle, ahead := point.Sub(leg.Mul(0.5)), leg.Normalize().Mul(0.18)
			aside := ahead.Cross(up).Mul(0.8)
			d.Polygon(colour, middle.Add(ahead), middle.Sub(ahead).Add(aside), middle.Sub(ahead).Sub(aside))
		}
	}
}

func drawBox(d *render.Drawing, box model.Box, figure *scene.Figure, colour color.NRGBA) {
	corner := func(i int) mgl64.Vec3 { return inWorld(figure, scene.Widen(box.Corner(i))) }
	d.Polygon(faint(colour, 0x30), corner(0), corner(1), corner(5), corner(4))
	for i := range 8 {
		for _, axis := range []int{1, 2, 4} {
			if i&axis == 0 {
				d.Path(1.5, colour, corner(i), corner(i|axis))
			}
		}
	}
}

// drawWedge draws, on the ground, a slice of a circle in front of a character.
func drawWedge(d *render.Drawing, figure *scene.Figure, degrees, metres float64, colour color.NRGBA) {
	if metres <= 0 || degrees <= 0 {
		return
	}
	const steps = 48
	angle := mgl64.DegToRad(min(degrees, 360))
	centre := inWorld(figure, mgl64.Vec3{})
	edge := append(make([]mgl64.Vec3, 0, steps+3), centre)
	for i := range steps + 1 {
		sin, cos := math.Sincos(angle * (float64(i)/steps - 0.5))
		edge = append(edge, inWorld(figure, mgl64.Vec3{sin, 0, cos}.Mul(metres)))
	}
	d.Polygon(faint(colour, 0x38), edge...)
	if edge = append(edge, centre); degrees >= 360 {
		edge = edge[1 : len(edge)-1]
	}
	d.Path(1.5, faint(colour, 0xe0), edge...)
}

func drawWalk(d *render.Drawing, from mgl64.Vec3, path []mgl64.Vec3) {
	if len(path) == 0 {
		return
	}
	points := slices.Concat([]mgl64.Vec3{from}, path)
	for i := range points {
		points[i][1] += lift
	}
	d.Path(2.5, walkColour, points...)
	drawSpot(d, points[len(points)-1], 0.16, walkColour)
}

func nameTag(e *scene.Entity, figure *scene.Figure, selected bool) render.Label {
	box := camera.OwnBounds(e)
	top := mgl64.Vec3{0, float64(box.Max.Y()), 0}
	if e.Kind == scene.Route && len(e.Points) > 0 {
		top = e.Points[0].Add(up.Mul(0.1))
	}
	tag := render.Label{Text: e.Name, At: inWorld(figure, top), Offset: [2]float64{0, -8}, Size: 12, Colour: paper, Plate: faint(ink, 0xc0), Rank: 2}
	switch {
	case selected:
		tag.Colour, tag.Plate, tag.Rank = ink, render.Accent, 3
	case e.Kind != scene.Character:
		tag.Size, tag.Plate, tag.Rank = 11, faint(ink, 0x80), 1
	}
	return tag
}

// speech is the line that an entity is speaking, over its head and any name tag.
func speech(e *scene.Entity, figure *scene.Figure, tagged bool) render.Label {
	label := nameTag(e, figure, false)
	label.Text, label.Size, label.Colour, label.Plate, label.Balloon = wrap(figure.Saying), 13, ink, paper, true
	if label.Offset[1] = -4; tagged {
		label.Offset[1] -= 24
	}
	return label
}

// wrap breaks a line of speech between words, or within one that is too long, and cuts off what would hide the scene.
func wrap(line string) string {
	const width, height = 30, 12 // letters and lines
	var lines []string
	for word := range strings.FieldsSeq(line) {
		for piece := range slices.Chunk([]rune(word), width) {
			switch last := len(lines) - 1; {
			case last >= 0 && utf8.RuneCountInString(lines[last])+1+len(piece) <= width:
				lines[last] += " " + string(piece)
			case len(lines) == height:
				return strings.Join(lines, "\n") + "…"
			default:
				lines = append(lines, string(piece))
			}
		}
	}
	return strings.Join(lines, "\n")
}
