package projects_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/internal/trial"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

const cartWithFlag = `
- {name: cart, prop: box, position: [3, 0, 0]}
- {name: flag, prop: box, size: [0.1, 0.1, 0.1], parent: cart, position: [0, 1, 0.4]}
- {name: mark, prop: marker, position: [-3, 0, 0], facing: 90}
`

func TestPrimitivesEndWithTheirStatuses(t *testing.T) {
	for lines, want := range map[string]string{
		"place(cart, mark, 90); log(distance(flag, (-2.6, 1, 0)) < 0.001)":                                             "true",
		"detach(flag); place(cart, mark); log(position(flag))":                                                         "(3, 1, 0.4)",
		"place(flag, cart); log(position(flag))":                                                                       "(3, 1, 0)",
		"glide(cart, mark, 2); log(round(time() * 10), position(cart))":                                                "20 (-3, 0, 0)",
		"do { glide(cart, mark, 2) } until time() >= 1; wait 2; log(round(position(cart).x))":                          "0",
		"start glide(cart, mark, 2); wait 1; stop(); wait 2; log(round(position(cart).x))":                             "0",
		"par { glide(cart, mark, 1) } and { rotate(cart, 450, 1) }; log(position(cart), round(facing(cart)))":          "(-3, 0, 0) 90",
		"try { par { glide(cart, mark, 2) } and { wait 1; glide(cart, (0, 0, 9), 1) } } or { log(status()) }":          "superseded",
		"try { par { glide(cart, mark, 2) } and { wait 1; remove(cart) } } or { log(status(), knows(flag)) }":          "vanished false",
		"remove(cart); try { place(cart, mark) } or { log(status()) }; try { place(mark, cart) } or { log(status()) }": "vanished|vanished",
		"try { attach(cart, flag) } or { log(status()) }":                                                              "blocked",
		"?x = nobody; try { remove(?x) } or { log(status()) }; try { spawn(?x, mark) } or { log(status()) }":           "unknown|unknown",
		"try { spawn(ball, mark, cart) } or { log(status()) }":                                                         "busy",
		"spawn(cart, mark); log(spawned(), facing(cart_1), count(attached(?_, cart_1)), count(is(?_, box)))":           "cart_1 90 1 4",
		"spawn(crate, mark, gift); spawn(gift, (0, 0, 5)); log(spawned(), mass_of(gift))":                              "crate_2 15",
		"for ?kind in [ball, barrel] { spawn(?kind, (0, 0, 5)); log(spawned().class) }":                                "ball|barrel",
	} {
		t.Run(lines, func(t *testing.T) { trial.Play(t, directed(lines, cartWithFlag), 4).Expect(want) })
	}
}

func TestBadPrimitivesAreReportedAtTheirLines(t *testing.T) {
	for line, want := range map[string]string{
		"spawn(bal, mark)":              "did you mean ball?",
		"texture(cart, moss)":           "no picture named moss",
		"place(cart_1, mark)":           "nothing named cart_1",
		"tint(cart, reed)":              "did you mean red?",
		"tint(cart, (2, 0, 0))":         "from 0 to 1",
		"hide(cart, lid)":               "cart has no part named lid; it has box",
		"hide(nobody)":                  "nothing named nobody",
		"remove(world)":                 "the world itself",
		"glide(cart, mark, -1)":         "below 0",
		"place(cart, (0, 1000000, 0))":  "within 100000 m",
		"rotate(cart, 9, 1, (0, 0, 0))": "must be a direction",
		"push(cart, (0, 0, 999))":       "at most 200 m/s",
		"set_velocity(mark, (0, 0, 1))": "mark is no prop",
	} {
		data := map[string][]byte{document.ProjectPath: []byte("format: 1\nstart: main\n")}
		for path, text := range directed(line, cartWithFlag) {
			data[path] = []byte(text)
		}
		_, program, problems := compile.New().Program(document.NewSnapshot(data), "")
		got := problems.Error()
		if program != nil {
			for _, e := range sim.New(program, 1).Step() {
				if e.Kind == sim.KindWarning {
					got += e.String()
				}
			}
		}
		if !strings.Contains(got, want) || !strings.Contains(got, "director.act:2:") {
			t.Errorf("%s gave %q, want %q", line, got, want)
		}
	}
}

