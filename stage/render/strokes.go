package render

import (
	"image/color"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
)

// premultiplied returns a colour as the shaders blend it.
func premultiplied(c color.NRGBA) [4]float32 {
	red, green, blue, alpha := c.RGBA()
	return [4]float32{float32(red) / 0xffff, float32(green) / 0xffff, float32(blue) / 0xffff, float32(alpha) / 0xffff}
}

// drawDrawing draws into a target that has some share of the picture's resolution.
func (r *Renderer) drawDrawing(d *Drawing, resolution float64) {
	r.rows = r.rows[:0]
	for _, t := range d.Triangles {
		for _, corner := range t.Corners {
			r.addVertex(r.view.exact.Mul4x1(corner.Vec4(1)), t.Colour, 0, 1)
		}
	}
	for i := range d.Lines {
		r.addLine(&d.Lines[i], resolution)
	}
	if len(r.rows) > 0 {
		r.use("drawing", "drawing", 0)
		r.drawingStream.draw(r.rows, 3)
	}
}

func (r *Renderer) addVertex(clip mgl64.Vec4, colour color.NRGBA, across, reach float64) {
	r.rows = append(r.rows,
		[4]float32{float32(clip[0]), float32(clip[1]), float32(clip[2]), float32(clip[3])},
		premultiplied(colour),
		[4]float32{float32(across), float32(reach)})
}

// addLine makes a line into a strip with soft edges, as core OpenGL has no lines wider than a pixel.
func (r *Renderer) addLine(l *Line, resolution float64) {
	from, to := r.view.exact.Mul4x1(l.From.Vec4(1)), r.view.exact.Mul4x1(l.To.Vec4(1))
	if near := r.view.camera.Near() * 1.01; min(from.W(), to.W()) < near {
		if from.W() > to.W() {
			from, to = to, from
		}
		if to.W() < near {
			return
		}
		from = from.Add(to.Sub(from).Mul((near - from.W()) / (to.W() - from.W())))
	}
	halfWidth, halfHeight := r.view.size.Width*resolution/2, r.view.size.Height*resolution/2
	along := mgl64.Vec2{(to.X()/to.W() - from.X()/from.W()) * halfWidth, (to.Y()/to.W() - from.Y()/from.W()) * halfHeight}
	if along.Len() == 0 {
		return
	}
	reach := max(l.Width*r.view.scale*resolution, 1)/2 + 0.5
	along = along.Normalize().Mul(reach)
	aside := mgl64.Vec4{-along.Y() / halfWidth, along.X() / halfHeight}
	for _, corner := range [6][2]int{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}} {
		end, side := [2]mgl64.Vec4{from, to}[corner[0]], float64(corner[1])
		r.addVertex(end.Add(aside.Mul(side*end.W())), l.Colour, side*reach, reach)
	}
}

// drawMask marks the pixels that outlined objects cover, hidden or not, and returns the box round them.
func (r *Renderer) drawMask() model.Box {
	box := model.EmptyBox()
	for _, p := range r.order {
		if !p.seen || !p.object.Outlined {
			continue
		}
		if box.Empty() {
			if !r.bind(&r.mask, targetShape{width: int32(r.view.size.Width), height: int32(r.view.size.Height), colour: gl.R8}) {
				break
			}
			gl.Clear(gl.COLOR_BUFFER_BIT)
		}
		box = box.Union(p.box)
		r.queueSilhouette(p, p.stray)
	}
	r.flush()
	return box
}

// drawOutline draws a rim round the mask.
func (r *Renderer) drawOutline(box model.Box) {
	width, accent := 2.2*r.view.scale, premultiplied(Accent)
	shader := r.use("screen", "outline", fine.when(r.settings.fine))
	bindTexture(0, r.mask.colourTexture, 0)
	shader.set("colour", accent[:]...)
	shader.set("reach", float32(width/r.view.size.Width), float32(width/r.view.size.Height))
	r.drawRectangle(shader, r.view.rectangle(box, width+2))
}
