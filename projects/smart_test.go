package projects_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/projects/internal/trial"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// furnished has an actor at (0, 0, 3), facing the origin, pursue main() among some more entities.
func furnished(script string, entities ...string) trial.Files {
	return trial.Files{
		trial.Scene: "floor: [12, 12]\nentities:\n- {name: actor, character: human, position: [0, 0, 3], facing: 180, scripts: [main], goals: [perform main()]}\n- " +
			strings.Join(entities, "\n- "),
		"scripts/main.act": script,
	}
}

// bell has an interaction that takes two seconds and no body.
const bell = `{name: bell, prop: box, interactions: [{name: ring, steps: ["log(self, begins)", "wait 2", "log(self, ends)"], finally: ["log(self, leaves)"]}]}`

const other = "{name: other, character: human, position: [3, 0, 3], scripts: [main], goals: [perform second()]}"

func moved(r *trial.Run, entity string) scene.Moved {
	var frame scene.Frame
	r.Frame(1, &frame)
	return frame.Figures[r.Scene().Find(entity)].Moved
}

func faults(files trial.Files) string {
	data := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
	for path, text := range files {
		data[path] = []byte(text)
	}
	var lines []string
	for _, d := range compile.New().Check(document.NewSnapshot(data)) {
		lines = append(lines, fmt.Sprintf("%s: %s", d.Place, d.Text()))
	}
	return strings.Join(lines, "\n")
}

func TestEveryPropOfTheGalleryCompilesClean(t *testing.T) {
	var props []string
	for _, name := range gallery.Props() {
		if data := gallery.Settings(name); data != nil {
			if _, problems := document.ReadSettings(name, data); len(problems) > 0 {
				t.Error(problems)
			}
			props = append(props, fmt.Sprintf("{name: a_%s, prop: %[1]s}", name))
		}
	}
	if got := faults(furnished("task main() {}", props...)); got != "" {
		t.Error(got)
	}
}

func TestAPropHasOneUserAtATime(t *testing.T) {
	trial.Play(t, furnished(`task main() { use(bell, ring) }
task second() { try { use(bell, ring) } or { log(status()) }; face(bell); log(in_use(bell)); wait until not in_use(bell); use(bell, ring) }`, bell, other), 6).
		Expect("actor begins|busy|true|actor ends|actor leaves|other begins|other ends|other leaves")
}

func TestAClaimLapsesHoweverTheUseEnds(t *testing.T) {
	for name, main := range map[string]string{
		"cut short": "do { use(bell, ring) } until time() > 0.5; wait 9",
		"dropped":   "post perform ringing() priority 1; wait 9",
		"par fails": "try { par { use(bell, ring) } and { wait 0.5; fail } } or { wait 9 }",
		"suspended": "start { wait 0.5; post perform resting() priority 5 }; use(bell, ring)",
	} {
		t.Run(name, func(t *testing.T) {
			trial.Play(t, furnished(`task main() { `+main+` }
task ringing() { start { wait 0.5; drop ringing() }; use(bell, ring) }
task resting() { wait 9 }
task second() { wait 1; use(bell, ring) }`, bell, other), 5).Expect("actor begins|actor leaves|other begins|other ends|other leaves")
		})
	}
}

func TestASuspendedUseBeginsAgainOrFindsThePropTaken(t *testing.T) {
	const script = `task main() { start { wait 0.5; post perform resting() priority 5 }; try { use(bell, ring) } or { log(status()) } }
task resting() { wait 1 }
task second() { wait %d; use(bell, ring) }`
	trial.Play(t, furnished(fmt.Sprintf(script, 9), bell, other), 5).Expect("actor begins|actor leaves|actor begins|actor ends|actor leaves")
	trial.Play(t, furnished(fmt.Sprintf(script, 1), bell, other), 5).Expect("actor begins|actor leaves|other begins|busy|other ends|other leaves")
}

