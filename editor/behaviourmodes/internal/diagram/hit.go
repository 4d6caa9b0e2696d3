package diagram

import (
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// Part is a kind of thing on the sheet.
type Part uint8

// The things that a point can be on.
const (
	Nothing Part = iota
	OnNode
	OnPort
	OnLink
	OnHead // of a link's arrow
	OnTail
)

// Hit is a part of a node or of a link, by its index in the diagram.
type Hit struct {
	Part  Part
	Index int
}

// IsNode reports whether the hit is on some part of a node.
func (h Hit) IsNode() bool { return h.Part == OnNode || h.Part == OnPort }

// IsLink reports whether the hit is on some part of a link.
func (h Hit) IsLink() bool { return h.Part >= OnLink }

// EndAt returns the end of a link that is at a point, if one is.
func (d *Diagram) EndAt(link int, p fyne.Position) Hit {
	switch path := d.Links[link].Path; {
	case length(path[len(path)-1].Subtract(p)) <= portReach+2:
		return Hit{OnHead, link}
	case length(path[0].Subtract(p)) <= portReach:
		return Hit{OnTail, link}
	}
	return Hit{}
}

// At returns what is uppermost at a point of the sheet.
func (d *Diagram) At(p fyne.Position) Hit {
	for i, n := range slices.Backward(d.Nodes) {
		if n.Kind != Note && length(n.Port().Subtract(p)) <= portReach {
			return Hit{OnPort, i}
		}
		if n.Box.Has(p) || n.Fault.Text != "" && faultSpot(n.Box).Has(p) {
			return Hit{OnNode, i}
		}
	}
	for i, l := range d.Links {
		if l.Tag.Has(p) || l.Fault.Text != "" && faultSpot(l.Tag).Has(p) {
			return Hit{OnLink, i}
		}
	}
	for i, l := range d.Links {
		if end := d.EndAt(i, p); end.Part != Nothing {
			return end
		}
		for k := 1; k < len(l.Path); k++ {
			if toSegment(p, l.Path[k-1], l.Path[k]) <= 6 {
				return Hit{OnLink, i}
			}
		}
	}
	return Hit{}
}

// Touching lists the nodes that a rectangle touches, and the links whose labels it does.
func (d *Diagram) Touching(r ui.Rect) (nodes, links []int) {
	for i, n := range d.Nodes {
		if overlap(r, n.Box) {
			nodes = append(nodes, i)
		}
	}
	for i, l := range d.Links {
		if overlap(r, l.Tag) {
			links = append(links, i)
		}
	}
	return nodes, links
}

// PortNear returns the nearest dot within reach of a point.
func (d *Diagram) PortNear(p fyne.Position, reach float32) (found Hit) {
	for i := range d.Nodes {
		if off := length(d.Nodes[i].Port().Subtract(p)); d.Nodes[i].Kind != Note && off <= reach {
			found, reach = Hit{OnPort, i}, off
		}
	}
	return found
}

// NodeNear returns the nearest node within reach of a point that passes a test, and is no note.
func (d *Diagram) NodeNear(p fyne.Position, reach float32, wanted func(node int) bool) (found Hit) {
	for i, n := range d.Nodes {
		off := length(fyne.NewPos(max(n.Box.X-p.X, 0, p.X-n.Box.X-n.Box.W), max(n.Box.Y-p.Y, 0, p.Y-n.Box.Y-n.Box.H)))
		if n.Kind != Note && off <= reach && wanted(i) {
			found, reach = Hit{OnNode, i}, off
		}
	}
	return found
}
