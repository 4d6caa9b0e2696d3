package editor

import (
	"fmt"

	"fyne.io/fyne/v2"
)

func (d *desk) xdotool(args ...string) {
	d.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

func (d *desk) point(at fyne.Position, then ...string) {
	d.Helper()
	x, y := fmt.Sprint(int(at.X*d.now.Scale)), fmt.Sprint(int(at.Y*d.now.Scale))
	d.xdotool(append([]string{"mousemove", "--window", d.window, x, y}, then...)...)
}

// middle returns the middle of a named part, after scrolling the properties until it is in sight.
func (d *desk) middle(name string) fyne.Position {
	d.Helper()
	s := d.see(name, "")
	for s.Outside {
		form, before := d.see("form", ""), s.Y
		d.point(form.Centre(), "click", map[bool]string{true: "4", false: "5"}[s.Y < form.Centre().Y])
		d.until("the properties to scroll", func() bool { s, _ = d.spot(name); return s.Y != before })
	}
	return s.Centre()
}

func (d *desk) click(name string) { d.Helper(); d.point(d.middle(name), "click", "1") }

func (d *desk) doubleClick(at fyne.Position) {
	d.point(at, "click", "--repeat", "2", "--delay", "1", "1")
}

// pull presses a button and drags, and leaves the button down.
func (d *desk) pull(button string, from, to fyne.Position) {
	d.point(from, "mousedown", button)
	d.point(fyne.NewPos((from.X+to.X)/2, (from.Y+to.Y)/2))
	d.point(to)
}

func (d *desk) drag(from, to fyne.Position) {
	d.pull("1", from, to)
	d.xdotool("mouseup", "1")
}

func (d *desk) key(keys ...string) { d.Helper(); d.xdotool(append([]string{"key"}, keys...)...) }

// write types into a field once it has the keyboard, in place of what is there.
func (d *desk) write(field, text string) {
	d.Helper()
	d.until(field+" to have the keyboard", func() bool { return d.now.Focused == field })
	d.key("ctrl+a")
	d.xdotool("type", "--delay", "2", "--", text)
	d.see(field, text)
}

// fill clicks a field, types, and presses Enter.
func (d *desk) fill(field, text string) {
	d.Helper()
	d.click(field)
	d.write(field, text)
	d.enter()
}

func (d *desk) enter() {
	d.Helper()
	field := d.now.Focused
	d.key("Return")
	d.until(field+" to be left", func() bool { return d.now.Focused != field })
}

func (d *desk) menu(title, id string) {
	d.Helper()
	d.click("menu/" + title)
	d.click("item/" + id)
	d.gone("item/" + id)
}

// openTab chooses a tab, from the strip's menu if there is no room for it.
func (d *desk) openTab(id string) {
	d.Helper()
	d.settle()
	if _, shown := d.spot("tab/" + id); shown {
		d.click("tab/" + id)
		return
	}
	d.click("tab/more")
	d.click("item/" + id)
}
