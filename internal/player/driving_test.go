package player_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/runtime/value"
	"troupe/stage"
	"troupe/stage/camera"
	"troupe/stage/control"
	"troupe/stage/screen"
)

var cottage = sync.OnceValues(func() (*sim.Program, error) { return projects.Load("testdata/cottage", "") })

var viewSize = camera.Size{Width: 1280, Height: 720}

// user sits at a desk with no window, and is shown a picture for each tick.
type user struct {
	*testing.T
	control.Desk
	run    *sim.Sim
	frame  scene.Frame
	view   camera.Camera
	pad    control.Pad
	events []sim.Event
	watch  func() // after each picture
}

func sit(t *testing.T) *user {
	program, err := cottage()
	if err != nil {
		t.Fatal(err)
	}
	u := &user{T: t, run: sim.New(program, 1)}
	u.look()
	return u
}

func (u *user) look() {
	u.run.Frame(1, &u.frame)
	u.view = u.Update(u.run, &u.frame, viewSize, time.Second/sim.TicksPerSecond, u.pad)
}

func (u *user) wait(seconds float64) {
	for range int(math.Round(seconds * sim.TicksPerSecond)) {
		events := u.run.Step()
		u.Hear(events)
		u.events = append(u.events, events...)
		if u.look(); u.watch != nil {
			u.watch()
		}
	}
}

func (u *user) hold(seconds float64, keys ...string) {
	for _, key := range keys {
		u.KeyDown(key)
	}
	u.wait(seconds)
	for _, key := range keys {
		u.KeyUp(key)
	}
}

func (u *user) give(input sim.Input) {
	u.Helper()
	if err := u.run.Give(input); err != nil {
		u.Fatal(err)
	}
	u.look()
}

func (u *user) put(x, z, facing float64) {
	u.give(sim.Input{Kind: sim.InputPut, Position: [3]float64{x, 0, z}, Facing: facing})
}

func (u *user) choose(name string) {
	u.Choose(name, "")
	u.look()
}

func (u *user) click(at mgl64.Vec3) {
	x, y, _ := u.view.Project(at, viewSize)
	u.Click(x, y, false)
}

func (u *user) placed(name string) sim.Placement { return u.run.Entities()[u.run.Scene().Find(name)] }
func (u *user) at(name string) mgl64.Vec3        { return u.placed(name).Position }

func (u *user) expectAt(want mgl64.Vec3, within float64) {
	u.Helper()
	if at := u.at("me"); at.Sub(want).Len() > within {
		u.Errorf("the avatar is at %.2f, want within %v m of %v", at, within, want)
	}
}

func (u *user) believes(condition string) bool {
	u.Helper()
	q, err := u.run.Query("me", condition)
	if err != nil {
		u.Fatal(err)
	}
	return u.run.Ask(q).Holds
}

func (u *user) expect(condition string) {
	u.Helper()
	if !u.believes(condition) {
		u.Errorf("at %.1f s, with the avatar at %.2f, it is not so that %s", u.run.Time(), u.at("me"), condition)
	}
}

func (u *user) offered() (labels []string) {
	for _, offer := range u.Menu().Offers {
		labels = append(labels, offer.Label)
	}
	return labels
}

func TestKeysSteerInThePicturesDirections(t *testing.T) {
	for keys, want := range map[string]mgl64.Vec3{
		"w": {0, 0, -1.4}, "down": {0, 0, 1.4}, "a": {-1.4, 0, 0}, "right": {1.4, 0, 0}, "w d": {1, 0, -1}, "shift d": {3.2, 0, 0}, "a d": {},
	} {
		u := sit(t)
		u.put(0, 7, 180)
		u.hold(1, strings.Fields(keys)...)
		from := u.at("me")
		u.hold(1, strings.Fields(keys)...)
		if moved := u.at("me").Sub(from); moved.Sub(want).Len() > 0.15 {
			t.Errorf("%s moves it by %.2f in a second, want %v", keys, moved, want)
		}
		u.wait(0.5)
		from = u.at("me")
		if u.wait(1); u.at("me") != from {
			t.Errorf("half a second after %s is let go, it still moves", keys)
		}
	}
}

