package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
)

// Outlook answers Clear for many rays from one eye, having looked once for the fixed blocks round it. It is scratch space.
type Outlook struct {
	world  *World
	eye    mgl64.Vec3
	items  []int
	blocks []silhouette
	wide   bool // there is too much about to list
}

// silhouette is an upright cylinder round a block, from the eye.
type silhouette struct {
	x, z, radius, top float64
	item              int
}

// From prepares for so many rays from an eye, none of which goes further than reach along any axis.
func (o *Outlook) From(w *World, eye mgl64.Vec3, reach float64, rays int) {
	const fewRays, manyBlocks = 8, 32
	around := geom.Box{Min: eye, Max: eye}.Grown(reach)
	if o.world, o.eye, o.wide = w, eye, rays < fewRays || len(w.ground.Triangles) > 0 || w.solids().Crowded(around, manyBlocks); o.wide {
		return
	}
	o.items, o.blocks = w.solids().SomeWithin(around, manyBlocks+1, o.items[:0]), o.blocks[:0]
	if o.wide = len(o.items) > manyBlocks; o.wide {
		return
	}
	for _, item := range o.items {
		if b := &w.ground.Blocks[item]; !w.lifted(w.owners[item]) {
			o.blocks = append(o.blocks, silhouette{b.Centre[0] - eye[0], b.Centre[2] - eye[2], math.Sqrt(b.Half[0]*b.Half[0]+b.Half[2]*b.Half[2]) + b.Round + 1e-6, b.Top(), item})
		}
	}
}

// Clear is World.Clear from the eye.
func (o *Outlook) Clear(to mgl64.Vec3, except int) bool {
	w := o.world
	if o.wide {
		return w.Clear(o.eye, to, except)
	}
	span, low := to.Sub(o.eye), min(o.eye[1], to[1])
	length := math.Sqrt(span[0]*span[0] + span[2]*span[2])
	for i := range o.blocks {
		s := &o.blocks[i]
		slack, along := s.radius*length, s.x*span[0]+s.z*span[2]
		if s.top < low || math.Abs(s.x*span[2]-s.z*span[0]) > slack || along < -slack || along > length*length+slack {
			continue
		}
		if owner := w.owners[s.item]; owner < 0 || owner != except {
			if _, meets := w.ground.Blocks[s.item].Meets(o.eye, span); meets {
				return false
			}
		}
	}
	return len(w.loose.entities) == 0 || 0 > w.loose.index.First(o.eye, span, func(item int) bool {
		_, meets := w.meetsLoose(w.loose.entities[item], o.eye, span, except)
		return meets
	})
}
