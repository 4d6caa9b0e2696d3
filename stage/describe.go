// Package stage is what the editor and the player share to show a scene: it describes a moment of the scene to
// the renderer, finds what is under the pointer, and keeps a simulation in step with the clock.
package stage

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
	"troupe/stage/screen"
)

// Options is what to show besides the scene itself. The zero value is the audience's view.
type Options struct {
	Scale    float64 // pixels to a point; 0 means 1
	Selected []int   // entities to outline, with all that they hold

	Grid     bool
	Helpers  bool         // markers, routes, zones, and a box for each entity whose model is missing
	Names    bool         // a tag over each character unless they are a crowd, each helper that is shown, and the selection
	Sight    bool         // the cone of each selected character
	AllSight bool         // and of every other
	Focus    bool         // the focus area of the avatar, and of each character that has been given one
	Path     []mgl64.Vec3 // what is left of the first selected character's walk

	Guides  render.Drawing // the caller's own, which lie in the scene
	Overlay render.Drawing // the caller's own, drawn on top
	Labels  []render.Label

	Size    image.Point   // of the picture, in pixels; with none, what a play puts on the screen is left out
	Screen  *screen.Layer // that takes the user's clicks and keys; may be nil
	Buttons []screen.Button
	Menu    screen.Menu

	OtherSubtitles bool // the user has turned them on where the scene has none, or off where it has
}

// Describer turns moments of scenes into frames for the renderer. Its zero value is ready; it keeps the poses
// that it works with between calls.
type Describer struct {
	poses map[*model.Model]*anim.Pose
	poser scene.Poser
	far   scene.Figure
	scene *scene.Scene

	covered map[covering]*model.Model
	layer   screen.Layer // for a view that has none
}

var floorEdgeColour = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x90}

// Describe fills into, reusing its memory. Afterwards into shares nothing that changes with frame or options, so
// it may be handed to another goroutine.
func (d *Describer) Describe(into *render.Frame, sc *scene.Scene, frame *scene.Frame, view camera.Camera, options Options) {
	into.Camera, into.Scale, into.Floor, into.Grid = view, options.Scale, sc.Floor, options.Grid
	into.Objects, into.Labels = into.Objects[:0], into.Labels[:0]
	into.Sky, into.Lights = sc.Sky, into.Lights[:0]
	into.Guides.Reset()
	into.Guides.Add(options.Guides)
	into.Overlay.Reset()
	if x, z := sc.Floor[0]/2, sc.Floor[1]/2; options.Helpers && options.Grid && x > 0 && z > 0 { // a lawn has no edge to be seen
		into.Guides.Path(1.5, floorEdgeColour, mgl64.Vec3{-x, 0, -z}, mgl64.Vec3{x, 0, -z}, mgl64.Vec3{x, 0, z}, mgl64.Vec3{-x, 0, z}, mgl64.Vec3{-x, 0, -z})
	}
	if d.scene != sc {
		if d.scene == nil || !samePictures(d.scene.Pictures, sc.Pictures) {
			d.covered = nil
		}
		d.scene, d.poses = sc, map[*model.Model]*anim.Pose{}
	}
	wings, crowd := newWings(view, options.Size, sc.Sky), options.Names && crowded(sc, frame)
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		e, figure := &sc.Entities[i], &frame.Figures[i]
		if (e.Focus != scene.Focus{} || e.Name == sc.Avatar) && (options.Focus || options.Sight && slices.Contains(options.Selected, i)) && (!figure.Unseen || e.Name == sc.Avatar) {
			degrees, metres := e.FocusArea()
			drawWedge(&into.Guides, figure, degrees, metres, focusColour)
		}
		if figure.Unseen {
			continue
		}
		selected := slices.Contains(options.Selected, i)
		lit := within(sc, i, options.Selected)
		if share := shining(e, figure); e.Shine != nil && share > 0 {
			l := light(e.Shine, figure)
			l.Colour = l.Colour.Mul(share)
			into.Lights = append(into.Lights, l)
		}
		if e.Shine != nil && options.Helpers && (selected || e.Kind == scene.Light) {
			drawLight(&into.Guides, e.Shine, figure, view, selected)
		}
		if e.Lens != nil && options.Helpers {
			own, _ := camera.Through(sc, frame, e.Name, camera.Widescreen)
			if own.Eye().Sub(view.Eye()).Len() < atTheEye {
				continue
			}
			drawCamera(&into.Guides, own, lit)
		}
		if visible(e) && !wings.hide(e, figure) {
			// Growing within its capacity keeps the matrices of whatever was here last time.
			into.Objects = slices.Grow(into.Objects, 1)[:len(into.Objects)+1]
			d.place(&into.Objects[len(into.Objects)-1], e.Look, d.distant(e, figure, view), lit)
			d.dress(&into.Objects[len(into.Objects)-1], sc, figure.Dress)
			if len(e.Moving) > 0 {
				d.moveParts(&into.Objects[len(into.Objects)-1], e, figure)
			}
		} else if options.Helpers && !visible(e) {
			drawHelper(&into.Guides, e, figure, lit)
		}
		if (options.AllSight || options.Sight && selected) && e.Kind == scene.Character {
			drawWedge(&into.Guides, figure, e.Sight.Angle, e.Sight.Range, sightColour)
		}
		if figure.Saying != "" && !sc.NoBubbles {
			into.Labels = append(into.Labels, speech(e, figure, options.Names))
		}
		if options.Names && (selected || (e.Kind == scene.Character && !crowd) || (options.Helpers && !visible(e) && e.Kind != scene.Group)) {
			tag := nameTag(e, figure, selected)
			if e.Kind == scene.Character && !selected && screened(sc, frame, i, view.Eye()) {
				tag.Fade, tag.Rank = 0.65, 1
			}
			into.Labels = append(into.Labels, tag)
		}
	}
	if len(options.Selected) > 0 && options.Selected[0] >= 0 && options.Selected[0] < len(frame.Figures) {
		drawWalk(&into.Guides, frame.Figures[options.Selected[0]].Position, options.Path)
	}
	into.Overlay.Add(options.Overlay)
	into.Labels = append(into.Labels, options.Labels...)
	content := screen.Content{Screen: frame.Screen, Subtitles: subtitles(sc, frame, sc.Subtitles != options.OtherSubtitles), Buttons: options.Buttons, Menu: options.Menu}
	into.Screen = append(into.Screen[:0], cmp.Or(options.Screen, &d.layer).Lay(content, options.Size, cmp.Or(options.Scale, 1))...)
}

