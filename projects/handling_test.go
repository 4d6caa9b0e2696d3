package projects_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/internal/trial"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// pantry is where things are handled. Ann stands well away from the table, and the actor is before it.
const pantry = `
- {name: table, prop: table, position: [0, 0, 0]}
- {name: chair, prop: chair, position: [0.2, 0, 0.75], facing: 180}
- {name: bottle, prop: bottle, position: [0.35, 0.75, -0.22]}
- {name: flask, prop: bottle, position: [0.3, 0.75, 0.22]}
- {name: block, prop: box, size: [0.15, 0.15, 0.15], position: [-0.42, 0.75, -0.22], facing: 20, mass: 0.5}
- {name: brick, prop: box, size: [0.15, 0.15, 0.15], position: [-2, 0, -2]}
- {name: ball, prop: ball, position: [-2, 0, -4], mass: 0.4}
- {name: stick, prop: box, size: [0.04, 0.04, 0.8], position: [2, 0, -4]}
`

// handlers is the pantry with an actor of some body and ann, each with the statements of its main task.
func handlers(t testing.TB, who, actor, ann, more string) trial.Files {
	t.Helper()
	main := func(source string) string {
		return "task main() { try { " + source + " } or { log(self, status()) } }\n"
	}
	files := trial.Files{"scripts/actor.act": main(actor)}
	mind := ""
	if ann != "" {
		mind, files["scripts/ann.act"] = ", scripts: [ann], goals: [perform main()]", main(ann)
	}
	files[trial.Scene] = "entities:\n- {name: actor, character: " + who + ", position: [0, 0, -2], scripts: [actor], goals: [perform main()]}\n" +
		"- {name: ann, character: woman, position: [4, 0, -2], facing: 270" + mind + "}" + pantry + more
	if path, imported := map[string]string{"Knight": "kaykit-adventurers/Knight.glb", "Fox": "khronos/Fox/glTF-Binary/Fox.glb"}[who]; imported {
		data, err := os.ReadFile("../../shared/corpus/gltf/" + path)
		if err != nil {
			t.Skip(err)
		}
		files["assets/"+who+".glb"] = string(data)
	}
	return files
}

func placeOf(r *trial.Run, name string) mgl64.Vec3 {
	return r.Entities()[r.Scene().Find(name)].Position
}

