package motion

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/internal/trial"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

const (
	chair   = "name: chair, prop: chair, position: [0, 0, 2], facing: 180"
	table   = "name: table, prop: table, position: [0, 0, 1.35]"
	bed     = "name: bed, prop: bed, position: [2, 0, 0]"
	outcome = "try { %s; log(completed) } or { log(status()) }\n"
)

// other is a second character, with one goal.
func other(name, at, goal string) string {
	return fmt.Sprintf(`name: %s, character: human, position: [%s], goals: ["perform %s"]`, name, at, goal)
}

// smoothly plays to the end of the script, and fails if the hips or the head jump.
func (f *film) smoothly(t *testing.T) *film {
	t.Helper()
	hip, head := f.next().hip(), f.at(f.body.Head.Joint)
	for ; !f.next().over(); hip, head = f.hip(), f.at(f.body.Head.Joint) {
		if jump := max(f.hip().Sub(hip).Len(), f.at(f.body.Head.Joint).Sub(head).Len()); jump > 0.17 || math.IsNaN(jump) || f.Time() > 40 {
			t.Fatalf("at %.2f s it jumped by %.2f m", f.Time(), jump)
		}
	}
	return f
}

func TestAnyBodySitsAtTheSeatsOwnHeightAndDepth(t *testing.T) {
	for _, seat := range []struct {
		name        string
		set         []string
		height, low float64 // of the top, and its nearest Z
	}{
		{"chair", []string{chair}, 0.45, 1.77},
		{"low chair", []string{chair + ", size: [0.5, 0.6, 0.7]"}, 0.3, 1.65},
		{"at a table", []string{chair, table}, 0.45, 1.77},
		{"box", []string{"name: chair, prop: box, size: [0.5, 0.55, 0.5], position: [0, 0, 2]"}, 0.55, 1.75},
		{"imported", []string{"name: chair, prop: chair_A, position: [0, 0, 2], facing: 180"}, 0.5, 1.58},
	} {
		for _, who := range []string{"human", "child", "Knight", "RobotExpressive"} {
			t.Run(seat.name+"/"+who, func(t *testing.T) {
				f := shoot(t, who+", position: [0, 0, -1]", "sit(chair); log(stance(self, sitting), intersects(self, chair))", seat.set...).smoothly(t)
				f.Expect("true true")
				hip, knee := f.hip(), f.at(f.body.Legs[0].Lower.Joint)
				if math.Abs(hip[1]-float64(f.body.Flesh)-seat.height) > 0.03 || math.Abs(hip[0]) > 0.03 || hip[2] < seat.low+0.04 || knee[2] > seat.low+0.02 {
					t.Errorf("its hip is at %.2f and its knee at %.2f", hip, knee)
				}
				if sole := f.sole(0)[1][1]; sole < -0.005 || who == "human" && seat.height < 0.46 && sole > 0.005 {
					t.Errorf("its sole is at %.3f", sole)
				}
			})
		}
	}
}

func TestItLiesAlongTheBedAndGetsUpToWalk(t *testing.T) {
	for _, c := range []struct{ who, bed string }{{"human", bed}, {"Knight", bed}, {"child", bed}, {"human", "name: bed, prop: bed_single_A, position: [2, 0, 0]"}} {
		t.Run(c.who, func(t *testing.T) {
			f := shoot(t, c.who, "lie(bed); log(stance(self, lying))", c.bed).smoothly(t)
			head, hip, foot := f.at(f.body.Head.Joint), f.hip(), f.at(f.body.Legs[0].End.Joint)
			if f.Expect("true"); math.Abs(hip[0]-2) > 0.05 || head[2] > hip[2]-0.25 || head[2] > 0.1 || math.Abs(head[1]-hip[1]) > 0.2 || hip[1] < 0.5 || foot[1] < 0.45 {
				t.Errorf("its head is at %.2f, its hip at %.2f and its foot at %.2f", head, hip, foot)
			}
			shoot(t, c.who, "sit(bed); lie(); sit(); lie(bed); walk_to((0, 0, 3)); log(stance(self, standing), in_use(bed))", c.bed).smoothly(t).Expect("true false")
		})
	}
}

