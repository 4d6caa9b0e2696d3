package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// walker goes to a point, and logs how that ended. It is short-sighted, which keeps a crowd quick to test.
func walker(from, to vec) scene.Entity {
	e := human("", from, fmt.Sprintf("try { walk_to((%.3f, %.3f, %.3f)); log(\"completed\") } or { log(status()) }", to[0], to[1], to[2]))
	e.Sight.Range = 0.1
	return e
}

// throng is a run of a scene, up to when all its walkers have logged.
type throng struct {
	scene   *scene.Scene
	tracks  [][]sim.Placement
	endings map[string]int
	seconds float64
	overlap float64 // the deepest, in metres
	shakes  int     // ticks in which somebody swerved hard, straight after a hard swerve the other way
	steps   int     // ticks in which somebody moved
}

func playThrong(t testing.TB, limit int, entities ...scene.Entity) *throng {
	t.Helper()
	r, walkers := &throng{scene: sceneOf(entities...), endings: map[string]int{}}, 0
	r.scene.Floor = [2]float64{60, 60}
	for i := range entities {
		if e := &r.scene.Entities[i]; e.Name == "" {
			if e.Name = fmt.Sprint("e", i); len(e.Mind.Goals) > 0 {
				walkers++
			}
		}
	}
	run := sim.New(compile(t, r.scene), 1)
	for r.tracks = append(r.tracks, run.Entities()); walkers > 0 && run.Tick() < limit*sim.TicksPerSecond; r.measure() {
		for _, e := range run.Step() {
			if e.Kind == sim.KindLog {
				r.endings[e.Text]++
				walkers--
			}
		}
		r.tracks = append(r.tracks, run.Entities())
	}
	if r.seconds = run.Time(); r.overlap > 0.02 || r.shakes*200 > r.steps || walkers > 0 {
		t.Errorf("%d still walk, overlap %.3f m, %d shakes in %d steps", walkers, r.overlap, r.shakes, r.steps)
	}
	return r
}

func (r *throng) measure() {
	last, all := len(r.tracks)-1, r.scene.Entities
	now := r.tracks[last]
	for i := range all {
		step := func(ago int) vec {
			v := vec(r.tracks[max(last-ago, 0)][i].Position).Sub(r.tracks[max(last-ago-1, 0)][i].Position)
			return vec{v[0], 0, v[2]}
		}
		if all[i].Kind != scene.Character || step(0) == (vec{}) {
			continue
		}
		const hard = 0.003 // metres a tick, each tick: 2.7 m/s²
		r.steps++
		if a, b := step(0).Sub(step(1)), step(1).Sub(step(2)); a.Len() > hard && b.Len() > hard && a.Dot(b) < -0.5*a.Len()*b.Len() {
			r.shakes++
		}
		for j := 0; j < len(all) && last%(1+len(all)/20) == 0; j++ {
			if a, b := &now[i].Position, &now[j].Position; j != i && math.Abs(a[0]-b[0]) < 2 && math.Abs(a[1]-b[1]) < 1 && all[j].Kind == scene.Character {
				r.overlap = max(r.overlap, all[i].Radius+all[j].Radius-geom.Apart(*a, *b))
			}
		}
	}
}

func (r *throng) expect(t *testing.T, endings string, within float64) {
	t.Helper()
	if got := strings.TrimSuffix(strings.TrimPrefix(fmt.Sprint(r.endings), "map["), "]"); got != endings || r.seconds > within {
		t.Errorf("%s after %.1f s; want %s within %v s", got, r.seconds, endings, within)
	}
}

func (r *throng) end(entity int) vec { return r.tracks[len(r.tracks)-1][entity].Position }

// wallWithGaps runs across the floor at z = 0, with openings of a width at some places along X.
func wallWithGaps(width float64, at ...float64) (walls []scene.Entity) {
	from := -30.0
	for _, x := range append(at, 30+width/2) {
		walls = append(walls, box("", size{float32(x - width/2 - from), 2, 0.2}, vec{(from + x - width/2) / 2, 0, 0}))
		from = x + width/2
	}
	return walls
}

func corridor(width, length float64) []scene.Entity {
	side := size{float32(30 - width/2), 2, float32(length)}
	return []scene.Entity{box("", side, vec{-15 - width/4, 0, 0}), box("", side, vec{15 + width/4, 0, 0})}
}

func TestTwoWhoMeetPassWithoutSlowing(t *testing.T) {
	for name, other := range map[string]scene.Entity{
		"head on": walker(vec{0, 0, 5}, vec{0, 0, -5}), "crossing": walker(vec{-5, 0, 0}, vec{5, 0, 0}),
		"at a slant": walker(vec{-2, 0, -4.6}, vec{2, 0, 4.6}), "standing": human("other", vec{}, ""),
	} {
		t.Run(name, func(t *testing.T) {
			r := playThrong(t, 20, walker(vec{0, 0, -5}, vec{0, 0, 5}), other)
			r.expect(t, fmt.Sprint("completed:", 1+len(other.Mind.Goals)), 9.5)
			if name == "standing" && r.end(1) != (vec{}) {
				t.Errorf("there was room to go round, and yet the other went to %v", r.end(1))
			}
		})
	}
}

