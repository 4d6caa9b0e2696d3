package render

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// penumbra is the radius, in metres, by which a shadow's edge is blurred where the map is fine enough.
const penumbra = 0.03

// shadow is how the frame's shadow map lies over the world.
type shadow struct {
	active        bool
	toClip, toMap mgl32.Mat4
	softness      mgl32.Vec2 // the blur's radius, in the map's coordinates
	blur          float32    // the same, in metres
	texels        float32
	covers, needs model.Box // as the sun sees them: all of the map, and the part that must be in it
}

// footprint is the patch of ground on which a box's shadow may fall.
func (v *view) footprint(box model.Box) model.Box {
	patch, toSun, ground := model.EmptyBox(), v.sky.toSun, v.ground
	for _, y := range [2]float32{box.Min.Y(), box.Max.Y()} {
		slide := toSun.Mul(-max(y-ground, 0) / toSun.Y())
		patch = patch.Add(box.Min.Add(slide)).Add(box.Max.Add(slide))
	}
	patch.Min[1], patch.Max[1] = ground, ground
	return patch
}

// nearView bounds, as the sun sees it, the part of the view that is above the ground and near enough for shadows.
func (v *view) nearView() model.Box {
	reach := 3*v.camera.Distance + 25
	box := model.EmptyBox().Add(model.Point(&v.sky.toSunSpace, scene.Narrow(v.camera.Eye())))
	const rows = 16
	for i := range 3 * (rows + 1) {
		ray := v.camera.Ray(v.size.Width*float64(i%3)/2, v.size.Height*float64(i/3)/rows, v.size)
		length := reach
		if toGround := (float64(v.ground) - ray.Origin.Y()) / ray.Direction.Y(); toGround > 0 {
			length = min(length, toGround)
		}
		box = box.Add(model.Point(&v.sky.toSunSpace, scene.Narrow(ray.At(length))))
	}
	return box
}

// fitShadow lays a map of some texels over what both casts shadows and is in view. Its size changes only in steps
// and it moves by whole texels, so the edges of still shadows do not crawl as other things move.
func (v *view) fitShadow(casters, inView model.Box, texels float32) shadow {
	s := shadow{active: !casters.Empty(), texels: texels, needs: casters}
	var low, size [2]float32
	for axis := range 2 {
		from, to := max(casters.Min[axis], inView.Min[axis]), min(casters.Max[axis], inView.Max[axis])
		if from >= to {
			return shadow{}
		}
		wanted := float64(to-from)*1.1 + 8*penumbra
		size[axis] = float32(math.Exp2(math.Ceil(2*math.Log2(wanted)) / 2))
		texel := size[axis] / texels
		low[axis] = texel * float32(math.Floor(float64((from+to-size[axis])/2/texel)))
		fade := size[axis]/33 + penumbra // as in light.glsl
		s.needs.Min[axis], s.needs.Max[axis] = from-fade, to+fade
	}
	// A blur of many texels would show its few samples as steps, and one of under a texel the texels.
	coarsest := max(size[0], size[1]) / texels
	s.blur = mgl32.Clamp(penumbra, 1.3*coarsest, 3*coarsest)
	s.softness = mgl32.Vec2{s.blur / size[0], s.blur / size[1]}
	near, far := float32(math.Floor(float64(-casters.Max.Z())))-1, float32(math.Ceil(float64(-casters.Min.Z())))+1
	s.covers = model.Box{Min: mgl32.Vec3{low[0], low[1], -far}, Max: mgl32.Vec3{low[0] + size[0], low[1] + size[1], -near}}
	s.toClip = mgl32.Ortho(low[0], low[0]+size[0], low[1], low[1]+size[1], near, far).Mul4(v.sky.toSunSpace)
	s.toMap = mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5)).Mul4(s.toClip)
	return s
}

func (r *Renderer) drawShadowMap() {
	casters, size := model.EmptyBox(), r.settings.shadowSize
	for _, p := range r.order {
		if p.casts {
			casters = casters.Union(moved(p.box, &r.view.sky.toSunSpace))
		}
	}
	// A lone character needs far fewer texels than a street, and a smaller map is quicker and softer.
	inView := r.view.nearView()
	for r.shadow = r.view.fitShadow(casters, inView, float32(size)); size > 256 && r.shadow.active && r.shadow.blur < penumbra; {
		size /= 2
		r.shadow = r.view.fitShadow(casters, inView, float32(size))
	}
	switch shape := (targetShape{width: size, height: size, depth: gl.DEPTH_COMPONENT32F}); {
	case !r.shadow.active:
		return
	case r.settings.fine: // a still owes nothing to the frames before it
		if !r.bind(&r.shadowMap, shape) {
			return
		}
		gl.Clear(gl.DEPTH_BUFFER_BIT)
	case !r.beginFromStill(shape):
		return
	}
	r.cast(func(p *piece) bool { return p.casts && !p.still })
	bindTexture(shadowUnit, r.shadowMap.depthTexture, 0)
}

// cast draws some of the pieces into the bound shadow map.
func (r *Renderer) cast(chosen func(*piece) bool) {
	r.begin(&r.shadow.toClip)
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(1.5, 64)
	stray := min(2*r.settings.stray, 0.7) * r.shadow.blur // which hides it
	for _, p := range r.order {
		switch {
		case !chosen(p):
		case p.still: // the camera may come nearer while this is kept
			r.queueSilhouette(p, stray)
		default: // in a crowd, shadows run together
			r.queueSilhouette(p, max(r.crowding*p.stray, stray))
		}
	}
	r.flush()
	gl.Disable(gl.POLYGON_OFFSET_FILL)
}