func TestHandling(t *testing.T) {
	const shelf, desk = "- {name: shelf, prop: shelf, position: [-5, 0, 3], facing: 180}\n", "- {name: desk, prop: desk, position: [-5, 0, 3], facing: 180}\n"
	const papers = "- {name: p1, prop: paper, position: [0, 0.75, -0.2]}\n- {name: p2, prop: paper, position: [3, 0, -1]}\n- {name: p3, prop: paper, position: [3, 0, 1]}\n"
	const walled = "- {name: cell, prop: box, size: [3, 3, 3], position: [-8, 0, 8]}\n- {name: gem, prop: key, position: [-8, 3, 8]}\n"
	for name, c := range map[string]struct{ actor, ann, more, want string }{
		"take":               {actor: `log(holds(bottle)); take(bottle); log(holds(bottle), holds(self, bottle), touches(bottle), on(bottle, table))`, want: "false|true true true false"},
		"twice":              {actor: `take(bottle); ?t = time(); take(bottle); log(time() - ?t < 0.1)`, want: "true"},
		"a hand each":        {actor: `take(bottle); take(block); log(count(holds(?x))); take(brick)`, want: "2|actor busy"},
		"both for one":       {actor: `take(ball); take(brick)`, want: "actor busy"},
		"too heavy":          {actor: `take(safe)`, more: "- {name: safe, prop: box, size: [0.4, 0.4, 0.4], position: [2, 0, 2], mass: 90}\n", want: "actor too_heavy"},
		"out of reach":       {actor: `try { take(gem) } or { log(status(), time() < 0.2) }`, more: walled, want: "unreachable true"},
		"moved away":         {actor: `turn_to(180); wait 1; take(flask)`, ann: `wait 0.9; place(flask, (30, 0, 30))`, want: "actor vanished"},
		"another's":          {actor: `wait 6; face(ann); take(stick)`, ann: `take(stick)`, want: "actor busy"},
		"snatched":           {actor: `take(bottle); wait 3; log(holds(bottle)); take(ball); log(holds(ball))`, ann: `wait 4; place(bottle, (1, 0, -1))`, want: "false|true"},
		"cut short":          {actor: `do { take(brick) } until time() > 2.4; wait 2; log(holds(brick)); take(bottle); log(holds(bottle))`, want: "false|true"},
		"covered":            {actor: `start take(brick); wait 0.5; walk_to((3, 0, -4)); wait 9; log(holds(brick))`, want: "true"},
		"stack":              {actor: `put(brick, block); wait 3; log(on(brick, block), round(1000 * distance(brick, block)), round(facing(brick)) % 90)`, want: "true 150 20"},
		"occupied":           {actor: `put(brick, block); put(bottle, block)`, want: "actor blocked"},
		"a free place":       {actor: `put(brick, table); log(on(brick, table), intersects(brick, block) or intersects(brick, bottle))`, want: "true false"},
		"a long thing":       {actor: `put(stick, table); log(on(stick, table), intersects(stick, block) or intersects(stick, bottle))`, want: "true false"},
		"a bed":              {actor: `put(block, bed); wait 2; log(position(block).y > 0.3, distance(block, bed) < 1.3)`, more: "- {name: bed, prop: bed, position: [-5, 0, 3]}\n", want: "true true"},
		"a shelf, with mass": {actor: `put(block, shelf); wait 2; log(round(10 * position(block).y), intersects(block, shelf))`, more: shelf, want: "9 true"},
		"a point":            {actor: `put(bottle, (2, 0, -1)); log(round(1000 * distance(bottle, (2, 0, -1))))`, want: "0"},
		"a shelf":            {actor: `put(bottle, shelf); log(position(bottle).y > 0.3, intersects(bottle, shelf)); take(bottle); log(position(self).z < 3)`, more: shelf, want: "true true|true"},
		"papers":             {actor: `put(p1, desk); put(p2, desk); put(p3, desk); log(on(p1, desk), on(p2, p1), on(p3, p2))`, more: desk + papers, want: "true true true"},
		"let go":             {actor: `take(bottle); walk_to((2, 0, -2)); let_go(); log(holds(bottle)); wait 2; log(position(bottle).y < 0.1)`, want: "false|true"},
		"give":               {actor: `give(bottle, ann); log(holds(bottle), holds(ann, bottle))`, want: "false true"},
		"give in both":       {actor: `give(ball, ann); log(holds(ann, ball))`, want: "true"},
		"full hands":         {actor: `wait 9; face(ann); give(bottle, ann)`, ann: `take(ball); walk_to((3, 0, -2))`, want: "actor busy"},
		"to a walker":        {actor: `take(bottle); face(ann); give(bottle, ann)`, ann: `walk_to((4, 0, -12), 0.5); log(holds(bottle), round(position(self).z))`, want: "true -12"},
		"to a sitter":        {actor: `wait 6; face(chair); give(brick, ann); log(holds(ann, brick))`, ann: `sit(chair); wait until holds(brick); wait 1; put(brick, table); log(stance(self, sitting), on(brick, table))`, want: "true|true true"},
		"each other":         {actor: `take(bottle); wait until time() > 6; face(ann); give(bottle, ann); wait 5; log(holds(stick))`, ann: `take(stick); wait until time() > 6; face(actor); give(stick, actor)`, want: "true"},
		"seated":             {actor: `sit(chair); drink(flask); put(flask, table); log(stance(self, sitting), on(flask, table))`, want: "true true"},
		"seated too far":     {actor: `sit(chair); take(brick); log(stance(self, sitting), holds(brick))`, want: "false true"},
		"catch":              {actor: `throw(ball, ann)`, ann: `catch(ball); log(holds(ball))`, want: "true"},
		"a wide throw":       {actor: `throw(ball, (4.5, 0, -1))`, ann: `catch(ball); log(holds(ball))`, want: "true"},
		"missed":             {actor: `throw(ball, (-6, 0, 6))`, ann: `catch(ball)`, want: "ann missed"},
		"too far":            {actor: `throw(ball, (90, 0, 0))`, want: "actor unreachable"},
		"no mass":            {actor: `throw(brick, (3, 0, 3)); wait 3; log(position(brick).x > 2, position(brick).y < 0.2)`, want: "true true"},
		"volley":             {actor: `throw(ball, ann); catch(ball); log(holds(ball))`, ann: `wait until holds(actor, ball); hit(ball, actor); log(hit)`, want: "hit|true"},
		"with a stick":       {actor: `take(stick); hit(ball); wait 1; log(distance(self, ball) > 3, holds(stick))`, want: "true true"},
		"no such chain":      {actor: `reach(tail, bottle)`, want: "actor unknown"},
		"in hand":            {actor: `log(holds(key)); put(key, table); log(on(key, table))`, more: "- {name: key, prop: key, parent: actor, socket: left_grip}\n", want: "true|true"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			trial.Play(t, handlers(t, "human", c.actor, c.ann, c.more), 40).Expect(c.want)
		})
	}
}

