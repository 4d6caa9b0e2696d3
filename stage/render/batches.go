package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/model"
)

// Tally counts the work of drawing models, over all the passes of a frame.
type Tally struct {
	Calls     int // to the driver
	Instances int // of meshes
	Triangles int
}

// Tally is that of the last frame.
func (r *Renderer) Tally() Tally { return r.tally }

// likeness is all that pieces must share to be drawn by one call. They may differ in place, pose and face.
type likeness struct {
	mesh     *loadedMesh
	material *model.Material // nil where only the shape matters
	features features
	cull     uint32
	first    int // index, which tells the level of detail
	dye      mgl32.Vec4
	emissive mgl32.Vec3
	mirrored bool
}

// instance is what surface.vert is told of each piece: three rows of its matrix, and where its skin and morphs are in the poses.
type instance [4][4]float32

// firstInstanceLocation is that of surface.vert.
const firstInstanceLocation = 8

// batch is pieces that are alike, in the order in which they came.
type batch struct {
	likeness
	sample    *piece
	triangles level
	instances []instance
}

// batches is what waits to be drawn in a pass.
type batches struct {
	list   []batch
	find   map[likeness]int
	all    []instance
	buffer uint32
}

// queue adds a piece for flush to draw. It leaves out the faces that cull names, and may stray from its shape by some metres.
func (r *Renderer) queue(p *piece, f features, cull uint32, stray float32) {
	triangles := p.within(stray)
	like := likeness{mesh: p.mesh, features: p.plainer(f, stray), cull: cull, first: triangles.first, mirrored: p.mirrored}
	if f&(depthOnly|withMask) != depthOnly {
		tint, emissive := p.glow.On(p.material, p.dye.Vec3())
		like.material, like.dye, like.emissive = p.material, tint.Vec4(p.dye[3]), emissive
	}
	b := &r.batches
	at, found := b.find[like]
	// What blends must keep its order, so it can only join the piece before it.
	if !found || f&withBlend != 0 && at != len(b.list)-1 {
		if at = len(b.list); at == cap(b.list) {
			b.list = append(b.list, batch{})
		}
		b.list = b.list[:at+1]
		b.list[at], b.find[like] = batch{like, p, triangles, b.list[at].instances[:0]}, at
	}
	b.list[at].instances = append(b.list[at].instances,
		instance{p.toWorld.Row(0), p.toWorld.Row(1), p.toWorld.Row(2), {float32(p.firstRow), float32(p.firstMorph), float32(p.morphCount)}})
}

// flush draws what has been queued, with one call for each batch.
func (r *Renderer) flush() {
	b := &r.batches
	if len(b.list) == 0 {
		return
	}
	b.all = b.all[:0]
	for i := range b.list {
		b.all = append(b.all, b.list[i].instances...)
	}
	fill(gl.ARRAY_BUFFER, &b.buffer, b.all, gl.STREAM_DRAW)
	first := 0
	for i := range b.list {
		r.drawBatch(&b.list[i], first)
		first += len(b.list[i].instances)
		b.list[i] = batch{instances: b.list[i].instances} // lets go of the model
	}
	b.list = b.list[:0]
	clear(b.find)
}

// drawBatch draws one whose instances are in the bound buffer, from first on.
func (r *Renderer) drawBatch(b *batch, first int) {
	fragment := "surface"
	if b.features&byVertex != 0 {
		fragment = "blended"
	}
	shader := r.use("surface", fragment, b.features)
	if b.features&withMorph != 0 {
		b.mesh.morphs.bind(morphsUnit)
		gl.Uniform1i(shader.at("vertexCount"), int32(len(b.sample.source.Positions)))
	}
	if b.material != nil {
		r.setMaterial(shader, b)
	}
	if b.cull == gl.NONE {
		gl.Disable(gl.CULL_FACE)
	} else {
		gl.Enable(gl.CULL_FACE)
		gl.CullFace(b.cull)
	}
	if b.mirrored {
		gl.FrontFace(gl.CW)
	} else {
		gl.FrontFace(gl.CCW)
	}
	gl.BindVertexArray(b.mesh.array)
	const rows, rowBytes = len(instance{}), 16
	for row := range rows {
		gl.VertexAttribPointerWithOffset(firstInstanceLocation+uint32(row), 4, gl.FLOAT, false, int32(rows*rowBytes), uintptr((first*rows+row)*rowBytes))
	}
	//nolint:staticcheck // this call has no form that takes an offset; thin keeps offsets safe to hold as pointers
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(b.triangles.count), gl.UNSIGNED_INT, gl.PtrOffset(4*b.triangles.first), int32(len(b.instances)))
	r.tally.Calls++
	r.tally.Instances += len(b.instances)
	r.tally.Triangles += len(b.instances) * b.triangles.count / 3
}
