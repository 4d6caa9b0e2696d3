package sim_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

const goThrough = `try { walk_to((0, 0, 6)); log(completed) } or { log(status()) }`

// twoGaps has a wall with a gap straight ahead of an actor and another at x = 8, and a crate that may fill the first.
func twoGaps(actor scene.Entity, crate vec, script string) *scene.Scene {
	all := append([]scene.Entity{actor, box("crate", size{1.4, 1, 1}, crate)}, wallWithGaps(1.2, 0, 8)...)
	for i := range all[2:] {
		all[2+i].Name = fmt.Sprint("wall", i)
	}
	s := sceneOf(all...)
	s.Mind = scripted(script)
	return s
}

// crossing returns where along the wall the actor got through, and how near it came to the first gap before that.
func (r *recording) crossing(t *testing.T, removed bool) (x, nearest float64) {
	t.Helper()
	nearest = math.Inf(1)
	for _, track := range r.tracks {
		p := vec(track[0].Position)
		crate := geom.BlockAt(geom.Pose{Position: track[1].Position}, geom.Box{Min: vec{-0.7, 0, -0.5}, Max: vec{0.7, 1, 0.5}}, 0)
		if math.Abs(p[2]) < 0.3 && min(math.Abs(p[0]), math.Abs(p[0]-8)) > 0.45 || crate.Apart(p) < 0.24 && !removed {
			t.Fatalf("walked into something at %v", p)
		}
		if nearest = min(nearest, p.Len()); p[2] > 0 {
			return math.Round(p[0]), nearest
		}
	}
	return math.NaN(), nearest
}

func TestPathsArePlannedOnWhatIsKnown(t *testing.T) {
	aside := vec{-9, 0, -9}
	for name, c := range map[string]struct {
		knows         bool
		sight         float64
		crate         vec
		script        string
		gap, from, to float64 // that it goes through, and how near it comes to the first
	}{
		"it knows of the crate":       {true, 3, vec{}, "", 8, 5, 9},
		"it knows nothing, and sees":  {false, 3, vec{}, "", 8, 0.8, 3.6},
		"it knows nothing, and feels": {false, 0.01, vec{}, "", 8, 0.7, 1.1},
		"moved there unseen":          {true, 3, aside, "place(crate, (0, 0, 0))", 8, 2, 3.6},
		"moved there in plain sight":  {true, 15, aside, "place(crate, (0, 0, 0))", 8, 5, 9},
		"pushed there":                {true, 3, vec{0, 0, 3}, "glide(crate, (0, 0, 0), 2)", 8, 2, 3.6},
		"taken away unseen":           {true, 3, vec{}, "remove(crate)", 8, 5, 9},
		"taken away in plain sight":   {true, 15, vec{}, "wait 1; remove(crate)", 0, 0, 0.5},
		"brought and taken far off":   {true, 12, vec{15, 0, 15}, "place(crate, (0, 0, 0)); wait 1; place(crate, (-15, 0, 15))", 0, 0, 0.5},
		"moved far off in sight":      {true, 12, vec{}, "wait 1; place(crate, (-15, 0, 15))", 0, 0, 0.5},
	} {
		t.Run(name, func(t *testing.T) {
			actor := human("actor", vec{0, 0, -9}, "wait 0.2; "+goThrough)
			actor.Knows.All, actor.Sight.Range = c.knows, c.sight
			r := play(t, twoGaps(actor, c.crate, c.script), 70)
			r.expect(t, "completed")
			if gap, nearest := r.crossing(t, strings.Contains(c.script, "remove")); gap != c.gap || nearest < c.from || nearest > c.to {
				t.Errorf("went through at x = %v, having come within %.2f m of the first gap", gap, nearest)
			}
		})
	}
}

func TestWhatKeepsMovingIsGoneRound(t *testing.T) {
	script := "while true { glide(crate, (0.1, 0, 0), 1); glide(crate, (-0.1, 0, 0), 1) }"
	r := play(t, twoGaps(human("actor", vec{0, 0, -4}, "wait 1; "+goThrough), vec{}, script), 30)
	r.expect(t, "completed")
	if gap, _ := r.crossing(t, false); gap != 8 {
		t.Errorf("went through at x = %v", gap)
	}
}

