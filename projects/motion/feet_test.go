package motion

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// tracks is what the feet did in a film.
type tracks struct {
	slide    float64 // the most metres that a heel or a ball moved over the ground in one contact
	sunk     float64 // the most that one was under it
	jolt     float64 // the most that the hips' rise in a tick differed from that in the one before
	steps    int
	airborne float64 // the share of ticks with no foot down
	slidAt   float64 // seconds
}

// track plays a film to its end and a second more, over ground of a given height.
func track(t *testing.T, f *film, ground func(mgl64.Vec3) float64) (tr tracks) {
	const touching = 0.004 // metres
	var was [4][2]mgl64.Vec3
	var slid [4][2]float64
	var down [4][2]bool
	var hips []float64
	for spare := 30; spare > 0; {
		if f.next().over() {
			spare--
		} else if f.Time() > 60 {
			t.Fatal("the script has not ended")
		}
		standing := false
		for leg := range f.body.Legs {
			wasDown := down[leg][0] || down[leg][1]
			for i, p := range f.sole(leg) {
				height := p[1] - ground(p)
				if tr.sunk = max(tr.sunk, -height); height < touching && down[leg][i] {
					slid[leg][i] += geom.Apart(p, was[leg][i])
				} else {
					slid[leg][i] = 0
				}
				if slid[leg][i] > tr.slide {
					tr.slide, tr.slidAt = slid[leg][i], f.Time()
				}
				was[leg][i], down[leg][i] = p, height < touching
			}
			if isDown := down[leg][0] || down[leg][1]; isDown {
				if standing = true; !wasDown && f.Tick() > 1 {
					tr.steps++
				}
			}
		}
		if !standing {
			tr.airborne++
		}
		if hips = append(hips, f.hip()[1]); len(hips) > 2 {
			n := len(hips)
			tr.jolt = max(tr.jolt, math.Abs(hips[n-1]-2*hips[n-2]+hips[n-3]))
		}
	}
	tr.airborne /= float64(f.Tick())
	for _, e := range f.Of("action") {
		if e.Status != "completed" {
			t.Errorf("%s ended as %s", e.Text, e.Status)
		}
	}
	t.Logf("the worst slide is %.1f mm", 1000*tr.slide)
	return tr
}

func level(mgl64.Vec3) float64 { return 0 }

func TestAPlantedFootDoesNotSlide(t *testing.T) {
	ways := []struct {
		name, script string
		flies        bool
	}{
		{"creeping", "walk_to((0, 0, 1.2), 0.25)", false},
		{"strolling", "walk_to((0, 0, 3), 0.7)", false},
		{"walking", "walk_to((0, 0, 6))", false},
		{"hurrying", "walk_to((0, 0, 7), 2)", true},
		{"running", "walk_to((0, 0, 14), 4)", true},
		{"bends", "walk_path([(0, 0, 2), (2, 0, 3), (2, 0, 0), (4, 0, 2)])", false},
		{"running bends", "walk_path([(0, 0, 5), (5, 0, 7), (5, 0, 0)], 3.5)", true},
		{"fits and starts", "walk_to((0, 0, 0.4)); wait 0.3; walk_to((0, 0, 1.6)); walk_to((0, 0, 0)); wait 1; walk_to((1, 0, 0))", false},
		{"turning", "turn_to(90); wait 1; turn_to(280); wait 1; turn_to(250)", false},
		{"backwards", "back_away((0, 0, 1), 2.5)", false},
		{"in styles", "style(proud); walk_to((0, 0, 2)); style(sulking); walk_to((0, 0, 4)); style(angry); wait 1", false},
		{"looking aside", "par { walk_to((0, 0, 3)) } and { look_at((3, 1, 0), 1) }", false},
		{"crouched", "crouch(); walk_to((0, 0, 2)); stand()", false},
	}
	for _, who := range []string{"human", "child", "human, size: [0.9, 1.5, 0.4]", "Knight", "RobotExpressive", "cow", "dog", "Fox"} {
		for _, way := range ways {
			t.Run(who+"/"+way.name, func(t *testing.T) {
				tr := track(t, shoot(t, who, way.script), level)
				if tr.slide >= 0.02 || tr.sunk > 0.01 || tr.steps < 3 || !way.flies && tr.airborne > 0.25 {
					t.Errorf("%+v", tr)
				}
			})
		}
	}
}