func TestWhatIsSpawnedHasAMindAndABodyAndIsKnown(t *testing.T) {
	files := acted("human", `spawn(runner, (2, 0, 0)); wait until arrived(?who); log(?who, round(position(?who).z), ?who.mood)
send(?who, thanks); walk_to(?who); log(near(self, ?who))`, "")
	files["templates/runner.yaml"] = "character: human\nattributes: {mood: keen}\nscripts: [runner]\ngoals: [perform run()]"
	files["scripts/runner.act"] = "task run() { walk_to((2, 0, 4)); send(actor, arrived(self)); wait until thanks; log(self, thanked) }"
	r := trial.Play(t, files, 12).Expect("runner_1 4 keen|runner_1 thanked|true")
	if err := r.Give(sim.Input{Kind: sim.InputDo, Who: "runner_1", Text: "remove(actor)"}); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := sim.NewTrace(&out, 0).End(r.Until(13).Sim); err != nil {
		t.Fatal(err)
	}
	if line := out.String(); !strings.Contains(line, `"runner_1"`) || strings.Contains(line, `"actor"`) || strings.Contains(line, `"world"`) || r.Texts(sim.KindSpawn) != "runner" {
		t.Errorf("the trace ends %s", line)
	}
}

func TestASpawnedWallIsWalkedRound(t *testing.T) {
	r := trial.Play(t, acted("human", "spawn(wall, (0, 0, 2)); walk_to((0, 0, 4)); log(time() > 4)", ""), 10).Expect("true")
	expectAt(t, r, "actor", mgl64.Vec3{0, 0, 4}, 0.2)
}

func TestWhatIsRemovedIsRememberedUntilItsPlaceIsSeen(t *testing.T) {
	files := acted("human", `wait 1; log(knows(ahead), knows(astern), position(astern))
try { walk_to(astern) } or { log(status(), knows(astern)) }
try { face(ahead) } or { log(status()) }`, `
- {name: ahead, prop: crate, position: [0, 0, 4], scripts: [go], goals: [perform go()]}
- {name: astern, prop: crate, position: [0, 0, -4], scripts: [go], goals: [perform go()]}`)
	files["scripts/go.act"] = "task go() { wait 0.5; remove(self); log(never) }"
	trial.Play(t, files, 8).Expect("false true (0, 0, -4)|vanished false|vanished")
}

func TestAmongManyRemovedThingsTheLatestIsMissedSoonAndTheOldestInTheEnd(t *testing.T) {
	files := acted("human", `wait 7; log(knows(first), knows(last)); turn_to(180); wait 0.4; log(knows(last)); wait 4; log(knows(first))`, `
- {name: first, prop: crate, position: [-1, 0, -4]}
- {name: last, prop: crate, position: [1, 0, -4]}
- {name: sweeper, prop: crate, position: [0, 0, 8], scripts: [go], goals: [perform go()]}`)
	files["scripts/go.act"] = `task go() with ?n {
  remove(first); ?n = 0
  while ?n < 80 { spawn(last, (0, 0, -6)); remove(spawned()); ?n = ?n + 1 }
  remove(last)
}`
	trial.Play(t, files, 14).Expect("true true|false|false")
}