func TestUnderARidingCameraLeftAndRightTurn(t *testing.T) {
	for _, name := range []string{scene.BehindCamera, scene.ShoulderCamera, scene.SubjectiveCamera} {
		u := sit(t)
		u.put(0, 8, 180)
		u.choose(name)
		u.hold(0.7, "a")
		u.wait(2)
		if facing := u.placed("me").Facing; math.Abs(facing-270) > 8 || math.Abs(geom.Swing(u.Heading(), facing)) > 3 {
			t.Errorf("%s: it faces %.0f and the camera %.0f, want 270", name, facing, u.Heading())
		}
		u.expectAt(mgl64.Vec3{0, 0, 8}, 0.01)
		u.hold(1.5, "s")
		if at, facing := u.at("me"), u.placed("me").Facing; at[0] < 0.8 || math.Abs(facing-270) > 8 {
			t.Errorf("%s: backing took it to %.2f, facing %.0f", name, at, facing)
		}
		u.Orbit(-300, 0) // a quarter turn to the left
		u.wait(0.1)
		from := u.at("me")
		if u.hold(1.5, "w"); u.at("me")[2]-from[2] < 1.2 {
			t.Errorf("%s: it went by %.2f, and not where the user had looked", name, u.at("me").Sub(from))
		}
		if count := len(u.run.Inputs()); count != 7 {
			t.Errorf("%s: three keys and a put made %d inputs", name, count)
		}
	}
}

func TestTheAvatarHasTheSameBodyAsAnyone(t *testing.T) {
	t.Run("a wall stops it", func(t *testing.T) {
		u := sit(t)
		u.put(-2, 2, 180)
		u.hold(4, "w", "shift")
		u.expectAt(mgl64.Vec3{-2, 0, 0.45}, 0.15)
	})
	t.Run("it opens a door", func(t *testing.T) {
		u := sit(t)
		u.hold(10, "w")
		if u.expect("door.open"); u.at("me")[2] > -1 {
			t.Errorf("it got only to %.2f", u.at("me"))
		}
	})
	t.Run("but not a locked one", func(t *testing.T) {
		u := sit(t)
		u.give(sim.Input{Kind: sim.InputDo, Text: "door.locked = true"})
		u.wait(0.2)
		if u.hold(8, "w"); u.at("me")[2] < 0.3 {
			t.Errorf("it got to %.2f", u.at("me"))
		}
	})
	t.Run("it climbs stairs, and does not fall off", func(t *testing.T) {
		u := sit(t)
		u.put(-7, 2.5, 180)
		u.hold(8, "w")
		u.expectAt(mgl64.Vec3{-7, 1.2, -2.9}, 0.35)
	})
	t.Run("it keeps out of others", func(t *testing.T) {
		u := sit(t)
		u.put(5, 6, 180)
		u.watch = func() {
			if apart := geom.Apart(u.at("me"), u.at("ann")); apart < 0.58 {
				t.Fatalf("it came within %.2f m of ann", apart)
			}
		}
		if u.hold(6, "w"); u.at("me")[2] > 2 {
			t.Errorf("it got only to %.2f", u.at("me"))
		}
	})
}

func TestDrivingOverridesItsOwnScriptsForAWhile(t *testing.T) {
	u := sit(t)
	u.give(sim.Input{Kind: sim.InputDo, Text: "self.restless = true"})
	u.wait(5)
	from := u.at("me")
	if u.hold(2, "a"); u.at("me")[0] > from[0]-1.5 {
		t.Errorf("from %.2f it was steered only to %.2f", from, u.at("me"))
	}
	u.wait(0.5)
	from = u.at("me")
	u.wait(2)
	u.expectAt(from, 0.001)
	if u.wait(3); u.at("me").Sub(from).Len() < 1 {
		t.Error("its own script did not go on")
	}
}

func TestControlsRunBesideAWalk(t *testing.T) {
	u := sit(t)
	u.click(mgl64.Vec3{-2, 0, 9})
	u.wait(0.5)
	if at, going := u.Destination(); !going || at.Sub(mgl64.Vec3{-2, 0, 9}).Len() > 0.05 {
		t.Errorf("the mark is at %v", at)
	}
	u.hold(0.2, "1")
	u.hold(0.3, "space")
	u.Take(screen.Press{Kind: screen.Pushed, Index: 1}) // the same again, which begins afresh
	u.wait(6)
	u.expectAt(mgl64.Vec3{-2, 0, 9}, 0.05)
	u.expect("self.mood == happy and waved")
	var logs []string
	for _, e := range u.events {
		if e.Kind == sim.KindLog {
			logs = append(logs, e.Text)
		}
	}
	if !slices.Equal(logs, []string{"waving", "waving", "waved"}) {
		t.Errorf("it logged %q", logs)
	}
}

