package scene

import (
	"strings"
	"testing"

	"troupe/editor/assist"
	"troupe/editor/code"
	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/runtime/script"
)

// workshop is a yard with two doors and a chest, one of which is selected.
type workshop struct {
	*coretest.Core
	t *testing.T
}

func newWorkshop(t *testing.T, selected string) workshop {
	w := workshop{coretest.Yard(t), t}
	w.Replace("scenes/main.yaml", "  - {name: gate", "  - {name: a, prop: door}\n  - {name: b, prop: door, position: [3, 0, 0]}\n  - {name: tub, prop: trough, position: [-3, 0, 0]}\n  - {name: gate")
	w.Select(core.OfEntity(selected))
	return w
}

func (w workshop) row(id string) ui.Property {
	w.t.Helper()
	return w.Find(entityProperties(w.Core.Core, w.Selection().Entity), id)
}

// do sets properties, each given as ID=TYPED, and checks that each change is one step of the history.
func (w workshop) do(settings ...string) {
	w.t.Helper()
	for _, setting := range settings {
		id, typed, _ := strings.Cut(setting, "=")
		before := w.Snapshot()
		w.Must(w.Set(w.row(id), typed))
		if after := w.Snapshot(); !after.Equal(before) {
			if w.Run("undo"); !w.Snapshot().Equal(before) {
				w.t.Fatalf("%s is not undone in one step", setting)
			}
			w.Run("redo")
		}
	}
}

func (w workshop) offers(entity string) (names string) {
	words := assist.New(w.Snapshot(), w.Compiled(), assist.Where{})
	return strings.Join(assist.Names(words.FittingOn(script.Param{Type: script.InteractionName}, entity)), " ")
}

func TestAPropIsMadeToWorkWithoutYAML(t *testing.T) {
	w := newWorkshop(t, "tub")
	w.do("moving/=liquid", "moving//motion=scale", "moving//seconds=2", "moving//name=water", "spots/=stand", "spots//at=0.5 0 1", "spots//facing=170",
		"interactions/=Make open true", "interactions//name=fill", "interactions//with=litres = 2, ?at = (1, 0, 2)", "interactions//steps/1=log(?litres)", "interactions//steps/1=!Move up",
		"interactions//needs=not ?it.open")
	if len(w.Problems()) > 0 {
		t.Fatal(w.Problems())
	}
	sc := w.Compiled()
	tub := sc.Entities[sc.Find("tub")]
	fill := sc.Interactions[tub.Interactions[0]]
	if tub.Moving[0].Name != "water" || tub.Moving[0].Seconds != 2 || tub.Spots[0].At.Sub([3]float64{0.5, 0, 1}).Len() > 0.006 || tub.Spots[0].Facing != 170 ||
		fill.Name != "fill" || len(fill.With) != 2 || fill.Steps[0].Source != "log(?litres)" || fill.Gives.Source != "?it.open" || w.row("attributes/open").On {
		t.Error(w.Snapshot().Text("scenes/main.yaml"))
	}
	w.do("interactions//steps/2=wlak()")
	if problems := w.ProblemsOf(w.Selection()); len(problems) != 1 || problems[0].Source.Field != "interactions/fill" {
		t.Errorf("the fault is shown at %v", problems)
	}
}

func TestChangesGoToOnePropOrToEveryOne(t *testing.T) {
	w := newWorkshop(t, "a")
	all := w.offers("b")
	w.do("interactions/close=!Remove")
	if strings.Contains(w.offers("a"), "close") || w.offers("b") != all {
		t.Fatalf("a has %s, and b %s", w.offers("a"), w.offers("b"))
	}
	w.do("moving/leaf=!Edit", "moving//amount=45", "every=on", "moving//seconds=3")
	leaf := func(entity string) [2]float64 {
		part := w.Compiled().Entities[w.Compiled().Find(entity)].Moving[0]
		return [2]float64{part.Amount, part.Seconds}
	}
	if leaf("a") != [2]float64{45, 3} || leaf("b") != leaf("a") || strings.Contains(w.Snapshot().Text("scenes/main.yaml"), "leaf") {
		t.Fatalf("the leaves are %v and %v", leaf("a"), leaf("b"))
	}
	w.do("moving//name=panel")
	if len(w.Problems()) > 0 {
		t.Error(w.Problems())
	}
	w.do("interactions/open=!Edit", "interactions//steps/0=wlak()")
	if problems := w.ProblemsOf(w.Selection()); len(problems) != 1 || problems[0].Source.Field != "interactions/open" {
		t.Errorf("the fault is shown at %v", w.Problems())
	}
	if w.do("interactions//source=!Revert"); len(w.Problems()) > 0 {
		t.Error(w.Problems())
	}
}

func TestAPreviewChangesOnlyTheView(t *testing.T) {
	w := newWorkshop(t, "a")
	before := w.Snapshot()
	swung := func() float32 {
		sc, frame := w.Stage()
		return frame.Figures[sc.Find("a")].Moved[0]
	}
	if w.do("moving/leaf=!Edit", "moving//preview=0.5"); swung() != 0.5 || w.Snapshot() != before {
		t.Errorf("the leaf is at %v", swung())
	}
	if w.Select(core.OfEntity("b")); swung() != 0 {
		t.Error("the preview outlasts the selection")
	}
}

func TestCompletionKnowsAPropsOwnNames(t *testing.T) {
	w := newWorkshop(t, "a")
	w.do("interactions/open=!Edit")
	for typed, want := range map[string]string{"use(b, ": "close", "stand_at(?it, ": "back_handle", "operate(?it, ": "locked", "wait ?": "?it"} {
		buffer := code.New(typed, code.Script)
		buffer.MoveTo(buffer.All().To, false)
		var names []string
		for _, offer := range w.row("interactions//steps/0").Complete(buffer).Offers {
			names = append(names, offer.Label)
		}
		if !strings.Contains(strings.Join(names, " "), want) {
			t.Errorf("%s offers %v", typed, names)
		}
	}
}
