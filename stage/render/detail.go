package render

import (
	"sync"

	"github.com/go-gl/gl/v3.3-core/gl"

	"troupe/runtime/model"
	"troupe/stage/camera"
	"troupe/stage/internal/simplify"
)

// A mesh with fewer triangles than the first gains too little from levels of detail, and one with more than the second
// would take minutes to simplify.
const fewestThinned, mostThinned = 200, 200_000

// thinning lets one mesh be simplified at a time, which leaves the other cores to the play.
var thinning sync.Mutex

// level is a run of a mesh's buffer of indices.
type level struct {
	error        float32 // in the mesh's units
	first, count int
}

// thin begins to make a mesh's levels in the background, or loads them if they are ready. Until then it is drawn whole.
func (l *loadedMesh) thin(m *model.Mesh) {
	if triangles := len(m.Indices) / 3; l.thinned == nil && triangles >= fewestThinned && triangles <= mostThinned {
		thinned := make(chan []simplify.Level, 1)
		l.thinned = thinned
		go func() {
			thinning.Lock()
			defer thinning.Unlock()
			thinned <- simplify.Levels(m)
		}()
	}
	select {
	case levels := <-l.thinned:
		indices := m.Indices[:len(m.Indices):len(m.Indices)]
		for _, each := range levels {
			l.levels = append(l.levels, level{each.Error, len(indices), len(each.Indices)})
			indices = append(indices, each.Indices...)
		}
		gl.BindVertexArray(l.array)
		fill(gl.ELEMENT_ARRAY_BUFFER, &l.buffers[len(l.buffers)-1], indices, gl.STATIC_DRAW)
	default:
	}
}

// chooseDetail settles how far each piece may stray from its true shape: by the quality's pixels, where it is nearest.
func (r *Renderer) chooseDetail() {
	if r.settings.stray == 0 {
		return
	}
	view := r.view.camera
	eye, spread := camera.Rough(view.Eye()), float32(view.PixelSize(view.Target, r.view.size)/view.Distance)
	for _, p := range r.order {
		if p.seen || p.casts {
			p.mesh.thin(p.source)
			p.stray = r.settings.stray * spread * gap(p.box, eye)
		}
	}
}

// within returns the fewest triangles of a piece that stray by no more than some metres.
func (p *piece) within(metres float32) level {
	chosen, own := level{count: len(p.source.Indices)}, metres*p.mesh.box.Size().Len()/p.box.Size().Len()
	for _, each := range p.mesh.levels {
		if each.error <= own {
			chosen = each
		}
	}
	return chosen
}
