package bake

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// white is the lux that light a white surface fully, as Blender reckons.
const white = 683 * math.Pi

type groundKey struct {
	floor             [2]float64
	colour, surrounds mgl32.Vec3
}

type lampKey struct {
	name  string
	shine scene.Shine
}

// keepSky keeps the ground and the sun, which the renderer draws by itself.
func (b *baker) keepSky(sc *scene.Scene) {
	sky := render.SkyOrDay(sc.Sky)
	key := groundKey{sc.Floor, sky.Floor, sky.Surrounds}
	if b.grounds[key] == nil {
		b.grounds[key] = ground(key)
	}
	// No entity's name has a space.
	b.keepThing("The ground", mgl32.Ident4(), mgl32.Ident4(), &render.Object{Model: b.grounds[key], Transform: mgl32.Ident4(), Tint: mgl32.Vec3{1, 1, 1}})
	if b.sun == nil { // a sun cannot be put out, so the first scene's is the only one
		b.sun = b.addLight("The sun", gltf.Light{Sun: true, Colour: sky.Sun, Intensity: white})
		b.shine(b.sun, sky.ToSun.Mul(20), sky.ToSun.Mul(-1), true)
	}
}

// ground is a floor and what surrounds it, each a little lower than what may lie on it.
func ground(key groundKey) *model.Model {
	m := &model.Model{Skeleton: anim.Skeleton{Names: []string{"plane"}, Parents: []int{-1}, Rest: []anim.Transform{anim.Identity()}}}
	add := func(name string, colour mgl32.Vec3, x, y, z float32) {
		m.Parts = append(m.Parts, model.Part{Name: name, Skin: -1, Meshes: []*model.Mesh{{
			Positions: []mgl32.Vec3{{-x, y, -z}, {-x, y, z}, {x, y, z}, {x, y, -z}}, Normals: slices.Repeat([]mgl32.Vec3{{0, 1, 0}}, 4),
			Indices: []uint32{0, 1, 2, 0, 2, 3}, Material: len(m.Materials)}}})
		m.Materials = append(m.Materials, model.Matte(name, colour))
	}
	const beyond = 200 // metres
	x, z := float32(key.floor[0]/2), float32(key.floor[1]/2)
	if x > 0 && z > 0 {
		add("floor", key.colour, x, -0.003, z)
	}
	add("surrounds", key.surrounds, x+beyond, -0.03, z+beyond)
	return m
}

func (b *baker) addLight(name string, l gltf.Light) *node {
	n := b.addNode(name, -1)
	if strength := slices.Max(l.Colour[:]); strength > 0 {
		l.Colour, l.Intensity = l.Colour.Mul(1/strength), l.Intensity*strength
	}
	l.Joint = n.index
	b.staging.Lights = append(b.staging.Lights, l)
	return n
}

func (b *baker) keepLamp(e *scene.Entity, figure *scene.Figure) {
	s, on := e.Shine, !figure.Unseen
	if i := slices.IndexFunc(e.Moving, func(p scene.MovingPart) bool { return p.Motion == scene.Glows }); i >= 0 {
		on = on && figure.Moved[i] >= 0.5
	}
	key := lampKey{e.Name, *s}
	lamp := b.lamps[key]
	if lamp == nil {
		// The renderer's light fades over its range, and glTF's with the square of distance. They agree a third of the way.
		l := gltf.Light{Colour: s.Colour, Intensity: float32(white * s.Range * s.Range / 9), Range: float32(s.Range)}
		if s.Angle < 360 {
			l.Cone = mgl32.DegToRad(float32(s.Angle / 2))
		}
		lamp = b.addLight(e.Name+":light", l)
		if b.lamps[key], b.placed = lamp, append(b.placed, lamp); b.now > 0 {
			lamp.translation.add(clock{}, true, outOfSight[:]...)
		}
	}
	place := figure.Matrix()
	b.shine(lamp, model.Point(&place, s.From), scene.Narrow(figure.Rotation.Rotate(camera.Ahead(s.Tilt))), on)
}

// outOfSight is where a light waits while it is out, since glTF cannot switch one.
var outOfSight = mgl32.Vec3{0, -10000, 0}

func (b *baker) shine(lamp *node, at, towards mgl32.Vec3, on bool) {
	t := anim.Identity()
	if t.Translation, t.Rotation = at, mgl32.QuatBetweenVectors(mgl32.Vec3{0, 0, -1}, towards); !on {
		t.Translation = outOfSight
	}
	keys := lamp.translation.values
	lamp.put(b.clock, len(keys) > 0 && t.Translation.Sub(mgl32.Vec3(keys[len(keys)-3:])).Len() > leap, t)
}
