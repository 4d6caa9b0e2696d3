package examples_test

import (
	"io/fs"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

// mistake replaces some text in one of an example's files.
type mistake struct{ file, right, wrong string }

func spoilt(t *testing.T, compiler *compile.Compiler, example string, mistakes []mistake) *sim.Program {
	t.Helper()
	folder, _ := examples.FS(example)
	files := map[string][]byte{}
	_ = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			files[path], _ = fs.ReadFile(folder, path)
		}
		return nil
	})
	for _, m := range mistakes {
		if !strings.Contains(string(files[m.file]), m.right) {
			t.Fatalf("%s does not have %q", m.file, m.right)
		}
		files[m.file] = []byte(strings.Replace(string(files[m.file]), m.right, m.wrong, 1))
	}
	_, program, problems := compiler.Program(document.NewSnapshot(files), "")
	if program == nil {
		t.Fatal(problems)
	}
	return program
}

func TestTheExplanationNamesTheTrueCauseOfAPlantedFault(t *testing.T) {
	const yard, watch, steal, guarding = "scenes/yard.yaml", "modes/watch.yaml", "modes/steal.yaml", "scripts/guarding.act"
	const house, resident = "scenes/house.yaml", "scripts/resident.act"
	added := func(scene, entities string) mistake { return mistake{scene, "expect:", entities + "\nexpect:"} }
	declared := func(text string) mistake { return mistake{guarding, "task search_for", text + "\ntask search_for"} }
	compiler := compile.New()
	for _, c := range []struct {
		name, example string
		mistakes      []mistake
		who, not      string
		at            float64
		want          []string
	}{
		{"a misspelt belief", "guard", []mistake{{watch, `when: "spots(?who)"`, `when: "on_duty and spots(?who)"`}, declared("believe on_dutty")},
			"guard", "chase", 30, []string{"chase needs on_duty", "it believes on_dutty, which is spelt differently"}},
		{"a belief that a rule takes away", "guard", []mistake{{watch, `when: "spots(?who)"`, `when: "alert and spots(?who)"`}, declared("believe alert\nrule doze when time() > 4 { forget alert }")},
			"guard", "chase", 30, []string{"needs alert, false since 4.0 s", "of guarding.act forgot alert at 4.0 s"}},
		{"a blocked view", "guard", []mistake{{watch, "walk_path(round)", "turn_to(90); wait 100"}, {yard, "position: [9, 0, -3]", "position: [1, 0, 3]"},
			{steal, "wait 7 +", "wait 70 +"}, added(yard, "  - {name: screen, prop: crate, size: [1, 2.5, 2], position: [-2, 0, 3]}")},
			"guard", "chase", 5, []string{"chase needs sees(thief)", "screen is in the way"}},
		{"a short sight", "guard", []mistake{{yard, "range: 9", "range: 0.9"}}, "guard", "chase", 20, []string{"sees(thief)", "false since the start", "it sees 0.9 m"}},
		{"a sight that is short by a hair", "guard", []mistake{{watch, "walk_path(round)", "wait 100"}, {steal, "wait 7 +", "wait 70 +"},
			{yard, "position: [9, 0, -3]", "position: [4.52, 0, 3]"}}, "guard", "chase", 5, []string{"is 9.1 m away, and it sees 9 m"}},
		{"a class that nobody has", "guard", []mistake{{yard, "class: thief", "class: robber"}}, "guard", "chase", 20, []string{"is(?who, thief)", "has the class thief"}},
		{"a walled-off goal", "guard", []mistake{added(yard, "  - {name: bars, prop: fence, size: [30, 2, 0.2], position: [7.2, 0, 0], facing: 90}")},
			"thief", "", 16, []string{"walk_to(chest) ended unreachable", "no way round bars"}},
		{"a starved mode", "guard", []mistake{{yard, "scripts: [guarding]", "scripts: [guarding]\n    goals: [perform lunch() priority 9]"}, declared("task lunch() { wait 500 }")},
			"guard", "patrol", 10, []string{"the mode patrol (priority 1), but the goal lunch (priority 9) outranks it"}},
		{"a missing edge", "guard", []mistake{{watch, "  - {from: chase, to: search, when: \"not spots(?who)\", for: 1}\n", ""}, {watch, "search_for(?who)", "wait 1"}},
			"guard", "search", 10, []string{"No edge leads to search"}},
		{"a misspelt attribute", "guard", []mistake{{steal, "to: sneak, on: success", `to: sneak, when: "self.coin < 3"`}},
			"thief", "sneak", 10, []string{"sneak needs self.coin < 3", "thief has no attribute coin, but it has coins"}},
		{"a requirement that fails", "guard", []mistake{{steal, "walk_to(chest);", "require self.coins > 0; walk_to(chest);"}},
			"thief", "", 16, []string{"It went from hide to sneak", "require needed self.coins > 0: self.coins is 0"}},
		{"a claimed chair", "house", []mistake{{resident, "try { enjoy(?room.pastime) } or { wait 5 }", "sit(stool)"},
			added(house, "  - {name: cuckoo, character: human, position: [3, 0.05, -2], scripts: [resident], goals: [perform enjoy(stool)]}")},
			"ann", "day", 40, []string{"The goal day(study, bedroom) failed", "sit(stool) ended busy: cuckoo is using stool"}},
		{"a locked door", "house", []mistake{{house, "position: [-4.3, 0.05, -1]", "position: [-4.3, 0.05, -1], attributes: {locked: true}"}},
			"ann", "", 20, []string{"ann has nothing to do", "walk_to(study) ended unreachable: bedroom_door is locked"}},
		{"a fact that the planner cannot reach", "blocks", []mistake{{"scripts/moves.act", "needs holds(?b)\n", "needs holds(?b) and ?t.sturdy == true\n"},
			{"scripts/builder.act", "try { achieve on(c, table2) and on(b, c) and on(a, b) } or { take_stock() }", "achieve on(c, table2)"}},
			"builder", "work", 12, []string{"The goal work failed", "sturdy", "cannot be reached"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := sim.New(spoilt(t, compiler, c.example, c.mistakes), 1)
			first := s.Snapshot()
			for s.Time() < c.at {
				s.Step()
			}
			hash, past := s.Hash(), func(int) *sim.Snapshot { return first }
			answer, err := why.Doing(t.Context(), s, past, c.who)
			if c.not != "" {
				answer, err = why.NotDoing(t.Context(), s, past, c.who, why.Subject{Name: c.not})
			}
			for _, want := range c.want {
				if !strings.Contains(answer.String(), want) {
					t.Errorf("%q is not in\n%v%v", want, answer, err)
				}
			}
			retraced := sim.Retrace(first, c.who)
			for retraced.Tick() < s.Tick() {
				retraced.Step()
			}
			if s.Hash() != hash || retraced.Hash() != hash {
				t.Error("asking has changed the run")
			}
		})
	}
}

func TestEverySubjectOfEveryExampleHasAnAnswer(t *testing.T) {
	compiler := compile.New()
	for _, example := range examples.Names() {
		s := sim.New(spoilt(t, compiler, example, nil), 1)
		first := s.Snapshot()
		for s.Tick() < 10 {
			s.Step()
		}
		asked := map[why.Subject]bool{}
		for _, e := range s.Entities() {
			for _, subject := range why.Subjects(s, e.Name) {
				if asked[subject] {
					continue
				}
				asked[subject] = true
				answer, err := why.NotDoing(t.Context(), s, func(int) *sim.Snapshot { return first }, e.Name, subject)
				if text := answer.String(); err != nil || text == "" || strings.Contains(text, "with chosen") || strings.Contains(text, "with posted") {
					t.Errorf("%s, %s, %v: %s%v", example, e.Name, subject, text, err)
				}
			}
		}
	}
}