func TestPassingInACorridor(t *testing.T) {
	for width, within := range map[float64]float64{1.6: 11, 1.45: 14, 0.9: 25} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			both := append(corridor(width, 8), walker(vec{0, 0, -6}, vec{0, 0, 7}), walker(vec{0, 0, 6}, vec{0, 0, -7}))
			playThrong(t, 40, both...).expect(t, "completed:2", within)
		})
	}
}

func TestADoorwayFromBothSides(t *testing.T) {
	for _, c := range []struct{ width, each, within float64 }{{1.2, 5, 30}, {0.8, 5, 35}, {1.1, 20, 90}} {
		t.Run(fmt.Sprint(c.width), func(t *testing.T) {
			all := wallWithGaps(c.width, 0)
			for i := range int(c.each) {
				x, z := float64(i%5*2-4), float64(i/5)
				all = append(all, walker(vec{x, 0, 4 + z}, vec{x, 0, -7 - 2*z}), walker(vec{x, 0, -4 - z}, vec{x, 0, 7 + 2*z}))
			}
			playThrong(t, 120, all...).expect(t, fmt.Sprint("completed:", 2*c.each), c.within)
		})
	}
}

func TestACircleOfAllSizesCrosses(t *testing.T) {
	var all []scene.Entity
	random := value.NewRandom(1, "sizes")
	for i := range 60 {
		at := geom.Pose{Facing: 6 * float64(i)}.Forward().Mul(14)
		e := walker(at, at.Mul(-1.2))
		e.Radius, e.Speed = []float64{0.15, 0.3, 0.6}[i%3], random.Between(1.2, 2)
		all = append(all, e)
	}
	playThrong(t, 90, all...).expect(t, "completed:60", 45)
}

func TestFloorsDoNotInteract(t *testing.T) {
	r := playThrong(t, 20, walker(vec{0, 0, -4}, vec{0, 0, 4}), walker(vec{0, 2.2, 4}, vec{0, 2.2, -4}), box("", size{4, 0.2, 12}, vec{0, 2, 0}))
	r.expect(t, "completed:2", 6.5)
	if i := slices.IndexFunc(r.tracks, func(p []sim.Placement) bool { return p[0].Position[0] != 0 || p[1].Position[0] != 0 }); i >= 0 {
		t.Errorf("swerved: %v", r.tracks[i])
	}
}

func TestSomebodyInTheDoorwayMakesWayAndGoesBack(t *testing.T) {
	for name, source := range map[string]string{"with a mind": "wait 99", "with none": ""} {
		t.Run(name, func(t *testing.T) {
			r := playThrong(t, 30, append([]scene.Entity{walker(vec{0, 0, -3}, vec{0, 0, 16}), human("guard", vec{}, source)}, wallWithGaps(1.1, 0)...)...)
			if r.expect(t, "completed:1", 17); r.end(1).Len() > 0.05 {
				t.Errorf("the guard was left at %v", r.end(1))
			}
		})
	}
}

func TestAGoalWhereSomebodyStands(t *testing.T) {
	r := playThrong(t, 20, walker(vec{0, 0, -3}, vec{}), human("other", vec{}, ""))
	if r.expect(t, "completed:1", 6); r.end(0).Len() > 0.2 {
		t.Errorf("ended at %v", r.end(0))
	}
	var all []scene.Entity
	for i := range 30 {
		all = append(all, walker(vec{float64(i%6) - 3, 0, -6 - float64(i/6)}, vec{}))
	}
	r = playThrong(t, 40, all...)
	r.expect(t, "completed:30", 20)
	for i := range all {
		if r.end(i).Len() > 6 {
			t.Errorf("one of a gathering ended at %v", r.end(i))
		}
	}
}

func TestAWalkThatCannotGetByIsBlocked(t *testing.T) {
	deadEnd := append(corridor(0.9, 4), box("", size{1, 2, 0.2}, vec{0, 0, 1.9}))
	playThrong(t, 30, append(deadEnd, walker(vec{0, 0, -4}, vec{0, 0, 1.4}), human("other", vec{0, 0, 1.3}, ""))...).expect(t, "blocked:1", 11)
}

func TestThreeHundredLeaveAPlatformByItsStairs(t *testing.T) {
	all := []scene.Entity{box("", size{30, 1.8, 10}, vec{0, 0, -5})}
	for i := range 9 {
		all = append(all, box("", size{3, 0.18 * float32(9-i), 0.3}, vec{0, 0, 0.15 + 0.3*float64(i)}))
	}
	for i := range 300 {
		all = append(all, walker(vec{float64(i%30)*0.95 - 13.8, 1.8, -0.8 - 0.9*float64(i/30)}, vec{0, 0, 24}))
	}
	r := playThrong(t, 300, all...)
	r.expect(t, "completed:300", 150)
	for i := 10; i < len(all); i++ {
		if p := r.end(i); p[1] != 0 || p[2] < 8 {
			t.Errorf("%d ended at %v", i, p)
		}
	}
}
