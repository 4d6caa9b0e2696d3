package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

type size = mgl32.Vec3

func TestWalkingRoundAWallIsSmoothAndClear(t *testing.T) {
	wall := geom.BlockAt(geom.Pose{Position: vec{0, 0, 3}}, geom.Box{Min: vec{-3, 0, -0.15}, Max: vec{3, 2, 0.15}}, 0)
	r := play(t, sceneOf(human("actor", vec{}, "walk_to(gate); log(round(time())); walk_to((0, 0, -1))"),
		box("wall", size{6, 2.5, 0.3}, vec{0, 0, 3}), marker("gate", vec{0, 0, 6})), 20)
	r.expect(t, "7")
	for i := 2; i < len(r.tracks); i++ {
		older, was, is := r.tracks[i-2][0], r.tracks[i-1][0], r.tracks[i][0]
		step, turn := geom.Apart(was.Position, is.Position), math.Abs(geom.Swing(was.Facing, is.Facing))
		askew := math.Abs(geom.Swing(is.Facing, geom.Heading(was.Position, is.Position)))
		surge := step - geom.Apart(older.Position, was.Position)
		if wall.Apart(is.Position) < 0.25 || step > 1.401/30 || turn > 13.4 || surge > 0.01 || (step > 0.035 && askew > 60) {
			t.Fatalf("tick %d: at %v after a step of %.3f m, a turn of %.1f°, facing %.0f° off its way", i, is.Position, step, turn, askew)
		}
	}
	if geom.Apart(r.at(0), vec{0, 0, -1}) > 0.01 {
		t.Errorf("ended at %v", r.at(0))
	}
}

func TestActions(t *testing.T) {
	const where = `log(round(position(self).x), round(position(self).z))`
	for name, c := range map[string]struct{ source, want string }{
		"already there":      {`walk_to(position(self)); walk_path([]); log(time() < 0.1)`, `true`},
		"beside a prop":      {`walk_to(table); log(near(self, table), distance(self, table) > 0.8)`, `true true`},
		"something on it":    {`walk_to(cup); log(near(self, cup))`, `true`},
		"not through a wall": {`try { walk_to(locked) } or { log(status()) }`, `unreachable`},
		"walled off":         {`try { walk_to((-10, 0, 0)) } or { log(status(), time() < 0.1) }`, `unreachable true`},
		"off the floor":      {`try { walk_to((1e12, 0, 0)) } or { log(status()) }`, `unreachable`},
		"unknown":            {`try { walk_to("no" + "one") } or { log(status()) }; try { face(self.none) } or { log(status()) }`, `unknown|unknown`},
		"up to someone":      {`walk_to(other); log(round(distance(self, other) * 10))`, `8`},
		"a list":             {`walk_path([(3, 0, 0), gate]); ` + where, `0 8`},
		"a loop":             {`par { walk_path(round); ` + where + ` } and { wait until distance(self, (5, 0, -2)) < 0.2; log(by) }`, `by|2 0`},
		"faster":             {`walk_to(gate, 4); log(time() < 2.8)`, `true`},
		"turning":            {`turn_to(-90); log(facing(self)); face(table); log(facing(self))`, `270|90`},
		"covered":            {`start walk_to(gate); wait 1; walk_to((3, 0, 0)); ` + where + `; wait 9; ` + where, `3 0|0 8`},
		"replaced":           {`start walk_to(gate); start walk_to((3, 0, 0)); wait 15; ` + where, `3 0`},
		"stopped":            {`start walk_to(gate); wait 1; stop(); wait 9; ` + where, `0 1`},
		"cut short":          {`do { walk_to(gate) } until time() > 1; wait 9; ` + where, `0 1`},
		"busy":               {`try { par { walk_to(gate) } and { wander() } } or { log(status()) }; wait 5; ` + where, `busy|0 0`},
		"suspended": {
			`task nap() { wait 9; ` + where + ` }; task main() { par { walk_to(gate) } and { wait 1; post perform nap() priority 1 }; ` + where + ` }`, `0 1|0 8`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			round := marker("round", vec{2, 0, 0})
			round.Kind, round.Loop, round.Points = scene.Route, true, []vec{{}, {3, 0, 0}, {3, 0, -2}}
			play(t, sceneOf(human("actor", vec{}, c.source), human("other", vec{0, 0, -5}, ""), marker("gate", vec{0, 0, 8}), round,
				box("table", size{1.2, 0.8, 1}, vec{8, 0, 0}), box("cup", size{0.1, 0.1, 0.1}, vec{8, 0.8, 0.2}),
				box("north", size{4, 2, 0.1}, vec{-10, 0, 2}), box("south", size{4, 2, 0.1}, vec{-10, 0, -2}),
				box("east", size{0.1, 2, 4}, vec{-8, 0, 0}), box("west", size{0.1, 2, 4}, vec{-12, 0, 0}),
				box("locked", size{0.2, 0.5, 0.2}, vec{-8.2, 0, 0})), 20).expect(t, c.want)
		})
	}
}

func TestStairsToAnUpperFloorAndBackUnderIt(t *testing.T) {
	entities := []scene.Entity{
		human("actor", vec{5, 0, 6}, "walk_to((0, 2.16, 7)); log(round(100 * position(self).y)); walk_to((0, 0, 7)); log(position(self))"),
		box("floor", size{4, 0.16, 4}, vec{0, 2, 7.45}),
	}
	for i := range 12 {
		entities = append(entities, box(fmt.Sprint("step", i), size{2, 0.18 * float32(i+1), 0.3}, vec{0, 0, 2 + 0.3*float64(i)}))
	}
	r := play(t, sceneOf(entities...), 30)
	r.expect(t, "216|(0, 0, 7)")
	for i := 1; i < len(r.tracks); i++ {
		if rise := r.tracks[i][0].Position[1] - r.tracks[i-1][0].Position[1]; math.Abs(rise) > 0.14 {
			t.Fatalf("a jolt of %.2f m at %v", rise, r.tracks[i][0].Position)
		}
	}
}

