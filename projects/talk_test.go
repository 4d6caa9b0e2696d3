package projects_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// attended begins a script with a user.
func attended(t *testing.T, script string) *trial.Run {
	r := trial.Play(t, trial.Solo(script, ""), 0)
	give(t, r, sim.InputJoin, "")
	return r.Until(0.2)
}

func give(t *testing.T, r *trial.Run, kind, text string) {
	t.Helper()
	if err := r.Give(sim.Input{Kind: kind, Text: text}); err != nil {
		t.Fatal(err)
	}
}

// choose checks what is on offer, takes one reply, and plays on a little.
func choose(t *testing.T, r *trial.Run, offered, reply string) {
	t.Helper()
	if got := strings.Join(r.Replies(), "|"); got != offered {
		t.Fatalf("at %.2f s the replies are %q, not %q", r.Time(), got, offered)
	}
	give(t, r, sim.InputReply, reply)
	r.Until(r.Time() + 0.2)
}

const shop = `
task main() {
  believe stock(tea)
  while not left {
    ask {
      "Hello" once { believe greeted }
      or "Buy " + ?x when greeted and stock(?x) { forget stock(?x); log(?x, last_reply()) }
      or "Late" when time() > 20 { log(late) }
      or "Bye" { believe left }
    }
  }
  ask { "Never" when false { log(never) } }
  log(out)
}`

func TestRepliesFollowTheirConditionsAndWaitForTheUser(t *testing.T) {
	r := attended(t, shop).Until(10)
	if err := r.Give(sim.Input{Kind: sim.InputReply, Text: "Buy tea"}); err == nil || !strings.Contains(err.Error(), `"Hello" "Bye"`) {
		t.Errorf("a reply that is not on offer: %v", err)
	}
	if r.Give(sim.Input{Kind: sim.InputDismiss}) == nil {
		t.Error("a card was dismissed, with none there")
	}
	choose(t, r, "Hello|Bye", "Hello")
	choose(t, r, "Buy tea|Bye", "Buy tea")
	choose(t, r.Until(21), "Late|Bye", "Bye")
	if r.Expect("tea Buy tea|out"); r.Texts(sim.KindChoice) != "Hello|Buy tea|Bye" || r.Of(sim.KindChoice)[0].Status != sim.ByUser || r.Replies() != nil {
		t.Errorf("the choices were %v, and %v are left", r.Of(sim.KindChoice), r.Replies())
	}
}

func TestWithNoUserTheSeedReplies(t *testing.T) {
	r := trial.Play(t, trial.Solo(`task main() { card("Go"); while true { ask { "a" { } or "b" { } or "c" when false { } } } }`, ""), 60)
	chosen := r.Texts(sim.KindChoice)
	if a, b := strings.Count(chosen, "a"), strings.Count(chosen, "b"); a < 15 || b < 15 || strings.Contains(chosen, "c") || r.Of(sim.KindChoice)[0].Status != sim.BySeed {
		t.Errorf("it chose %s", chosen)
	}
}

func TestAReplyLeftToChanceDoesNotFlicker(t *testing.T) {
	r := attended(t, `task main() { ask { "a" when random() < 0.5 { } or "b" + random() { } or "c" when time() >= 0 { } } }`)
	first := r.Replies()
	for r.Time() < 2 {
		if r.Step(); !slices.Equal(r.Replies(), first) {
			t.Fatalf("%q became %q", first, r.Replies())
		}
	}
}

func TestAnAskGoesAndComesWithItsIntention(t *testing.T) {
	r := attended(t, `
task main() { do { ask { "first" { } } } until time() > 5; log(gave_up); ask { "second" { log(second) } } }
task errand() { wait 1 }
rule interrupt when time() > 1 { post perform errand() priority 9 }
rule hint when time() > 6 { card("A hint") }`)
	for _, moment := range []struct {
		time    float64
		offered string
	}{{0.5, "first"}, {1.5, ""}, {3, "first"}, {5.5, "second"}, {7, ""}} {
		if got := strings.Join(r.Until(moment.time).Replies(), "|"); got != moment.offered {
			t.Errorf("at %v s: %q, not %q", moment.time, got, moment.offered)
		}
	}
	give(t, r, sim.InputDismiss, "")
	choose(t, r, "second", "second")
	r.Expect("gave_up|second")
}

func TestALogOfRepliesAndEverySnapshotGiveTheSameRun(t *testing.T) {
	const script = `task main() { card("Hi"); while true { show("N", random()); ask { "a" once { say("A.") } or "b" { } or "again" { restart() } } } }`
	r := attended(t, script)
	var snapshots []*sim.Snapshot
	for turn := 0; r.Time() < 20; turn++ {
		snapshots = append(snapshots, r.Snapshot())
		if replies := r.Replies(); replies != nil {
			give(t, r, sim.InputReply, replies[turn%len(replies)])
		} else if r.Screen().Card != nil {
			give(t, r, sim.InputDismiss, "")
		}
		r.Until(r.Time() + 0.7)
	}
	if r.Texts(sim.KindScene) == "" {
		t.Fatal("it never restarted")
	}
	for _, from := range append(snapshots, nil) {
		again := trial.Play(t, trial.Solo(script, ""), 0)
		if from != nil {
			again.Restore(from)
		}
		var log bytes.Buffer
		for _, input := range r.Inputs()[len(again.Inputs()):] {
			_ = json.NewEncoder(&log).Encode(input)
		}
		recording, err := sim.ReadRecording("log", log.Bytes())
		for err == nil && again.Tick() < r.Tick() {
			err = recording.Feed(again.Sim)
			again.Step()
		}
		if err != nil || again.Hash() != r.Hash() || fmt.Sprint(again.Transcript()) != fmt.Sprint(r.Transcript()) {
			t.Fatalf("the replay differs: %v", err)
		}
	}
}

