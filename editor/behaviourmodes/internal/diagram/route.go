package diagram

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

const (
	cellSide  = 128
	treadSide = 16
	aLabel    = -1 // in place of a node's index
)

type cell struct{ x, y int32 }

func cellOf(x, y, side float32) cell {
	return cell{int32(math.Floor(float64(x / side))), int32(math.Floor(float64(y / side)))}
}

type obstacle struct {
	box  ui.Rect
	node int
}

// field is what a link should keep clear of, filed by place so that a large graph costs no more for each link.
type field struct {
	cells   map[cell][]obstacle
	trodden map[cell]bool // by the links' paths
	under   *field        // more of the same, which is never added to; may be nil
}

func newField(under *field) *field {
	return &field{cells: map[cell][]obstacle{}, trodden: map[cell]bool{}, under: under}
}

func (f *field) add(box ui.Rect, node int) {
	if box = box.Inset(-2, -2); node != aLabel {
		box = box.Inset(-6, -4)
	}
	first, last := cellOf(box.X, box.Y, cellSide), cellOf(box.X+box.W, box.Y+box.H, cellSide)
	for x := first.x; x <= last.x; x++ {
		for y := first.y; y <= last.y; y++ {
			f.cells[cell{x, y}] = append(f.cells[cell{x, y}], obstacle{box, node})
		}
	}
}

func (f *field) addLink(l *Link) {
	f.add(l.Tag, aLabel)
	for _, p := range l.Path {
		f.trodden[cellOf(p.X, p.Y, treadSide)] = true
	}
}

func (f *field) pathCost(l *Link, path []fyne.Position) (cost float32) {
	for ; f != nil; f = f.under {
		var last ui.Rect
		for _, p := range path {
			for _, o := range f.cells[cellOf(p.X, p.Y, cellSide)] {
				if o.node == l.From || o.node == l.To || o.box == last || !o.box.Has(p) {
					continue
				}
				if last, cost = o.box, cost+3; o.node != aLabel {
					cost += 37
				}
			}
		}
	}
	return cost
}

func (f *field) tagCost(tag ui.Rect) float32 {
	var onNode, onLabel, onPath float32
	first, last := cellOf(tag.X, tag.Y, cellSide), cellOf(tag.X+tag.W, tag.Y+tag.H, cellSide)
	for ; f != nil; f = f.under {
		for x := first.x; x <= last.x; x++ {
			for y := first.y; y <= last.y; y++ {
				for _, o := range f.cells[cell{x, y}] {
					switch {
					case !overlap(o.box, tag):
					case o.node == aLabel:
						onLabel = 100
					default:
						onNode = 70
					}
				}
			}
		}
		for x := tag.X; x < tag.X+tag.W && onPath == 0; x += treadSide {
			if f.trodden[cellOf(x, tag.Centre().Y, treadSide)] {
				onPath = 2
			}
		}
	}
	return onNode + onLabel + onPath
}

// pair is the two nodes that a link joins, whichever way it runs.
type pair [2]int

func (l *Link) pair() pair { return pair{min(l.From, l.To), max(l.From, l.To)} }

// twins lists the links between each two nodes, in order.
func (d *Diagram) twins() map[pair][]int {
	twins := map[pair][]int{}
	for i := range d.Links {
		p := d.Links[i].pair()
		twins[p] = append(twins[p], i)
	}
	return twins
}

// route gives each of some links in turn the gentlest curve that keeps clear of the field, and adds it to that.
func (d *Diagram) route(links []int, f *field, allTwins map[pair][]int) {
	for _, i := range links {
		l := &d.Links[i]
		from, to, twins := d.Nodes[l.From].Box, d.Nodes[l.To].Box, allTwins[l.pair()]
		earlier := twins[:slices.Index(twins, i)]
		least, best := float32(math.Inf(1)), *l
		for try := range 14 + 2*len(twins) {
			// The bends go 0, 1, -1, 2, -2 and so on. An even number of twins lies evenly about the straight way.
			steps := float32((try + 1) / 2 * (try%2*2 - 1))
			bend := 2 * bendStep * steps
			if len(twins)%2 == 0 {
				bend -= bendStep
			}
			cost := float32(try)
			if cost >= least {
				break
			}
			var path []fyne.Position
			switch {
			case l.From != l.To:
				path = bent(from, to, bend)
			case try == 0:
				continue
			default:
				path = loop(from, 40*steps)
			}
			cost += f.pathCost(l, path)
			for _, twin := range earlier {
				if length(d.Links[twin].Path[curveSteps/2].Subtract(path[curveSteps/2])) < bendStep {
					cost += 200
				}
			}
			for k, along := range []float32{0.5, 0.36, 0.64, 0.24, 0.76} {
				if cost+float32(k)/2 >= least {
					break
				}
				tag := ui.Around(path[int(along*curveSteps)], 0).Middle(l.Tag.W, l.Tag.H)
				if total := cost + float32(k)/2 + f.tagCost(tag); total < least {
					least, best.Path, best.Tag = total, path, tag
				}
			}
		}
		*l = best
		f.addLink(l)
	}
}
