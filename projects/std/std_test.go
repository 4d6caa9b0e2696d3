package std_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/internal/trial"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// solo has an actor with some of the library pursue main().
func solo(library, script, attributes string) trial.Files {
	files := trial.Solo(script, "attributes: {"+attributes+"}")
	files[trial.Scene] = strings.Replace(files[trial.Scene], "[main]", "[main, "+library+"]", 1)
	return files
}

// A script that lacks something shows it alone, and two that clash show it when all are together.
func TestEachPlaysAloneAndTogetherWithNoWarningAndNoAttribute(t *testing.T) {
	for _, scripts := range append(std.Names(), strings.Join(std.Names(), ", ")) {
		t.Run(scripts, func(t *testing.T) {
			trial.Play(t, trial.Files{trial.Scene: fmt.Sprintf(`floor: [10, 10]
entities:
- {name: ann, character: human, scripts: [%s]}
- {name: daisy, character: cow, position: [2, 0, 2], scripts: [%[1]s]}`, scripts)}, 20)
		})
	}
}

func TestTheManualsScripts(t *testing.T) {
	page, err := os.ReadFile("../../docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range std.Names() {
		t.Run(name, func(t *testing.T) {
			found := regexp.MustCompile("(?s)## " + name + "\n.*?```act\n(.*?)```").FindSubmatch(page)
			if found == nil || trial.Promised(string(found[1])) == "" {
				t.Fatal("it has no example that logs")
			}
			trial.Play(t, solo(name, string(found[1]), ""), 60).Expect(trial.Promised(string(found[1])))
		})
	}
}

