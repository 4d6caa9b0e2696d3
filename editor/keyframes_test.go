package editor

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// pick searches a list of clips or characters, and takes the best match.
func (d *desk) pick(button, name string) {
	d.Helper()
	d.click("button/" + button)
	d.write("choose-search", name)
	d.see("choose/"+name, "")
	d.key("Return")
	d.gone("choose-search")
}

func (d *desk) newClip(name string) {
	d.Helper()
	d.click("button/clip.new")
	d.write("dialog/text", name)
	d.key("Return")
	d.see("button/clip.choose", name)
}

// scrub clicks the ruler at one of its marks.
func (d *desk) scrub(seconds float64) {
	d.Helper()
	d.point(d.middle(fmt.Sprintf("tick/%.1f", seconds)), "click", "1")
	d.see("playhead", fmt.Sprintf("%.2f s", seconds))
}

// across is how far apart two marks of the ruler are.
func (d *desk) across(from, to float64) float32 {
	return d.middle(fmt.Sprintf("tick/%.1f", to)).X - d.middle(fmt.Sprintf("tick/%.1f", from)).X
}

func (d *desk) number(field string) float64 {
	d.Helper()
	v, err := strconv.ParseFloat(d.see("field/"+field, "").Text, 64)
	d.must(err)
	return v
}

// handle returns where something in the viewport is, once the picture has caught up.
func (d *desk) handle(name string) fyne.Position {
	d.Helper()
	d.settle()
	return d.middle("handle/" + name)
}

func apart(a, b fyne.Position) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func TestMyOwnCharacter(t *testing.T) {
	knight, walk := corpus(t, "gltf/kaykit-adventurers/Knight.glb"), corpus(t, "bvh/cmu/cmu_12_01_walk.bvh")
	d := newDesk(t, 1440, 900)
	d.open(Options{})
	d.drop(knight)
	d.see("title", "Knight")
	d.click("action/character/Its parts, clips and scale")
	for _, part := range []string{"1H_Sword_Offhand", "Badge_Shield", "Rectangle_Shield", "Round_Shield", "Spike_Shield", "1H_Sword", "2H_Sword"} {
		d.click("field/parts/" + part)
		d.see("field/parts/"+part, "false")
	}
	d.click("workspace/skeleton")
	d.see("bone/right_shin", "lowerleg.r")
	d.click("bone/left_hand")
	d.click("joints/hand.l")
	d.see("bone/left_hand", "hand.l")

	// The walk is trimmed, looped, and made the Knight's own.
	d.drop(walk)
	d.see("button/clip.choose", "cmu_12_01_walk")
	d.see("button/clip.character", "Knight")
	start := d.middle("trim/start")
	d.drag(start, start.AddXY(d.across(0, 1), 0))
	d.see("field/trim/0", "1")
	d.click("action/loop tools/Find a loop")
	d.see("field/loop", "true")
	d.see("field/travel", "Remove")
	cycle := d.number("trim/1") - d.number("trim/0")
	if d.number("trim/0") < 1 || cycle < 1 || cycle > 1.5 {
		t.Errorf("the loop is %v s from %v s", cycle, d.number("trim/0"))
	}
	d.click("action/use/Walk")
	d.scrub(2)
	d.point(d.middle("viewport"), "click", "4")
	d.point(d.middle("playhead"))
	d.picture("capture")

	// The wave is keyed by dragging the hand up, from side to side, and down.
	d.newClip("wave")
	hand := "reach/right_arm"
	down, shoulder := d.handle(hand), d.handle("joint/upperarm.r")
	arm := float32(apart(down, shoulder))
	for i, to := range []fyne.Position{shoulder.AddXY(-0.8*arm, -0.6*arm), shoulder.AddXY(-arm, 0), shoulder.AddXY(-0.8*arm, -0.6*arm), shoulder.AddXY(-arm, 0), down} {
		d.scrub(0.2 * float64(i+1))
		d.drag(d.handle(hand), to)
		d.see(fmt.Sprint("key/all/", 6*(i+1)), "selected")
		if off := apart(d.handle(hand), to); off > float64(arm)/4 {
			t.Errorf("the hand is %.0f units from where it was dragged", off)
		}
	}
	d.scrub(0.6)
	d.click("button/clip.mirror")
	d.see("key/left_arm/18", "")
	d.gone("key/right_arm/18")
	d.key("ctrl+a")
	last := d.middle("stretch/last")
	d.drag(last, last.SubtractXY(d.across(0, 0.5), 0))
	d.see("field/length/0", "0.5")
	d.fill("field/until/0", "1,5")
	d.see("key/all/45", "selected")
	d.menu("Keys", "keys.linear")
	d.see("key/all/9", "linear")
	d.menu("Keys", "keys.eased")
	d.see("key/all/9", "eased")
	d.key("Escape")
	d.doubleClick(d.middle("key/all/27"))
	d.see("playhead", "frame 27")
	d.point(d.handle("joint/upperarm.l"), "click", "1")
	d.see("title", "upperarm.l")
	d.point(d.middle("playhead"))
	d.picture("keyframes")
	d.click("tab/curves")
	d.see("out/X/27", "")
	d.picture("curves")
	d.click("tab/sheet")

	// Over the walk, the arm waves as it did and the feet step.
	raised, stood := d.handle("reach/left_arm"), d.handle("reach/left_leg")
	d.click("button/clip.walk")
	d.until("the foot to step", func() bool { s, _ := d.spot("handle/reach/left_leg"); return apart(s.Centre(), stood) > 3 })
	if off := apart(d.handle("reach/left_arm"), raised); off > float64(arm)/2 {
		t.Errorf("over the walk, the hand is %.0f units from its wave", off)
	}
	d.keep("over")
	d.key("space")
	d.gone("handle/hips")
	d.until("the clip to play", func() bool { s, _ := d.spot("playhead"); return s.Text[:4] != "0.90" })
	d.key("space")

	// A newer file, with a clip fewer, keeps all that.
	newer := readGLB(d, knight)
	newer.Clips = newer.Clips[1:]
	data, err := gltf.Write(newer)
	d.must(err)
	d.must(os.WriteFile(filepath.Join(d.dir, "Knight.glb"), data, 0o600))
	d.drop(filepath.Join(d.dir, "Knight.glb"))
	d.see("status", "replaced Knight")
	d.see("key/left_arm/27", "eased")
	d.see("button/clip.choose", "wave")

	d.click("workspace/skeleton")
	d.see("bone/left_hand", "hand.l")

	d.menu("File", "model.export")
	d.write("picker/name", "mine")
	d.key("Return")
	d.see("status", "exported")
	checkExport(d, filepath.Join(d.dir, "mine.glb"), cycle)
}

