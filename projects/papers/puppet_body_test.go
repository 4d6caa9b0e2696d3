package papers

import (
	"math"
	"testing"

	"troupe/projects/internal/trial"
)

func TestPuppetLowLevelActions(t *testing.T) {
	const wall = "\n- {name: wall, prop: box, size: [30, 2, 0.2], position: [0, 0, -3]}"
	for _, c := range []struct{ name, actor, other, more, log string }{
		{"walking each way keeps the facing", "walk(forward, 2); walk(right, 1); walk(back, 3); walk(90, 3); log(round(position(self).x), round(position(self).z), facing(self))", "", "", "2 -1 0"},
		{"walking along a vector turns", "walk((-2, 0, 0), 3); log(round(position(self).x), round(facing(self)))", "", "", "-3 270"},
		{"a straight walk does not go round", "try { walk(back, 6) } or { log(status(), time() < 8, position(self).z > -2.7) }", "", wall, "blocked true true"},
		{"speeds", "?t = time(); walk(left, 4, 2); ?a = time(); turn_by(90, 30); log(round(?a - ?t), round(time() - ?a))", "", "", "2 3"},
		{"backing away faces the threat", "turn_to(90); back_away(other, 2); log(round(distance(self, other)), sees(other))", "", "", "6 true"},
		{"backing into a wall", "try { back_away(other, 8) } or { log(status()) }", "", wall, "blocked"},
		{"keeping space", "start keep_space(1); wait 12; log(distance(self, other) > 1.55, position(self).z < -0.5)", "walk_to((0, 0, 0.8), 0.5)", "", "true true"},
		{"looking around sees what is beside", "turn_to(110); wait 0.2; log(sees(other)); start look_around(); wait until sees(other); log(round(facing(self)))", "", "", "false|110"},
		{"looking for someone who has gone behind a wall", "turn_to(180); wait 8; log(round(last_seen(other).z)); look_for(other); log(sees(other))",
			"wait 1; walk_to((5, 0, 6.5))", "\n- {name: screen, prop: box, size: [4, 2.5, 0.2], position: [4, 0, 4]}", "4|true"},
		{"looking in vain", "turn_to(180); wait 1; try { look_for(other, 5) } or { log(status(), round(time())) }", "wait 1; remove(self)", "", "timeout 7"},
	} {
		t.Run(c.name, func(t *testing.T) {
			trial.Play(t, cast(`
- {name: actor, character: human, scripts: [main], goals: [perform main()]}
- {name: other, character: human, position: [0, 0, 4], scripts: [other], goals: [perform main()]}`+c.more,
				"main", "task main() { "+c.actor+" }", "other", "task main() { "+c.other+" }"), 25).Expect(c.log)
		})
	}
}

func TestPuppetTheCowAvoidsAFarmerWhoFollowsIt(t *testing.T) {
	r := trial.Play(t, cast(`
- {name: cow, character: cow, speed: 1.8, scripts: [main], goals: [perform flee()]}
- {name: farmer, character: farmer, position: [0, 0, 6], facing: 180, speed: 0.8, scripts: [main], goals: [perform chase()]}`,
		"main", "task flee() { avoid(farmer); log(stopped) }\ntask chase() { follow(cow, 1) }"), 0)
	nearest, covered := math.Inf(1), 0.0
	for r.Time() < 60 {
		was := r.Entities()[0].Position
		at := r.Until(r.Time() + 0.2).Entities()
		nearest = min(nearest, math.Hypot(at[0].Position[0]-at[1].Position[0], at[0].Position[2]-at[1].Position[2]))
		covered += math.Hypot(at[0].Position[0]-was[0], at[0].Position[2]-was[2])
	}
	if r.Expect(""); nearest < 1.8 || covered < 25 {
		t.Errorf("the farmer came within %.1f m, and the cow went %.0f m", nearest, covered)
	}
}

func TestPuppetCrouchingHidesBehindSomethingLow(t *testing.T) {
	trial.Play(t, cast(`
- {name: seeker, character: human, scripts: [main], goals: [perform seek()]}
- {name: hedge, prop: box, size: [3, 1.3, 0.4], position: [0, 0, 5]}
- {name: hider, character: human, position: [0, 0, 5.7], scripts: [main], goals: [perform hide_away()]}`,
		"main", "task seek() { for ?_ in [1, 2, 3] { log(sees(hider)); wait 3 } }\ntask hide_away() { wait 0.5; crouch(); wait 2.5; stand() }"), 8).
		Expect("true|false|true")
}