func TestOfTwoWhoTakeOneThingAtOnceTheFirstHasIt(t *testing.T) {
	const one = "- {name: %s, character: human, position: [0, 0, %d], facing: %d, scripts: [main], goals: [perform main()]}\n"
	r := trial.Play(t, trial.Files{
		trial.Scene: "entities:\n" + fmt.Sprintf(one, "a", -2, 0) + fmt.Sprintf(one, "b", 2, 180) +
			"- {name: post, prop: box, size: [0.4, 0.9, 0.4]}\n- {name: cup, prop: bottle, position: [0, 0.9, 0]}\n",
		"scripts/main.act": "task main() { try { take(cup) } or { log(self, status(), holds(a, cup)) }; wait 2; log(self, holds(cup)) }",
	}, 8)
	r.Expect("b busy true|b false|a true")
}

// Whatever is asked, of whomever and wherever, ends in good time; and what was completed is so.
func TestAnyErrandEndsWithItsStatus(t *testing.T) {
	random, completed, errands := rand.New(rand.NewPCG(1, 2)), 0, 0
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 8 {
		var source strings.Builder
		for range 6 {
			thing, point := pick("bottle", "flask", "block", "brick", "ball", "stick"), fmt.Sprintf("(%.1f, 0, %.1f)", 8*random.Float64()-4, -1.5-4*random.Float64())
			errand := pick(
				"take(%[1]s); require holds(%[1]s)", "put(%[1]s, table); require on(%[1]s, table)", "put(%[1]s, %[2]s); require not holds(%[1]s)",
				"give(%[1]s, ann); require holds(ann, %[1]s)", "drink(%[1]s, 0); put(%[1]s, %[2]s)", "throw(%[1]s, %[2]s); wait 2", "hit(%[1]s, %[2]s)", "reach(left_arm, %[1]s)",
				"do { put(%[1]s, %[2]s) } until random() < 0.02 or not holds(%[1]s)", "sit(chair); take(%[1]s); let_go()")
			errand = strings.NewReplacer("%[1]s", thing, "%[2]s", point).Replace(errand)
			fmt.Fprintf(&source, "try { %s; think(ok) } or { think(status()) }; ", errand)
			errands++
		}
		who := pick("human", "elder", "child", "cow", "dog")
		r := trial.Play(t, handlers(t, who, source.String()+"log(done)", "", ""), 0)
		for len(r.Of(sim.KindLog)) == 0 && r.Time() < 150 {
			r.Until(r.Time() + 1)
		}
		thoughts := r.Texts("think")
		if completed += strings.Count(thoughts, "ok"); r.Texts(sim.KindLog) != "done" || strings.Contains(thoughts, "failed") || strings.Contains(thoughts, "timeout") {
			t.Errorf("%s: %s\n%s\n%+v", who, thoughts, source.String(), r.Actions(0))
		}
	}
	if completed < errands/2 {
		t.Errorf("only %d of %d were completed", completed, errands)
	}
}

// follower watches a thing in frames, between the ticks too.
type follower struct {
	*trial.Run
	frame scene.Frame
	poser scene.Poser
}

func (f *follower) at(name string) mgl64.Vec3 {
	i := f.Scene().Find(name)
	return geom.Posed(f.frame.Figures[i].Position, f.frame.Figures[i].Rotation).ToWorld(scene.Widen(f.Scene().Entities[i].Bounds.Centre()))
}