func TestClickingUsesThings(t *testing.T) {
	u := sit(t)
	u.click(u.at("cup").Add(mgl64.Vec3{0, 0.04, 0}))
	if u.Pick(slices.Index(u.offered(), "Take")); u.Notice() != "" {
		t.Fatal(u.Notice())
	}
	u.wait(8)
	u.expect("holds(cup)")

	u.click(u.at("garden chair").Add(mgl64.Vec3{0, 0.42, 0}))
	if got := u.offered(); !slices.Equal(got, []string{"Sit", "Put cup here"}) {
		t.Fatalf("the chair offers %q", got)
	}
	var layer screen.Layer
	options := stage.Options{Screen: &layer}
	options.Size.X, options.Size.Y = 1280, 720
	u.Show(&options)
	layer.Lay(screen.Content{Buttons: options.Buttons, Menu: options.Menu}, options.Size, 1)
	target := layer.Targets()[slices.IndexFunc(layer.Targets(), func(t screen.Target) bool { return t.Words == "Sit" })]
	u.Take(layer.Click(target.Area.Min.Add(target.Area.Size().Div(2))))
	u.wait(10)
	u.expect("stance(self, sitting)")

	u.hold(3, "s")
	u.expect("stance(self, standing)")
	u.click(u.at("ann").Add(mgl64.Vec3{0, 1.2, 0}))
	u.wait(10)
	u.expect("holds(ann, cup)")

	u.click(mgl64.Vec3{-7, 1.2, -2.2})
	u.wait(16)
	u.expectAt(mgl64.Vec3{-7, 1.2, -2.2}, 0.1)
	u.click(mgl64.Vec3{2, 1.5, 0.1}) // a wall
	u.wait(16)
	u.expectAt(mgl64.Vec3{2, 0, 0.6}, 0.2)
}

func TestOnlyWhatWouldChangeSomethingIsOffered(t *testing.T) {
	u := sit(t)
	offers := func() (labels []string) {
		hash := u.run.Hash()
		for _, offer := range u.run.Offers(u.run.Scene().Find("door")) {
			labels = append(labels, offer.Label)
		}
		if u.run.Hash() != hash {
			t.Error("asking changed the run")
		}
		return labels
	}
	for _, c := range []struct{ line, want string }{{"wait 0", "Open"}, {"door.open = true", "Close"}, {"door.open = false; door.locked = true", ""}} {
		u.give(sim.Input{Kind: sim.InputDo, Who: "ann", Text: c.line})
		u.put(0, 6, 0) // with its back turned
		if u.wait(0.2); strings.Join(offers(), " ") != c.want {
			t.Errorf("after %s the door offers %q", c.line, offers())
		}
	}
	u.click(mgl64.Vec3{1, 0, -4.5})
	for u.Notice() == "" && u.run.Time() < 20 {
		u.wait(0.1)
	}
	if u.Notice() != "There is no way there" {
		t.Errorf("a click in the locked room gave the notice %q", u.Notice())
	}
}

func TestAGamepadDrives(t *testing.T) {
	u := sit(t)
	push := func(button string) {
		u.pad.Buttons[slices.Index(scene.PadButtons, button)] = true
		u.wait(0.2)
		u.pad.Buttons = [15]bool{}
		u.wait(0.1)
	}
	u.pad.Left = mgl64.Vec2{0.15, -0.1} // at rest, but worn
	if u.wait(1); len(u.run.Inputs()) > 0 {
		t.Errorf("a stick at rest gave %v", u.run.Inputs())
	}
	for i := range 60 { // a thumb trembles
		u.pad.Left = mgl64.Vec2{0.68 + 0.03*math.Sin(float64(i)), -0.02 * math.Cos(float64(i))}
		u.wait(1.0 / 30)
	}
	u.pad.Left = mgl64.Vec2{}
	u.wait(0.5)
	if u.expectAt(mgl64.Vec3{2.5, 0, 4}, 0.4); len(u.run.Inputs()) > 3 {
		t.Errorf("one push of the stick gave %d inputs", len(u.run.Inputs()))
	}
	push("x")
	u.expect("self.mood == happy")
	if push("y"); u.Camera() != "porch" {
		t.Errorf("the camera is %q", u.Camera())
	}
	if push("back"); u.Camera() != "chaser" {
		t.Errorf("the next camera is %q", u.Camera())
	}
	u.put(-0.6, -3.5, 270)
	push("a")
	if got := u.offered(); !slices.Equal(got, []string{"Sit", "Lie", "Sleep"}) {
		t.Fatalf("the bed offers %q", got)
	}
	push("down")
	push("a")
	u.wait(8)
	u.expect("stance(self, lying)")
}

