package render

import (
	"sync"

	"github.com/go-gl/gl/v3.3-core/gl"

	"troupe/runtime/model"
	"troupe/runtime/scene"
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
		// The binding takes a level's offset as a pointer, and Go crashes if it finds one from 1 to 4095 on a stack.
		const lowestFirst = 4096 / 4
		indices := make([]uint32, max(len(m.Indices), lowestFirst))
		copy(indices, m.Indices)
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
	eye, spread := scene.Narrow(view.Eye()), float32(view.PixelSize(view.Target, r.view.size)/view.Distance)
	figures := 0
	for _, p := range r.order {
		if p.seen && p.features&withSkin != 0 {
			figures++
		}
	}
	r.crowding = crowding(figures)
	spread *= r.crowding
	for _, p := range r.order {
		if p.seen || p.casts {
			p.mesh.thin(p.source)
			p.stray = r.settings.stray * spread * gap(p.box, eye)
		}
	}
}

// crowding is how many times as far shapes may stray when so many skinned meshes are in view. A crowd's time goes on
// vertices, which a lower resolution does not save. It rises in steps, so that one who walks into view seldom changes the rest.
func crowding(meshes int) float32 { return 1 + 0.5*float32(min(meshes/100, 4)) }

// plainer takes out of a piece's features what would move its vertices by no more than about some metres:
// its morphs, and then the blending of joints.
func (p *piece) plainer(f features, metres float32) features {
	if metres == 0 || f&(withSkin|withMorph) == 0 {
		return f
	}
	const blended = 0.015 // of a figure's size: about what blending rounds off a bent knee
	share := metres / p.box.Size().Len()
	f &^= withMorph.when(p.mesh.morphReach <= share*p.mesh.box.Size().Len())
	return f | oneJoint.when(f&(withSkin|withMorph) == withSkin && share >= blended)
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