func (f *follower) part(who, name string) mgl64.Vec3 {
	i := f.Scene().Find(who)
	e := &f.Scene().Entities[i]
	return e.FindPart(name).Pose(e, geom.Pose{}, f.poser.Joints(e.Look, &f.frame.Figures[i])).Position
}

// until shows visit every half tick up to the first line of the log.
func (f *follower) until(t *testing.T, visit func()) {
	t.Helper()
	for len(f.Of(sim.KindLog)) == 0 && f.Time() < 60 {
		f.Until(f.Time() + 0.01)
		for _, between := range []float64{0.5, 1} {
			f.Frame(between, &f.frame)
			visit()
		}
	}
	f.Expect("done")
}

func TestAnyBodyCarriesAThingSmoothlyAndInItsGrip(t *testing.T) {
	for who, socket := range map[string]string{"human": "right_grip", "child": "right_grip", "boss": "right_grip", "Knight": "right_grip", "cow": "mouth", "dog": "mouth", "Fox": "b_Head_05"} {
		t.Run(who, func(t *testing.T) {
			t.Parallel()
			source := `take(brick); walk_to((1, 0, -3)); put(brick, (2, 0, -1)); give(brick, ann); log(done)`
			if socket == "right_grip" && who != "child" {
				source = `take(brick); put(brick, block); give(brick, ann); log(done)`
			}
			f := &follower{Run: trial.Play(t, handlers(t, who, source, "", ""), 0)}
			f.Frame(1, &f.frame)
			was := f.at("brick")
			f.until(t, func() {
				is := f.at("brick")
				moved, gap := is.Sub(was).Len(), min(is.Sub(f.part("actor", socket)).Len(), is.Sub(f.part("ann", "right_grip")).Len())
				if was = is; moved > 0.12 || moved > 1e-4 && gap > map[bool]float64{false: 0.13, true: 0.35}[who == "Fox"] {
					t.Fatalf("at %.2f s it moves %.3f m, %.3f m from a grip", f.frame.Time, moved, gap)
				}
			})
		})
	}
}

func TestReachingGetsThere(t *testing.T) {
	const screen = "- {name: screen, prop: box, size: [0.5, 1.1, 0.04], position: [-0.2, 0, -1.74], collider: box}\n"
	for name, c := range map[string]struct {
		who, source, more, part string
		point                   mgl64.Vec3
		within                  float64
	}{
		"an arm":        {"human", `reach(left_arm, (1, 1.3, -1))`, "", "left_grip", mgl64.Vec3{1, 1.3, -1}, 0.01},
		"the floor":     {"human", `reach(right_arm, (1, 0.08, -1))`, "", "right_grip", mgl64.Vec3{1, 0.08, -1}, 0.02},
		"across":        {"human", `reach(right_arm, (0, 0.85, 0))`, "", "right_grip", mgl64.Vec3{0, 0.85, 0}, 0.01},
		"a short arm":   {"Knight", `reach(right_arm, (0, 0.85, -0.2))`, "", "right_grip", mgl64.Vec3{0, 0.85, -0.2}, 0.02},
		"a leg":         {"human", `reach(left_leg, (0.1, 0.4, -1.6))`, "", "left_foot", mgl64.Vec3{0.1, 0.4, -1.6}, 0.025},
		"a neck":        {"cow", `reach(neck, (3, 0.3, -4))`, "", "mouth", mgl64.Vec3{3, 0.3, -4}, 0.03},
		"over a screen": {"human", `reach(right_arm, (-0.2, 1.08, -1.56))`, screen, "right_grip", mgl64.Vec3{-0.2, 1.08, -1.56}, 0.025},
		"a moving mark": {"human", `start glide(fly, (-0.3, 1.3, -1.6), 1.5); reach(right_arm, fly, 2)`, "- {name: fly, prop: marker, position: [0, 1, -1.6]}\n", "right_grip", mgl64.Vec3{-0.3, 1.3, -1.6}, 0.01},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := &follower{Run: trial.Play(t, handlers(t, c.who, c.source+"; log(done)", "", c.more), 0)}
			wall := geom.Box{Min: mgl64.Vec3{-0.45, 0, -1.76}, Max: mgl64.Vec3{0.05, 1.1, -1.72}}
			f.until(t, func() {
				if c.more != screen {
					return
				}
				if elbow, hand := f.part("actor", "right_forearm"), f.part("actor", "right_hand"); wall.Crosses(elbow, hand.Sub(elbow)) || geom.Apart(placeOf(f.Run, "actor"), mgl64.Vec3{0, 0, -2}) > 0.01 {
					t.Fatalf("at %.2f s the forearm goes from %.2f to %.2f", f.frame.Time, elbow, hand)
				}
			})
			if miss := f.part("actor", c.part).Sub(c.point).Len(); miss > c.within {
				t.Errorf("it misses by %.3f m", miss)
			}
		})
	}
}

