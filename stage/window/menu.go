package window

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"troupe/runtime/scene"
	"troupe/stage/audio/speaker"
	"troupe/stage/screen"
)

// page is what lies over the play, and holds it still.
type page uint8

const (
	noPage page = iota
	titlePage
	pausePage
)

// titleTime is how long the title stays by itself before a play that is only watched.
const titleTime = 4 * time.Second

// menu is the state of the title screen and the pause menu.
type menu struct {
	page    page
	credits *scene.Card // over the page; nil if they are not being read
	lit     int
	waiting time.Duration // until the title goes by itself; 0 if it does not
	over    screen.Layer
	down    padState // at the last look
	spent   padState // on the menu, and kept from the play until they are let go

	otherSubtitles, minds bool
}

// entry is an item of the menu, with its work.
type entry struct {
	screen.Item
	do   func()
	step func(by int) // may be nil
}

func onOff(on bool) string { return map[bool]string{true: "On", false: "Off"}[on] }

func (p *player) entries() []entry {
	sc := p.playback.Sim.Scene()
	plain := func(label string, do func()) entry { return entry{Item: screen.Item{Label: label}, do: do} }
	toggle := func(label string, on bool, flip func()) entry {
		return entry{screen.Item{Label: label, Value: onOff(on)}, flip, func(int) { flip() }}
	}
	all := []entry{plain("Play", p.resume)}
	if p.page == pausePage {
		all = []entry{plain("Resume", p.resume), plain("Restart", p.restart)}
	}
	volume := entry{screen.Item{Label: "Volume", Value: strconv.Itoa(p.volume.Percent()) + "%", Stepped: true}, func() { p.soundKey("m") }, p.turn}
	if p.volume.Muted {
		volume.Value = "Muted"
	}
	all = append(all, toggle("Full screen", p.full, p.toggleFullScreen), volume,
		toggle("Subtitles", sc.Subtitles != p.otherSubtitles, func() { p.otherSubtitles = !p.otherSubtitles }))
	if p.page == pausePage && p.Minds {
		all = append(all, toggle("Show minds", p.minds, func() { p.minds = !p.minds }))
	}
	if p.page == pausePage && p.SaveReplay != nil {
		all = append(all, plain("Save a replay", p.saveReplay))
	}
	return append(all, plain("Credits", p.showCredits), plain("Quit", func() { p.quit = true }))
}

func (p *player) title() string {
	sc := p.program.Scene()
	return cmp.Or(p.Title, sc.Title, sc.Name, "Troupe")
}

func (p *player) showCredits() {
	p.credits = &scene.Card{Heading: p.title(), Text: p.Credits + "\n\nMade with Troupe."}
}

func (p *player) showTitle() {
	if p.turnTo(titlePage); p.program.Scene().Avatar == "" && len(p.program.Scene().Controls) == 0 {
		p.waiting = titleTime
	}
}

func (p *player) turnTo(to page) {
	p.page, p.credits, p.lit, p.waiting, p.note = to, nil, 0, 0, ""
	p.playback.Paused = to != noPage
	p.desk.ReleaseKeys()
	p.stir()
}

func (p *player) resume() { p.turnTo(noPage) }

// countDown lets some time pass on the title screen.
func (p *player) countDown(passed time.Duration) {
	if p.waiting > 0 {
		if p.waiting -= passed; p.waiting <= 0 {
			p.resume()
		}
	}
}

func (p *player) saveReplay() {
	if file, err := p.SaveReplay(p.playback.Sim); err != nil {
		p.remark("The replay was not saved: "+err.Error(), 8*time.Second)
	} else {
		p.remark("Saved for the author as "+file, 8*time.Second)
	}
}

// layMenu returns what the menu puts over the picture.
func (p *player) layMenu(size image.Point, scale float64) []screen.Patch {
	switch {
	case p.credits != nil:
		return p.over.Lay(screen.Content{Screen: scene.Screen{Card: p.credits}}, size, scale)
	case p.page == noPage && (p.playback.Paused || p.playback.Sim.Time() < captionTime || time.Since(p.pointed) < pointerTime):
		return p.over.LayPauseButton(size, scale)
	case p.page == noPage:
		return p.over.Lay(screen.Content{}, size, scale)
	}
	panel := screen.Panel{Title: p.title(), Words: p.About, Lit: p.lit, Legend: p.legend(), Note: p.remarked()}
	if p.page == pausePage {
		panel.Words = p.pausedAt()
	}
	if panel.Note == "" && speaker.Missing() {
		panel.Note = "There is no sound device, so the play is silent."
	}
	for _, e := range p.entries() {
		panel.Items = append(panel.Items, e.Item)
	}
	if p.waiting > 0 {
		panel.Items[0].Value = fmt.Sprintf("in %.0f", math.Ceil(p.waiting.Seconds()))
	}
	return p.over.LayPanel(panel, size, scale)
}

// menuKey takes a key, or a gamepad's button by the name of the key that it stands for, while there is a page.
func (p *player) menuKey(name string) {
	entries := p.entries()
	by := map[string]int{"up": -1, "left": -1, "down": 1, "right": 1}[name]
	switch p.waiting = 0; {
	case p.credits != nil && name == "escape":
		p.credits = nil
	case p.credits != nil && by != 0:
		p.over.Move(by)
	case p.credits != nil && (name == "enter" || name == "space"):
		p.menuPress(p.over.Accept())
	case p.credits != nil:
	case name == "up" || name == "down":
		p.lit = (p.lit + by + len(entries)) % len(entries)
	case by != 0 && entries[p.lit].step != nil:
		entries[p.lit].step(by)
	case name == "enter" || name == "space":
		entries[p.lit].do()
	case p.page == pausePage && (name == "escape" || name == "p"):
		p.resume()
	case p.page == pausePage && name == "r":
		p.restart()
	case name == "escape": // to Quit, so that one key too many does not close the play
		p.lit = len(entries) - 1
	case name == "q":
		p.quit = true
	default:
		p.soundKey(name)
	}
}

// menuPress does what has been clicked on the menu's layer, and reports whether anything was.
func (p *player) menuPress(press screen.Press) bool {
	switch entries := p.entries(); {
	case press.Kind == screen.Nothing:
		return p.page != noPage
	case press.Kind == screen.Paused:
		p.turnTo(pausePage)
	case press.Kind == screen.Dismiss:
		p.credits = nil
	case press.Kind == screen.Held || p.page == noPage || press.Index >= len(entries): // the last two have gone since they were drawn
	case press.Kind == screen.Chosen && press.Words == entries[press.Index].Label:
		p.lit = press.Index
		entries[press.Index].do()
	case (press.Kind == screen.Less || press.Kind == screen.More) && entries[press.Index].Stepped:
		entries[press.Index].step(map[bool]int{true: 1, false: -1}[press.Kind == screen.More])
	}
	p.waiting = 0
	return true
}

// pointAt lights the item under the pointer, and reports whether the menu looks otherwise for it.
func (p *player) pointAt(at image.Point) (changed bool) {
	lit := p.lit
	changed = p.over.Point(at)
	if press := p.over.At(at); p.page != noPage && press.Index < len(p.entries()) &&
		(press.Kind == screen.Chosen || press.Kind == screen.Less || press.Kind == screen.More) {
		p.lit = press.Index
	}
	return changed || lit != p.lit
}