func readGLB(d *desk, file string) *model.Model {
	data, err := os.ReadFile(file)
	d.must(err)
	m, _, err := gltf.Read(file, data, nil)
	d.must(err)
	return m
}

// checkExport reads back what TestMyOwnCharacter made.
func checkExport(d *desk, file string, cycle float64) {
	m := readGLB(d, file)
	wave, walk := m.FindClip("wave"), m.FindClip("cmu_12_01_walk")
	if wave < 0 || walk < 0 {
		d.Fatalf("of the %d clips exported, the wave is %d and the walk %d", len(m.Clips), wave, walk)
	}
	place := func(clip int, time float32, joint string) mgl32.Vec3 {
		pose := anim.NewPose(&m.Skeleton)
		pose.Sample(&m.Clips[clip], time)
		return pose.Matrices(nil)[m.Skeleton.Find(joint)].Col(3).Vec3()
	}
	rise := func(joint string) float32 { return place(wave, 0.9, joint)[1] - place(wave, 0, joint)[1] }
	if rise("wrist.l") < 0.15 || rise("wrist.r") > 0.001 || m.Clips[wave].Duration != 1.5 {
		d.Errorf("in %v s of waving, the left hand rises %v m and the right %v m", m.Clips[wave].Duration, rise("wrist.l"), rise("wrist.r"))
	}
	length := m.Clips[walk].Duration
	gap, step := place(walk, length, "foot.l").Sub(place(walk, 0, "foot.l")), place(walk, length/2, "foot.l").Sub(place(walk, 0, "foot.l"))
	if math.Abs(float64(length)-cycle) > 0.01 || gap.Len() > 0.001 || step.Len() < 0.1 {
		d.Errorf("in %v s of walking, the foot steps %v and ends %v from its start", length, step, gap)
	}
}

