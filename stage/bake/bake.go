// Package bake turns a stretch of a run into one GLB file with one animation, for Blender and other programs.
// It keeps what the renderer would have been given, so the two agree. It needs no display.
package bake

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/film"
	"troupe/stage/render"
)

// mostBytes bounds the keys, which take several times that while the file is written. A test lowers it.
var mostBytes = 512 << 20

// baker is the state of one GLB.
type baker struct {
	model   model.Model
	staging gltf.Staging
	nodes   []*node // one for each of the model's joints
	clock

	things  map[string]*thing
	looks   []*look
	lamps   map[lampKey]*node
	placed  []*node // the lamps, in order
	grounds map[groundKey]*model.Model
	wardrobe
	warnings []string

	sun, camera *node
	angle       curve
	view        camera.Camera

	describer stage.Describer
	frame     scene.Frame
	described render.Frame
}

// GLB plays a take and returns its file. Warnings say what could not be kept.
func GLB(ctx context.Context, t *film.Take) (data []byte, warnings []string, err error) {
	b := &baker{things: map[string]*thing{}, lamps: map[lampKey]*node{}, grounds: map[groundKey]*model.Model{}, wardrobe: newWardrobe()}
	b.camera = b.addNode("Camera", -1)
	err = t.Play(ctx, func(m *film.Moment) error {
		if !m.Shown {
			return nil
		}
		b.was, b.now = b.now, float32(m.Time)
		if b.keep(m); b.weight() > mostBytes {
			return fmt.Errorf("after %.0f seconds the animation is over %d MB, the most that one bake holds; bake it in shorter stretches, or with fewer frames a second", b.now, mostBytes>>20)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	clip := anim.Clip{Name: cmp.Or(t.Program.Scene().Name, "play"), Duration: b.now}
	for _, n := range b.nodes {
		b.model.Skeleton.Rest, clip.Tracks = append(b.model.Skeleton.Rest, n.rest()), n.tracks(clip.Tracks)
	}
	for _, l := range b.looks {
		for _, face := range l.faces {
			copy(b.model.Skeleton.Weights[l.firstWeight+face.first:], face.values[:face.count])
			clip.Tracks = face.track(clip.Tracks, l.firstWeight+face.first, anim.Weights)
		}
	}
	b.model.Clips = []anim.Clip{clip}
	lens := gltf.Camera{Joint: b.camera.index, Aspect: float32(t.Width) / float32(t.Height), Near: 0.1, Far: 2000, Angle: b.angle.values[0]}
	if zoom := b.angle.track(nil, 0, anim.Weights); zoom != nil {
		lens.Zoom = zoom[0]
	}
	b.staging.Cameras = []gltf.Camera{lens}
	data, err = gltf.WriteStaged(&b.model, b.staging)
	return data, b.warnings, err
}

// weight is the bytes of the keys so far.
func (b *baker) weight() (bytes int) {
	for _, n := range b.nodes {
		bytes += n.translation.bytes() + n.rotation.bytes() + n.scale.bytes()
	}
	for _, l := range b.looks {
		for _, f := range l.faces {
			bytes += f.bytes()
		}
	}
	return bytes
}

func (b *baker) keep(m *film.Moment) {
	// The moment's own frame leaves out a character whose eyes the camera has, and a view would simplify the distant.
	sc := m.Run.Scene()
	m.Run.Frame(m.Between, &b.frame)
	b.describer.Describe(&b.described, sc, &b.frame, camera.Camera{}, stage.Options{})
	objects := b.described.Objects // one for each entity that is seen, in order
	for i := range min(len(sc.Entities), len(b.frame.Figures)) {
		e, figure := &sc.Entities[i], &b.frame.Figures[i]
		if e.Shine != nil {
			b.keepLamp(e, figure)
		}
		if !figure.Unseen && e.Look != nil && e.Look.Model != nil {
			b.keepThing(e.Name, figure.Matrix(), e.Look.Fit, &objects[0])
			objects = objects[1:]
		}
	}
	b.keepSky(sc)
	for _, l := range b.looks {
		l.root.show(b.clock, l.worn)
		l.worn = false
	}
	for _, lamp := range b.placed {
		if lamp.translation.at != b.now { // its scene is over
			b.shine(lamp, mgl32.Vec3{}, mgl32.Vec3{0, -1, 0}, false)
		}
	}
	b.keepCamera(m.View)
}

func (b *baker) keepCamera(view camera.Camera) {
	const turn = 20 // degrees in one frame, past which it is a cut
	right, up, forward := view.Axes()
	_, _, before := b.view.Axes()
	cut := forward.Dot(before) < math.Cos(mgl64.DegToRad(turn)) || view.Eye().Sub(b.view.Eye()).Len() > leap
	b.camera.put(b.clock, cut, anim.Decompose(mgl32.Mat4FromCols(
		scene.Narrow(right).Vec4(0), scene.Narrow(up).Vec4(0), scene.Narrow(forward.Mul(-1)).Vec4(0), scene.Narrow(view.Eye()).Vec4(1))))
	b.angle.add(b.clock, cut, float32(mgl64.DegToRad(view.Angle)))
	b.view = view
}