func TestSomebodySeatedIsGoneRoundAndNotPushed(t *testing.T) {
	for name, c := range map[string]struct {
		crate vec
		want  string
	}{"another way": {vec{-9, 0, -9}, "completed"}, "no other": {vec{8, 0, 0}, "blocked"}} {
		t.Run(name, func(t *testing.T) {
			s := twoGaps(human("actor", vec{0, 0, -6}, goThrough), c.crate, "")
			s.Entities = append(s.Entities, human("sitter", vec{}, "sit(); wait 99"))
			r := play(t, s, 30)
			sitter := len(s.Entities) - 1
			if r.expect(t, c.want); r.at(sitter) != r.tracks[90][sitter].Position {
				t.Errorf("the sitter went to %v", r.at(sitter))
			}
		})
	}
}

// house is a level of two floors as one mesh, with no floor of the scene's: a ramp leads up from x = 2 to x = 8.
func house() scene.Entity {
	e := box("house", size{24, 2.5, 6}, vec{})
	e.Collider = scene.MeshCollider
	for _, q := range [][6]float32{{-12, 0, 12, 0, -3, 3}, {2, 0, 8, 2.5, 1, 3}, {8, 2.5, 12, 2.5, -3, 3}, {-12, 2.5, 8, 2.5, -3, 0}} {
		a, b, c, d := mgl32.Vec3{q[0], q[1], q[4]}, mgl32.Vec3{q[2], q[3], q[4]}, mgl32.Vec3{q[2], q[3], q[5]}, mgl32.Vec3{q[0], q[1], q[5]}
		e.Triangles = append(e.Triangles, [3]mgl32.Vec3{a, b, c}, [3]mgl32.Vec3{a, c, d})
	}
	return e
}

func TestTwoPassOnTheRampOfAnImportedLevel(t *testing.T) {
	up, down := walker(vec{-10, 0, -2}, vec{-5, 2.5, -2}), walker(vec{-5, 2.5, -2}, vec{-10, 0, -2})
	up.Name, down.Name, up.Knows = "up", "down", scene.Knowledge{}
	s := sceneOf(up, down, house())
	s.Floor = [2]float64{}
	r := play(t, s, 35)
	if r.expect(t, "completed|completed"); r.at(0).Sub(vec{-5, 2.5, -2}).Len() > 0.01 || r.at(1).Sub(vec{-10, 0, -2}).Len() > 0.01 {
		t.Errorf("ended at %v and %v", r.at(0), r.at(1))
	}
}

func TestOneWhoKnowsNoGroundThereGoesToLook(t *testing.T) {
	actor := human("actor", vec{}, "try { walk_to((0, 0, 18)); log(completed); walk_to((0, 0, 40)) } or { log(status()) }")
	actor.Knows, actor.Sight.Range = scene.Knowledge{}, 3
	s := sceneOf(actor)
	s.Floor = [2]float64{}
	for i := range 5 {
		s.Entities = append(s.Entities, box(fmt.Sprint("slab", i), size{2, 0.1, 4}, vec{0, -0.1, 4 * float64(i)}))
	}
	s.Entities[5].Position[2], s.Entities[5].Bounds.Max[2] = 16, 3
	play(t, s, 20).expect(t, "completed|unreachable")
}

func TestAThrongThatLearnsIsTheSameAcrossSnapshotsAndThreads(t *testing.T) {
	s := twoGaps(human("actor", vec{0, 0, -1}, ""), vec{0, 0, 4}, "wait 1; glide(crate, (8, 0, 0), 2); wait 2; remove(crate)")
	for i := range 24 {
		side := float64(i%2*2 - 1)
		e := walker(vec{float64(i/2) - 2, 0, 2 * side}, vec{float64(i / 2), 0, -6 * side})
		e.Name, e.Knows.All, e.Sight.Range = fmt.Sprint("w", i), i%3 > 0, 3
		s.Entities = append(s.Entities, e)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const ticks, every = 240, 40
	hashes := func(run *sim.Sim) (all []string, snapshots []*sim.Snapshot) {
		for ; run.Tick() < ticks; run.Step() {
			if run.Tick()%every == 0 {
				all, snapshots = append(all, run.Hash()), append(snapshots, run.Snapshot())
			}
		}
		return append(all, run.Hash()), snapshots
	}
	want, snapshots := hashes(sim.New(compile(t, s), 1))
	runtime.GOMAXPROCS(4)
	run := sim.New(compile(t, s), 1)
	if got, _ := hashes(run); !slices.Equal(got, want) {
		t.Errorf("on four threads %v, and on one %v", got, want)
	}
	for i, snapshot := range slices.Backward(snapshots) {
		run.Restore(snapshot)
		if got, _ := hashes(run); !slices.Equal(got, want[i:]) {
			t.Errorf("from tick %d: %v, and not %v", i*every, got, want[i:])
		}
	}
}
