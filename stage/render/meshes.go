package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"troupe/runtime/model"
	"troupe/stage/internal/simplify"
)

// loadedMesh is a mesh in the driver's memory.
type loadedMesh struct {
	array   uint32
	buffers []uint32 // the last holds the indices
	morphs  table

	levels  []level               // of detail, from fine to coarse
	thinned chan []simplify.Level // brings them, once

	box        model.Box   // of its vertices, at any morph weights from 0 to 1
	jointBoxes []model.Box // likewise, of those that each joint of its skin moves
	morphReach float32     // the furthest that a morph moves a vertex
}

// mesh uploads a mesh the first time that it is shown, so hidden parts cost nothing.
func (r *Renderer) mesh(m *model.Mesh) *loadedMesh {
	return r.meshes.get(m, r.frames, func() *loadedMesh { return loadMesh(m) })
}

func loadMesh(m *model.Mesh) *loadedMesh {
	loaded := &loadedMesh{}
	gl.GenVertexArrays(1, &loaded.array)
	gl.BindVertexArray(loaded.array)
	// The locations are those of surface.vert.
	attach(loaded, 0, 3, gl.FLOAT, m.Positions)
	attach(loaded, 1, 3, gl.FLOAT, m.Normals)
	attach(loaded, 2, 4, gl.FLOAT, m.Tangents)
	attach(loaded, 3, 2, gl.FLOAT, m.UVs[0])
	attach(loaded, 4, 2, gl.FLOAT, m.UVs[1])
	attach(loaded, 5, 4, gl.FLOAT, m.Colours)
	attach(loaded, 6, 4, gl.UNSIGNED_SHORT, m.Joints)
	attach(loaded, 7, 4, gl.FLOAT, m.Weights)
	for row := range uint32(len(instance{})) { // drawBatch says where they are
		gl.EnableVertexAttribArray(firstInstanceLocation + row)
		gl.VertexAttribDivisor(firstInstanceLocation+row, 1)
	}
	var indices uint32
	fill(gl.ELEMENT_ARRAY_BUFFER, &indices, m.Indices, gl.STATIC_DRAW)
	loaded.buffers = append(loaded.buffers, indices)
	if len(m.Morphs) > 0 {
		loaded.morphs.fill(morphRows(m), gl.STATIC_DRAW)
	}
	loaded.measure(m)
	return loaded
}

func attach[T any](mesh *loadedMesh, location uint32, width int32, kind uint32, values []T) {
	if len(values) == 0 {
		return
	}
	var buffer uint32
	fill(gl.ARRAY_BUFFER, &buffer, values, gl.STATIC_DRAW)
	mesh.buffers = append(mesh.buffers, buffer)
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribPointerWithOffset(location, width, kind, false, 0, 0)
}

func morphRows(m *model.Mesh) [][4]float32 {
	rows := make([][4]float32, 2*len(m.Morphs)*len(m.Positions))
	for k, morph := range m.Morphs {
		own := rows[2*k*len(m.Positions):]
		for i, offset := range morph.Positions {
			own[2*i] = offset.Vec4(0)
		}
		for i, offset := range morph.Normals {
			own[2*i+1] = offset.Vec4(0)
		}
	}
	return rows
}

func (l *loadedMesh) measure(m *model.Mesh) {
	l.box = model.EmptyBox()
	for i, position := range m.Positions {
		reach := model.Box{Min: position, Max: position}
		for _, morph := range m.Morphs {
			if len(morph.Positions) > 0 {
				reach = reach.Add(reach.Min.Add(morph.Positions[i])).Add(reach.Max.Add(morph.Positions[i]))
				l.morphReach = max(l.morphReach, morph.Positions[i].Len())
			}
		}
		l.box = l.box.Union(reach)
		if len(m.Weights) == 0 {
			continue
		}
		for k, joint := range m.Joints[i] {
			if m.Weights[i][k] == 0 {
				continue
			}
			for len(l.jointBoxes) <= int(joint) {
				l.jointBoxes = append(l.jointBoxes, model.EmptyBox())
			}
			l.jointBoxes[joint] = l.jointBoxes[joint].Union(reach)
		}
	}
}

func (l *loadedMesh) free() {
	gl.DeleteVertexArrays(1, &l.array)
	gl.DeleteBuffers(int32(len(l.buffers)), &l.buffers[0])
	l.morphs.free()
}
