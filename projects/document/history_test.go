package document

import (
	"errors"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"
)

func dragGuard(t *testing.T, d *Document, xs ...float64) {
	t.Helper()
	for _, x := range xs {
		if err := d.Drag("guard", "Move guard", func(c *Change) error { return c.MoveEntity("main", "guard", mgl64.Vec3{x, 0, 0}) }); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOneDragIsOneStep(t *testing.T) {
	d, heard := project(), 0
	d.OnChange(func() { heard++ })
	dragGuard(t, d, 1, 2, 3)
	d.EndDrag()
	first := d.Snapshot()
	dragGuard(t, d, 4, 5)
	if heard != 5 || !d.Undo() || d.Snapshot() != first || d.RedoName() != "Move guard" {
		t.Fatalf("after %d changes, undo did not return to the end of the first drag", heard)
	}
	dragGuard(t, d, 6, 7)
	if !d.CancelDrag() || d.Snapshot() != first || d.RedoName() == "" || d.CancelDrag() {
		t.Error("a cancelled drag left a trace")
	}
	dragGuard(t, d, 8, 3)
	d.EndDrag()
	if !d.Undo() || d.Undo() || d.Dirty() {
		t.Error("a drag that ended where it began left a step")
	}
}

func TestDirtyFollowsUndoBackToTheSavedState(t *testing.T) {
	d := project()
	dragGuard(t, d, 1)
	d.MarkSaved(d.Snapshot())
	dragGuard(t, d, 2)
	for i, want := range []bool{true, false, true} {
		if d.Dirty() != want {
			t.Errorf("after %d undos, dirty is %v", i, !want)
		}
		d.Undo()
	}
}

func TestUpgrade(t *testing.T) {
	steps := []func(*Change) error{func(c *Change) error { return c.PutText("notes.txt", "upgraded") }}
	s, err := upgrade(project().Snapshot(), steps)
	if err != nil || s.Text("notes.txt") != "upgraded" || s.Text(ProjectPath) != "format: 2\nstart: main\n" {
		t.Fatalf("got %v", err)
	}
	if _, err := Upgrade(s); err == nil || !strings.Contains(err.Error(), "troupe.yaml:1:9: error: the project has format 2") {
		t.Errorf("a newer format gave %v", err)
	}
}

// randomEdit returns an edit that may or may not be allowed.
func randomEdit(t *rapid.T, s *Snapshot) func(*Change) error {
	sc, _ := s.Scene("main")
	g, _ := s.Graph("patrol")
	entities, modes := []string{"nobody"}, []string{"any"}
	for _, e := range sc.Entities {
		entities = append(entities, e.Name)
	}
	for _, m := range g.Modes {
		modes = append(modes, m.Name)
	}
	awkward := rapid.OneOf(rapid.SampledFrom([]string{"null", "1", "a: b", "#x", "'", `"`, "- x", "<<", "~", "é ü", "“x”", "a\n b\n", "?x, y"}), rapid.String())
	a, b := rapid.SampledFrom(entities).Draw(t, "a"), rapid.SampledFrom(entities).Draw(t, "b")
	from, to := rapid.SampledFrom(modes).Draw(t, "from"), rapid.SampledFrom(modes).Draw(t, "to")
	text, x, i := awkward.Draw(t, "text"), rapid.Float64Range(-50, 50).Draw(t, "x"), rapid.IntRange(0, 3).Draw(t, "i")
	return rapid.SampledFrom([]func(*Change) error{
		func(c *Change) error { _, err := c.AddEntity("main", Entity{Name: text, Prop: "box"}); return err },
		func(c *Change) error { _, err := c.DuplicateEntities("main", a); return err },
		func(c *Change) error { return c.DeleteEntities("main", a) },
		func(c *Change) error { return c.MoveEntity("main", a, mgl64.Vec3{x, 0, 1}) },
		func(c *Change) error { return c.SetParent("main", a, b) },
		func(c *Change) error {
			return c.editEntity("main", a, func(s *Scene, _ *Entity) error {
				s.Entities = moved(s.Entities, s.Find(a), i)
				return nil
			})
		},
		func(c *Change) error { return c.RenameEntity("main", a, text) },
		func(c *Change) error {
			return c.EditEntity("main", a, func(e *Entity) { e.Facing, e.Beliefs = &x, []string{text} })
		},
		func(c *Change) error { _, err := c.AddMode("patrol", Mode{Name: text}); return err },
		func(c *Change) error { return c.DeleteModes("patrol", from) },
		func(c *Change) error { return c.RenameMode("patrol", from, text) },
		func(c *Change) error { return c.EditMode("patrol", from, func(m *Mode) { m.At = &[2]float64{x, x} }) },
		func(c *Change) error {
			return c.EditMode("patrol", from, func(m *Mode) {
				if m.Behaviours = append(m.Behaviours, Behaviour{When: text}); i > 0 {
					m.Behaviours[0].Do = text
				}
			})
		},
		func(c *Change) error { _, err := c.AddEdge("patrol", Edge{From: from, To: to, When: text}); return err },
		func(c *Change) error { return c.MoveEdge("patrol", i, 0) },
		func(c *Change) error { return c.DeleteEdge("patrol", i) },
		func(c *Change) error { return c.SetScript("rounds", text) },
		func(c *Change) error {
			copied, err := c.CopyParts("patrol", Parts{Modes: []string{from, to}})
			_, pasting := c.PasteParts("patrol", copied, [2]float64{20, 20})
			return errors.Join(err, pasting)
		},
	}).Draw(t, "edit")
}

func TestRandomEditsUndoToTheSameBytesAndRedo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := project()
		states := []*Snapshot{copyOf(d.Snapshot())}
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			before := d.Snapshot()
			err := d.Edit("edit", randomEdit(t, before))
			if err != nil && (d.Snapshot() != before || strings.Contains(err.Error(), "cannot be written")) {
				t.Fatalf("%v, in\n%s\n%s", err, before.Text("scenes/main.yaml"), before.Text("modes/patrol.yaml"))
			}
			if d.Snapshot() != before {
				states = append(states, copyOf(d.Snapshot()))
			}
		}
		if text := d.Snapshot().Text("scenes/main.yaml"); !strings.HasPrefix(text, "# The yard.\n\nfloor: [40,40]          # metres\n") {
			t.Fatalf("the heading was lost:\n%s", text)
		}
		for i := len(states) - 2; i >= 0; i-- {
			if !d.Undo() || !d.Snapshot().Equal(states[i]) {
				t.Fatalf("undo did not give state %d", i)
			}
		}
		for i, state := range states[1:] {
			if !d.Redo() || !d.Snapshot().Equal(state) {
				t.Fatalf("redo did not give state %d", i+1)
			}
		}
	})
}

// copyOf shares no byte with a snapshot, so that an edit made in place would show.
func copyOf(s *Snapshot) *Snapshot {
	files := map[string][]byte{}
	for file, f := range s.files {
		files[file] = append([]byte{}, f.data...)
	}
	return NewSnapshot(files)
}

func TestAnAccentAfterAnEscapeIsWritten(t *testing.T) {
	for _, text := range []string{"\r\u0301", "a\n\u0301", "\t\u0323\u0307b", "\x1b\u0307", "q\u0301 \\q\u0301"} {
		d := project()
		if err := d.Edit("edit", func(c *Change) error {
			return c.EditEntity("main", "guard", func(e *Entity) { e.Beliefs = []string{text} })
		}); err != nil {
			t.Fatalf("%+q: %v", text, err)
		}
		if sc, _ := d.Snapshot().Scene("main"); sc.Entities[0].Beliefs[0] != text {
			t.Errorf("%+q came back as %+q", text, sc.Entities[0].Beliefs[0])
		}
	}
}
