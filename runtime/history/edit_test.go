package history_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/store"
	"troupe/runtime/history"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// rehearsal is a small project that is edited as it plays.
type rehearsal struct {
	*history.History
	t        *testing.T
	files    map[string][]byte
	compiler *compile.Compiler
}

func rehearse(t *testing.T, entities, script, graph string) *rehearsal {
	r := &rehearsal{t: t, compiler: compile.New(), files: map[string][]byte{
		"troupe.yaml": []byte("format: 1\n"), "scenes/main.yaml": []byte("floor: [20, 20]\nentities:\n" + entities),
		"scripts/a.act": []byte(script), "modes/g.yaml": []byte(graph + "\n"),
	}}
	r.History = history.New(sim.New(r.program(), 1))
	return r
}

func (r *rehearsal) program() *sim.Program {
	files := map[string][]byte{}
	for name, data := range r.files {
		files[name] = data
	}
	_, p, problems := r.compiler.Program(document.NewSnapshot(files), "")
	if p == nil {
		r.t.Fatal(problems)
	}
	return p
}

// edit replaces each old text by the next, in whichever file has it.
func (r *rehearsal) edit(pairs ...string) {
	for name, data := range r.files {
		r.files[name] = []byte(strings.NewReplacer(pairs...).Replace(string(data)))
	}
	if err := r.Edit(r.program()); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rehearsal) logs(seconds float64, want string) {
	r.t.Helper()
	var lines []string
	for range int(seconds * sim.TicksPerSecond) {
		for _, e := range r.Step() {
			if e.Kind == sim.KindLog || e.Kind == sim.KindMode || e.Kind == sim.KindWarning {
				lines = append(lines, e.Text)
			}
		}
	}
	if got := strings.Join(lines, "; "); got != want {
		r.t.Fatalf("it logs %q, and not %q", got, want)
	}
}

const (
	ann     = "  - {name: ann, character: human, knows: all, scripts: [a]}\n"
	noGraph = "modes: [{name: idle}]"
)

func TestUnchangedCodeCarriesOnAndChangedCodeRestarts(t *testing.T) {
	r := rehearse(t, ann, `post perform job()
plan work for perform job() { log("begin"); pause(); later(); wait 2; log("end") }
task pause() { wait 2 } finally { log("tidy") }
task later() { log("old") }`, noGraph)
	r.logs(1, "begin")
	r.edit(`"old"`, `"new"`, "post perform", "\n\npost perform")
	r.logs(1.5, "tidy; new")
	r.edit(`"end"`, `"finish"`)
	r.logs(1, "begin")
	r.edit("{ wait 2 }", "{ wait 1 }")
	r.logs(4, "tidy; begin; tidy; new; finish")
	r.edit(`"new"`, `"newer"`)
	r.logs(1, "")
}

func TestRulesFireOnlyForNewMatches(t *testing.T) {
	r := rehearse(t, strings.Replace(ann, "}", `, beliefs: ["has(key)"]}`, 1), `believe has(hat)
rule own when has(?x) { log("own", ?x) }`, noGraph)
	r.logs(1, "own hat; own key")
	r.edit(`"own"`, `"mine"`)
	r.logs(1, "")
	r.edit("has(key)", "has(map)", "rule own", "rule hat when has(hat) { log(\"hat\") }\nrule own")
	r.logs(1, "hat; mine map")
	if got := r.Run().Beliefs(0); !slices.Equal(got, []string{"has(hat)", "has(map)"}) {
		t.Errorf("she believes %v", got)
	}
}

func TestTheModeSurvivesByName(t *testing.T) {
	r := rehearse(t, strings.Replace(ann, "}", ", modes: g}", 1), "", `modes:
  - {name: one, behaviours: [{do: "wait 0.2"}]}
  - {name: two, behaviours: [{do: "log(first); wait 3; log(done); wait 99"}]}
edges:
  - {from: one, to: two, on: success}`)
	r.logs(1, "one; two; first")
	r.edit("  - {name: two", "  - {name: extra}\n  - {name: two")
	r.logs(3, "done")
	r.edit("first", "second")
	r.logs(1, "second")
	r.edit("two", "three")
	r.logs(1, "one; three; second")
}