// crowded reports whether there are so many characters that their name tags would hide them.
func crowded(sc *scene.Scene, frame *scene.Frame) bool {
	const most = 40
	characters := 0
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		if sc.Entities[i].Kind == scene.Character && !frame.Figures[i].Unseen {
			characters++
		}
	}
	return characters > most
}

func visible(e *scene.Entity) bool { return e.Look != nil && e.Look.Model != nil }

// within reports whether an entity is one of some others, or is held by one.
func within(sc *scene.Scene, entity int, others []int) bool {
	for i := entity; i >= 0 && len(others) > 0; i = sc.Entities[i].Parent {
		if slices.Contains(others, i) {
			return true
		}
	}
	return false
}

// distant returns a figure without the placing of its feet, which is most of the cost of posing it, if it is so small in
// the picture that nobody could tell.
func (d *Describer) distant(e *scene.Entity, figure *scene.Figure, view camera.Camera) *scene.Figure {
	const small, smallest = 0.06, 0.045 // of the picture's height
	if figure.Footing.Hold == 0 || figure.Hands.Physique != nil {
		return figure
	}
	size := float64(e.Bounds.Max[1]) / (figure.Position.Sub(view.Eye()).Len() * mgl64.DegToRad(view.Angle))
	if !(size < small) {
		return figure
	}
	d.far = *figure
	d.far.Footing.Hold *= float32(scene.Ease(smallest, small, size))
	return &d.far
}

func (d *Describer) place(o *render.Object, look *scene.Look, figure *scene.Figure, outlined bool) {
	*o = render.Object{
		Model: look.Model, Transform: figure.Placed(look), Hidden: look.Hidden, Tint: look.Tint, Outlined: outlined,
		Joints: o.Joints[:0], Weights: o.Weights[:0], Glows: o.Glows[:0],
	}
	if figure.Posture == (scene.Posture{}) {
		return
	}
	pose := d.pose(look.Model)
	d.poser.Pose(look, figure, pose)
	o.Joints, o.Weights = pose.Matrices(o.Joints), append(o.Weights, pose.Weights...)
	for _, e := range figure.Faces {
		if e.Share >= 0.5 {
			o.Swaps = look.Model.Rig.Faces[e.Face].Swaps
		}
	}
}

// Bounds is the box, in the world, round some entities and all that they hold; with none given, round every one.
func Bounds(sc *scene.Scene, frame *scene.Frame, entities ...int) model.Box {
	box := model.EmptyBox()
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		if len(entities) == 0 || within(sc, i, entities) {
			box = box.Union(camera.OwnBounds(&sc.Entities[i]).Transformed(frame.Figures[i].Matrix()))
		}
	}
	return box
}
