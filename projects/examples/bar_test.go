package examples_test

import (
	"strings"
	"testing"

	"troupe/runtime/sim"
)

func TestTheSameTasksServeTheGuestOfEachScene(t *testing.T) {
	for _, test := range []struct{ scene, body, liquid string }{{"bar", "woman", "0.8 0.6 0.4 0.2 0"}, {"garden", "cow", "0.75 0.5 0.25 0"}} {
		t.Run(test.scene, func(t *testing.T) {
			t.Parallel()
			s := stageEdited(t, "bar", test.scene, 3)
			s.await(15, "is(guest, "+test.body+") and inside(guest, room)")
			s.await(40, "count(stance(?_, sitting)) < count(is(?_, table))")
			if !s.holds("stance(guest, standing)") || len(s.found("guest", sim.KindAction, "walk_to")) == 0 {
				t.Error("the guest did not walk about until a table was free")
			}
			for i, level := range strings.Fields(test.liquid) {
				if s.await(160, "bottle.liquid == "+level); len(s.found("guest", sim.KindAction, "drink")) != i+1 {
					t.Errorf("it was not sip %d that left %s", i+1, level)
				}
			}
			s.inOrder("guest action sit", "waiter belief calls(guest)", "guest belief asks_order(waiter)", "waiter belief orders(guest,",
				"waiter action give", "guest action drink", "world belief sipped(bottle)")
			s.await(220, "not inside(guest, room) and bottle.liquid == 1 and on(bottle, counter)")
			s.await(330, "is(?who, human) and ?who != guest and holds(?who, ?drink) and ?who.my_bottle == ?drink") // another has come, and been served
		})
	}
}

func TestItIsTheWorldsScriptThatEmptiesABottle(t *testing.T) {
	s := stageEdited(t, "bar", "bar", 1, "scripts: [bottles]", "scripts: []")
	s.until(40, "the banker has had two sips", func() bool { return len(s.found("banker", sim.KindAction, "put")) == 2 })
	if !s.holds("port_bottle.liquid == 1") {
		t.Error("the bottle emptied by itself")
	}
}
