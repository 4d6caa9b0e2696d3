package papers

import (
	"slices"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/sim"
)

func TestMonzaniPatternMatchingReusesOnePlan(t *testing.T) {
	alone(t, `rule report when working_on(?job, ?boss) { log(?job, for, ?boss) }
task main() { believe working_on(text, secretary); believe working_on(photos, editor) }`).Expect("text for secretary|photos for editor")
}

func TestMonzaniInternalStatesGateAPlan(t *testing.T) {
	alone(t, `rule sing when asked(song) and self.happiness > 0 { log(sings, round(time())) }
task main() { self.happiness = -1; believe asked(song); wait 2; self.happiness = 0.5 }`).Expect("sings 2")
}

func TestMonzaniEffectsAddDeleteChangeStatesAndOrderTheBody(t *testing.T) {
	r := alone(t, `rule fill when thirsty and not full(glass) { believe full(glass) }
rule drink when thirsty and full(glass) { forget thirsty; forget full(glass); self.sips += 1; play(drink) }
task main() { self.sips = 0; believe thirsty; wait 1; log(self.sips, count(thirsty), count(full(?_))) }`).Expect("1 0 0")
	if done := r.Of(sim.KindAction); len(done) != 1 || done[0].Status != "completed" {
		t.Errorf("the body did %v", done)
	}
}

func TestMonzaniMeaningAndSentenceAreApart(t *testing.T) {
	r := trial.Play(t, cast(`
- {name: ann, character: human, scripts: [speak], goals: [perform main()]}
- {name: bob, character: human, position: [2, 0, 0], scripts: [hear]}
- {name: cy, character: human, position: [15, 0, 0], scripts: [hear]}`,
		"speak", `task main() { say(all, informed(self, drawing), "I am on it.") }`,
		"hear", `rule hear when informed(?who, ?job) { log(self, hears, ?who, ?job) }`), 5).Expect("bob hears ann drawing")
	if said := r.Texts(sim.KindSay); said != "I am on it." {
		t.Errorf("said %s", said)
	}
}

func TestMonzaniFigure6AJobIsSuspendedForAMoreImportantBoss(t *testing.T) {
	trial.Play(t, cast(`
- {name: designer, character: human, scripts: [std/jobs, work], attributes: {hierarchy: {editor: 3, secretary: 2, intern: 1}, job_times: {draw: 15}}}
- {name: secretary, character: human, position: [2, 0, 0], scripts: [std/jobs, ask], goals: ["perform ask_at(0, map)"]}
- {name: intern, character: human, position: [0, 0, 2], scripts: [std/jobs, ask], goals: ["perform ask_at(3, doodle)"]}
- {name: editor, character: human, position: [-2, 0, 0], scripts: [std/jobs, ask], goals: ["perform ask_at(6, cover)"]}`,
		"ask", `task ask_at(?time, ?what) { wait ?time; assign(designer, draw(?what)) }`,
		"work", `task draw(?what) { log(begin, ?what); spend_time_on(draw); log(end, ?what) }
on suspend { log(suspend, ?what) } on resume { log(resume, ?what) }`), 80).
		Expect("begin map|suspend map|begin cover|end cover|resume map|end map|begin doodle|end doodle")
}

func TestMonzaniFigure4RolesDelegateJobs(t *testing.T) {
	trial.Play(t, cast(`
- {name: editor, character: human, scripts: [std/jobs, std/dialog, work], goals: [perform main()]}
- {name: secretary, character: human, position: [5, 0, 0], scripts: [std/jobs, std/dialog, work], attributes: {does: [prepare]}}
- {name: corrector, character: human, position: [5, 0, 6], scripts: [std/jobs, std/dialog, work], attributes: {does: [correct]}}
- {name: artist, character: human, position: [-5, 0, 6], scripts: [std/jobs, std/dialog, work], attributes: {does: [illustrate]}}`,
		"work", `task main() { delegate(prepare(story)); await_job(prepare(story)); log(self, approves) }
task prepare(?a) { delegate(correct(?a)); delegate(illustrate(?a)); await_job(correct(?a)); await_job(illustrate(?a)); log(self, collects) }
task correct(?a) { log(self, corrects); spend_time_on(correct) }
task illustrate(?a) { log(self, illustrates); spend_time_on(illustrate) }`), 120).
		Expect("corrector corrects|artist illustrates|secretary collects|editor approves")
}

func enquiry(t *testing.T, library string) *trial.Run {
	t.Helper()
	return trial.Play(t, cast(`
- {name: q, character: human, scripts: [`+library+`], goals: ["perform tell(a, query(q))"]}
- {name: a, character: human, position: [0, 0, 2], scripts: [`+library+`, answer]}`,
		"answer", `rule answer when query(?who) { post perform tell(?who, answer(42)) }`), 30)
}

// heard lists the meanings that came to be believed, of those that are asked about.
func heard(r *trial.Run) string {
	var facts []string
	for _, e := range r.Of(sim.KindBelief) {
		name, _, _ := strings.Cut(e.Text, "(")
		if e.Status == "believed" && slices.Contains([]string{"hello", "hello_back", "conversing", "query", "answer", "bye"}, name) {
			facts = append(facts, e.Who+" "+name)
		}
	}
	return strings.Join(facts, "|")
}

func TestMonzaniFigure7ADialogHasGreetingsAndGoodbyes(t *testing.T) {
	r := enquiry(t, "std/dialog")
	if got := heard(r); got != "a hello|a conversing|q hello_back|q conversing|a query|q answer|a bye" {
		t.Error(got)
	}
	if lines, left := r.Of(sim.KindSay), strings.Join(slices.Concat(r.Beliefs(0), r.Beliefs(1)), " "); len(lines) != 6 || left != "answer(42) query(q)" {
		t.Errorf("said %v, and left believing %s", lines, left)
	}
}

func TestMonzaniWithoutTheDialogPlansAnAgentIsRude(t *testing.T) {
	if got := heard(enquiry(t, "std/jobs")); got != "a query|q answer" {
		t.Error(got)
	}
}

func TestMonzaniFigure9ACoveredWalkIsReactivated(t *testing.T) {
	alone(t, `task main() {
  start walk_to((4, 0, 0)); wait 0.5
  walk_to((0, 0, 3)); log(round(position(self).z))
  wait 6; log(round(position(self).x), round(position(self).z))
}`).Expect("3|4 0")
}

func TestMonzaniTasksTriggerTheirNextTasksWhileOtherStacksRun(t *testing.T) {
	r := alone(t, `task main() { start { walk_to((0, 0, 4)); walk_to((2, 0, 4)) }; express(happy); play(nod); wait 9 }`)
	if got := r.Texts(sim.KindAction); got != "express|play|walk_to|walk_to" {
		t.Error(got)
	}
}

func TestMonzaniASmartObjectGuidesItsUser(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, scripts: [user], goals: ["perform main()"]}
- {name: bell, prop: box, position: [3, 0, 0], scripts: [bell]}`,
		"bell", `rule explain when wants_to_use(?who) { send(?who, instructions([walk_to(self), play(point)])) }`,
		"user", `task main() {
  send(bell, wants_to_use(self)); wait until instructions(?steps)
  for ?step in ?steps { perform ?step }
  log(near(self, bell))
}`), 10).Expect("true")
}