func TestWanderingStaysInASmallRoom(t *testing.T) {
	s := sceneOf(human("actor", vec{}, "while true { wander(); self.n += 1 }"))
	s.Floor = [2]float64{3, 3}
	r := play(t, s, 60)
	walks := 0
	for _, e := range r.events {
		if e.Kind == sim.KindAttribute {
			walks++
		}
	}
	for _, track := range r.tracks {
		if p := track[0].Position; max(math.Abs(p[0]), math.Abs(p[2])) > 1.3 || walks < 20 {
			t.Fatalf("at %v, in %d walks", p, walks)
		}
	}
}

func TestSightAndMemory(t *testing.T) {
	watcher := human("watcher", vec{}, `log(all(?x, sees(?x)), knows(gate)); turn_to(180)
		log(all(?x, sees(?x)), knows(ahead), knows(hidden)); wait 5
		log(position(ahead), ahead.calm); turn_to(0); log(position(ahead), ahead.calm)`)
	watcher.Knows, watcher.Sight.Angle = scene.Knowledge{}, 120
	ahead := human("ahead", vec{-2, 0, 6}, "wait 2; walk_to((-2, 0, 8)); self.calm = 0")
	ahead.Attributes = number("calm", 1)
	play(t, sceneOf(watcher, ahead, human("astern", vec{0, 0, -6}, ""), human("distant", vec{0, 0, 19}, ""),
		box("screen", size{3, 3, 0.3}, vec{3, 0, 4}), human("hidden", vec{4.5, 0, 6}, ""), marker("gate", vec{0, 0, -9}),
		box("fence", size{1, 1, 0.1}, vec{-1.7, 0, 5})), 10,
	).expect(t, "[ahead, screen, fence] true|[astern] true false|(-2, 0, 6) 1|(-2, 0, 8) 0")
}

func TestWhatHasGoneUnseenHasVanished(t *testing.T) {
	for _, action := range []string{"walk_to(ghost)", "face(ghost)", "follow(ghost, 1)"} {
		seeker := human("seeker", vec{}, "wait 9; try { "+action+" } or { log(status()) }")
		seeker.Sight.Range = 2
		play(t, sceneOf(seeker, human("ghost", vec{0, 0, 5}, "walk_to((9, 0, 9))")), 20).expect(t, "vanished")
	}
}

func TestFollowingKeepsItsDistance(t *testing.T) {
	r := play(t, sceneOf(human("dog", vec{}, "follow(owner, 2, 2)"), human("owner", vec{0, 0, 5}, "walk_path([(6, 0, 9), (9, 0, -5)])")), 25)
	for i, track := range r.tracks[6*sim.TicksPerSecond:] {
		if gap := geom.Apart(track[0].Position, track[1].Position); gap < 1 || gap > 3 {
			t.Fatalf("%.2f m apart, %d ticks on", gap, i)
		}
	}
}

func TestChildrenGoWithTheirParent(t *testing.T) {
	hat, feather := box("hat", size{0.3, 0.3, 0.3}, vec{0, 1, 0.5}), marker("feather", vec{0, 0.5, 0})
	hat.Parent, feather.Parent = 2, 1
	r := play(t, sceneOf(feather, hat, human("actor", vec{}, "walk_to((4, 0, 0))")), 6)
	if r.at(0).Sub(vec{4.5, 1.5, 0}).Len() > 1e-6 || math.Abs(r.Entities()[1].Facing-90) > 1e-6 {
		t.Errorf("got %v", r.Entities())
	}
}

func TestClipsFadeAndKeepPaceWithTheGround(t *testing.T) {
	actor := human("actor", vec{}, "wait 1; walk_to((0, 0, 6)); walk_to((0, 0, 19), 4)")
	actor.Look = dummy()
	run := sim.New(compile(t, sceneOf(actor)), 1)
	var frames []scene.Figure
	for frame := (scene.Frame{}); run.Tick() < 12*sim.TicksPerSecond; frames = append(frames, frame.Figures[0]) {
		run.Step()
		run.Frame(1, &frame)
	}
	var whole [3]int // ticks in which each clip played alone
	for i := 1; i < len(frames); i++ {
		metres := geom.Apart(frames[i-1].Position, frames[i].Position)
		for clip, layer := range frames[i].Gaits[:3] {
			before := frames[i-1].Gaits[clip]
			if math.Abs(float64(layer.Weight-before.Weight)) > 0.31 {
				t.Fatalf("tick %d: clip %d jumped from weight %v to %v", i, clip, before.Weight, layer.Weight)
			}
			if layer.Weight == 1 && before.Weight == 1 && layer.Time > before.Time {
				whole[clip]++
				if stepped := float64(layer.Time-before.Time) * []float64{0, 0.7, 4}[clip]; math.Abs(stepped-metres) > 1e-4 {
					t.Fatalf("tick %d: the feet went %.4f m, and the body %.4f m", i, stepped, metres)
				}
			}
		}
	}
	if whole[0] < 60 || whole[1] < 90 || whole[2] < 50 {
		t.Errorf("idle, walk and run played alone for %v ticks", whole)
	}
}
