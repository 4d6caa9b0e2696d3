package behaviourmodes

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/projects/document"
)

// large returns a graph of some modes with two edges out of each, mostly to modes near it.
func large(modes int) string {
	var text strings.Builder
	text.WriteString("modes:\n")
	for i := range modes {
		fmt.Fprintf(&text, "  - {name: mode_%d, priority: %d, behaviours: [{do: \"walk_to(gate); wait %d\"}]}\n", i, i%5, i%7)
	}
	text.WriteString("edges:\n")
	r := rand.New(rand.NewPCG(1, 2))
	for i := range modes {
		fmt.Fprintf(&text, "  - {from: mode_%d, to: mode_%d, on: success}\n", i, (i+1)%modes)
		fmt.Fprintf(&text, "  - {from: mode_%d, to: mode_%d, when: sees(gate)}\n", i, (i+modes-12+r.IntN(30))%modes)
	}
	return text.String()
}

func openLarge(t testing.TB) (*coretest.Core, *modeCanvas) {
	c, m := open(t)
	c.Must(c.Edit("Fill", func(ch *document.Change) error { return ch.PutText("modes/patrol.yaml", large(200)) }))
	return c, m
}

func TestALargeGraphIsLaidOutAsABlockThatFits(t *testing.T) {
	_, m := openLarge(t)
	d := m.diagram()
	for i, n := range d.Nodes {
		if nodes, _ := d.Touching(n.Box); len(nodes) != 1 || nodes[0] != i {
			t.Fatalf("%s overlaps %v", n.Name, nodes)
		}
	}
	if seen := m.view.Rect(d.Bounds()); seen.W > m.Size().Width || seen.H > m.Size().Height {
		t.Errorf("the graph takes %v of the canvas", seen)
	}
	m.pick(document.Parts{Modes: []string{"mode_150"}})
	if m.reveal(true); m.view.Zoom != 1 || !m.Extent().Has(m.view.ToCanvas(m.boxOf("mode_150").Centre())) {
		t.Errorf("finding a mode gives the view %+v", m.view)
	}
}

// BenchmarkDrag times one move of the pointer among 200 modes and 400 edges: routing, the canvas's objects and its
// picture of the curves. Each drag is 120 moves, two seconds' worth, and the time includes its press and the edit at its end.
func BenchmarkDrag(b *testing.B) {
	for _, run := range []struct {
		name string
		zoom float32
		all  bool
	}{{"whole graph in view", 0, false}, {"half size", 0.5, false}, {"full size", 1, false}, {"all modes", 0, true}} {
		b.Run(run.name, func(b *testing.B) {
			c, m := openLarge(b)
			m.Resize(fyne.NewSize(1200, 600))
			if run.all {
				m.pickAll()
			}
			if run.zoom > 0 {
				at := m.boxOf("mode_100").Centre()
				m.fitted, m.view.Zoom, m.view.Origin = false, run.zoom, fyne.NewPos(600-at.X*run.zoom, 300-at.Y*run.zoom)
			}
			const moves = 120
			var moving time.Duration
			for b.Loop() {
				start := m.view.ToCanvas(m.boxOf("mode_100").Centre())
				e := ui.Event{Kind: ui.Press, Button: ui.Left, At: start, Start: start}
				m.handle(e)
				e.Kind, e.Moved = ui.Drag, true
				began := time.Now()
				for i := range moves {
					e.At = start.AddXY(float32(4+i%60), float32(i%40))
					m.handle(e)
					m.drawGround(1200, 600)
				}
				moving += time.Since(began)
				e.Kind = ui.Release
				m.handle(e)
				b.StopTimer()
				if c.Run("undo"); len(c.Failures) > 0 || !c.Command("redo").Usable() || c.Command("undo").Title() != "Undo Fill" {
					b.Fatalf("the drag was not one step: %v", c.Failures)
				}
				b.StartTimer()
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*moves), "ms/move")
			b.ReportMetric((b.Elapsed()-moving).Seconds()*1000/float64(b.N), "ms/release")
		})
	}
}