func TestThingsAreAddedMovedResizedAndRemoved(t *testing.T) {
	wall := "  - {name: wall, prop: box, size: [6, 2, 0.2], position: [0, 0, 9], attributes: {n: 1, m: 1}}\n"
	r := rehearse(t, wall+ann+"  - {name: bob, character: human, position: [0, 0, 4]}\n", `post perform look()
task look() { wall.m = 5; while true { log(sees(bob), wall.n, wall.m); wait 1 } }`, noGraph)
	play(r.History, 15)
	r.logs(1, "true 1 5")
	r.edit("[0, 0, 9]", "[0, 0, 2]", "n: 1", "n: 2")
	r.logs(1, "false 2 5")
	r.edit("[6, 2, 0.2]", "[6, 0.2, 0.2]")
	r.logs(1, "true 2 5")
	r.edit("  - {name: wall", "  - {name: screen, prop: box, size: [6, 2, 0.2], position: [0, 0, 3]}\n  - {name: wall")
	r.logs(1, "false 2 5")
	r.edit("name: screen, prop: box, size: [6, 2, 0.2], position: [0, 0, 3]", `name: cy, character: human, position: [3, 0, 0], scripts: [a]`)
	r.logs(1, "true 2 5; true 2 5")
	end, last := r.Run().Hash(), r.End()
	if r.Seek(20); r.Run().Scene().Find("cy") >= 0 {
		t.Error("cy is there before he was added")
	}
	if r.Seek(last); r.Run().Hash() != end {
		t.Error("the edits were not played again as they were")
	}
}

func TestAnEditThatIsUndoneAtOnceLeavesNoTrace(t *testing.T) {
	r := rehearse(t, ann, "post perform job()\ntask job() { wait 7 }", noGraph)
	play(r.History, 70)
	before := r.Run().Hash()
	r.edit("7", "8")
	if r.edit("8", "7"); r.Run().Hash() != before {
		t.Error("the run differs")
	}
}

func TestTheExamplesTakeEdits(t *testing.T) {
	for _, name := range []string{"guard", "farm", "bar", "house", "blocks", "clinic", "newsroom"} {
		source, err := store.Read("example:" + name)
		if err != nil {
			t.Fatal(err)
		}
		compiler := compile.New()
		_, p, _ := compiler.Program(source.Snapshot, "")
		plain, h := sim.New(p, 1), history.New(sim.New(p, 1))
		for range 2 {
			for range 100 {
				plain.Step()
				h.Step()
			}
			_, again, _ := compiler.Program(source.Snapshot, "")
			if err := h.Edit(again); err != nil || h.Run().Hash() != plain.Hash() {
				t.Errorf("%s: an edit that changes nothing changed the run at tick %d (%v)", name, plain.Tick(), err)
			}
		}
		random := rand.New(rand.NewPCG(7, 7))
		for range 5 {
			if edited, _ := program.Compile(shuffled(p.Scene(), random)); edited != nil {
				program.Join([]*sim.Program{edited, program.Next(p, h.Run().Scene().Name)})
				if err := h.Edit(edited); err != nil {
					t.Fatal(name, err)
				}
			}
			play(h, 25)
		}
		end := h.Run().Hash()
		h.Seek(190)
		if h.Seek(h.End()); h.Run().Hash() != end {
			t.Errorf("%s: the edits were not played again as they were", name)
		}
	}
}

// shuffled returns a scene with every script touched, and some things renamed, moved or of another size.
func shuffled(was *scene.Scene, random *rand.Rand) *scene.Scene {
	sc := *was
	sc.Entities = slices.Clone(sc.Entities)
	for i := range sc.Entities {
		e := &sc.Entities[i]
		if len(e.Mind.Scripts) > 0 {
			e.Mind.Scripts = append(slices.Clip(e.Mind.Scripts), &scene.Script{Text: scene.Text{Source: fmt.Sprintf("task spare_%d() { }", random.IntN(99))}})
		}
		switch random.IntN(12) {
		case 0:
			e.Position[0] += 0.5
		case 1:
			e.Bounds.Max[1] += 0.1
		case 2:
			if e.Kind == scene.Prop && len(e.Interactions) == 0 && e.Mass == 0 && e.Mind.Empty() && strings.Contains(e.Name, "_") {
				e.Name += "_b"
			}
		}
	}
	return &sc
}
