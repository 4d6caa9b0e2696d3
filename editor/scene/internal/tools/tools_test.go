package tools

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/stage/camera"
	"troupe/stage/render"
)

const ctrl = fyne.KeyModifierShortcutDefault

var seen = lens{Camera: camera.Camera{Distance: 24, Yaw: 20, Pitch: 55, Angle: 38}, Size: camera.Size{Width: 1600, Height: 1200}, Snap: viewport.DefaultSnap}

// hand works the tools with no window.
type hand struct {
	*coretest.Core
	t    testing.TB
	kit  *Kit
	keys fyne.KeyModifier
}

// newHand opens a yard with a guard, a gate and some more entities.
func newHand(t testing.TB, entities ...string) *hand {
	c, view := coretest.Yard(t), &viewport.Viewport{Overlays: viewport.Overlays{Sight: true}}
	h := &hand{Core: c, t: t, kit: New(c.Core, view)}
	view.SetTools([]viewport.Tool{h.kit})
	c.Register(h.kit.Commands()...)
	c.Must(c.Edit("Set up", func(ch *document.Change) error {
		text := ch.Text("scenes/main.yaml")
		for _, e := range entities {
			text += "  - {" + e + "}\n"
		}
		return ch.PutText("scenes/main.yaml", text)
	}))
	return h
}

// stroke presses at a place in the world, drags through some more, and ends.
func (h *hand) stroke(end ui.EventKind, from vec, through ...vec) {
	e := ui.Event{Kind: ui.Press, Button: ui.Left, Modifiers: h.keys}
	e.At, _ = seen.Seen(from)
	e.Start = e.At
	h.kit.Handle(e, seen)
	for _, to := range through {
		e.Kind, e.Moved = ui.Drag, true
		e.At, _ = seen.Seen(to)
		h.kit.Handle(e, seen)
	}
	e.Kind = end
	h.kit.Handle(e, seen)
}

func (h *hand) click(places ...vec) {
	for _, at := range places {
		h.stroke(ui.Release, at)
	}
}

func (h *hand) handle(name string) vec {
	at, ok := h.kit.Handles(seen)[name]
	if !ok {
		h.t.Fatalf("there is no handle %s", name)
	}
	return at
}

func (h *hand) text() string {
	return strings.Join(strings.Fields(h.Snapshot().Text("scenes/main.yaml")), " ")
}

func (h *hand) want(parts ...string) {
	h.t.Helper()
	for _, part := range parts {
		if !strings.Contains(h.text(), part) {
			h.t.Errorf("the scene lacks %q: %s", part, h.text())
		}
	}
}

// legs says, once the survey is done, whether each leg of the selected route can be walked.
func (h *hand) legs() (states string) {
	h.kit.Annotate(new(viewport.Notes), seen)
	h.Until(func() bool { return !h.kit.surveyor.Busy() })
	var notes viewport.Notes
	h.kit.Annotate(&notes, seen)
	for _, m := range notes.Marks {
		if strings.HasPrefix(m.Name, "leg/") {
			states += m.Text + " "
		}
	}
	return strings.TrimSpace(states)
}

var furniture = []string{
	"name: crate, prop: box, position: [3, 0, 0]", "name: tub, prop: cylinder, position: [3, 0, -2]",
	"name: area, prop: zone, position: [-2, 0, -2]", "name: round, prop: route, facing: 90, points: [[2, 0, 0], [2, 0, 4]]",
}

func TestEachDragIsOneStepAndCanBeCancelled(t *testing.T) {
	for _, test := range []struct {
		selected, tool, handle string
		by                     vec
		want                   []string
	}{
		{"crate tub", "move", "x", vec{1.1, 0, 0}, []string{"[4, 0, 0]", "[4, 0, -2]"}},
		{"crate tub", "rotate", "turn", vec{50, 0, 0}.Mul(0.3), []string{"position: [4, 0, -1], facing: 90", "position: [2, 0, -1], facing: 90"}},
		{"crate", "scale", "size/x", vec{1, 0, 0}, []string{"size: [2, 1, 1]"}},
		{"crate guard", "scale", "scale", vec{1.24, 0, -0.45}, []string{"size: [2, 2, 2]", "scale: 2,", "[4.5, 0, 0]"}},
		{"area", "move", "face/+x", vec{1, 0, 0}, []string{"size: [5, 2, 4]", "[-1.5, 0, -2]"}},
		{"round", "move", "point/1", vec{0, 0, 1}, []string{"[[2, 0, 0], [1, 0, 4]]"}},
		{"round", "move", "insert/0", vec{0, 0, 1}, []string{"[[2, 0, 0], [1, 0, 1.5], [2, 0, 4]]"}},
	} {
		h := newHand(t, furniture...)
		h.SelectEntities(strings.Fields(test.selected)...)
		h.Run("tool." + test.tool)
		before, from := h.text(), h.handle(test.handle)
		h.keys = ctrl
		if h.stroke(ui.Cancel, from, from.Add(test.by)); h.text() != before {
			t.Errorf("%s: Esc left %s", test.handle, h.text())
		}
		h.stroke(ui.Release, from, from.Add(test.by.Mul(0.4)), from.Add(test.by))
		h.want(test.want...)
		if h.Run("undo"); h.text() != before {
			t.Errorf("%s took more than one step", test.handle)
		}
	}
}

