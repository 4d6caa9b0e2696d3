package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// restingFrames is for how many a piece must stay as it is, before it is worth keeping its shadow.
const restingFrames = 10

// placing is all that the shadow of a rigid, opaque piece depends on.
type placing struct {
	mesh    *loadedMesh
	levels  int
	toWorld mgl32.Mat4
}

// stillShadows is a shadow map of only what is not moving, from which each frame's is begun.
type stillShadows struct {
	target
	shadow shadow
	sun    mgl32.Vec3
	since  kept[placing, int] // the frame in which each was first seen
	count  int                // of the pieces in the map
	drawn  int                // the frame in which it was
}

// serves reports whether the kept map lies over all that a new one would need to, as finely.
func (s *stillShadows) serves(wanted shadow, sun mgl32.Vec3) bool {
	return s.shadow.active && s.sun == sun && s.shadow.texels == wanted.texels && s.shadow.softness == wanted.softness && s.shadow.blur == wanted.blur &&
		s.shadow.covers.Union(wanted.needs) == s.shadow.covers
}

// markStill finds the pieces that are at rest, and reports whether they are those in the kept map.
func (r *Renderer) markStill() (same bool) {
	s, count, newest := &r.still, 0, 0
	for _, p := range r.order {
		if p.features&(withSkin|withMorph) != 0 || p.material.Alpha != model.Opaque {
			continue
		}
		rested := restingFrames + s.since.get(placing{p.mesh, len(p.mesh.levels), p.toWorld}, r.frames, func() int { return r.frames })
		if p.still = rested <= r.frames; p.still {
			count, newest = count+1, max(newest, rested)
		}
	}
	s.since.drop(r.frames, func(int) {})
	same, s.count = count == s.count && newest <= s.drawn, count
	return same
}

// beginFromStill fills the shadow map with what is at rest. It draws that afresh only if it, or the map's place, has changed.
func (r *Renderer) beginFromStill(shape targetShape) bool {
	s := &r.still
	same, serves := r.markStill(), s.serves(r.shadow, r.view.sky.toSun)
	if serves {
		r.shadow = s.shadow
	}
	if !same || !serves {
		if s.shadow.active = false; !r.bind(&s.target, shape) {
			return false
		}
		s.shadow, s.sun, s.drawn = r.shadow, r.view.sky.toSun, r.frames
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		// Those out of view too, since the camera will move on.
		covered := r.shadow.covers
		r.cast(func(p *piece) bool { return p.still && overlap(moved(p.box, &r.view.sky.toSunSpace), covered) })
	}
	if !r.bind(&r.shadowMap, shape) {
		return false
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.framebuffer)
	gl.BlitFramebuffer(0, 0, shape.width, shape.height, 0, 0, shape.width, shape.height, gl.DEPTH_BUFFER_BIT, gl.NEAREST)
	return true
}

func overlap(a, b model.Box) bool {
	for axis := range 3 {
		if a.Max[axis] < b.Min[axis] || b.Max[axis] < a.Min[axis] {
			return false
		}
	}
	return true
}