func TestPartsAreEntities(t *testing.T) {
	r := trial.Play(t, acted("human", `?hand = part(self, right_hand)
log(?hand, right_of(?hand, self), intersects(?hand, self), intersects(?hand, rail), intersects(self, rail))
place(rail, position(?hand) - (0, 0.05, 0)); log(intersects(?hand, rail), intersects(self, rail), intersects(part(self, head), rail)); remove(rail)
?low = position(?hand).y
do { play(wave) } until position(part(self, right_hand)).y > 1.4 or position(part(self, left_hand)).y > 1.4; log(?low < 1)
log(position(part(ann, head)).y > 1.3, part(self, tail) == ?hand)
attach(hat, part(self, head)); walk_to((3, 0, 3)); log(distance(hat, part(self, head)) < 0.01)`, `
- {name: ann, character: human, position: [-2, 0, 3]}
- {name: hat, prop: box, size: [0.2, 0.1, 0.2], position: [5, 0, 0], mass: 0.2}
- {name: rail, prop: box, size: [0.1, 0.1, 0.1], position: [0, 0.5, 0.28], collider: none}`), 10)
	r.Expect("actor.right_hand true false false false|true true false|true|true false|true")
}

func TestRandomPrimitivesLeaveASoundWorld(t *testing.T) {
	forms := []string{"place(A, P)", "place(A, B)", "glide(A, P, 0.3)", "start glide(A, B, 1)", "start rotate(A, 200, 1, (1, 1, 0))", "attach(A, B)",
		"attach(A, part(ann, head))", "detach(A)", "spawn(A, P)", "attach(spawned(), A)", "push(ball, (3, 3, 0))", "push(cart, (0, 4, 1))", "hide(A)",
		"remove(spawned())", "wait 0.3", "log(on(A, B), intersects(A, B), above(A, B))", "remove(A)"}
	names := []string{"cart", "flag", "mark", "ann", "ball", "cask"}
	for seed := range uint64(12) {
		random, lines := rand.New(rand.NewPCG(seed, 6)), ""
		for i := range 50 {
			form := forms[random.IntN(len(forms)-1+i/40)]
			lines += "try { " + strings.NewReplacer("A", names[random.IntN(6)], "B", names[random.IntN(6)],
				"P", []string{"(0, 0, 0)", "(1, 2, 0)", "(0, 0.3, 2)"}[random.IntN(3)]).Replace(form) + " } or { }\n"
		}
		r := trial.Play(t, directed(lines, cartWithFlag+`
- {name: ann, character: human, goals: [perform wander()]}
- {name: ball, prop: ball, mass: 0.4, position: [0, 0, 1]}
- {name: cask, prop: barrel, mass: 30, position: [1, 0, 1]}`), 2)
		half := r.Snapshot()
		hash := r.Until(8).Hash()
		for _, p := range r.Entities() {
			if !(mgl64.Vec3(p.Position).Len()+p.Facing+p.Tilt < 2000) {
				t.Errorf("seed %d: %+v", seed, p)
			}
		}
		if r.Restore(half); r.Until(8).Hash() != hash {
			t.Errorf("seed %d: it differs after a snapshot", seed)
		}
		r.Frame(0.5, &scene.Frame{})
	}
}

func TestLooksReachTheFrame(t *testing.T) {
	files := directed(`tint(cart, (1, 0, 0)); texture(cart, moss); hide(flag, box); wait 1
tint(cart, none); texture(cart, none); reveal(flag, box); hide(cart)`, cartWithFlag)
	files["assets/moss.png"] = ""
	r := trial.Play(t, files, 0.5)
	var frame scene.Frame
	r.Frame(1, &frame)
	if cart, flag := frame.Figures[0].Dress, frame.Figures[1].Dress; cart.Tints[0] != (mgl32.Vec3{1, 0, 0}) || cart.Pictures[0] != 1 || !flag.Hidden[0] {
		t.Errorf("the cart has %+v, and the flag %+v", cart, flag)
	}
	r.Until(2).Frame(1, &frame)
	cart, flag := frame.Figures[0], frame.Figures[1]
	if cart.Dress.Tints[0] != r.Scene().Entities[0].Look.Tint || slices.Max(cart.Dress.Pictures) != 0 || flag.Dress.Hidden[0] || !cart.Unseen || !flag.Unseen {
		t.Errorf("the cart has %+v, and the flag %+v", cart.Dress, flag.Dress)
	}
}