func TestSightAndHearingFollowThePointer(t *testing.T) {
	h := newHand(t)
	h.SelectEntities("guard")
	h.stroke(ui.Release, h.handle("sight/range"), vec{0, 0, 5})
	h.stroke(ui.Release, h.handle("sight/right"), vec{-3, 0, 3})
	h.stroke(ui.Release, h.handle("hearing"), vec{0, 0, -4})
	h.want("sight: {range: 5, angle: 90}", "hearing: 4")
	if e := h.Compiled().Entities[0]; *e.Hearing != 4 {
		t.Errorf("it hears %v m", *e.Hearing)
	}
}

func TestClicksAndBoxesSelect(t *testing.T) {
	h := newHand(t, furniture[:2]...)
	want := func(names string) {
		t.Helper()
		if got := fmt.Sprint(h.Entities()); got != names {
			t.Errorf("%s are selected, and not %s", got, names)
		}
	}
	h.stroke(ui.Release, vec{1.5, 0, -4}, vec{5, 0, 1})
	want("[crate tub]")
	h.keys = fyne.KeyModifierShift
	h.click(vec{0, 1, 0}, vec{3, 1, 0})
	want("[tub guard]")
	h.keys = 0
	h.click(vec{3, 1, -2})
	want("[tub]")
}

func TestARouteIsBlockedByARoomUntilItHasADoorway(t *testing.T) {
	h := newHand(t)
	h.Run("tool.wall")
	h.click(vec{-3, 0, -3}, vec{3, 0, -3}, vec{4, 0, 4})
	h.Run("undo")
	h.click(vec{3.1, 0, 1}, vec{-3, 0, 1}, vec{-3, 0, -3})
	if h.kit.drawing() || len(h.Scene().Entities) != 7 {
		t.Fatalf("the room is not closed: %s", h.text())
	}
	h.Run("tool.route")
	h.click(vec{-2, 0, -2}, vec{2, 0, -2}, vec{2, 0, 4}, vec{-2, 0, -2})
	h.want("loop: true")
	if got := h.legs(); got != "walkable blocked blocked" {
		t.Errorf("the legs are %s", got)
	}
	h.Run("tool.door")
	h.click(h.handle("wall/wall_3"))
	h.Press("Escape")
	h.SelectEntities("route")
	if got := h.legs(); got != "walkable walkable walkable" || len(h.kit.ways[1]) < 3 {
		t.Errorf("the legs are %s, by %v", got, h.kit.ways)
	}
	h.click(h.handle("point/0"))
	h.Press("Delete")
	if route, _ := h.Entity("route"); len(route.Points) != 2 || len(h.Problems())+len(h.Failures) > 0 {
		t.Errorf("the points are %v; %v %v", route.Points, h.Problems(), h.Failures)
	}
}

func TestThingsDropOntoWhatIsBelow(t *testing.T) {
	h := newHand(t, "name: stand, prop: table, size: [2, 0.8, 1], position: [3, 0, 0]", "name: top, prop: box, position: [3, 9, 0]",
		"name: low, prop: box, position: [3, 4, 0]", "name: sunk, prop: box, position: [-3, -0.2, 0]", "name: beyond, prop: marker, position: [30, 2, 0]")
	h.SelectEntities("top", "low", "sunk", "beyond")
	h.Run("drop")
	h.want("[3, 0.8, 0]", "[3, 1.8, 0]", "[-3, 0, 0]", "[30, 0, 0]")
}

func TestADragDuringPlayLeavesTheDocumentAndTheSelection(t *testing.T) {
	h := newHand(t)
	h.SelectEntities("gate")
	before := h.Snapshot()
	h.Run("step")
	h.stroke(ui.Release, vec{0, 1, 0}, vec{3, 1, 0})
	if _, frame := h.Stage(); frame.Figures[0].Position[0] < 2.8 || h.Snapshot() != before || h.Selection().Entity != "gate" {
		t.Errorf("the guard is at %v, and %v is selected", frame.Figures[0].Position, h.Selection())
	}
}

