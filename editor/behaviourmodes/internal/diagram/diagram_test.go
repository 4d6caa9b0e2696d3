package diagram

import (
	"fmt"
	"image"
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"troupe/editor/ui"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(ui.Dark)
	os.Exit(m.Run())
}

func placed(name string, x, y float32) Node {
	return Node{Name: name, Placed: true, Box: ui.Rect{X: x, Y: y}}
}

func TestLabelsBetweenTheSameModesStayApart(t *testing.T) {
	for name, second := range map[string]Node{"beside": placed("b", 420, 0), "under": placed("b", 0, 220), "aslant": placed("b", 330, 160)} {
		for count := 1; count <= 4; count++ {
			d := Diagram{Nodes: []Node{placed("a", 0, 0), second}}
			for i := range count {
				d.Links = append(d.Links, Link{From: i % 2, To: 1 - i%2, Label: "not sees(?who)"})
			}
			d.Links = append(d.Links, Link{Label: "after 1 s"}, Link{Label: "on failure"})
			d.Arrange()
			for i, l := range d.Links {
				if got := d.At(l.Tag.Centre()); got != (Hit{OnLink, i}) {
					t.Errorf("%s, %d links: a click on label %d finds %v", name, count, i, got)
				}
				if tip := l.Path[len(l.Path)-1]; !d.Nodes[l.To].Box.Inset(-4, -4).Has(tip) || d.Nodes[l.To].Box.Has(tip) {
					t.Errorf("%s, %d links: arrow %d ends at %v, off its mode's border", name, count, i, tip)
				}
				for k, other := range d.Links[:i] {
					if overlap(l.Tag, other.Tag) {
						t.Errorf("%s, %d links: labels %d and %d overlap", name, count, k, i)
					}
				}
			}
		}
	}
}

func TestALinkGoesRoundAModeInItsWay(t *testing.T) {
	d := Diagram{Nodes: []Node{placed("a", 0, 0), placed("b", 300, 0), placed("c", 600, 0)}, Links: []Link{{From: 0, To: 2, Label: "x"}}}
	d.Arrange()
	for _, p := range d.Links[0].Path {
		if d.Nodes[1].Box.Has(p) {
			t.Fatalf("the link passes through the middle mode at %v", p)
		}
	}
}

func TestAnyGraphIsLaidOutWithoutOverlapAndCanBeDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := Diagram{Nodes: []Node{{Name: "any", Kind: Any}}}
		for i := range rapid.IntRange(0, 7).Draw(t, "modes") {
			d.Nodes = append(d.Nodes, Node{Name: fmt.Sprint("mode", i), Start: i == 0, Lines: make([]string, i)})
		}
		node := rapid.IntRange(0, len(d.Nodes)-1)
		for range rapid.IntRange(0, 10).Draw(t, "edges") {
			d.Links = append(d.Links, Link{From: node.Draw(t, "from"), To: node.Draw(t, "to"), Label: "after 2 s"})
		}
		d.Arrange()
		for i, n := range d.Nodes {
			if d.At(n.Box.Centre()) != (Hit{OnNode, i}) || d.At(n.Port()) != (Hit{OnPort, i}) {
				t.Fatalf("%s is covered", n.Name)
			}
		}
		view := ui.View{Origin: fyne.NewPos(rapid.Float32Range(-900, 300).Draw(t, "x"), -20), Zoom: 1.5}
		d.Ground(image.NewRGBA(image.Rect(0, 0, 300, 200)), view, 1, Marks{})
	})
}
