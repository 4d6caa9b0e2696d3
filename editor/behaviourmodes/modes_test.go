package behaviourmodes

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"troupe/editor/behaviourmodes/internal/diagram"
	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/projects/document"
)

func open(t testing.TB) (*coretest.Core, *modeCanvas) {
	test.NewTempApp(t).Settings().SetTheme(ui.Dark)
	c := coretest.Yard(t)
	c.Select(core.OfEntity("guard"))
	m := newCanvas(c.Core)
	c.Register(m.commands()...)
	c.SetWorkspace(id)
	m.Resize(fyne.NewSize(900, 300))
	return c, m
}

func (m *modeCanvas) pull(from, to fyne.Position, end ui.EventKind) {
	from, to = m.view.ToCanvas(from), m.view.ToCanvas(to)
	e := ui.Event{Kind: ui.Press, Button: ui.Left, At: from, Start: from}
	m.handle(e)
	e.Kind, e.Moved = ui.Drag, true
	for _, e.At = range []fyne.Position{from.AddXY(9, 9), to} {
		m.handle(e)
	}
	e.Kind = end
	m.handle(e)
}

func TestMovingAModeIsOneStepAndLeavesTheOthers(t *testing.T) {
	c, m := open(t)
	first, second := m.diagram().Nodes[0].Box, m.diagram().Nodes[1].Box
	if m.pull(first.Centre(), first.Centre().AddXY(0, 90), ui.Cancel); c.Dirty() || m.diagram().Nodes[0].Box != first {
		t.Fatal("a cancelled drag moved the mode")
	}
	m.pull(first.Centre(), first.Centre().AddXY(300, 90), ui.Release)
	if moved, other := m.diagram().Nodes[0].Box, m.diagram().Nodes[1].Box; moved.Y != first.Y+90 || int(other.X+0.5) != int(second.X+0.5) || other.Y != second.Y {
		t.Errorf("the modes went from %v and %v to %v and %v", first, second, moved, other)
	}
	if c.Run("undo"); c.Dirty() {
		t.Error("the drag took more than one step")
	}
}

func TestLinking(t *testing.T) {
	for _, link := range []struct {
		from, to int
		want     string
	}{{1, 0, "{from: rest, to: go}"}, {2, 1, "{from: any, to: rest}"}, {0, 0, "{from: go, to: go}"}, {0, 2, ""}} {
		c, m := open(t)
		m.pull(m.diagram().Nodes[link.from].Port(), m.diagram().Nodes[link.to].Box.Centre(), ui.Release)
		text := c.Snapshot().Text("modes/patrol.yaml")
		if refused := link.want == ""; !strings.Contains(text, link.want) || refused != (c.Failures != nil) || refused == c.Dirty() {
			t.Errorf("%+v: failures %v, and the graph is\n%s", link, c.Failures, text)
		}
	}
}

func TestPropertiesReachTheGraph(t *testing.T) {
	for _, test := range []struct{ mode, id, typed, want string }{
		{"go", "name", "walk", "from: walk"},
		{"go", "priority", "2,5", "priority: 2.5"},
		{"rest", "start", "on", "start: rest"},
		{"go", "enter", "think(1)", "think(1)"},
		{"go", "behaviours/0/once", "on", "once: true"},
		{"go", "behaviours/1/do", "wander()", "wander()"},
		{"go", "behaviour 1", "!Remove", "{name: go}"},
		{"", "when", "sees(gate)", "sees(gate)"},
		{"", "after", "3", "after: 3"},
		{"", "on", "", "to: rest}"},
		{"", "from", "any", "from: any"},
	} {
		c, m := open(t)
		if c.Select(c.OfEdge(0)); test.mode != "" {
			c.Select(c.OfMode(test.mode))
		}
		selected := c.Selection().Kind
		c.Must(c.Set(c.Find(m.properties(), test.id), test.typed))
		if text := c.Snapshot().Text("modes/patrol.yaml"); !strings.Contains(text, test.want) || c.Selection().Kind != selected {
			t.Errorf("%s = %s: %+v is selected, and the graph should have %q:\n%s", test.id, test.typed, c.Selection(), test.want, text)
		}
	}
}

func (m *modeCanvas) tap(at fyne.Position, keys fyne.KeyModifier, double bool) {
	at = m.view.ToCanvas(at)
	for _, kind := range []ui.EventKind{ui.Press, ui.Release} {
		m.handle(ui.Event{Kind: kind, Button: ui.Left, At: at, Start: at, Modifiers: keys, Double: double})
	}
}

func (m *modeCanvas) boxOf(name string) ui.Rect {
	nodes := m.diagram().Nodes
	return nodes[slices.IndexFunc(nodes, func(n diagram.Node) bool { return n.Name == name })].Box
}

func outline(c *coretest.Core, graph string) string {
	g, _ := c.Snapshot().Graph(graph)
	words := modeNames(g)
	for _, e := range g.Edges {
		words = append(words, e.From+">"+e.To)
	}
	return strings.Join(words, " ")
}