func TestKeysAreEditedWithTheMouseAndKeyboard(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.open(Options{Workspace: "keyframes"})
	d.pick("clip.character", "farmer")
	d.pick("clip.choose", "wave")
	d.see("title", "wave")
	d.keep("gallery")
	d.newClip("look")

	// A ring turns the joint, and Esc takes the drag back.
	d.scrub(0.4)
	d.click("handle/joint/head")
	d.see("title", "head")
	was, ring := d.number("turn/1"), d.handle("turn/Y")
	d.pull("1", ring, ring.AddXY(30, 0))
	d.until("the head to turn", func() bool { return d.number("turn/1") > was+10 })
	d.key("Escape")
	d.xdotool("mouseup", "1")
	d.until("the head to turn back", func() bool { return d.number("turn/1") == was })
	d.gone("key/all/12")
	d.drag(d.handle("turn/Y"), d.handle("turn/Y").AddXY(30, 0))
	d.see("key/turn/head/12", "selected")
	turned := d.number("turn/1")

	// Copied, and pasted mirrored six frames on.
	d.key("ctrl+c", "period", "period", "period", "period", "period", "period", "period", "comma")
	d.see("playhead", "frame 18")
	d.key("ctrl+shift+v")
	d.see("key/turn/head/18", "selected")
	if got := d.number("turn/1"); math.Abs(got+turned) > 0.1 {
		t.Errorf("the mirror of %v° is %v°", turned, got)
	}

	// With no auto-key, a pose waits for K.
	d.click("button/keys.auto")
	d.scrub(0.8)
	d.fill("field/turn/0", "12,5")
	d.see("playhead", "Not keyed")
	d.key("k")
	d.see("key/turn/head/24", "")

	// A box selects, and a drag moves them all as one step.
	d.drag(d.middle("key/turn/head/18").AddXY(-20, -8), d.middle("key/turn/head/24").AddXY(20, 8))
	d.see("key/turn/head/18", "selected")
	d.drag(d.middle("key/turn/head/18"), d.middle("key/turn/head/18").AddXY(d.across(0, 0.1), 0))
	d.see("key/turn/head/27", "selected")
	d.menu("Keys", "keys.step")
	d.see("key/turn/head/21", "step")
	d.click("button/clip.onion")
	d.scrub(0.5)
	d.menu("Keys", "keys.footstep.left")
	d.see("key/events/15", "selected")
	d.settle()
	d.keep("sheet")
	d.key("Delete", "Delete")
	d.gone("key/events/15")
	d.see("button/clip.choose", "look")
	d.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
	d.see("key/turn/head/18", "eased")

	// In the curves, a key is dragged down and its handle is swung.
	d.click("tab/curves")
	key := d.middle("point/Y/12")
	d.drag(key, key.AddXY(0, 20))
	d.until("the key to come down", func() bool {
		s, _ := d.spot("point/Y/12")
		v, _ := strconv.ParseFloat(s.Text, 64)
		return v < turned-2 && apart(s.Centre(), key.AddXY(0, 20)) < 2
	})
	out := d.middle("out/Y/12")
	d.drag(out, out.AddXY(0, 25))
	d.until("the handles to tilt", func() bool { return d.middle("in/Y/12").Y < d.middle("point/Y/12").Y-10 })
	flat := d.middle("point/X/24")
	was = d.number("turn/0")
	d.key("Escape")
	d.gone("out/Y/12")
	d.drag(flat.AddXY(d.across(0, 0.1), 0), flat.AddXY(d.across(0, 0.1), -15))
	d.until("the whole curve to rise", func() bool { return d.number("turn/0") > was+2 })
	d.menu("View", "theme")
	d.settle()
	d.keep("curves")
	d.click("tab/sheet")

	d.menu("Clip", "clip.rename")
	d.write("field/name", "glance")
	d.enter()
	d.see("button/clip.choose", "glance")
	d.keep("light")
	d.menu("Clip", "clip.delete")
	d.see("button/clip.choose", "idle")
}

func TestTheDopeSheetAtDoubleScale(t *testing.T) {
	d := newDesk(t, 2560, 1440, "FYNE_SCALE=2")
	d.open(Options{Workspace: "keyframes"})
	d.pick("clip.choose", "kick")
	d.click("key/all/0")
	d.see("key/legs/0", "selected")
	for _, name := range []string{"button/clip.loop", "button/clip.mirror", "trim/end", "row/legs"} {
		if s := d.see(name, ""); s.Outside || s.X+s.W > d.now.Size.Width {
			t.Errorf("%s is out of sight", name)
		}
	}
	d.keep("sheet")
}
