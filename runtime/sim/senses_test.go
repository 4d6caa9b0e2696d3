package sim_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/scene"
)

func TestNoisesCarryTheirRangeAndHalfThroughAWall(t *testing.T) {
	const listen = "rule r when hears(?sound, ?where, ?who) { log(self, ?sound, ?where, ?who) }\ntask main() { }"
	keen := human("keen", vec{0, 0, 15}, listen)
	keen.Hearing = new(20.0)
	play(t, sceneOf(
		human("drummer", vec{}, "noise(drum, 10)"), human("near", vec{0, 0, 9}, listen), human("far", vec{0, 0, 11}, listen), keen,
		box("wall", mgl32.Vec3{8, 3, 0.2}, vec{0, 0, -2}), human("behind", vec{0, 0, -4}, listen), human("far_behind", vec{0, 0, -6}, listen),
	), 2).expect(t, "near drum (0, 0, 0) drummer|keen drum (0, 0, 0) drummer|behind drum (0, 0, 0) drummer")
}

func TestANoiseDiesAwayAndCanBeHeardAgain(t *testing.T) {
	play(t, sceneOf(
		human("drummer", vec{}, "noise(drum, 10); wait 1; noise(drum, 10)"),
		human("hearer", vec{0, 0, 3}, "rule r when hears(drum) { log(round(time())) }\ntask main() { }"),
	), 3).expect(t, "0|1")
}

func TestAVoiceTellsWhereItsSpeakerIs(t *testing.T) {
	play(t, sceneOf(
		human("hearer", vec{}, "wait until hears(speech, ?_, ?who); log(sees(?who), round(position(?who).x)); face(?who); log(sees(?who))"),
		human("speaker", vec{0, 0, -3}, `walk_to((3, 0, -3)); say("Over here.")`),
	), 8).expect(t, "false 3|true")
}

func TestComingIntoViewAndGoingOutAreEachOneMoment(t *testing.T) {
	play(t, sceneOf(
		human("watcher", vec{}, "rule a when comes_into_view(walker) { log(came) }\nrule b when goes_out_of_view(?x) { log(went, ?x) }\n"+
			"task main() { wait 4.5; log(sees(walker), unseen_for(walker) > 0.5, last_seen(walker).x < -2) }"),
		box("wall", mgl32.Vec3{3, 3, 0.2}, vec{0, 0, 3}), human("walker", vec{-6, 0, 6}, "walk_to((6, 0, 6))"),
	), 10).expect(t, "came|went walker|false true true|came")
}

func TestTouchNeedsNoEyes(t *testing.T) {
	blind := human("blind", vec{}, "wait 0.1; log(all(?x, touches(?x)), knows(post), knows(other), sees(post))")
	blind.Sight.Range, blind.Knows = 0, scene.Knowledge{}
	plate := box("plate", mgl32.Vec3{1, 0.02, 1}, vec{5, 0, 0})
	plate.Mind = scripted("wait until touches(?who); log(?who)")
	play(t, sceneOf(blind, box("post", mgl32.Vec3{0.2, 2, 0.2}, vec{0, 0, -0.42}), plate, human("other", vec{2, 0, 0}, "walk_to((8, 0, 0))")), 5).
		expect(t, "[post] true false false|other")
}

func TestAmongManyPropsOnlyFixturesAreSeenLateAndByAQuarterOfASecond(t *testing.T) {
	s := sceneOf(
		human("watcher", vec{}, "turn_to(180); wait 0.27; log(count(sees(?_))); place(p0, (0, 0, -2)); wait 0.1; log(sees(p0)); turn_to(0); wait 0.27; log(count(sees(?_)))"),
	)
	for i := range 30 {
		s.Entities = append(s.Entities, box(fmt.Sprint("p", i), mgl32.Vec3{0.1, 0.1, 0.1}, vec{0.3*float64(i) - 4.5, 0, 5}))
	}
	play(t, s, 5).expect(t, "0|true|29")
}

func TestInACrowdSightIsAtMostAThirdOfASecondLate(t *testing.T) {
	s := sceneOf(human("watcher", vec{0, 0, 17}, "turn_to(180); wait 0.34; ?n = count(sees(?_)); turn_to(0); wait 0.34; log(?n > 300, count(sees(?_)), unseen_for(p0) > 0)"))
	s.Entities[0].Knows, s.Entities[0].Sight.Range = scene.Knowledge{}, 60
	for i := range 1200 {
		s.Entities = append(s.Entities, human(fmt.Sprint("p", i), vec{float64(i%40) - 19.5, 0, float64(i/40) - 19.5}, ""))
	}
	// Of so many faces it keeps the last 200, so p0 is forgotten and the comparison is false.
	play(t, s, 3).expect(t, "true 0 false")
}

func TestAskingForAClassAmongWhatIsSeenFindsTheSame(t *testing.T) {
	s := sceneOf(human("watcher", vec{}, "log(all(?x, sees(?x) and is(?x, human)), all(?x, is(?x, human) and sees(?x)), all(?x, sees(?x) and is(?x, box)))"),
		box("wall", mgl32.Vec3{1, 3, 0.2}, vec{0, 0, 3}))
	for i := range 9 {
		s.Entities = append(s.Entities, human(fmt.Sprint("p", i), vec{float64(i) - 4, 0, 9}, ""))
	}
	play(t, s, 1).expect(t, "[p0, p1, p2, p6, p7, p8] [p0, p1, p2, p6, p7, p8] [wall]")
}

func TestLookingForAPropThatCannotBeSeenGoesUpToWhereItWas(t *testing.T) {
	blind := human("blind", vec{}, "try { look_for(plate, 6) } or { wait 0.1 }; log(position(self).z > 1.5)")
	blind.Sight.Range = 0
	play(t, sceneOf(blind, box("plate", mgl32.Vec3{0.1, 0.02, 0.1}, vec{0, 0, 3})), 8).expect(t, "true")
}