func TestUnknownNamesGetARemedy(t *testing.T) {
	for name, want := range map[string]string{
		"idle": "write std/idle", "std/idle.act": "write std/idle", "std/emotoin": "std/emotion?", "std/../idle": "std/idle", "std/": "choose from",
	} {
		if got := std.Unknown(name, diag.Place{}).Suggestion; std.Script(name) != nil || !strings.Contains(got, want) {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestEmotion(t *testing.T) {
	const goals = "task good() { }\ntask bad(?how) { if ?how == blocked { fail blocked }; fail }\n"
	for _, test := range []struct{ name, attributes, main, want string }{
		{"success", "", "post perform good() priority 1; wait 0.1; log(self.emotion, self.joy)", "joy 0.3"},
		{"failure", "", "post perform bad(failed) priority 1; wait 0.1; log(self.emotion, self.distress)", "distress 0.3"},
		{"thwarted", "", "post perform bad(blocked) priority 1; wait 0.1; log(self.emotion, self.anger)", "anger 0.3"},
		{"importance", "", "believe matters(good, 0.9); post perform good() priority 1; wait 0.1; log(self.joy)", "0.9"},
		{"personality", "temper: 2, timidity: 0", "feel(anger, 0.3); feel(fear, 1); log(self.anger, self.fear)", "0.6 0"},
		{"limits", "", "feel(joy, 5); feel(fear, -1); log(self.joy, self.fear); try { feel(awe, 1) } or { log(status()) }", "1 0|no_such_feeling"},
		{"decay", "half_life: 2", "feel(joy, 0.8); wait 2.2; log(round(100 * self.joy)); wait 20; log(self.joy, self.emotion)", "40|0 calm"},
		{"a mood at the start", "anger: 0.7", "log(self.emotion)", "anger"},
		{"hope", "", "hope_for(sunny); wait 1; log(self.joy); believe sunny; wait 0.1; log(self.joy)", "0|0.5"},
		{"dread", "", "dread(lost(ring)); believe lost(ring); wait 0.1; log(self.distress)", "0.5"},
	} {
		t.Run(test.name, func(t *testing.T) {
			trial.Play(t, solo("std/emotion", goals+"task main() { "+test.main+" }", test.attributes), 25).Expect(test.want)
		})
	}
}

func TestFearOfWhatIsSeenChoosesThePlanAndShows(t *testing.T) {
	const script = `plan stay for perform decide() utility 0.5 { log("stay") }
plan flee for perform decide() utility self.fear { log("flee") }
task main() { believe matters(decide, 0); believe matters(main, 0); perform decide(); beware_of(cow); wait 3; perform decide() }`
	for attributes, want := range map[string]int{"": 2, "status: high": 1, "poker_face: true": 0} {
		files := solo("std/emotion", script, attributes)
		files[trial.Scene] += "- {name: daisy, character: cow, position: [0, 0, 3]}"
		shown := trial.Play(t, files, 4).Expect("stay|flee").Of(sim.KindAction)
		if len(shown) != want || slices.ContainsFunc(shown, func(e sim.Event) bool { return e.Status != "completed" }) {
			t.Errorf("with %q the body did %v", attributes, shown)
		}
	}
}

func TestACalmFaceIsTheStylesOwnAgain(t *testing.T) {
	r := trial.Play(t, solo("std/emotion, std/status", "task main() { believe matters(main, 0) }", "joy: 1, half_life: 1"), 0)
	for _, moment := range []struct{ seconds, share float64 }{{1, 1}, {5, 0}} {
		var frame scene.Frame
		r.Until(moment.seconds).Frame(1, &frame)
		if faces := frame.Figures[0].Faces; float64(faces[0].Share+faces[1].Share+faces[2].Share) != moment.share {
			t.Errorf("at %v s it shows %v", moment.seconds, faces)
		}
	}
}

// speakers is who spoke each line.
func speakers(r *trial.Run) string {
	var who []string
	for _, e := range r.Of(sim.KindSay) {
		who = append(who, e.Who)
	}
	return strings.Join(who, " ")
}

func TestDialogEndsCleanlyWhoeverBegins(t *testing.T) {
	const tell = "goals: ['perform tell(%s, news)'], "
	for _, test := range []struct{ name, bob, want string }{
		{"one begins", "scripts: [std/dialog, hear]", "ann bob ann ann bob"},
		{"both at once", fmt.Sprintf(tell, "ann") + "scripts: [std/dialog, hear]", "ann bob ann bob ann bob"},
		{"no manners", "scripts: [hear]", "ann ann ann"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := trial.Play(t, trial.Files{
				trial.Scene: "entities:\n- {name: ann, character: human, " + fmt.Sprintf(tell, "bob") + "scripts: [std/dialog]}\n" +
					"- {name: bob, character: human, position: [0, 0, 2], facing: 180, " + test.bob + "}",
				"scripts/hear.act": "rule hear when news { log(teller(news)) }",
			}, 40).Expect("ann")
			if got := speakers(r); got != test.want {
				t.Errorf("spoken by %s: %s", got, r.Texts(sim.KindSay))
			}
			if left := slices.DeleteFunc(r.Beliefs(0), func(f string) bool { return f == "news" }); len(left) > 0 {
				t.Errorf("ann still believes %v", left)
			}
		})
	}
}

func TestJobs(t *testing.T) {
	const work = "task type_up(?what) { log(self, ?what); spend_time_on(type_up) }\ntask spoil() { fail }\ntask sweep() { log(self, sweeps) }\n"
	for _, test := range []struct{ name, main, want string }{
		{"done", "assign(bob, type_up(memo)); await_job(type_up(memo)); log(teller(job_done(bob, type_up(memo))))", "bob memo|bob"},
		{"delegated by role", "delegate(sweep); await_job(sweep); log(done)", "cy sweeps|done"},
		{"passed on", "assign(cy, type_up(memo)); await_job(type_up(memo)); log(count(job_done(cy, ?_)))", "bob memo|1"},
		{"failed", "assign(bob, spoil()); try { await_job(spoil()) } or { log(failed) }", "failed"},
		{"nobody's role", "try { delegate(fly()) } or { log(status()) }", "nobody"},
		{"queued", "assign(bob, type_up(a)); assign(bob, type_up(b)); await_job(type_up(b)); log(count(job_done(?_, ?_)))", "bob a|bob b|2"},
	} {
		for _, scripts := range []string{"std/jobs", "std/jobs, std/dialog, std/emotion, std/idle"} {
			t.Run(test.name+" with "+scripts, func(t *testing.T) {
				trial.Play(t, trial.Files{
					trial.Scene: fmt.Sprintf(`entities:
- {name: ann, character: human, scripts: [boss, %s], goals: [perform main()]}
- {name: bob, character: human, position: [6, 0, 0], scripts: [work, %[1]s], attributes: {does: [type_up, spoil]}}
- {name: cy, character: human, position: [0, 0, 7], scripts: [work, %[1]s], attributes: {does: [sweep]}}`, scripts),
					"scripts/work.act": work, "scripts/boss.act": "task main() { " + test.main + " }",
				}, 120).Expect(test.want)
			})
		}
	}
}

func TestTakingLeaveAndReportingByNote(t *testing.T) {
	for scripts, want := range map[string]string{"std/jobs": "ann bob", "std/jobs, std/dialog": "ann bob ann bob ann bob"} {
		r := trial.Play(t, trial.Files{
			trial.Scene: fmt.Sprintf(`entities:
- {name: ann, character: human, scripts: [work, %s], goals: [perform main()]}
- {name: bob, character: human, position: [2, 0, 0], scripts: [work, %[1]s], attributes: {reports_by: note}}`, scripts),
			"scripts/work.act": `task sweep() { wait 10 }
task main() { assign(bob, sweep); wait 2; ?t = time(); perform take_leave(bob); log(time() - ?t < 4); await_job(sweep); log(done) }`,
		}, 40).Expect("true|done")
		if got := speakers(r); got != want {
			t.Errorf("with %s it was spoken by %s: %s", scripts, got, r.Texts(sim.KindSay))
		}
	}
}

func TestAJobsTimeChangesDuringPlay(t *testing.T) {
	const script = `task main() {
  par { spend_time_on(print); log(round(time())) } and { wait 1; self.job_times = self.later }
}`
	trial.Play(t, solo("std/jobs", script, "job_times: {print: 30}, later: {print: 2}"), 5).Expect("2")
}

func TestEachStandingHasItsOwnStyle(t *testing.T) {
	const script = `task main() {
  for ?s in [high, low] and ?a in [positive, negative] { self.status = ?s; self.attitude = ?a; wait 1 }
}`
	shown := trial.Play(t, solo("std/status", script, ""), 5).Of(sim.KindAction)
	if len(shown) != 5 || slices.ContainsFunc(shown, func(e sim.Event) bool { return e.Text != "style" || e.Status != "completed" }) {
		t.Errorf("the body did %v", shown)
	}
}

func TestPatrolGoesRoundChasesAndGoesBack(t *testing.T) {
	r := trial.Play(t, trial.Files{
		trial.Scene: `scripts: [watch]
entities:
- {name: guard, character: human, sight: {range: 4}, scripts: [std/patrol], attributes: {watch_for: thief}}
- {name: tom, character: human, class: thief, position: [6, 0, 15], goals: ["perform sneak()"], scripts: [sneak]}
- {name: round, prop: route, points: [[0, 0, 0], [6, 0, 0], [6, 0, 6]]}`,
		"scripts/sneak.act": "task sneak() { walk_to((6, 0, 8)); wait until distance(self, guard) < 2.5; walk_to((-18, 0, 18), 6) }",
		"scripts/watch.act": "rule home when distance(guard, (0, 0, 0)) < 0.5 { log(home) }\nrule close when distance(guard, tom) < 2.5 { log(close) }",
	}, 35).Expect("home|close|home")
	if speakers(r) != "guard" || len(r.Beliefs(0)) > 0 {
		t.Errorf("said %s, and believes %v", r.Texts(sim.KindSay), r.Beliefs(0))
	}
}

func TestIdleStaysWithinItsRange(t *testing.T) {
	for roam, limits := range map[int][2]float64{0: {0, 0}, 3: {1, 3.2}} {
		r, furthest := trial.Play(t, solo("std/idle", "task main() { }", fmt.Sprintf("roam: %d, fidgets: [nod]", roam)), 0), 0.0
		for second := range 120 {
			furthest = max(furthest, mgl64.Vec3(r.Until(float64(second)).Entities()[0].Position).Len())
		}
		if furthest < limits[0] || furthest > limits[1] || !strings.Contains(r.Texts(sim.KindAction), "play") {
			t.Errorf("with roam %d it strayed %.2f m, and did %s", roam, furthest, r.Texts(sim.KindAction))
		}
	}
}

func TestRivalsWhoTireInTheSameEncounterDoNotBothLose(t *testing.T) {
	trial.Play(t, trial.Files{
		trial.Scene: `entities:
- {name: ann, character: human, scripts: [std/status, push], attributes: {status: high, attitude: negative, endurance: 2}}
- {name: bob, character: human, position: [0, 0, 2], scripts: [std/status], attributes: {status: high, attitude: negative, endurance: 2}}`,
		"scripts/push.act": "post perform main()\ntask main() { for ?i in [1, 2] { encounter(bob); wait 1 }; log(self.status, bob.status) }",
	}, 4).Expect("high low")
}
