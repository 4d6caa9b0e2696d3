package player_test

import (
	"image"
	"slices"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage"
	"troupe/stage/render"
	"troupe/stage/screen"
)

func TestAGamepadDismissesACardAndChoosesAReply(t *testing.T) {
	u := sit(t)
	var layer screen.Layer
	var describer stage.Describer
	u.watch = func() {
		options := stage.Options{Size: image.Pt(1280, 720), Screen: &layer}
		u.Show(&options)
		describer.Describe(&render.Frame{}, u.run.Scene(), &u.frame, u.view, options)
	}
	u.Obey = func(press screen.Press) bool {
		if input, is := press.Input(); is {
			if err := u.run.Give(input); err != nil {
				t.Error(err)
			}
		}
		return press.Kind != screen.Nothing
	}
	push := func(buttons ...string) {
		for _, button := range buttons {
			u.pad.Buttons[slices.Index(scene.PadButtons, button)] = true
			u.wait(0.4) // held for many pictures, which must count as one press
			u.pad.Buttons = [15]bool{}
			u.wait(0.1)
		}
	}
	u.put(-0.6, -3.5, 270) // by the bed, which A would otherwise use
	u.give(sim.Input{Kind: sim.InputJoin})
	u.give(sim.Input{Kind: sim.InputDo, Text: `card("Choose."); ask { "Tea" { believe had(tea) } or "Milk" { believe had(milk) } or "Water" { believe had(water) } }`})
	u.wait(0.2)
	if push("a"); len(u.frame.Screen.Replies) != 3 {
		t.Fatalf("after A the screen has %+v, and not the replies", u.frame.Screen)
	}
	push("down", "down", "down", "up", "a")
	if u.expect("had(milk)"); len(u.offered()) > 0 {
		t.Error("A has also opened the bed's menu")
	}
	if push("a"); len(u.offered()) == 0 {
		t.Error("with the replies gone, A does not use the bed")
	}
}
