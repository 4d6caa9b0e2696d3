package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// drawGround comes after what stands on it, so that only what shows is shaded. Reading the shadow map costs more
// than all the rest of its shader, so only patches where shadows may fall read it; the rest is drawn behind them.
func (r *Renderer) drawGround(frame *Frame) {
	eye, reach := scene.Narrow(r.view.camera.Eye()), float32(r.view.haze)
	if eye.Y() <= r.view.ground {
		return
	}
	draw := func(f features, behind float32) {
		shader, half := r.use("ground", "ground", f|r.view.sky.surface|withGrid.when(frame.Grid)), [2]float64{-1e6, -1e6}
		if frame.hasFloor() {
			half = [2]float64{frame.Floor[0] / 2, frame.Floor[1] / 2}
		}
		shader.set("floorHalf", float32(half[0]), float32(half[1]))
		// Even the patches are pushed back a little, so that a rug or a road laid at the same height wins.
		gl.PolygonOffset(behind, 8*behind)
		r.groundStream.draw(r.rows, 1)
	}
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	defer gl.Disable(gl.POLYGON_OFFSET_FILL)
	if r.shadow.active {
		r.rows = r.rows[:0]
		// An object's pieces lie side by side, and share one patch.
		patch := model.EmptyBox()
		for i := range r.pieces {
			p := &r.pieces[i]
			if p.casts {
				patch = patch.Union(r.view.footprint(p.box))
			}
			if !patch.Empty() && (i+1 == len(r.pieces) || r.pieces[i+1].object != p.object) {
				r.addPatch(patch, 3*r.shadow.blur)
				patch = model.EmptyBox()
			}
		}
		draw(withShadow|r.settings.taps|withLights.when(len(r.lights) > 0), 0.5)
	}
	if r.rows = r.rows[:0]; len(r.lights) > 0 { // and likewise only the patches that lights reach pay for them
		for i := range r.lights {
			r.addPatch(r.lights[i].box(), 0)
		}
		draw(withLights, 1)
	}
	r.rows = r.rows[:0]
	r.addPatch(model.Box{Min: eye, Max: eye}, reach)
	draw(0, 1.5)
}

// addPatch appends two triangles of ground under a box and a margin in metres.
func (r *Renderer) addPatch(box model.Box, margin float32) {
	x0, x1, y, z0, z1 := box.Min.X()-margin, box.Max.X()+margin, r.view.ground, box.Min.Z()-margin, box.Max.Z()+margin
	r.rows = append(r.rows, [][4]float32{{x0, y, z0, 1}, {x0, y, z1, 1}, {x1, y, z1, 1}, {x0, y, z0, 1}, {x1, y, z1, 1}, {x1, y, z0, 1}}...)
}

func (f *Frame) hasFloor() bool { return f.Floor[0] > 0 && f.Floor[1] > 0 }

// drawSky fills whatever nothing else has covered.
func (r *Renderer) drawSky() {
	v := &r.view
	ray := func(x, y float64) mgl32.Vec3 {
		_, _, forward := v.camera.Axes()
		direction := v.camera.Ray(x*v.size.Width, y*v.size.Height, v.size).Direction
		return scene.Narrow(direction.Mul(1 / direction.Dot(forward)))
	}
	// Looking down, the ground covers the whole picture.
	above := float32(v.camera.Eye().Y()) - v.ground
	if top := ray(0, 0).Normalize(); above > 0 && -top.Y()*float32(v.haze) > above {
		return
	}
	centre := ray(0.5, 0.5)
	toRay := mgl32.Mat3FromCols(ray(1, 0.5).Sub(centre), ray(0.5, 0).Sub(centre), centre)
	shader := r.use("screen", "sky", 0)
	gl.UniformMatrix3fv(shader.at("toRay"), 1, false, &toRay[0])
	r.drawRectangle(shader, wholePicture)
}

func (r *Renderer) drawRectangle(shader *program, rectangle [4]float32) {
	shader.set("rectangle", rectangle[:]...)
	gl.BindVertexArray(r.noVertices)
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
}
