package rehearsal_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/runtime/sim"
)

// quiz asks one question, and goes on to a second scene where it finishes.
var quiz = map[string]string{
	document.ProjectPath: "format: 1\nstart: main\n",
	"scenes/main.yaml": `attributes: {points: 0}
entities:
- {name: host, character: human, modes: host, scripts: [host], goals: [perform quiz()]}
expect:
- {at_end: "world.points > 0"}
- {eventually: "world.points == 7", within: 5}
- {never: "world.points < 0"}
`,
	"scenes/end.yaml": "attributes: {points: 0}\nscripts: [end]\ngoals: [perform main()]\n",
	"modes/host.yaml": `modes: [{name: calm}, {name: keen}, {name: cross}]
edges:
- {from: calm, to: keen, when: "world.points > 50"}
- {from: calm, to: keen, after: 0.2}
- {from: any, to: cross, when: "world.points < 0"}
`,
	"scripts/host.act": `plan usual for perform quiz() {
  ask { "Yes" { world.points = 7 } or "No" { log("no") } or "Hidden" when world.points > 50 { log("?") } }
  go_to_scene(end)
}
plan spare for perform quiz() when world.points > 50 { wait 1 }
`,
	"scripts/end.act": `task main() { world.points = world.points - 1; wait 1; finish("=cmd|' /C calc'!A0", world.points) }`,
}

func snapshot(more map[string]string) *document.Snapshot {
	all, files := maps.Clone(quiz), map[string][]byte{}
	maps.Copy(all, more)
	for name, text := range all {
		files[name] = []byte(text)
	}
	return document.NewSnapshot(files)
}

func prepared(t *testing.T, project *document.Snapshot, seeds int) *rehearsal.Rehearsal {
	t.Helper()
	r, problems := rehearsal.Prepare(compile.New(), project, rehearsal.Options{First: 1, Seeds: seeds})
	if r.Program == nil {
		t.Fatal(problems)
	}
	return r
}

func rehearsed(t *testing.T, project *document.Snapshot, seeds int) *rehearsal.Report {
	t.Helper()
	reports, err := rehearsal.Rehearse(t.Context(), nil, prepared(t, project, seeds))
	if err != nil {
		t.Fatal(err)
	}
	return reports[0]
}

func written(t *testing.T, format string, r *rehearsal.Report) []byte {
	t.Helper()
	f, _ := rehearsal.FormatOf(format)
	data, err := f.Write(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAPlayIsJudgedAsItLeavesItsScene(t *testing.T) {
	r, yes := rehearsed(t, snapshot(nil), 12), 0
	for _, take := range r.Takes {
		won := *take.Ending.Score == 6
		if won {
			yes++
		}
		if v := take.Verdicts; v[0].Met != won || v[1].Met != won || !v[2].Met || !won && v[1].Note != "the scene ended first" || take.Seconds > 4 {
			t.Errorf("%+v", take)
		}
	}
	if yes == 0 || yes == 12 || r.Passed || r.Clean != yes || r.Results[0].Met != yes || len(r.Results[0].Failures) != 12-yes {
		t.Errorf("%d said yes: %s", yes, written(t, "text", r))
	}
	if o := r.Outcomes; len(o) != 1 || len(o[0].Runs) != 12 || o[0].Score.Least != -1 || o[0].Score.Most != 6 {
		t.Errorf("outcomes %+v", o)
	}
	met, failed, _ := r.Histogram(1, 4)
	if met[3] != yes || failed[3] != 12-yes {
		t.Errorf("histogram %v, %v", met, failed)
	}
	var never []string
	for _, b := range r.NeverRan {
		never = append(never, fmt.Sprint(b.Kind, " ", b.Name, " ", b.Place.Line))
	}
	want := []string{"mode cross 1", "edge calm → keen when world.points > 50 3", "edge any → cross when world.points < 0 5", "plan spare 5", `reply "Hidden" 2`}
	if !slices.Equal(never, want) {
		t.Errorf("never ran: %q", never)
	}
}

func TestAReportIsTheSameOnAnyCoresAndFromJSON(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := rehearsed(t, snapshot(nil), 9)
	runtime.GOMAXPROCS(5)
	var sent struct {
		Bill  rehearsal.Bill
		Takes []rehearsal.Take
	}
	many := rehearsed(t, snapshot(nil), 9)
	data, _ := json.Marshal(map[string]any{"Bill": many.Bill, "Takes": many.Takes})
	if err := json.Unmarshal(data, &sent); err != nil {
		t.Fatal(err)
	}
	slices.Reverse(sent.Takes)
	for _, f := range rehearsal.Formats {
		if got := written(t, f.Name, rehearsal.Summarise(sent.Bill, sent.Takes)); !bytes.Equal(got, written(t, f.Name, alone)) {
			t.Errorf("the %s differs:\n%s", f.Name, got)
		}
	}
}

func TestOtherProgramsCanReadAReport(t *testing.T) {
	r := rehearsed(t, snapshot(nil), 6)
	rows, err := csv.NewReader(bytes.NewReader(written(t, "csv", r))).ReadAll()
	if err != nil || !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == "outcome" && strings.HasPrefix(row[1], "'=cmd") }) ||
		slices.ContainsFunc(slices.Concat(rows...), func(cell string) bool { return strings.HasPrefix(cell, "=") }) {
		t.Errorf("%q, %v", rows, err)
	}
	var junit struct {
		Tests    int      `xml:"tests,attr"`
		Failures int      `xml:"failures,attr"`
		Details  []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal(written(t, "junit", r), &junit); err != nil || junit.Tests != 3 || junit.Failures != 2 || !strings.HasPrefix(junit.Details[0], "seed ") {
		t.Errorf("%+v, %v", junit, err)
	}
}

func TestCancellingKeepsTheRunsThatEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports, err := rehearsal.Rehearse(ctx, func(_ float64, ended int) {
		if ended == 3 {
			cancel()
		}
	}, prepared(t, snapshot(nil), 5000))
	if n := len(reports[0].Takes); err == nil || n < 3 || n > 3+runtime.GOMAXPROCS(0) {
		t.Errorf("%d runs, %v", n, err)
	}
}