func TestAHeldThingIsTheEndOfAChain(t *testing.T) {
	for name, c := range map[string]struct {
		source, thing string
		tip           mgl64.Vec3
		target        func(*follower) mgl64.Vec3
	}{
		"stick": {`take(stick); reach(stick, (0, 1, -5))`, "stick", mgl64.Vec3{0, 0.02, 0.4}, func(*follower) mgl64.Vec3 { return mgl64.Vec3{0, 1, -5} }},
		"lips":  {`take(bottle); reach(bottle, self, 0.3)`, "bottle", mgl64.Vec3{0, 0.3, 0}, func(f *follower) mgl64.Vec3 { return f.part("actor", "mouth") }},
		"drink": {`take(bottle); do { drink(bottle, 9) } until time() > 6`, "bottle", mgl64.Vec3{0, 0.3, 0}, func(f *follower) mgl64.Vec3 { return f.part("actor", "mouth") }},
	} {
		f := &follower{Run: trial.Play(t, handlers(t, "human", c.source+"; log(done)", "", ""), 0)}
		f.until(t, func() {})
		thing := f.frame.Figures[f.Scene().Find(c.thing)]
		if miss := thing.Rotation.Rotate(c.tip).Add(thing.Position).Sub(c.target(f)).Len(); miss > 0.025 {
			t.Errorf("%s: the tip is %.3f m off", name, miss)
		}
		if up := thing.Rotation.Rotate(mgl64.Vec3{0, 1, 0})[1]; name == "drink" && up > 0.15 {
			t.Errorf("the bottle is not tipped: %.2f", up)
		}
	}
}

func TestFingersCloseUntilTheyTouch(t *testing.T) {
	spans := map[string]float64{}
	for _, thing := range []string{"stick", "bottle", "brick"} {
		f := &follower{Run: trial.Play(t, handlers(t, "human", "take("+thing+"); wait 1; log(done)", "", ""), 0)}
		f.until(t, func() {})
		i := f.Scene().Find(thing)
		load, knuckle := scene.LoadOf(&f.Scene().Entities[i]), f.part("actor", "right_middle_2")
		own := geom.Posed(f.frame.Figures[i].Position, f.frame.Figures[i].Rotation).ToLocal(knuckle)
		if gap := load.Gap(scene.Narrow(own)); gap < 0.005 || gap > 0.03 {
			t.Errorf("a knuckle is %.3f m from the %s", gap, thing)
		}
		spans[thing] = knuckle.Sub(f.part("actor", "right_hand")).Len()
	}
	if spans["stick"] >= spans["brick"] {
		t.Errorf("the fingers are no more closed on a thin thing: %v", spans)
	}
}

func TestTheFreeArmWaves(t *testing.T) {
	f := &follower{Run: trial.Play(t, handlers(t, "human", `take(bottle); par { walk_to((0, 0, -7)) } and { wait 1; play(wave) }; log(done)`, "", ""), 0)}
	var left, bottle float64
	f.until(t, func() { left, bottle = max(left, f.part("actor", "left_hand")[1]), max(bottle, f.at("bottle")[1]) })
	if left < 1.2 || bottle > 1.1 {
		t.Errorf("the left hand rose to %.2f m, and the bottle to %.2f", left, bottle)
	}
}

