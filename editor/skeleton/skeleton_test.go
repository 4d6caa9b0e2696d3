package skeleton

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/stage/camera"
	"troupe/stage/render"
)

func open(t *testing.T) (*coretest.Core, *shop) {
	c := coretest.Yard(t)
	s := newShop(c.Core)
	c.Register(s.commands()...)
	c.Register(core.Command{ID: "workspace." + ID, Run: core.Surely(func() { c.SetWorkspace(ID) })})
	c.SetWorkspace(ID)
	return c, s
}

var lens = viewport.Lens{Camera: camera.Camera{Target: [3]float64{0, 0.9, 0}, Distance: 4, Angle: 30}, Size: camera.Size{Width: 800, Height: 600}}

// stroke drags the brush down the middle of the model.
func stroke(s *shop, end ui.EventKind) {
	e := ui.Event{Kind: ui.Press, Button: ui.Left, At: fyne.NewPos(400, 250)}
	for s.brush.Handle(e, lens); e.At.Y < 300; s.brush.Handle(e, lens) {
		e.Kind, e.Moved, e.At.Y = ui.Drag, true, e.At.Y+25
	}
	e.Kind = end
	s.brush.Handle(e, lens)
}

// meddle does one thing that a user could, to whatever is selected.
func meddle(c *coretest.Core, s *shop, random *rand.Rand) {
	a := s.bench.Asset()
	oneOf := func(names []string) string { return append(names, "")[random.IntN(max(len(names), 1))] }
	switch random.IntN(8) {
	case 0:
		s.pick(random.IntN(len(a.Model.Skeleton.Names)+1) - 1)
	case 1:
		key := lists[random.IntN(len(lists))].key
		c.Select(s.ofFitting(key, oneOf(a.Fittings(key))))
	case 2:
		c.Run(oneOf([]string{"copy", "paste", "cut", "duplicate", "delete"}))
	case 3:
		commands := s.commands()
		c.Run(commands[random.IntN(len(commands))].ID)
	case 4:
		stroke(s, []ui.EventKind{ui.Release, ui.Cancel}[random.IntN(2)])
	default:
		properties := s.properties()
		switch p := properties[random.IntN(len(properties))]; {
		case p.SetValues != nil:
			values := slices.Clone(p.Values)
			values[random.IntN(len(values))] += p.Step * float64(random.IntN(41)-20)
			_ = p.SetValues(values) // a refusal is as good as a change
		case p.SetOn != nil:
			_ = p.SetOn(!p.On)
		case p.Options != nil:
			_ = p.SetText(oneOf(p.Options))
		case p.Control == ui.Line:
			_ = p.SetText(fmt.Sprint("näme ", random.IntN(5)))
		case p.Actions != nil:
			_ = p.Actions[random.IntN(len(p.Actions))].Do()
		}
	}
	var frame render.Frame
	s.bench.Describe(&frame)
	for _, tool := range s.workspace().Tools {
		tool.Draw(&frame.Overlay, lens)
	}
}

func TestRandomEditsUndoAndRedoToTheSameBytes(t *testing.T) {
	for seed := range uint64(4) {
		c, s := open(t)
		random, states := rand.New(rand.NewPCG(seed, 7)), []*document.Snapshot{c.Snapshot()}
		for step := range 120 {
			if meddle(c, s, random); !c.Snapshot().Equal(states[len(states)-1]) {
				states = append(states, c.Snapshot())
			}
			if _, problems := c.Asset(c.Subject()); problems.HasErrors() {
				t.Fatalf("seed %d, step %d: %v", seed, step, problems)
			}
		}
		if len(states) < 25 {
			t.Errorf("seed %d made only %d changes", seed, len(states))
		}
		for i := len(states) - 2; i >= 0; i-- {
			if c.Run("undo"); !c.Snapshot().Equal(states[i]) {
				t.Fatalf("seed %d: undoing did not come back to state %d", seed, i)
			}
			s.properties()
		}
		for i, state := range states[1:] {
			if c.Run("redo"); !c.Snapshot().Equal(state) {
				t.Fatalf("seed %d: redoing did not come to state %d", seed, i+1)
			}
		}
	}
}

func TestARenamedJointKeepsItsUses(t *testing.T) {
	c, s := open(t)
	c.Must(c.Edit("Key", func(ch *document.Change) error {
		return ch.PutText("models/human.yaml", "sockets: [{name: ring, joint: left_hand}]\n")
	}))
	c.Select(s.ofJoint("left_hand"))
	c.Must(c.Set(c.Find(s.properties(), "limits/x"), "-20 30"))
	c.Must(c.Rename("paw"))
	m := s.bench.Asset().Model
	paw := m.Skeleton.Find("paw")
	if len(c.Problems()) > 0 || m.Rig.Map["left_hand"] != paw || m.Rig.Limit(paw).Max[0] != 30 || m.Rig.Sockets[len(m.Rig.Sockets)-1].Joint != paw {
		t.Errorf("%v\n%s", c.Problems(), c.Snapshot().Text("models/human.yaml"))
	}
	if c.Run("delete"); len(c.Problems()) > 0 || c.Selection().Name != "left_forearm" {
		t.Errorf("after deleting it, %s is selected: %v", c.Selection(), c.Problems())
	}
}

func TestAFaceCanSwapATexture(t *testing.T) {
	c, s := open(t)
	var picture bytes.Buffer
	c.Must(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	c.Must(c.Edit("Import", func(ch *document.Change) error { return ch.Put("assets/grin.png", picture.Bytes()) }))
	c.Run("fitting." + assets.Faces)
	c.Must(c.Set(c.Find(s.properties(), "picture"), "grin"))
	c.Must(c.Set(c.Find(s.properties(), "morphs/happy"), "0.5"))
	var frame render.Frame
	s.bench.Describe(&frame)
	o := frame.Objects[0]
	if len(o.Swaps) != 1 || o.Model.Images[o.Model.Materials[o.Swaps[0].With].ColourMap.Image].Name != "grin" || slices.Max(o.Weights) != 0.5 {
		t.Errorf("it is shown with %v and %v", o.Swaps, o.Weights)
	}
}

func TestABuiltCharacterIsRenamedWithItsEntities(t *testing.T) {
	c, _ := open(t)
	c.Run("add.animal")
	c.Must(c.PlaceModel("animal"))
	c.Select(core.Selection{Kind: core.Model, Name: "animal"})
	if c.Rename("human") == nil {
		t.Error("it took the name of the gallery's human")
	}
	c.Must(c.Rename("goat"))
	if e, _ := c.Entity("animal"); e.Character != "goat" || len(c.Problems()) > 0 || c.Subject() != "goat" {
		t.Errorf("the entity is a %s: %v", e.Character, c.Problems())
	}
}

func TestDeletingABuiltCharacterThatIsInUseAsksFirst(t *testing.T) {
	c, s := open(t)
	c.Run("add.person")
	model := s.ofModel()
	c.Must(c.PlaceModel(model.Name))
	c.Select(model)
	if c.Run("delete"); len(c.Warnings) != 1 || isBuilt(c.Snapshot(), model.Name) {
		t.Errorf("the warnings are %q", c.Warnings)
	}
}