func TestAPlayThroughIsAReplayAndATest(t *testing.T) {
	p := prepared(t, snapshot(nil), 0).Program
	tests := map[string]string{"tests/torn.replay": "nonsense"}
	for _, reply := range []string{"Yes", "No"} {
		s := sim.New(p, 4)
		for _, input := range []sim.Input{{Kind: sim.InputJoin}, {Kind: sim.InputReply, Text: reply}} {
			if err := s.Give(input); err != nil {
				t.Fatal(err)
			}
			for range 20 {
				s.Step()
			}
		}
		data, _ := rehearsal.Record(s, snapshot(nil))
		replay, err := rehearsal.ReadReplay("a.replay", data)
		if err != nil || replay.Tick != 40 || replay.Seed != 4 || replay.Scene != "main" || replay.Check(t.Context(), p) != nil {
			t.Fatalf("%+v, %v", replay, err)
		}
		if replay.Tick--; !errors.Is(replay.Check(t.Context(), p), rehearsal.ErrStrayed) {
			t.Error("another moment passes for the one saved")
		}
		tests["tests/"+reply+".replay"] = strings.ReplaceAll(string(data), "\n", "\r\n")
	}
	tests["tests/stale.replay"] = strings.Replace(tests["tests/Yes.replay"], "Yes", "Maybe", 1)
	tests["tests/later.replay"] = strings.Replace(tests["tests/Yes.replay"], `"main"`, `"end"`, 1)
	tests["tests/lost.replay"] = strings.Replace(tests["tests/Yes.replay"], `"main"`, `"gone"`, 1)
	var got []string
	for _, take := range rehearsed(t, snapshot(tests), 0).Takes {
		place, _, _ := strings.Cut(take.Fault, " ")
		got = append(got, fmt.Sprint(take.Test, " ", take.Passed(), " ", place))
	}
	want := []string{"No false ", "Yes true ", "lost false tests/lost.replay:1:1:", "stale false tests/stale.replay:4:1:", "torn false tests/torn.replay:"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	renamed := document.New(snapshot(tests))
	if err := renamed.Edit("", func(c *document.Change) error { return c.RenameFile(document.SceneFile, "main", "opening") }); err != nil {
		t.Fatal(err)
	} else if take := rehearsed(t, renamed.Snapshot(), 0).Takes[1]; take.Test != "Yes" || !take.Passed() {
		t.Errorf("after renaming its scene: %+v", take)
	}
	tests["scripts/host.act"] = strings.ReplaceAll(quiz["scripts/host.act"], "\n", "\r\n")
	if own := rehearsal.Fingerprint(snapshot(nil)); own != rehearsal.Fingerprint(snapshot(tests)) ||
		own == rehearsal.Fingerprint(snapshot(map[string]string{"scripts/end.act": ""})) {
		t.Error("a fingerprint should change with what plays, and with nothing else")
	}
}
