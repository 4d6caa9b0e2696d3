package editor

import (
	"strings"
	"testing"
	"time"

	"troupe/remote/outside"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

func TestACharacterTickedRemoteIsDrivenFromOutside(t *testing.T) {
	const token = "a token for tests"
	d := newDesk(t, 1280, 800, outside.TokenVariable+"="+token)
	d.open(Options{Project: "example:guard"})
	d.click("outliner/guard")
	d.click("field/remote")
	d.menu("Play", "outside")
	d.write("dialog/text", "seven")
	d.click("answer/Listen")
	d.see("fault/dialog", "no address")
	d.write("dialog/text", "0")
	d.click("answer/Listen")
	_, address, _ := strings.Cut(d.see("dialog", "Listening at").Text, "Listening at ")
	d.keep("listening")
	d.click("answer/Close")

	client, err := outside.Dial(t.Context(), strings.Fields(address)[0], outside.Request{Token: token, Role: outside.RoleMind, Who: "guard"}, time.Second)
	d.must(err)
	defer func() { _ = client.Close() }()
	d.key("F5")
	for ended := false; !ended; {
		m, err := client.Receive()
		d.must(err)
		if ended = len(m.Exits) > 0 && m.Exits[0].Status == "completed"; m.Type == "welcome" {
			d.must(client.Send(&outside.Request{Type: "orders", Orders: []sim.Order{
				{Type: "do", ID: 1, Name: "say", Args: value.Exactly([]value.Value{value.Text("Hello from afar.")})}}}))
		} else if m.Type != "tick" {
			t.Fatalf("%+v", m)
		}
	}
	d.see("status", `the mind of "guard" has connected`)
	d.menu("Play", "outside")
	d.click("answer/Stop listening")
	for m := (&outside.Message{}); m.Type != "end"; {
		m, err = client.Receive()
		d.must(err)
	}
}
