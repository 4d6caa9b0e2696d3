package papers

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// inTDL plays a task named main, written in the paper's own notation, with an actor and any other entities.
func inTDL(t *testing.T, source string, others ...string) *trial.Run {
	t.Helper()
	files := trial.Solo("", "attributes: {}")
	delete(files, "scripts/main.act")
	files["scripts/main.tdl"] = source
	for _, entity := range others {
		files[trial.Scene] += "- " + entity + "\n"
	}
	return trial.Play(t, files, 10)
}

func TestTaskLanguageJointsAreTurnedOneByOne(t *testing.T) {
	const helpers = `
task where(?joint, ?at) { ?at = position(part(self, ?joint)) }
task main() { try { body() } or { log(status()) } }
`
	for name, c := range map[string]struct{ body, log string }{
		"an arm and a leg in one tick": {`?t = time(); par { bend(right_upper_arm, 80, 0) } and { bend(left_thigh, 60, 0) }
  where(right_hand, ?hand); where(left_foot, ?foot); log(round(30 * (time() - ?t)), ?hand.z > 0.4, ?hand.y > 1, ?foot.z > 0.5)`, "1 true true true"},
		"a knee folds back":       {`bend(left_shin, 90); where(left_foot, ?at); log(?at.z < -0.25, ?at.y > 0.4)`, "true true"},
		"about an axis":           {`bend(left_upper_arm, 80, 1, (0, 0, 1)); where(left_hand, ?at); log(round(time()), ?at.x > 0.6)`, "1 true"},
		"the axis turns with him": {`turn_to(90); bend(left_upper_arm, 80, 1, (0, 0, 1)); where(left_hand, ?at); log(?at.z < -0.6)`, "true"},
		"it stays, until let go": {`bend(part(self, right_upper_arm), 150); walk_to((0, 0, 2)); where(right_hand, ?up)
  unbend(chest); where(right_hand, ?down); log(?up.y > 1.45, ?down.y < 1)`, "true true"},
		"a limit":                 {`bend(left_shin, -60)`, "blocked"},
		"no such joint":           {`bend(wing, 10)`, "unknown"},
		"one joint twice":         {`par { bend(head, 10) } and { bend(head, 20) }`, "busy"},
		"a leg while walking":     {`par { walk_to((0, 0, 3)) } and { bend(left_thigh, 40) }`, "busy"},
		"an arm while walking":    {`par { walk_to((0, 0, 3)) } and { bend(left_forearm, 40) }; log(both)`, "both"},
		"an arm that waves":       {`par { play(wave) } and { bend(right_forearm, 40) }`, "busy"},
		"an arm that reaches":     {`par { reach(right_arm, (0, 1, 0.4)) } and { bend(right_forearm, 40) }`, "busy"},
		"a started one, covered":  {`start bend(right_upper_arm, 60, 1); bend(right_upper_arm, 60, 1); wait 0.1; where(right_hand, ?a); wait 1; where(right_hand, ?b); log(?b.y - ?a.y > 0.3)`, "true"},
		"a started one, replaced": {`start bend(right_upper_arm, 170, 1); start bend(right_upper_arm, 5, 1); wait 3; where(right_hand, ?at); log(?at.y < 1.1)`, "true"},
		"a chain out of order":    {`bend_to([right_hand, right_forearm], (0, 1, 0.3))`, "unknown"},
		"a point out of reach":    {`bend_to(right_arm, (0, 1, 3))`, "unreachable"},
	} {
		t.Run(name, func(t *testing.T) { alone(t, "task body() { "+c.body+" }"+helpers).Expect(c.log) })
	}
}

func TestTaskLanguageFingersTurnUntilTheyCollide(t *testing.T) {
	alone(t, `task curl(?knuckle, ?tip) { do { bend(?knuckle, 5) } until intersects(part(self, ?tip), egg) }
task main() {
  bend(right_forearm, 80)
  place(egg, position(part(self, right_index_1)) + (0.085, -0.05, 0.02))
  log(intersects(part(self, right_index_2), egg), intersects(part(self, right_middle_2), egg))
  par { curl(right_index_1, right_index_2) } and { curl(right_middle_1, right_middle_2) }
  log(intersects(part(self, right_index_2), egg), intersects(part(self, right_middle_2), egg))
}`, "{name: egg, prop: sphere, size: [0.08, 0.08, 0.08], collider: none, position: [0, 0, 2]}").Expect("false false|true true")
}

func TestTaskLanguageChainsAreListsOfJointsAndReachInParallel(t *testing.T) {
	const marks = "{name: A, prop: marker, position: [0.25, 1.3, 0.4]}\n- {name: B, prop: marker, position: [-0.25, 1.1, 0.35]}"
	inTDL(t, `TASK main()
#Variables
    list of entities Right [right_upper_arm, right_forearm, right_grip]
#Body
    PAR( ik [left_upper_arm, left_forearm, left_hand] A, ik Right B );
    log lt(distance(left_hand, A), 0.03) lt(distance(right_grip, B), 0.03)
#end`, marks).Expect("true true")
	inTDL(t, `TASK main()
#Body
    PAR( ik 'left_arm' A 2, ik 'right_arm' B 2, wait 1.9; log lt(distance(left_grip, A), 0.03) lt(distance(right_grip, B), 0.03) );
    wait 2;
    log lt(y_of(position(left_hand)), 1) lt(y_of(position(right_hand)), 1)
#end`, marks).Expect("true true|true true")
	alone(t, `task main() { try { par { reach(left_arm, A) } and { reach(left_arm, B) } } or { log(status()) } }`, marks).Expect("busy")
}