func TestShowMakesMetersAndLines(t *testing.T) {
	r := attended(t, `task main() { show(a, 0.25); show(b, 7); show(c, "x"); show(d, 3, 4); show(e, 1); show(a, 0.5); unshow(e); unshow(f); show(g, 1 / 3 + 2) }`)
	want := []scene.Gauge{{Label: "a", Text: "50%", Meter: true, Share: 0.5}, {Label: "b", Text: "7"}, {Label: "c", Text: "x"},
		{Label: "d", Text: "3 / 4", Meter: true, Share: 0.75}, {Label: "g", Text: "2.33"}}
	if got := r.Screen().Gauges; !slices.Equal(got, want) {
		t.Errorf("the screen has %v", got)
	}
}

func TestNothingHappensAfterTheFinish(t *testing.T) {
	r := attended(t, `task main() { wait 1; finish("Won", 7); log(after) }
rule tick every 0.4 when true { log(t) }`).Until(5).Expect("t|t|t")
	line, _ := json.Marshal(r.Of(sim.KindFinish))
	if want := `[{"tick":30,"time":1,"kind":"finish","who":"actor","text":"Won","score":7}]`; string(line) != want || *r.Ending() != (sim.Ending{Outcome: "Won", Score: 7, Scored: true, Time: 1}) {
		t.Errorf("the trace has %s, and the ending is %v", line, r.Ending())
	}
}

func twoScenes() trial.Files {
	files := trial.Solo(`task main() { log(world.coins); world.coins += 2; show(a, 1); wait 1; ?to = "c" + "ellar"; go_to_scene(?to) }`, "")
	files["scenes/cellar.yaml"] = "attributes: {coins: 100, damp: true}\nscripts: [cellar]\ngoals: [perform look()]\nentities: [{name: a, prop: box}, {name: b, prop: box}, {name: c, prop: box}]"
	files["scripts/cellar.act"] = "task look() { log(world.coins, world.damp, time()); wait 1; restart() }"
	return files
}

func TestGoingToASceneKeepsWhatTheWorldWasGivenAndRestartDoesNot(t *testing.T) {
	r := trial.Play(t, twoScenes(), 0)
	rich, _ := r.Query("world", "world.coins == 2")
	here, _ := r.Query("actor", "true")
	if r.Until(1.5); r.Scene().Name != "cellar" || r.Screen().Gauges != nil || !r.Ask(rich).Holds || r.Ask(here).Fault == "" {
		t.Errorf("in %s, with %v: %v, %v", r.Scene().Name, r.Screen(), r.Ask(rich), r.Ask(here))
	}
	if r.Until(3.5).Expect("unknown|2 true 0|unknown|2 true 0"); r.Texts(sim.KindScene) != "cellar|main|cellar" || r.Of(sim.KindLog)[3].Tick != 93 {
		t.Errorf("the scenes were %v", r.Of(sim.KindScene))
	}
}

func snapshotOf(files trial.Files) *document.Snapshot {
	data := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
	for path, text := range files {
		data[path] = []byte(text)
	}
	return document.NewSnapshot(data)
}

func TestMistakesInATalkAreEachReportedOnce(t *testing.T) {
	for script, want := range map[string]string{
		`task main() { go_to_scene(celar) }`:                      "1:27: error: the project has no scene named celar; did you mean cellar?",
		`task main() { ask { "a" { } "b" { } }; wait 1 }`:         "1:29: error: replies are joined by or",
		`task main() { ask { }; wait 1 }`:                         "1:21: error: a reply starts with its words",
		`task main() { ask "a" }`:                                 "1:15: error: ask needs its replies in braces",
		`task main() { ask { "a" once when true { } } }`:          "1:30: error: a reply's condition comes before once",
		`task main() { ask { "a" { } or "a" { } } }`:              "1:32: warning: an earlier reply has the same words",
		`task main() { ask { "a" when sees(?x) { } or ?x { } } }`: "1:46: error: ?x has no value here",
		`task main() { finish(won, lots) }`:                       "1:27: error: finish needs a number for score",
		"task main() { }\nrule r when true { ask { \"a\" { } } }": "2:20: error: a rule takes no time, and so cannot wait",
	} {
		files := twoScenes()
		files["scripts/main.act"] = script
		if problems := compile.New().Check(snapshotOf(files)); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s:\n%v\nwant %s", script, problems, want)
		}
	}
}

func TestRenamingASceneReachesWhatGoesThere(t *testing.T) {
	files := twoScenes()
	files["scripts/main.act"] = `task main() { log(cellar); go_to_scene(cellar) }`
	files["modes/m.yaml"] = `modes: [{name: a, behaviours: [{do: go_to_scene(cellar)}]}]`
	d := document.New(snapshotOf(files))
	if err := d.Edit("Rename", func(c *document.Change) error { return c.RenameFile(document.SceneFile, "cellar", "the vault") }); err != nil {
		t.Fatal(err)
	}
	now := d.Snapshot()
	if problems := compile.New().Check(now); len(problems) > 0 || now.Text("scripts/main.act") != `task main() { log(cellar); go_to_scene("the vault") }` {
		t.Errorf("%v\n%s", problems, now.Text("scripts/main.act"))
	}
}