func TestTheGroundServesAnyBody(t *testing.T) {
	for _, who := range []string{"human", "Knight", "cow", "dog", "Fox"} {
		t.Run(who, func(t *testing.T) {
			hips := map[string]float64{}
			for _, script := range []string{"wait 0.1", "crouch()", "sit()", "lie()", "lie(); crouch(); sit(); stand()"} {
				f := shoot(t, who, script).smoothly(t)
				hips[script] = f.hip()[1]
				for leg := range f.body.Legs {
					if ankle := f.at(f.body.Legs[leg].End.Joint); ankle[1] < 0 || ankle[1] > 0.2 {
						t.Errorf("after %s an ankle is at %.2f", script, ankle)
					}
				}
			}
			if up := hips["wait 0.1"]; hips["crouch()"] > 0.75*up || hips["sit()"] > 0.45*up || hips["lie()"] > 0.3 || math.Abs(hips["lie(); crouch(); sit(); stand()"]-up) > 0.03 {
				t.Errorf("its hips were at %.2v", hips)
			}
		})
	}
}

func TestItLiesWhereThereIsRoom(t *testing.T) {
	f := shoot(t, "human", "lie()", "name: wall, prop: box, size: [6, 2, 0.2], position: [0, 0, -0.6]").smoothly(t)
	if head := f.at(f.body.Head.Joint); head[2] < -0.3 {
		t.Errorf("its head is at %.2f", head)
	}
}

func TestAnAnimalHopsOnToWhatHoldsIt(t *testing.T) {
	if f := shoot(t, "dog", "lie(bed)", bed).smoothly(t); f.hip()[1] < 0.55 || math.Abs(f.hip()[0]-2) > 0.1 {
		t.Errorf("the dog is at %.2f", f.hip())
	}
	if f := shoot(t, "dog", "lie(bed); walk_to((0, 0, 2)); wait 1", bed).smoothly(t); f.sole(0)[1][1] > 0.004 {
		t.Errorf("the dog came down at %.2f", f.sole(0))
	}
	if f := shoot(t, "cow", "sit(chair); log(stance(self, sitting), near(self, chair))", chair).smoothly(t); f.position()[1] != 0 {
		t.Errorf("the cow is at %.2f", f.position())
	} else {
		f.Expect("true true")
	}
}

func TestAnAnimalFacesATableFromASideThatHasNoChair(t *testing.T) {
	const script = "sit(table); log(abs(position(self).z - 1.35) < 0.25, position(self).x > 1, abs(facing(self) - 270) < 15)"
	trial.Play(t, project(t, "cow, position: [0.8, 0, 5]", script, chair, table), 20).Expect("true true true")
}

func TestAChairIsGotIntoFromTheSideOnWhichNobodySits(t *testing.T) {
	const ann = "name: ann, character: human, position: [0.75, 0, 2.3], stance: sitting"
	trial.Play(t, project(t, "human, position: [2.5, 0, 2.3], facing: 270", "wait 0.1\n"+fmt.Sprintf(outcome, "sit(chair)"), chair, table, ann), 15).Expect("completed")
}

func TestOneWhoSitsOrLiesCanBeWalkedUpTo(t *testing.T) {
	for _, body := range []string{"human", "child"} {
		for _, seat := range []string{"chair", "bed"} {
			t.Run(body+" on a "+seat, func(t *testing.T) {
				script := fmt.Sprintf(outcome, "walk_to(ann)") + "log(near(self, ann))"
				set := []string{chair, table, bed, "name: ann, character: " + body + ", seat: " + seat}
				trial.Play(t, project(t, "human, position: [-3, 0, -1]", script, set...), 12).Expect("completed|true")
			})
		}
	}
}