func TestAThrowLandsOnItsTarget(t *testing.T) {
	for _, who := range []string{"human", "Knight", "dog"} {
		t.Run(who, func(t *testing.T) {
			f, least := &follower{Run: trial.Play(t, handlers(t, who, `throw(brick, (-3, 0, 6)); wait 2; log(done)`, "", ""), 0)}, math.Inf(1)
			if f.until(t, func() { least = min(least, f.at("brick").Sub(mgl64.Vec3{-3, 0.075, 6}).Len()) }); least > 0.25 {
				t.Errorf("it comes no nearer than %.2f m", least)
			}
		})
	}
}

func TestHandlingIsTheSameAcrossSnapshots(t *testing.T) {
	r := trial.Play(t, handlers(t, "human", `give(bottle, ann); reach(left_leg, position(self) + (0.2, 0.4, 0.2)); throw(ball, ann)`, `wait 8; put(bottle, table); catch(ball)`, ""), 0)
	var snapshots []*sim.Snapshot
	for r.Time() < 22 {
		snapshots = append(snapshots, r.Until(r.Time()+1.3).Snapshot())
	}
	end, want := r.Time(), r.Hash()
	for _, snapshot := range snapshots {
		r.Restore(snapshot)
		if from := r.Time(); r.Until(end).Hash() != want {
			t.Fatalf("the run differs when taken up at %.1f s", from)
		}
	}
}

func TestWhatIsWornGoesWithItsSocket(t *testing.T) {
	f := &follower{Run: trial.Play(t, handlers(t, "human", `take(brick); log(done)`, "", "- {name: hat, prop: box, size: [0.1, 0.1, 0.1], parent: actor, socket: crown}\n"), 0)}
	f.until(t, func() {
		if gap := f.at("hat").Sub(f.part("actor", "crown")).Len(); math.Abs(gap-0.05) > 0.02 {
			t.Fatalf("at %.2f s the hat is %.3f m from the crown", f.frame.Time, gap)
		}
	})
}

func TestTheTaskLanguagesIKIsReach(t *testing.T) {
	files := handlers(t, "human", "", "", "")
	delete(files, "scripts/actor.act")
	files["scripts/actor.tdl"] = "TASK main()\n#Body\n    ik 'right_arm' (0, 1.2, -1.6);\n    log 'done'\n#end\n"
	f := &follower{Run: trial.Play(t, files, 0)}
	if f.until(t, func() {}); f.part("actor", "right_grip").Sub(mgl64.Vec3{0, 1.2, -1.6}).Len() > 0.01 {
		t.Errorf("the hand is at %v", f.part("actor", "right_grip"))
	}
}

func TestASocketThatCannotBeIsReported(t *testing.T) {
	for entities, want := range map[string]string{
		"- {name: cup, prop: bottle, parent: ann, socket: right_grpi}":                                                             "right_grip",
		"- {name: cup, prop: bottle, socket: right_grip}":                                                                          "without a parent",
		"- {name: cup, prop: bottle, parent: ann, socket: left_grip}\n- {name: ball, prop: ball, parent: ann, socket: right_grip}": "no hand free",
	} {
		_, _, problems := compile.New().Program(document.NewSnapshot(map[string][]byte{
			document.ProjectPath: []byte("format: 1\nstart: main\n"), trial.Scene: []byte("entities:\n- {name: ann, character: human}\n" + entities),
		}), "")
		if len(problems) != 1 || !strings.Contains(problems[0].Text(), want) {
			t.Errorf("%s: %v", entities, problems)
		}
	}
}

func BenchmarkCarrying(b *testing.B) {
	const crowd = 100
	for _, carrying := range []bool{false, true} {
		b.Run(fmt.Sprint(carrying), func(b *testing.B) {
			var text strings.Builder
			text.WriteString("entities:\n")
			for i := range crowd {
				fmt.Fprintf(&text, "- {name: w%d, character: human, position: [%d, 0, %d]}\n", i, i%10*2, i/10*2)
				if carrying {
					fmt.Fprintf(&text, "- {name: b%d, prop: bottle, parent: w%d, socket: right_grip}\n", i, i)
				}
			}
			r := trial.Play(b, trial.Files{trial.Scene: text.String()}, 1)
			b.ReportAllocs()
			for b.Loop() {
				r.Step()
			}
		})
	}
}
