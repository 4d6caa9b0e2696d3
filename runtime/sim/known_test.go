package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func TestAnUnboundVariableTriesExactlyWhatIsKnownInSceneOrder(t *testing.T) {
	const script = `task main() {
  spawn(far, (9, 0, -9)); wait 0.5
  ?class = human
  log(all(?x, knows(?x))); log(all(?x, is(?x, box))); log(all(?x, is(?x, ?class)))
}`
	for want, knows := range map[string]scene.Knowledge{
		"[seen, actor, spot, ann, far_1]|[seen, far_1]|[actor, ann]":                   {},
		"[seen, actor, bo, spot, ann, far_1]|[seen, far_1]|[actor, bo, ann]":           {Listed: []int{3, 1}},
		"[far, seen, actor, spot, ann, far_1]|[far, seen, far_1]|[actor, ann]":         {Scenery: true},
		"[far, seen, actor, bo, spot, ann, far_1]|[far, seen, far_1]|[actor, bo, ann]": {All: true},
	} {
		actor := human("actor", vec{}, script)
		actor.Knows = knows
		play(t, sceneOf(box("far", size{1, 1, 1}, vec{0, 0, -9}), box("seen", size{1, 1, 1}, vec{2, 0, 4}), actor,
			human("bo", vec{3, 0, -9}, ""), marker("spot", vec{-5, 0, -5}), human("ann", vec{-2, 0, 4}, "")), 2).expect(t, want)
	}
}

// A script has only so many steps in a tick, so the tick of an answer shows what the question has cost.
func TestAskingForAClassCostsNothingForTheRestOfTheCast(t *testing.T) {
	ticks := func(others int) int {
		all := []scene.Entity{human("actor", vec{}, "?it = self; for ?_ in ["+strings.Repeat("0, ", 49)+"0] { ?it = nearest(?x, is(?x, box)) }; log(?it)"), box("crate", size{1, 1, 1}, vec{0, 0, 3})}
		for i := range others {
			all = append(all, marker(fmt.Sprint("m", i), vec{}))
		}
		r := play(t, sceneOf(all...), 1)
		r.expect(t, "crate")
		return r.events[slices.IndexFunc(r.events, func(e sim.Event) bool { return e.Kind == sim.KindLog })].Tick
	}
	if alone, among := ticks(0), ticks(2000); among != alone {
		t.Errorf("the answer comes in tick %d, and among 2,000 others in tick %d", alone, among)
	}
}