func TestSeveralModesAreMovedCopiedAndDeletedTogether(t *testing.T) {
	c, m := open(t)
	first, second := m.boxOf("go"), m.boxOf("rest")
	m.pull(first.Pos().SubtractXY(9, 9), second.Centre(), ui.Release)
	m.pull(first.Centre(), first.Centre().AddXY(0, 50), ui.Release)
	if m.boxOf("go").Y != first.Y+50 || m.boxOf("rest").Y != second.Y+50 {
		t.Errorf("the boxed modes went to %v and %v", m.boxOf("go"), m.boxOf("rest"))
	}
	c.Run("duplicate")
	if got := outline(c, "patrol"); got != "go rest go_2 rest_2 go>rest go_2>rest_2" || m.boxOf("go_2").Y < m.boxOf("go").Y+first.H {
		t.Errorf("the duplicate gives %s, at %v", got, m.boxOf("go_2"))
	}
	c.Run("copy")
	m.tap(m.boxOf("rest_2").Centre(), fyne.KeyModifierShift, false)
	m.tap(m.boxOf("rest").Centre(), fyne.KeyModifierShift, false)
	if c.Run("delete"); outline(c, "patrol") != "go rest_2" {
		t.Errorf("deleting go_2 and rest leaves %s", outline(c, "patrol"))
	}
	if c.Run("delete"); c.Snapshot().Path(document.GraphFile, "patrol") == "" {
		t.Fatal("a second Delete took the graph")
	}

	c.Must(m.addMode(recipe{name: "inner", holds: true}, fyne.NewPos(0, 300), ""))
	m.tap(m.boxOf("inner").Centre(), 0, true)
	if c.Run("paste"); outline(c, "patrol_inner") != "go_2 rest_2 go_2>rest_2" || len(m.parts().Modes) != 2 {
		t.Errorf("the paste gives %s, with %v selected", outline(c, "patrol_inner"), m.parts())
	}
	if c.Run("mode.out"); c.Selection() != (core.Selection{Kind: core.Mode, Entity: "guard", Graph: "patrol", Name: "inner"}) || c.Failures != nil {
		t.Errorf("going out selects %+v; failures %v", c.Selection(), c.Failures)
	}
}

func TestAnEdgesEndsAreDraggedAndItsOrderChanged(t *testing.T) {
	c, m := open(t)
	c.Must(m.addMode(recipe{name: "look"}, fyne.NewPos(400, 200), "go"))
	if l := m.diagram().Links; l[0].Order != "1" || l[1].Order != "2" {
		t.Errorf("rival edges are numbered %q and %q", l[0].Order, l[1].Order)
	}
	c.Select(c.OfEdge(1))
	if c.Run("edge.earlier"); outline(c, "patrol") != "go rest look go>look go>rest" || c.Selection().Index != 0 {
		t.Errorf("reordering gives %s", outline(c, "patrol"))
	}
	path := m.diagram().Links[1].Path
	m.pull(path[len(path)-1], m.boxOf("look").Centre(), ui.Release)
	m.pull(m.diagram().Links[1].Path[0], m.boxOf("rest").Centre(), ui.Release)
	if text := c.Snapshot().Text("modes/patrol.yaml"); !strings.Contains(text, "{from: rest, to: look, on: success}") {
		t.Errorf("the graph is\n%s", text)
	}
}

func TestGatheringKeepsTheEdges(t *testing.T) {
	c, m := open(t)
	c.Must(m.addMode(recipe{name: "look", do: "wait 1"}, fyne.NewPos(400, 200), "rest"))
	c.Must(m.link("look", "go"))
	m.pick(document.Parts{Modes: []string{"look", "rest"}})
	c.Run("mode.gather")
	inner, _ := c.Snapshot().Graph("patrol_group")
	if faults, _ := c.Count(); faults > 0 || inner.Start != "rest" ||
		outline(c, "patrol") != "go group go>group group>go" || outline(c, "patrol_group") != "rest look rest>look" {
		t.Errorf("outside: %s; inside: %s; problems: %v", outline(c, "patrol"), outline(c, "patrol_group"), c.Problems())
	}
}

func TestAModeMadeFromALibraryTaskPlays(t *testing.T) {
	c, m := open(t)
	found := m.additions(m.freeSpot, "rest").Options("feel")
	c.Must(found[0].Do())
	guard, _ := c.Entity("guard")
	if faults, _ := c.Count(); faults > 0 || outline(c, "patrol") != "go rest feel go>rest rest>feel" || len(guard.Scripts) != 2 {
		t.Errorf("the graph is %s, the scripts %v, and the problems %v", outline(c, "patrol"), guard.Scripts, c.Problems())
	}
	if c.Run("undo"); c.Dirty() {
		t.Error("it took more than one step")
	}
}