func TestFocusIsAWedgeInBodyLengths(t *testing.T) {
	u := sit(t)
	length := u.run.Scene().Entities[0].Length()
	for _, c := range []struct {
		degrees, lengths float64
		in               bool
	}{{0, 1.95, true}, {0, 2.05, false}, {28, 1, true}, {-28, 1, true}, {33, 1, false}, {180, 0.5, false}} {
		point := geom.Pose{Position: u.at("me"), Facing: 180 + c.degrees}.ToWorld(mgl64.Vec3{0, 0, c.lengths * length})
		if got := u.believes("in_focus(" + value.Vector(point).String() + ", me)"); got != c.in {
			t.Errorf("%v° aside and %v lengths off: in_focus is %v", c.degrees, c.lengths, got)
		}
	}
	u.expect("not in_focus(me, me) and not in_focus(ann, me)")
	u.put(1, 2, 180)
	u.expect("in_focus(south_east, me) and in_focus(door, me) and not in_focus(north, me)")
}

func TestALogPlaysBackToTheSameState(t *testing.T) {
	u := sit(t)
	u.hold(1, "a", "shift")
	u.hold(0.1, "c")
	u.hold(1.3, "w", "d", "space")
	middle, midway := u.run.Snapshot(), len(u.run.Inputs())
	u.click(mgl64.Vec3{-2.7, 0.8, 4.1})
	u.Take(screen.Press{Kind: screen.Pushed, Index: 2})
	u.wait(3)
	var log bytes.Buffer
	if err := u.run.WriteInputs(&log); err != nil {
		t.Fatal(err)
	}
	recording, err := sim.ReadRecording("log", log.Bytes())
	if err != nil || *recording.Seed != 1 || recording.Scene != "main" {
		t.Fatalf("%v, reading %s", err, &log)
	}
	again := sit(t).run
	for again.Tick() < u.run.Tick() {
		if err := recording.Feed(again); err != nil {
			t.Fatal(err)
		}
		again.Step()
	}
	if again.Hash() != u.run.Hash() {
		t.Errorf("the state differs after %s", &log)
	}
	again.Restore(middle)
	for rest := u.run.Inputs()[midway:]; again.Tick() < u.run.Tick(); again.Step() {
		for ; len(rest) > 0 && rest[0].Tick == again.Tick(); rest = rest[1:] {
			if err := again.Give(rest[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if again.Hash() != u.run.Hash() {
		t.Error("the state differs from a snapshot on")
	}
}

func TestBadInputsAreReportedAtTheirLines(t *testing.T) {
	for line, want := range map[string]string{
		`steer left`:                                                   "not one JSON object",
		`{"time": 1, "kind": "steer"} {}`:                              "not one JSON object",
		`{"time": 1}`:                                                  "no kind",
		`{"kind": "steer"}`:                                            "a tick or a time",
		`{"time": -1, "kind": "steer"}`:                                "from 0 to",
		`{"time": 0.1, "kind": "steer"}`:                               "before the one on line 2",
		`{"time": 1, "kind": "steer", "speed": 2}`:                     `no field "speed"`,
		`{"time": 1, "kind": "steer", "pace": "fast"}`:                 "pace should be a number",
		`{"time": 1, "kind": "steer", "pace": 50}`:                     "a pace is at most",
		`{"time": 1, "kind": "steer", "who": "ann"}`:                   "only the avatar",
		`{"time": 1, "kind": "jump"}`:                                  "no kind of input",
		`{"time": 1, "kind": "press", "text": "Sad"}`:                  "no control",
		`{"time": 1, "kind": "do", "text": "walk_too(ann)"}`:           "walk_to",
		`{"time": 1, "kind": "do", "text": "wait 1", "thing": "moon"}`: `nothing named "moon"`,
	} {
		run := sit(t).run
		recording, err := sim.ReadRecording("log", []byte("# by hand\r\n"+`{"tick": 5, "kind": "press", "text": "happy"}`+"\r\n\r\n"+line))
		for err == nil && !recording.Done() {
			err = recording.Feed(run)
			run.Step()
		}
		if err == nil || !strings.HasPrefix(err.Error(), "log:4:1: error: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", line, err, want)
		}
	}
}
