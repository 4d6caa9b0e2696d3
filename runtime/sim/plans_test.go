package sim_test

import (
	"strings"
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func TestPlans(t *testing.T) {
	expectAll(t, 8, map[string][2]string{
		"each is tried once, the most useful first": {`
			plan a for perform g() utility 1 { log("a"); fail one }
			plan b for perform g() utility 2 { log("b"); fail two } on fail { log(status()) }
			plan c for perform g() when false utility 3 { log("c") }
			task main() { try { perform g() } or { log(status()) } }`, "b|two|a|one"},
		"none applies": {`plan a for perform g(1) { }
			task main() { try { perform g(2) } or { log(status()) } }`, "no_plan"},
		"arguments go both ways": {`
			plan p for perform split(pair(?a, ?b), ?a, ?sum) { ?sum = ?a + ?b }
			plan q for achieve owns(?thing) { ?thing = hat }
			task main() { perform split(pair(1, 2), ?first, ?all); achieve owns(?x); log(?first, ?all, ?x, owns(hat), believes(owns(hat))) }`, "1 3 hat owns(hat) true"},
		"a context is tested between statements, and no try catches its failure": {`
			plan outer for perform g() while not rain { try { perform h() } or { log("caught") } } on fail { log(status()) } finally { log("outer") }
			plan inner for perform h() { believe rain; log("never") } on fail { log("never") } finally { log("inner") }
			task main() { perform g() }`, "inner|lapsed|outer"},
		"a plan may end by spoiling its own context": {`
			plan p for perform g() while not full { believe full } on success { log("done") }
			task main() { perform g() }`, "done"},
		"clean-up runs however it ends": {`
			task t(?why) { if ?why == fault { log(1 / 0) }; wait 5 } finally { log(?why) }
			task main() {
				try { par { t(sibling) } and { fail } } or { }
				do { t(cut) } until time() > 0.5
				post perform t(dropped) priority 0; post perform drop_it() priority self.rank
				self.rank = -1; start t(ended)
			}
			rule r when time() > 1 { self.rank = 1 }
			task drop_it() { drop t(?_); t(fault) }`,
			"sibling|cut|ended|dropped|fault|folder/test.act:2:42 this divides by zero, in t called from line 10 of test.act"},
		"utilities change during play": {`
			plan work for perform work() utility self.zeal { log("work"); wait 2; log("worked", time()) } on suspend { log("pause") } on resume { log("again") }
			plan rest for perform rest() utility 1 { log("rest"); wait 1 }
			rule tire when time() >= 1 { self.zeal = 0 }
			task main() { self.zeal = 2; atomic { post perform rest(); post perform work() } }`, "work|pause|rest|again|worked 3"},
		"one whose context has failed does not resume": {`
			plan p for perform g() while not rain { wait 3 } on resume { log("never") } on fail { log("rained off") }
			task storm() { believe rain; wait 1; log("storm over") }
			rule r when time() >= 1 { post perform storm() priority 1 }
			task main() { perform g() }`, "storm over|rained off"},
		"several relations are achieved in turn": {`
			plan p for achieve done(?x) { log(?x) }
			task main() { achieve done(a) and done(b); post achieve done(c) and done(d) }`, "a|b|c|d"},
		"goals tell how they went": {`
			rule joy when goal_succeeded(g(?x)) { log("won", ?x) }
			rule woe when goal_failed(g(?x), ?why) { log("lost", ?x, ?why) }
			plan p for perform g(?x) { require ?x > 1 }
			task main() { post perform g(1); post perform g(2); log(pursues(g(?_)), pursues(g(3))) }`, "true false|won 2|lost 1 failed"},
		"with and exists": {`
			task main() with ?x { believe n(1); believe m(2); if n(?x) { }; log(?x); require not exists(?x, m(?x) and false); log(?x); require exists(?x, m(?x)); log(?x) }`, "1|1|2"},
	})
}

func TestAMaintainedGoalWaitsASecondAfterFailing(t *testing.T) {
	alone(t, `plan p for achieve warm { log(time()); require time() > 1.5 }
		post maintain warm
		task other() { }`, 5).expect(t, "0|1|2")
}

func TestEqualPlansAreChosenByTheSeed(t *testing.T) {
	got := alone(t, `plan a for perform g() { self.a += 1 }
		plan b for perform g() { self.b += 1 }
		plan c for perform g() { self.c += 1 }
		task main() { ?n = 0; while ?n < 300 { ?n += 1; perform g() }; log(self.a > 70 and self.b > 70 and self.c > 70) }`, 2).said()
	if got != "true" {
		t.Error(got)
	}
}

func TestASuspendedWalkGoesOnAndAHandlersActionOutlivesItsPlan(t *testing.T) {
	r := play(t, sceneOf(human("actor", vec{}, `
		plan p for perform g() { walk_to((0, 0, 4)) } finally { turn_to(90) }
		task nap() { wait 2 }
		rule r when time() >= 1 { post perform nap() priority 1 }
		task main() { perform g() }`)), 8)
	if still := r.tracks[40][0].Position; still != r.tracks[85][0].Position || r.at(0)[2] < 3.8 || r.Entities()[0].Facing != 90 {
		t.Errorf("it paused at %v and ended at %v", still, r.Entities())
	}
}

func (r *recording) spoken() string {
	var lines []string
	for _, e := range r.events {
		if e.Kind == sim.KindSay || e.Kind == sim.KindLog {
			lines = append(lines, e.Who+": "+e.Text)
		}
	}
	return strings.Join(lines, "|")
}

const listener = "rule hear when news(?x) { log(?x, teller(news(?x)), believed_at(news(?x)) > 0.5) }\ntask idle() { }"

func TestTalk(t *testing.T) {
	for _, c := range [][2]string{
		{`say(near, news(1), "One."); log("said")`, "ann: One.|ann: said|near: 1 ann true"},
		{`say(far, news(1), "One.")`, "ann: One."},
		{`world.earshot = 30; say(far, news(1), "One.")`, "ann: One.|far: 1 ann true"},
		{`say(all, news(1), "One.")`, "ann: One.|near: 1 ann true"},
		{`send(all, news(1))`, "near: 1 ann false|far: 1 ann false"},
		{`start say("One."); start say("Two."); say("Three.")`, "ann: One.|ann: Two.|ann: Three."},
		{`do { say(near, news(1), "A long line that is cut short.") } until time() > 0.5`, "ann: A long line that is cut short."},
		{`sentence news(?x) when ?x > 1 = "Big news: " + ?x
		  task main() { say(near, news(2)); log(wording(news(1))) }`, "ann: Big news: 2|ann: news 1|near: 2 ann true"},
	} {
		r := play(t, sceneOf(human("ann", vec{}, c[0]), human("near", vec{0, 0, 9}, listener), human("far", vec{0, 0, -11}, listener)), 6)
		if got := r.spoken(); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestPropsAndTheWorldTalk(t *testing.T) {
	radio := marker("radio", vec{1, 0, 0})
	radio.Mind = scripted(`say(all, news(war), "Here is the news.")`)
	s := sceneOf(radio, human("ann", vec{}, listener))
	s.Mind = scripted("rule r when news(?x) { say(\"And so it began.\") }\ntask idle() { }")
	if got := play(t, s, 4).spoken(); got != "radio: Here is the news.|ann: war radio true|world: And so it began." {
		t.Error(got)
	}
}

func TestAllMindsComeToHoldTheSameSharedFacts(t *testing.T) {
	s := &scene.Scene{}
	for i, source := range []string{"believe lit(1); believe lit(2); wait 0.5; forget lit(1); believe lit(3)", "wait 0.5; forget lit(1); believe lit(1); forget lit(2)", "wait 9"} {
		s.Entities = append(s.Entities, marker(string(rune('a'+i)), vec{}))
		s.Entities[i].Mind = scripted("share lit(?lamp)\ntask main() { " + source + " }")
	}
	r := play(t, s, 1)
	for i := range s.Entities {
		if got := strings.Join(r.Beliefs(i), " "); got != "lit(3) lit(1)" && got != "lit(1) lit(3)" {
			t.Errorf("mind %d believes %s", i, got)
		}
	}
}

func TestTheCheckerKnowsGoalsRulesAndNames(t *testing.T) {
	for source, want := range map[string]string{
		"play(wavv)":                  "error: actor has no clip named wavv; did you mean Wave?",
		"express(hapy)":               "error: actor has no face named hapy; did you mean happy?",
		"set_priority(chase, 1)":      "error: actor has no mode named chase; it has no modes at all",
		"say(nobody, hello, \"Hi.\")": "error: the scene has nothing named nobody",
		"plan p for perform greet(?x) { }\ntask main() { perform grete(1) }": "did you mean greet?",
		"plan p for perform greet(?x) { }\ntask main() { perform greet() }":  "error: the plans for greet take 1 argument, not 0",
		"plan p for perform greet(?x) { }\ntask main() { greet(1) }":         "write perform or achieve before it",
		"plan p for achieve a and b { }\ntask main() { }":                    "error: a plan's goal is one relation",
		"rule r when true { wait 1 }\ntask main() { }":                       "error: a rule takes no time",
		"task main() { } finally { wait 1 }":                                 "error: a handler takes no time",
		"rule r when true { log(?x) }\ntask main() { }":                      "error: ?x has no value here",
		"rule r when helo(?x) { }\ntask main() { send(self, hello(1)) }":     "warning: nothing ever believes helo with 1 argument; did you mean hello?",
	} {
		actor := human("actor", vec{}, source)
		actor.Look = dummy()
		if _, problems := program.Compile(sceneOf(actor)); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s\ngave %v, want %s", source, problems, want)
		}
	}
}