func TestACharactersOwnTaskOverridesAnInteraction(t *testing.T) {
	trial.Play(t, furnished(`task main() { use(bell, ring); log(done) }
task use_ring(?bell: box) { log(knocks); use(?bell, ring) }
task second() { wait 0.5; try { use(bell, ring) } or { log(status()) } }`, bell, other), 4).
		Expect("knocks|actor begins|busy|actor ends|actor leaves|done")
}

func TestAScriptsNamesDoNotChangeAnInteraction(t *testing.T) {
	files := furnished(`task main() { use(lamp, switch_off); log(lamp.lit) }`, "{name: lamp, prop: lamp}")
	files["scripts/main.act"] += "\ntask operate(?a, ?b, ?c, ?d, ?e) { }"
	trial.Play(t, files, 6).Expect("false")
}

func TestNeedsGivesAndParameters(t *testing.T) {
	const pump = `{name: pump, prop: box, attributes: {water: 0}, interactions: [
    {name: prime, gives: "primed(?it)", steps: ["log(priming)"]},
    {name: draw, with: ["?litres: number = 2"], needs: "primed(?it)", gives: "?it.wet and not primed(?it)", steps: ["?it.wet = true", "log(?litres)", "perform thank()"]}]}`
	trial.Play(t, furnished(`task thank() { log(thanks) }
task main() {
  try { use(pump, draw) } or { log(status()) }
  use(pump, prime); use(pump, draw, 5); log(count(primed(?_)))
  pump.wet = false; wait 0.1
  achieve pump.wet; log(pump.wet)
}`, pump), 3).Expect("unmet|priming|5|thanks|0|priming|2|thanks|true")
}

func TestARuleStartsAnInteraction(t *testing.T) {
	trial.Play(t, furnished("task main() { believe noon }\nrule r when noon { use(bell, ring); log(fired) }", bell), 3).Expect("fired|actor begins|actor ends|actor leaves")
}

func TestModelTemplateAndEntityLieOverTheGallery(t *testing.T) {
	files := furnished(`task main() { use(a, kick); use(b, kick); use(c, kick); log(a.open, b.open, c.open, spot(c, front)) }`,
		"{name: a, prop: door}", "{name: b, like: gate}",
		`{name: c, like: gate, attributes: {open: false}, spots: [{name: front, at: [1, 0, 2]}], interactions: [{name: kick, steps: ["log(own)"]}]}`)
	files["models/door.yaml"] = `interactions: [{name: kick, steps: ["log(model)"]}]`
	files["templates/gate.yaml"] = "prop: door\nattributes: {open: true}\n" + `interactions: [{name: kick, steps: ["log(template)"]}, {name: close, deleted: true}]`
	trial.Play(t, files, 1).Expect("model|template|own|false true false (1, 0, 2)")
	files["scripts/main.act"] = "task main() { use(a, close); use(c, close) }"
	if got := faults(files); !strings.Contains(got, "c has no interaction named close") || strings.Contains(got, "a has no") {
		t.Error(got)
	}
}

func TestMovingPartsFollowTheirAttributesSmoothly(t *testing.T) {
	r := trial.Play(t, furnished("task main() { wait 1; door.open = true; bottle.liquid = 0.25; player.playing = true }",
		"{name: door, prop: door}", "{name: bottle, prop: bottle, position: [2, 0, 0]}", "{name: player, prop: gramophone, position: [-2, 0, 0]}"), 0.9)
	if moved(r, "door")[0] != 0 || moved(r, "bottle")[0] != 1 {
		t.Fatal("they moved before their time")
	}
	var was, speed float32
	for r.Time() < 5 {
		now := moved(r.Until(r.Time()+0.01), "door")[0]
		if step := now - was; step < 0 || step > 0.04 || step-speed > 0.006 {
			t.Fatalf("the leaf went from %v to %v", was, now)
		}
		was, speed = now, now-was
	}
	if record := moved(r, "player")[0]; was != 1 || moved(r, "bottle")[0] != 0.25 || record == moved(r.Until(5.1), "player")[0] {
		t.Errorf("the leaf is at %v, the drink at %v and the record still at %v", was, moved(r, "bottle")[0], record)
	}
}

