package rigging

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// The brushes of a document.Stroke.
const (
	AddBrush    = "add"
	RemoveBrush = "remove"
	SmoothBrush = "smooth"
)

// Paint returns the model with strokes of the brush applied to its skinned parts. Shape must have been told of some.
func (s *Shaped) Paint(strokes []document.Stroke) (*Shaped, diag.List) {
	if len(strokes) == 0 || len(s.Skins) == 0 {
		return s, nil
	}
	out, copied := *s, *s.Model
	out.Model, copied.Parts = &copied, slices.Clone(s.Parts)
	for i := range copied.Parts {
		copied.Parts[i].Meshes = slices.Clone(copied.Parts[i].Meshes)
	}
	var problems diag.List
	owned := map[*model.Mesh]bool{}
	for i := range strokes {
		joint := s.Skeleton.Find(strokes[i].Joint)
		slot := slices.Index(s.Skins[0].Joints, joint)
		if slot < 0 {
			problems.Add(missing(strokes[i].Origin.Key("joint"), "joint", strokes[i].Joint, s.Skeleton.Names))
			continue
		}
		parent := slices.Index(s.Skins[0].Joints, s.Nearest(s.Skeleton.Parents[joint]))
		if parent < 0 {
			parent = slices.Index(s.Skins[0].Joints, slices.Index(s.Skeleton.Parents, joint))
		}
		b := brush{Stroke: &strokes[i], slot: uint16(slot), parent: parent}
		b.apply(b.touch(copied.Parts, owned))
	}
	return &out, problems
}

type brush struct {
	*document.Stroke
	slot   uint16
	parent int // the slot, of its parent or else a child, that takes what is removed from a vertex with no other joint, or -1
}

// dab is a vertex under the brush.
type dab struct {
	mesh   *model.Mesh
	vertex int
	share  float32
}

// touch finds the vertices under a stroke, first making copies of their meshes that may be changed.
// Going over a place twice in one stroke does no more than once, so the speed of the hand makes no difference.
func (b *brush) touch(parts []model.Part, owned map[*model.Mesh]bool) (dabs []dab) {
	radius, box := float32(b.Radius), model.EmptyBox()
	path := make([]segment, len(b.Points))
	for i, p := range b.Points {
		path[i], box = segment{from: scene.Narrow(b.Points[max(i-1, 0)]), to: scene.Narrow(p)}, box.Add(scene.Narrow(p))
		if path[i].to.Sub(path[i].from).Len() > 2*radius { // the pointer slid off one limb on to another
			path[i].from = path[i].to
		}
	}
	for _, part := range parts {
		for k := range part.Meshes {
			for v := 0; v < len(part.Meshes[k].Weights) && part.Skin >= 0; v++ {
				p, least := part.Meshes[k].Positions[v], radius
				if p.Sub(box.Centre()).Len() > box.Size().Len()/2+radius {
					continue
				}
				for _, seg := range path {
					least = min(least, p.Sub(seg.nearest(p)).Len())
				}
				if least >= radius {
					continue
				}
				if mesh := *part.Meshes[k]; !owned[part.Meshes[k]] {
					mesh.Joints, mesh.Weights = slices.Clone(mesh.Joints), slices.Clone(mesh.Weights)
					part.Meshes[k], owned[&mesh] = &mesh, true
				}
				// The inner half of the brush is at full strength.
				dabs = append(dabs, dab{part.Meshes[k], v, float32(b.Strength) * falloff(2*least/radius-1)})
			}
		}
	}
	return dabs
}

func (b *brush) weight(d dab) (weight float32) {
	for k, slot := range d.mesh.Joints[d.vertex] {
		if slot == b.slot {
			weight += d.mesh.Weights[d.vertex][k]
		}
	}
	return weight
}

// mean is the joint's weight round about a vertex, from an even choice of the dabs.
func (b *brush) mean(at dab, dabs []dab) float32 {
	const most = 500
	var sum, total float32
	for i := 0; i < len(dabs); i += len(dabs)/most + 1 {
		near := falloff(dabs[i].mesh.Positions[dabs[i].vertex].Sub(at.mesh.Positions[at.vertex]).Len() / float32(b.Radius))
		sum, total = sum+near*b.weight(dabs[i]), total+near
	}
	if total == 0 {
		return b.weight(at)
	}
	return sum / total
}

func (b *brush) apply(dabs []dab) {
	wanted := make([]float32, len(dabs))
	for i, d := range dabs {
		goal := float32(1)
		switch b.Brush {
		case RemoveBrush:
			goal = 0
		case SmoothBrush:
			goal = b.mean(d, dabs)
		}
		wanted[i] = b.weight(d) + (goal-b.weight(d))*d.share
	}
	for i, d := range dabs {
		var mixed influences
		others := 1 - b.weight(d)
		for k, slot := range d.mesh.Joints[d.vertex] {
			if slot != b.slot && others > 1e-4 {
				mixed.add(slot, d.mesh.Weights[d.vertex][k]/others*(1-wanted[i]))
			}
		}
		if others <= 1e-4 && b.parent >= 0 {
			mixed.add(uint16(b.parent), 1-wanted[i])
		}
		if mixed.add(b.slot, wanted[i]); len(mixed) > 0 {
			d.mesh.Joints[d.vertex], d.mesh.Weights[d.vertex] = mixed.strongest()
		}
	}
}

// Hold is how much of a vertex of a part one of a model's joints moves, from 0 to 1.
func (s *Shaped) Hold(part *model.Part, mesh *model.Mesh, vertex, joint int) (weight float32) {
	if !part.Skinned(mesh) {
		if part.Joint == joint || s.Nearest(part.Joint) == joint {
			return 1
		}
		return 0
	}
	for k, slot := range mesh.Joints[vertex] {
		if s.Skins[part.Skin].Joints[slot] == joint {
			weight += mesh.Weights[vertex][k]
		}
	}
	return mgl32.Clamp(weight, 0, 1)
}