func TestSeatsAreClaimed(t *testing.T) {
	sits := func(seat string) string { return fmt.Sprintf(outcome, "sit("+seat+")") }
	far := "name: far, prop: chair, position: [0, 0, 0.7]"
	for _, c := range []struct {
		name, script, log string
		set               []string
	}{
		{"taken from the start", sits("chair"), "busy", []string{chair, "name: ann, character: human, seat: chair"}},
		{"while another is on the way", "wait 0.2\n" + sits("chair"), "busy", []string{chair, other("ann", "5, 0, 0", "sit(chair)")}},
		{"a bench has room", sits("chair") + "wait 3; log(stance(ann, sitting), distance(self, ann) > 0.55)", "completed|true true",
			[]string{chair + ", size: [1.3, 0.9, 0.45]", other("ann", "0.7, 0, -1", "sit(chair)")}},
		{"a table has another chair", sits("table") + "log(intersects(self, far))", "completed|true", []string{chair, table, far, "name: ann, character: human, seat: chair"}},
		{"a table is full", sits("table"), "busy", []string{chair, table, "name: ann, character: human, seat: chair"}},
		{"a table has no chair", sits("table"), "unreachable", []string{table}},
		{"too high", sits("tower"), "unreachable", []string{"name: tower, prop: box, size: [1, 2, 1], position: [0, 0, 2]"}},
		{"too short to lie on", fmt.Sprintf(outcome, "lie(chair)"), "unreachable", []string{chair}},
		{"gone", "par { wait 0.5; remove(chair) } and {\n" + sits("chair") + "}", "vanished", []string{chair}},
		{"freed by standing", "wait 3\n" + sits("chair"), "completed", []string{chair, "name: ann, character: human, seat: chair, goals: [\"perform walk_to((4, 0, 0))\"]"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			trial.Play(t, project(t, "human, position: [-1.5, 0, -1]", c.script, c.set...), 12).Expect(c.log)
		})
	}
}

func TestStoppedAtAnyMomentItLeavesTheSeatFreeOrIsSeated(t *testing.T) {
	for stop := 0.3; stop < 4.2; stop += 0.35 {
		script := fmt.Sprintf("start sit(chair); wait %.2f; stop()", stop)
		files := project(t, "human", script, chair, `name: ann, character: human, position: [4, 0, 0], facing: 290, scripts: [ann], goals: [perform report()]`)
		files["scripts/ann.act"] = "task report() { wait 8; log(in_use(chair) == stance(actor, sitting), stance(actor, sitting) or stance(actor, standing)) }"
		trial.Play(t, files, 8.2).Expect("true true")
	}
}

func TestItStaysSeatedWhileItsArmsAndHeadWork(t *testing.T) {
	f := shoot(t, "human, seat: chair", "play(type); play(dance); face((2, 1.5, 1)); take(cup); play(drink); put(cup, table); log(stance(self, sitting))",
		chair, table, "name: cup, prop: bottle, position: [0.15, 0.75, 1.6]")
	hip, foot, hand, highest := f.next().hip(), f.sole(0)[1], f.body.Arms[1].End.Joint, 0.0
	for !f.next().over() {
		if highest = max(highest, f.at(hand)[1]); f.hip().Sub(hip).Len() > 0.03 || f.sole(0)[1].Sub(foot).Len() > 0.02 || f.Time() > 30 {
			t.Fatalf("at %.2f s its hip is at %.2f and its foot at %.2f", f.Time(), f.hip(), f.sole(0)[1])
		}
	}
	if f.Expect("true"); highest < 1 {
		t.Errorf("its hand rose to only %.2f m", highest)
	}
}

func TestItGoesWithItsSeatAndRisesIfThatGoes(t *testing.T) {
	f := shoot(t, "human, seat: chair", "glide(chair, (3, 0, 2), 2); wait 0.2; log(stance(self, sitting)); remove(chair); wait 3; log(stance(self, standing))", chair).smoothly(t)
	if f.Expect("true|true"); math.Abs(f.position()[0]-3) > 0.2 {
		t.Errorf("it is at %.2f", f.position())
	}
	trial.Play(t, project(t, "human, seat: chair", "place(self, (5, 0, 0)); wait 0.2; log(stance(self, standing), round(position(self).x))", chair), 1).Expect("true 5")
}

