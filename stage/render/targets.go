package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// targetShape is what a target holds. A format of 0 leaves that buffer out.
type targetShape struct {
	width, height, samples int32
	colour, depth          uint32
}

// target is something to draw into, and to read as a texture unless it is multisampled.
type target struct {
	targetShape
	framebuffer                 uint32
	colourTexture, depthTexture uint32
}

// bind draws into the target from now on, remaking it if its shape has changed. It reports whether it can be used.
func (t *target) bind(shape targetShape) bool {
	if t.targetShape != shape {
		t.free()
		t.targetShape = shape
		gl.GenFramebuffers(1, &t.framebuffer)
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
		if shape.colour != 0 {
			t.colourTexture = t.attach(gl.COLOR_ATTACHMENT0, shape.colour, gl.RGBA)
		} else {
			gl.DrawBuffer(gl.NONE)
			gl.ReadBuffer(gl.NONE)
		}
		if shape.depth != 0 {
			t.depthTexture = t.attach(gl.DEPTH_ATTACHMENT, shape.depth, gl.DEPTH_COMPONENT)
		}
		if gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
			t.free()
			return false
		}
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, shape.width, shape.height)
	return true
}

func (t *target) attach(point, format, layout uint32) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.ActiveTexture(gl.TEXTURE0)
	if t.samples > 0 {
		gl.BindTexture(gl.TEXTURE_2D_MULTISAMPLE, texture)
		gl.TexImage2DMultisample(gl.TEXTURE_2D_MULTISAMPLE, t.samples, format, t.width, t.height, true)
	} else {
		gl.BindTexture(gl.TEXTURE_2D, texture)
		gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format), t.width, t.height, 0, layout, gl.UNSIGNED_BYTE, nil)
		setFilter(gl.LINEAR)
		if layout == gl.DEPTH_COMPONENT {
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
		}
		gl.BindTexture(gl.TEXTURE_2D, 0)
	}
	gl.FramebufferTexture(gl.FRAMEBUFFER, point, texture, 0)
	return texture
}

// setFilter sets up the bound texture as one with no mipmaps that does not repeat.
func setFilter(filter int32) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
}

// copyTo stretches the target's colours over another framebuffer.
func (t *target) copyTo(framebuffer uint32, width, height int32) {
	filter := uint32(gl.LINEAR)
	if width == t.width && height == t.height {
		filter = gl.NEAREST
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
	gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, filter)
}

func (t *target) free() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.colourTexture)
	gl.DeleteTextures(1, &t.depthTexture)
	*t = target{}
}

// fill replaces the contents of a buffer, making it if id is 0, and leaves it bound.
func fill[T any](kind uint32, id *uint32, data []T, usage uint32) {
	if *id == 0 {
		gl.GenBuffers(1, id)
	}
	gl.BindBuffer(kind, *id)
	var one T
	gl.BufferData(kind, len(data)*int(unsafe.Sizeof(one)), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// table is an array of four-float rows that a vertex shader can index, of nearly any length.
type table struct{ buffer, texture uint32 }

func (t *table) fill(rows [][4]float32, usage uint32) {
	fill(gl.TEXTURE_BUFFER, &t.buffer, rows, usage)
	if t.texture == 0 {
		gl.GenTextures(1, &t.texture)
	}
	t.bind(posesUnit)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, t.buffer)
}

func (t *table) bind(unit uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_BUFFER, t.texture)
}

func (t *table) free() {
	gl.DeleteTextures(1, &t.texture)
	gl.DeleteBuffers(1, &t.buffer)
}

// bindTexture puts a picture in a unit. A sampler of 0 uses the texture's own settings.
func bindTexture(unit, texture, sampler uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.BindSampler(unit, sampler)
}

// stream draws triangles whose vertices are made afresh each time, each of some four-float attributes.
type stream struct{ array, buffer uint32 }

func (s *stream) draw(rows [][4]float32, attributes int) {
	if len(rows) == 0 {
		return
	}
	if s.array == 0 {
		gl.GenVertexArrays(1, &s.array)
	}
	gl.BindVertexArray(s.array)
	fill(gl.ARRAY_BUFFER, &s.buffer, rows, gl.STREAM_DRAW)
	for i := range attributes {
		gl.EnableVertexAttribArray(uint32(i))
		gl.VertexAttribPointerWithOffset(uint32(i), 4, gl.FLOAT, false, int32(16*attributes), uintptr(16*i))
	}
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(rows)/attributes))
}