func TestFeetFindStairsAndRamps(t *testing.T) {
	const rise, tread, count = 0.18, 0.3, 8
	stairs := []string{"name: landing, prop: box, size: [3, 1.44, 3], position: [0, 0, 5.9]"}
	for i := range count {
		stairs = append(stairs, fmt.Sprintf("name: s%d, prop: box, size: [3, %.2f, %v], position: [0, 0, %.2f]", i, rise*float64(i+1), tread, 2+tread*(float64(i)+0.5)))
	}
	onStairs := func(p mgl64.Vec3) float64 { return rise * mgl64.Clamp(math.Ceil((p[2]-2)/tread), 0, count) }
	ramp := []string{"name: landing, prop: box, size: [3, 1, 3], position: [0, 0, 6.5]", "name: ramp, prop: ramp, size: [3, 1, 3], position: [0, 0, 3.5], facing: 180"}
	onRamp := func(p mgl64.Vec3) float64 { return mgl64.Clamp((p[2]-2)/3, 0, 1) }
	for _, who := range []string{"human", "child", "Knight", "cow", "dog", "Fox"} {
		for _, way := range []struct {
			name, script string
			set          []string
			ground       func(mgl64.Vec3) float64
		}{
			{"stairs", "walk_to((0, 1.44, 5.8)); walk_to((0, 0, 0))", stairs, onStairs},
			{"halting on stairs", "walk_to((0, 0.72, 3.05)); wait 1; walk_to((0.6, 1.44, 5.8))", stairs, onStairs},
			{"ramp", "walk_to((0, 1, 6.4)); walk_to((0, 0, 0))", ramp, onRamp},
		} {
			t.Run(who+"/"+way.name, func(t *testing.T) {
				tr := track(t, shoot(t, who, way.script, way.set...), way.ground)
				if tr.slide >= 0.02 || tr.sunk > 0.02 || tr.jolt > 0.05 || tr.airborne > 0.2 {
					t.Errorf("%+v", tr)
				}
			})
		}
	}
}

func TestItStepsAsideWithoutCrossingItsFeet(t *testing.T) {
	// In a passage, the one who stands must make way sideways.
	f := shoot(t, "human", "wait 7", `name: passer, character: human, position: [0.05, 0, 3], goals: ["perform walk_to((0, 0, -3))"]`,
		"name: a, prop: box, size: [0.2, 2, 12], position: [0.9, 0, 0]", "name: b, prop: box, size: [0.2, 2, 12], position: [-0.9, 0, 0]")
	aside := 0.0
	for !f.next().over() {
		if aside = max(aside, math.Abs(f.position()[0])); f.sole(0)[1][0]-f.sole(1)[1][0] < 0.1 {
			t.Fatalf("at %.2f s its feet are at %v and %v", f.Time(), f.sole(0)[1], f.sole(1)[1])
		}
	}
	if aside < 0.1 {
		t.Errorf("it moved aside by only %.2f m", aside)
	}
}

func TestItTurnsOverTheFootThatIsDown(t *testing.T) {
	f := shoot(t, "human", "wait 0.2; turn_to(170)").until(0.2)
	ball := f.sole(1)[1]
	for f.Entities()[0].Facing < 50 {
		f.next()
	}
	if left, right := f.sole(0)[1], f.sole(1)[1]; right.Sub(ball).Len() > 0.002 || geom.Heading(f.sole(0)[0], left) < 40 {
		t.Errorf("turning left, the right ball went from %v to %v, and the left foot is at %v", ball, right, f.sole(0))
	}
	f.until(2.5)
	for leg := range 2 {
		if sole := f.sole(leg); math.Abs(geom.Swing(geom.Heading(sole[0], sole[1]), 170)) > 25 || sole[0][1] > 0.004 {
			t.Errorf("foot %d ended at %v", leg, sole)
		}
	}
}

func TestGaitsAreTheCharactersOwnClips(t *testing.T) {
	for _, c := range []struct{ who, script, clip string }{
		{"human", "walk_to((0, 0, 9))", "walk"},
		{"human", "walk_to((0, 0, 19), 3.5)", "run"},
		{"human", "style(proud); walk_to((0, 0, 19), 3.5)", "run_proud"},
		{"human, coarse: true", "walk_to((0, 0, 9))", "walk"},
		{"Knight", "walk_to((0, 0, 19), 3)", "Running_A"},
		{"Knight", "back_away((0, 0, 1), 8)", "Walking_Backwards"},
	} {
		t.Run(c.who+"/"+c.clip, func(t *testing.T) {
			figure := shoot(t, c.who, c.script).until(2).frame.Figures[0]
			most := slices.MaxFunc(figure.Gaits[:], func(a, b scene.Layer) int { return cmp.Compare(a.Weight, b.Weight) })
			if coarse := strings.Contains(c.who, "coarse"); most.Clip.Name != c.clip || (figure.Footing == scene.Footing{}) != coarse {
				t.Errorf("it plays %s, with %+v", most.Clip.Name, figure.Footing)
			}
		})
	}
}

func TestAClipThatHasTheLegsLiftsAFoot(t *testing.T) {
	f, highest := shoot(t, "human", "play(kick); wait 1"), 0.0
	for !f.next().over() {
		highest = max(highest, f.sole(1)[1][1])
	}
	if highest < 0.3 || f.sole(1)[1][1] > 0.004 {
		t.Errorf("the kick rose to %.2f m, and ended at %v", highest, f.sole(1))
	}
}

func TestFeetRideALift(t *testing.T) {
	f := shoot(t, "human", "ride(lift, 1); wait 1", "name: lift, prop: lift, position: [0, 0, 3], facing: 180", "name: upstairs, prop: box, size: [3, 0.15, 3], position: [0, 2.5, 0.7]")
	for !f.next().over() {
		if sole := min(f.sole(0)[1][1], f.sole(1)[1][1]) - f.position()[1]; math.Abs(sole) > 0.16 || f.Time() > 30 {
			t.Fatalf("at %.2f s, %.2f m up, its lower sole is off by %.2f", f.Time(), f.position()[1], sole)
		}
	}
	if f.position()[1] < 2 {
		t.Errorf("it ended at %.2f: %v", f.position(), f.Of("action"))
	}
}