func TestTaskLanguageANameMayBeAPartOfTheAgent(t *testing.T) {
	inTDL(t, `TASK touching(entity Part)
#Variables
    entity e ''
#Body
    IF exists(e, intersects(e, Part)) THEN ( log Part e ) ELSE ( log Part 'nothing' )
#end

TASK main()
#Body
    touching right_hand;
    place Cup sub(position(right_hand), (0, 0.15, 0));
    touching right_hand;
    attach Cup right_grip;
    log attached(Cup, self) position(Head)
#end`, "{name: Cup, prop: box, size: [0.15, 0.15, 0.15], collider: none, position: [0, 0, 2]}", "{name: Head, prop: marker, position: [0, 0, 5]}").
		Expect("actor.right_hand nothing|actor.right_hand Cup|true (0, 0, 5)")
}

func TestTaskLanguageBentJointsAreTheSameAcrossSnapshots(t *testing.T) {
	r := trial.Play(t, trial.Solo(`task main() {
  par { bend(head, 30, 1) } and { bend_to(right_arm, (-0.2, 1.3, 0.4), 1) }
  unbend()
  par { reach(left_arm, (0.2, 1.2, 0.4)) } and { reach(right_arm, (-0.2, 1.2, 0.4)) }
  bend(neck, 20); log(done)
}`, ""), 0)
	var snapshots []*sim.Snapshot
	for r.Time() < 6 {
		snapshots = append(snapshots, r.Until(r.Time()+0.25).Snapshot())
	}
	end, want := r.Expect("done").Time(), r.Hash()
	for _, snapshot := range snapshots {
		r.Restore(snapshot)
		if from := r.Time(); r.Until(end).Hash() != want {
			t.Fatalf("the run differs when taken up at %.1f s", from)
		}
	}
}

func TestSimHumanSensesPositionSizeAndType(t *testing.T) {
	trial.Play(t, cast(`
- {name: ann, character: human, knows: none, facing: 180, scripts: [look], goals: [perform main()]}
- {name: chest, prop: box, class: luggage, size: [1.2, 0.5, 0.7], position: [0, 0, 4], facing: 30}`,
		"look", `task main() {
  log(size_of(chest).x > 0); turn_to(0); wait 0.3
  log(position(chest), size_of(chest), chest.class)
  ?tall = size_of(self).y; crouch(); log(size_of(self).y < ?tall - 0.3)
}`), 6).Expect("false|(0, 0, 4) (1.2, 0.5, 0.7) luggage|true")
}

func TestTaskLanguageAnyBendingLeavesAnyBodySound(t *testing.T) {
	joints := []string{"head", "neck", "hips", "chest", "left_forearm", "right_upper_arm", "left_thigh", "right_index_1", "right_grip", "tail", "nothing"}
	chains := []string{"left_arm", "right_arm", "left_leg", "neck", `""`, "[chest, neck, head]", "[head, head]", "[right_upper_arm, right_grip]", "[right_grip, head]"}
	for seed, who := range []string{"human", "cow", "dog", "child", "human, coarse: true", "farmer"} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		action := func() string {
			target := pick("ball", "self", "(0.2, 1, 0.3)", "(0, 40, 0)", "part(self, head)")
			return pick(
				fmt.Sprintf("bend(%s, %s, %s)", pick(joints...), pick("0", "0.001", "-360", "35"), pick("0", "0.3")),
				fmt.Sprintf("bend(%s, 90, 0.2, %s)", pick(joints...), pick("(1, 0, 0)", "(0, 1e-9, 0)", "(1, 1, 1)")),
				fmt.Sprintf("bend_to(%s, %s)", pick(chains...), target), fmt.Sprintf("reach(%s, %s)", pick(chains[:5]...), target),
				fmt.Sprintf("unbend(%s)", pick(joints...)), pick("sit()", "stand()", "take(ball)", "let_go()", "play(nod)", "walk(forward, 0.3)"))
		}
		var script strings.Builder
		for range 25 {
			fmt.Fprintf(&script, "?end = time() + 1; try { start %s; do { par { %s } and { %s } } until time() > ?end } or { }\n", action(), action(), action())
		}
		r := trial.Play(t, cast("\n- {name: actor, character: "+who+", scripts: [main], goals: [perform main()]}\n- {name: ball, prop: ball, position: [0, 0, 1]}",
			"main", "task main() {\n"+script.String()+"stop(); unbend(); log(done) }"), 0)
		var frame scene.Frame
		var poser scene.Poser
		for r.Time() < 30 && r.Texts(sim.KindLog) == "" {
			r.Until(r.Time()+0.2).Frame(0.5, &frame)
			for joint, matrix := range poser.Joints(r.Scene().Entities[0].Look, &frame.Figures[0]) {
				if off := scene.Widen(matrix.Col(3).Vec3()).Sub(frame.Figures[0].Position).Len(); !(off < 3) {
					t.Fatalf("%s: at %.1f s joint %d is %v m away", who, r.Time(), joint, off)
				}
			}
		}
		if r.Expect("done").Frame(1, &frame); frame.Figures[0].Flexing.Joints != nil {
			t.Errorf("%s: joints are still bent", who)
		}
	}
}