func TestACrouchHidesAndCanBeWalkedIn(t *testing.T) {
	files := project(t, "human", "wait 0.5; log(sees(ann)); wait 2; log(sees(ann)); wait 5; log(sees(ann), stance(ann, crouching))",
		"name: wall, prop: box, size: [3, 1.35, 0.2], position: [0, 0, 4]", "name: ann, character: human, position: [0, 0, 4.6], scripts: [ann], goals: [perform hide_away()]")
	files["scripts/ann.act"] = "task hide_away() { wait 1; crouch(); wait 1; walk_to((3, 0, 4.6)) }"
	trial.Play(t, files, 8).Expect("true|false|true true")
}

func TestTheEditorShowsWhatPlayBeginsWith(t *testing.T) {
	for _, keys := range []string{"seat: chair", "seat: bed", "seat: bed, stance: sitting", "stance: lying, facing: 40", "stance: crouching"} {
		f := shoot(t, "human, "+keys, "wait 1; walk_to((-2, 0, 0)); log(stance(self, standing))", chair, bed)
		var rest scene.Frame
		f.Scene().Rest(&rest)
		f.joints = f.poser.Joints(f.look, &rest.Figures[0])
		before := f.hip()
		if f.next(); f.hip().Sub(before).Len() > 0.02 || before[1] > 0.68 {
			t.Errorf("with %s its hip was at %.2f, and then at %.2f", keys, before, f.hip())
		}
		if f.smoothly(t); geom.Apart(f.position(), [3]float64{-2, 0, 0}) > 0.2 {
			t.Errorf("with %s it ended at %.2f", keys, f.position())
		}
	}
}

func TestFaultsOfStanceAndSeat(t *testing.T) {
	for keys, want := range map[string]string{
		"seat: chiar":                   `there is no entity named "chiar"`,
		"seat: chair, stance: lying":    "actor has no room to lie on chair",
		"seat: ann":                     "actor has no room to sit on ann",
		"seat: chair":                   "there is no place left for ann to sit on chair",
		"seat: chair, stance: standing": "seat does nothing for a character that is standing",
		"stance: siting":                "sitting",
	} {
		data := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
		for path, text := range project(t, "human, "+keys, "", chair, "name: ann, character: human, seat: chair") {
			data[path] = []byte(text)
		}
		if _, _, problems := compiler.Program(document.NewSnapshot(data), ""); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%s gives %v", keys, problems)
		}
	}
}

var compiler = compile.New()

func TestARunIsTheSameAcrossSnapshots(t *testing.T) {
	f := shoot(t, "human", "start keep_looking_at(bed); express(happy, 0.5); sit(chair); lie(bed); crouch(); walk_to((0, 0.15, -2)); look_ahead()",
		chair, bed, "name: step, prop: box, size: [2, 0.15, 2], position: [0, 0, -2]")
	for !f.over() {
		snapshot, until := f.Snapshot(), f.Time()+0.7
		hash, figure := f.until(until).Hash(), f.frame.Figures[0]
		if f.Restore(snapshot); f.until(until).Hash() != hash || f.frame.Figures[0] != figure {
			t.Fatalf("it differs at %.2f s", until)
		}
	}
}

func TestALightChairStaysUnderItsSitter(t *testing.T) {
	f := shoot(t, "human, position: [0.1, 0, 4]", "sit(chair); play(dance); wait 2; log(stance(self, sitting)); walk_to((0, 0, 0))", chair+", mass: 5").smoothly(t)
	if at := f.Expect("true").Entities()[1].Position; geom.Apart(at, [3]float64{0, 0, 2}) > 0.1 {
		t.Errorf("the chair ended at %.2f", at)
	}
}