func TestAnOpenDoorCanBeSeenThrough(t *testing.T) {
	trial.Play(t, furnished("task main() { wait 0.5; log(sees(ball)); door.open = true; wait 2; log(sees(ball)) }",
		"{name: door, prop: door}", "{name: ball, prop: ball, position: [0, 0, -2]}"), 3).Expect("false|true")
}

func TestFaultsInSmartObjects(t *testing.T) {
	for _, c := range [][3]string{
		{"use(it, opne)", "prop: door", "it has no interaction named opne; did you mean open?"},
		{"use(it, open, 3)", "prop: door", "open cannot take 1 argument more; write use(it, open)"},
		{"use(it, open)", "prop: box", "it has no interactions"},
		{"for is(?d, door) { use(?d, shut) }", "prop: door", "no prop in the scene has an interaction named shut"},
		{"", "prop: door, moving: [{name: flap, node: lef, by: open}]", "the model has no node named lef; did you mean leaf?"},
		{"", "prop: door, moving: [{name: leaf}]", "leaf follows no attribute"},
		{"", "prop: box, spots: [{name: a}, {name: a}]", "there is already a spot named a"},
		{"", "prop: box, spots: [{kind: sit}]", "the spot has no name"},
		{"", `prop: box, interactions: [{name: a, steps: ["wlak_to(?it)"]}]`, "main.yaml:4:59: there is no action or task named wlak_to"},
		{"", "prop: box, interactions: [{name: a, with: [floor]}]", `"floor" is no parameter`},
		{"", `prop: box, interactions: [{name: a, gives: "?it.n > 1"}]`, "the planner cannot tell what this part of gives changes"},
		{"}\ntask use_open() {", "prop: door", "use_open is not run for use(…, open)"},
	} {
		if got := faults(furnished("task main() { "+c[0]+" }", "{name: it, "+c[1]+"}")); !strings.Contains(got, c[2]) {
			t.Errorf("%s, %s:\n%s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

// sameAcrossSnapshots plays on from a snapshot at every half second, and compares the ends.
func sameAcrossSnapshots(t *testing.T, files trial.Files, seconds float64) {
	t.Helper()
	r := trial.Play(t, files, 0)
	var snapshots []*sim.Snapshot
	for r.Time() < seconds {
		snapshots = append(snapshots, r.Snapshot())
		r.Until(r.Time() + seconds/12)
	}
	end, hash := r.Tick(), r.Hash()
	for i, snapshot := range snapshots {
		for r.Restore(snapshot); r.Tick() < end; {
			r.Step()
		}
		if r.Hash() != hash {
			t.Fatalf("from snapshot %d the run ends otherwise", i)
		}
	}
}

func TestWhatAnInteractionDoesIsKnownBeforePlay(t *testing.T) {
	const portal = `{name: portal, prop: box, interactions: [{name: enter, steps: [
    "spawn(ball, (2, 0, 0))", "say(\"Farewell.\")", "go_to_scene(cellar)"]}]}`
	files := furnished(`task main() { start { wait 0.5; face(ball_1) }; use(portal, enter) }`, portal)
	files["scenes/cellar.yaml"] = "entities: []\n"
	r := trial.Play(t, files, 0)
	if lines := program.Lines(sim.Opening(r.Sim)); !slices.ContainsFunc(lines, func(l program.Line) bool { return l.Words == "Farewell." }) {
		t.Errorf("an export would have speech only for %v", lines)
	}
	if r.Until(5); r.Scene().Name != "cellar" {
		t.Errorf("the play is in %s", r.Scene().Name)
	}
}

func TestAPropSpawnedFromATemplateFliesIfItHasASpeed(t *testing.T) {
	files := furnished(`task main() { spawn(moth, (2, 1, 0)) }`, "{name: flame, prop: marker, position: [-2, 1, 0]}")
	files["templates/moth.yaml"] = "prop: box\nspeed: 2\nscripts: [moth]\ngoals: [perform flutter()]\n"
	files["scripts/moth.act"] = "task flutter() { walk_to(flame); log(arrived) }"
	trial.Play(t, files, 5).Expect("arrived")
}