func TestFaultsAreOnTheirModesAndEdges(t *testing.T) {
	c, m := open(t)
	c.Replace("modes/patrol.yaml", "wait 1", "wlak()")
	c.Replace("modes/patrol.yaml", "on: success}", "when: \"sees(\"}\n  - {from: go, to: nowhere}")
	d := m.diagram()
	if !strings.Contains(d.Nodes[0].Fault.Text, "nowhere") || !d.Links[0].Fault.Grave {
		t.Errorf("go has %+v, and the edge %+v", d.Nodes[0].Fault, d.Links[0].Fault)
	}
}

func TestPlayIsMarked(t *testing.T) {
	c, m := open(t)
	c.Replace("modes/patrol.yaml", "edges:", `  - {name: duck, priority: 5, interrupt: true, behaviours: [{do: "wait 9"}]}
edges:
  - {from: go, to: duck, after: 0.1}
  - {from: duck, to: rest, when: "calm", for: 5}
  - {from: duck, to: go, when: "not calm"}`)
	for range 10 {
		c.Run("step")
	}
	marks := playMarks(c.Core, m.diagram())
	if got := fmt.Sprint(marks.Visits, marks.Taken, marks.Holds); got != "map[0:{true 0} 2:{false 0}] map[0:true] map[1:true 2:false]" {
		t.Errorf("the marks are %s; problems %v", got, c.Problems())
	}
}

func TestNamesStayTextInAnSVG(t *testing.T) {
	c, m := open(t)
	const name = `<страж> & "守衛"`
	c.Must(m.addMode(recipe{name: name, do: "wait 1"}, fyne.NewPos(400, 200), "rest"))
	var texts []string
	for reader := xml.NewDecoder(bytes.NewReader(m.diagram().SVG("a<b\x00", &ui.Light.Palette))); ; {
		token, err := reader.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		c.Must(err)
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	for _, want := range []string{name, "walk_to(gate)", "on success"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestRandomEditsUndoToTheSameBytes(t *testing.T) {
	commands := slices.Concat(tidyCommands[:6], tidyCommands[7:], []string{"add.mode", "add.note", "mode.all", "mode.start", "edge.earlier",
		"edge.later", "mode.in", "mode.out", "mode.gather", "mode.arrange", "cut", "copy", "paste", "duplicate", "delete", "undo", "redo"})
	for seed := range uint64(6) {
		c, m := open(t)
		r, before := rand.New(rand.NewPCG(seed, 5)), c.Snapshot()
		m.tap(fyne.NewPos(-200, 0), 0, false)
		somewhere := func() fyne.Position {
			switch d, choice := m.diagram(), r.IntN(6); {
			case choice < 2 && len(d.Nodes) > 0:
				return d.Nodes[r.IntN(len(d.Nodes))].Box.Centre()
			case choice == 2 && len(d.Nodes) > 0:
				return d.Nodes[r.IntN(len(d.Nodes))].Port()
			case choice == 3 && len(d.Links) > 0:
				return d.Links[r.IntN(len(d.Links))].Path[16*r.IntN(3)]
			}
			return fyne.NewPos(r.Float32()*900-100, r.Float32()*400-100)
		}
		for range 120 {
			switch rows := m.properties(); r.IntN(7) {
			case 0, 1:
				m.pull(somewhere(), somewhere(), []ui.EventKind{ui.Release, ui.Release, ui.Cancel}[r.IntN(3)])
			case 2:
				m.tap(somewhere(), fyne.KeyModifier(r.IntN(2))*fyne.KeyModifierShift, r.IntN(3) == 0)
			case 3:
				options := m.additions(m.freeSpot, "").Options("")
				c.Must(options[r.IntN(12)].Do())
			case 4:
				if row := rows[r.IntN(len(rows))]; row.SetText != nil && row.Control != ui.Choice {
					_ = row.SetText([]string{"дозор", "wait 2", "a: [b", ""}[r.IntN(4)]) // a refusal is as good
				}
			default:
				c.Run(commands[r.IntN(len(commands))])
			}
			for _, name := range c.Snapshot().Names(document.GraphFile) {
				if g, problems := c.Snapshot().Graph(name); g == nil {
					t.Fatalf("seed %d: %s cannot be read: %v", seed, name, problems)
				}
			}
		}
		if c.Snapshot().Equal(before) {
			t.Errorf("seed %d changed nothing", seed)
		}
		for c.Command("undo").Usable() {
			c.Run("undo")
		}
		if !c.Snapshot().Equal(before) {
			t.Errorf("seed %d: after undoing everything the graph is\n%s", seed, c.Snapshot().Text("modes/patrol.yaml"))
		}
	}
}

func TestTheFirstModeLeavesAnyInSight(t *testing.T) {
	c, m := open(t)
	c.Replace("scenes/main.yaml", "modes: patrol, ", "")
	m.still("Add mode", func() error { return m.addMode(recipe{}, m.view.ToSheet(fyne.NewPos(20, 80)), "") })
	for _, n := range m.diagram().Nodes {
		if box := m.view.Rect(n.Box); box.X < 0 {
			t.Errorf("%s is at %v", n.Name, box)
		}
	}
	if len(m.diagram().Nodes) != 2 {
		t.Errorf("there are %d nodes", len(m.diagram().Nodes))
	}
}
