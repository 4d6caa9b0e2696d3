package editor

import (
	"net/url"
	"strings"

	"fyne.io/fyne/v2"

	"troupe"
	"troupe/editor/core"
	"troupe/editor/manual"
	"troupe/editor/ui"
)

const (
	besideKey    = "manual.beside" // the preference
	tutorialPage = "docs/tutorial.md"
)

// help is the window's manual.
type help struct {
	manual  *manual.Manual // nil until it is first opened
	reading bool
}

func (s *studio) helpCommands() []core.Command {
	page := func(id, name string, link func() string, beside bool) core.Command {
		return core.Command{ID: id, Menu: "Help", Name: name, Run: core.Surely(func() { s.openManual(link(), beside) })}
	}
	ownPage := func() string { return "docs/" + workspaces[s.current].id + ".md" }
	return []core.Command{
		{ID: "guide", Menu: "Help", Name: "Manual", Keys: []string{"F1"}, Checked: func() bool { return s.reading }, Run: core.Surely(func() {
			switch {
			case s.manual != nil:
				s.showManual(!s.reading)
			case s.welcoming:
				s.openManual(tutorialPage, false)
			default:
				s.openManual(ownPage(), false)
			}
		})},
		page("guide.tutorial", "Tutorial", func() string { return tutorialPage }, true),
		page("guide.workspace", "About this workspace", ownPage, false),
		page("guide.keys", "Keys", func() string { return "docs/editor.md#keys" }, false),
		{ID: "palette", Menu: "Help", Group: 1, Name: "Find a command…", Keys: []string{"Ctrl+Shift+P"}, Run: core.Surely(s.showPalette)},
		{ID: "about", Menu: "Help", Group: 2, Name: "About Troupe", Run: core.Surely(func() {
			ui.Tell(s.window.Canvas(), "", strings.TrimSpace("Troupe "+s.version), "A studio for characters that act on their own.")
		})},
	}
}

// openManual turns to a page. It stands beside the editor if asked to, or if it was last left there.
func (s *studio) openManual(link string, beside bool) {
	if s.manual == nil {
		var err error
		if s.manual, err = manual.New(troupe.Manual, manual.Actions{Close: func() { s.showManual(false) }, Move: s.moveManual, Browse: s.browse}); err != nil {
			s.fail("The manual could not be opened", err)
			return
		}
		s.manual.Beside = s.app.Preferences().Bool(besideKey)
		s.core.Listen(core.Opened|core.DocumentChanged|core.PlayChanged, s.uncover)
	}
	s.manual.Beside = s.manual.Beside || beside
	s.showManual(true)
	s.manual.Open(link)
}

func (s *studio) showManual(shown bool) {
	s.window.Canvas().Unfocus()
	s.reading = shown
	s.content.Refresh()
}

func (s *studio) moveManual() {
	s.manual.Beside = !s.manual.Beside
	s.app.Preferences().SetBool(besideKey, s.manual.Beside)
	s.showManual(true)
}

func (s *studio) browse(address *url.URL) {
	if err := s.app.OpenURL(address); err != nil {
		s.fail("No browser could be opened for "+address.String(), err)
	}
}

// covered reports whether the manual stands in place of the editor.
func (s *studio) covered() bool { return s.reading && !s.manual.Beside }

// uncover puts the manual away if it hides what is going on.
func (s *studio) uncover() {
	if s.covered() {
		s.showManual(false)
	}
}

// manualKey reports whether a bare key was for a manual that covers the editor, under which only the function keys work.
func (s *studio) manualKey(key fyne.KeyName) bool {
	if !s.covered() || ui.IsFunctionKey(key) {
		return false
	}
	if s.manual.Key(key); key == fyne.KeyEscape {
		s.showManual(false)
	}
	return true
}

// placeManual gives the manual its part of the window, and reports whether any is left.
func (s *studio) placeManual(p *ui.Painter, r *ui.Rect) bool {
	if s.covered() {
		p.Place(*r, s.manual)
	} else if s.reading {
		p.Place(r.CutRight(min(manual.BesideWidth, r.W/2)), s.manual)
		p.Fill(r.CutRight(2), p.Gap, 0)
	}
	return !s.covered()
}