func TestRandomEditsUndoToTheSameBytes(t *testing.T) {
	commands := strings.Fields("tool.move tool.move tool.rotate tool.scale tool.wall tool.door tool.route tool.zone group drop delete cut paste duplicate undo redo")
	for seed := range uint64(12) {
		h, dice := newHand(t, furniture...), rand.New(rand.NewPCG(seed, 5))
		start, states := h.Snapshot(), map[string]bool{}
		anywhere := func() vec { return vec{10*dice.Float64() - 5, 0, 10*dice.Float64() - 5} }
		for range 120 {
			h.keys = []fyne.KeyModifier{0, 0, ctrl}[dice.IntN(3)]
			switch all, handles := h.Scene().Entities, slices.Sorted(maps.Keys(h.kit.Handles(seen))); dice.IntN(6) {
			case 0:
				if id := commands[dice.IntN(len(commands))]; id != "undo" || h.Snapshot() != start {
					h.Run(id)
				}
			case 1:
				if len(all) > 0 {
					h.ToggleEntity(all[dice.IntN(len(all))].Name)
				}
			case 2:
				h.click(anywhere())
			default:
				if len(handles) > 0 {
					end := []ui.EventKind{ui.Release, ui.Release, ui.Cancel}[dice.IntN(3)]
					h.stroke(end, h.handle(handles[dice.IntN(len(handles))]), anywhere(), anywhere())
				}
			}
			h.kit.Draw(new(render.Drawing), seen)
			h.Drain()
			states[h.text()] = true
		}
		for h.Snapshot() != start && h.Command("undo").Usable() {
			h.Run("undo")
		}
		if !h.Snapshot().Equal(start) || len(states) < 5 {
			t.Errorf("seed %d: after %d states, undoing leaves %s", seed, len(states), h.text())
		}
	}
}

// BenchmarkDrag is one moment of a drag of twenty things among two hundred, with every overlay on.
func BenchmarkDrag(b *testing.B) {
	var crates, names []string
	for i := range 200 {
		crates, names = append(crates, fmt.Sprintf("name: c%d, prop: box, position: [%d, 0, %d]", i, i%20*2-20, i/20*2-10)), append(names, fmt.Sprint("c", i))
	}
	h := newHand(b, crates...)
	h.kit.view.Overlays = viewport.Overlays{Walkable: true, Colliders: true}
	h.SelectEntities(names[100:120]...)
	e := ui.Event{Kind: ui.Press, Button: ui.Left}
	e.At, _ = seen.Seen(h.handle("floor"))
	h.kit.Handle(e, seen)
	e.Kind, e.Moved = ui.Drag, true
	for i := 0; b.Loop(); i++ {
		e.At.X += float32(i%2*20 - 10)
		h.kit.Handle(e, seen)
		h.kit.Annotate(new(viewport.Notes), seen)
		h.kit.Draw(new(render.Drawing), seen)
		h.Drain()
	}
}

func TestDraggingASpot(t *testing.T) {
	h := newHand(t, "name: desk, prop: desk, position: [2, 0, 0], facing: 90, spots: [{name: here, from: [0, 0, 0.5], at: [0, 0, 1]}]")
	h.Select(core.OfEntity("desk"))
	h.Unfold(core.Unfolded{Entity: "desk", List: "spots", Name: "here"})
	before, grips := h.Snapshot(), func() map[string]vec { return h.kit.Handles(seen) }
	h.stroke(ui.Release, grips()["spot/here"], vec{3, 0, 1}, vec{4, 0, 2})
	h.stroke(ui.Release, grips()["spot-facing"], vec{4, 0, 4})
	h.stroke(ui.Release, grips()["height"], grips()["height"].Add(vec{0, 0.5, 0}))
	if spot := h.Compiled().Entities[2].Spots[0]; spot.At.Sub(vec{-2, 0.5, 2}).Len() > 0.03 || spot.Facing != -90 {
		t.Errorf("the spot is %v", spot)
	}
	for range 3 {
		h.Run("undo")
	}
	if !h.Snapshot().Equal(before) {
		t.Error("three drags are not three steps")
	}
}

func TestAHandleAtTheViewsEdgeAddsToItsRangeWhenPulledOutwards(t *testing.T) {
	h := newHand(t, "name: owl, character: human, sight: {range: 50}, hearing: 50")
	h.SelectEntities("owl")
	for _, name := range []string{"sight/range", "hearing"} {
		at := h.handle(name)
		h.stroke(ui.Release, at, at.Add(at.Normalize()))
	}
	h.want("range: 51,", "hearing: 51")
}

func TestTheDoorToolHangsADoorAndSaysWhenAWallIsTooShort(t *testing.T) {
	h := newHand(t, "name: long, prop: wall, size: [4, 2.5, 0.2], position: [0, 0, -3]", "name: stub, prop: wall, size: [1, 2.5, 0.2], position: [4, 0, 0]")
	h.Run("tool.door")
	for _, step := range []struct {
		at         vec
		prop, hint string
	}{{vec{0, 1, -2.9}, "doorway", "hang a door"}, {vec{0, 1, -2.9}, "door", "take the door out"}, {vec{0, 1, -2.9}, "doorway", "hang a door"}, {vec{4, 1, 0.1}, "doorway", "too short"}} {
		h.click(step.at)
		var notes viewport.Notes
		h.kit.Annotate(&notes, seen)
		if e, _ := h.Entity("doorway"); e.Prop != step.prop || !strings.Contains(notes.Hint, step.hint) || len(h.Scene().Entities) != 6 {
			t.Errorf("%+v: the hint is %q, and the scene %s", step, notes.Hint, h.text())
		}
	}
}
