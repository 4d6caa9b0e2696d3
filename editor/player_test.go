package editor

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/control"
	"troupe/stage/screen"
)

// chores is a play whose sign takes a new colour for each thing that the user has done, since a player has no other
// way to tell a test. It is not the project's first scene.
var chores = map[string]string{
	"troupe.yaml":       "format: 1\ntitle: Chores\nstart: empty\nplayer: {skip_title: true}\n",
	"scenes/empty.yaml": "floor: [4, 4]\n",
	"scenes/yard.yaml": `floor: [12, 12]
camera: {position: [0, 6, 9], target: [0, 0.5, 0]}
avatar: me
scripts: [sign]
goals: [perform signal()]
controls:
  - {label: Ring, do: "world.rung = true"}
attributes: {rung: false}
entities:
  - {name: me, character: human}
  - {name: sign, prop: box, size: [2, 2, 0.2], position: [0, 0, -4], colour: "#ffffff"}
  - {name: chest, prop: chest, position: [-2, 0, -1], attributes: {key: none}}
`,
	"scripts/sign.act": `task signal() {
  wait until distance(me, (2, 0, 0)) < 0.5
  tint(sign, "#ff0000")
  wait until chest.open
  tint(sign, "#00ff00")
  wait until world.rung
  tint(sign, "#0000ff")
  ask { "Not this one." { tint(sign, "#00ffff") } or "This one." { tint(sign, "#ff00ff"); glide(sign, (0, 0.2, -4), 0.1) } }
}
`}

func TestThePlayerTakesClicksAndPlaysThemBackAsDoesTheEditor(t *testing.T) {
	d := newDesk(t, 1440, 900)
	d.lay("chores", chores)
	d.open(Options{Project: "chores"})
	d.click("export")
	d.exportAndQuit()

	program, err := projects.Load(filepath.Join(d.dir, "chores"), "yard")
	d.must(err)
	size := camera.Size{Width: 1280, Height: 720}
	pixel := func(point mgl64.Vec3) fyne.Position {
		x, y, _ := camera.Opening(program.Scene(), size.Aspect()).Project(point, size)
		return fyne.NewPos(float32(x), float32(y))
	}
	target := func(words string, replies ...scene.Reply) (at fyne.Position) {
		var layer screen.Layer
		layer.Lay(screen.Content{Screen: scene.Screen{Replies: replies}, Buttons: control.Buttons(program.Scene())}, image.Pt(1280, 720), 1)
		for _, t := range layer.Targets() {
			if middle := t.Area.Min.Add(t.Area.Max).Div(2); t.Words == words {
				return fyne.NewPos(float32(middle.X), float32(middle.Y))
			}
		}
		d.Fatalf("nothing on the screen says %q", words)
		return at
	}
	sign := func(what, channels string) {
		t.Helper()
		d.poll(what, func() bool { return d.brightChannels(pixel(mgl64.Vec3{0, 1.2, -3.9})) == channels })
	}

	d.show("--scene", "yard", "--save-inputs", "mine.jsonl")
	sign("the first picture", "rgb")
	d.point(pixel(mgl64.Vec3{2, 0, 0}), "click", "1")
	sign("the avatar to walk to a click", "r")
	d.point(pixel(mgl64.Vec3{-2, 0.4, -1}), "click", "1")
	sign("it to open the chest", "g")
	d.point(target("Ring"), "click", "1")
	sign("the button to work", "b")
	d.keep("replies")
	d.point(target("This one.", scene.Reply{Words: "Not this one."}, scene.Reply{Words: "This one."}), "click", "1")
	sign("the second reply to be chosen", "rb")
	d.key("Escape", "q")
	d.ended()

	d.show("--inputs", "mine.jsonl")
	sign("the player to play it all back", "rb")
	d.key("Escape", "q")
	d.ended()

	d.must(os.WriteFile(filepath.Join(d.dir, "other.jsonl"), []byte("# seed 1, scene \"attic\"\n"), 0o600))
	d.open(Options{Project: "chores"})
	d.findWindow()
	playBack := func(file string) {
		d.menu("Play", "inputs.play")
		d.write("picker/name", file)
		d.key("Return")
	}
	playBack("mine.jsonl")
	d.until("the editor to play it all back, in its own scene", func() bool { return d.position("sign")[1] > 0.1 })
	d.keep("played-back")
	playBack("other.jsonl")
	d.until("a log from another project to be refused", func() bool { return strings.Contains(fmt.Sprint(d.now.Spots), `scene "attic"`) })
}

// exportAndQuit answers the open export dialog, with the name that show looks for, and leaves the editor.
func (d *desk) exportAndQuit() {
	d.Helper()
	d.click("answer/Export…")
	d.write("picker/name", "show")
	d.enter()
	d.see("dialog", "The player is ready")
	d.click("answer/Close")
	d.see("status", "exported")
	d.key("ctrl+q")
	d.ended()
}

// show starts the exported player.
func (d *desk) show(args ...string) {
	cmd := d.lasting(filepath.Join(d.dir, "show"), args...)
	cmd.Stderr = os.Stderr
	d.try(cmd)
	d.findWindow()
}

// findWindow waits for a window that is there: the window manager goes on naming one that has closed.
func (d *desk) findWindow() {
	d.poll("a window to have the keyboard", func() bool {
		id, err := d.command("xdotool", "getactivewindow").Output()
		d.window = strings.TrimSpace(string(id))
		return err == nil && d.command("xdotool", "getwindowgeometry", d.window).Run() == nil
	})
}

// brightChannels names those of a pixel's red, green and blue that are near its brightest.
func (d *desk) brightChannels(at fyne.Position) (names string) {
	rgb, err := d.command("import", "-silent", "-window", d.window, "-crop", fmt.Sprintf("1x1+%.0f+%.0f", at.X, at.Y), "-depth", "8", "rgb:-").Output()
	if err != nil || len(rgb) != 3 {
		return ""
	}
	for i, name := range "rgb" {
		if int(rgb[i]) > max(60, int(max(rgb[0], rgb[1], rgb[2]))*3/4) {
			names += string(name)
		}
	}
	return names
}
