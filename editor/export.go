package editor

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/internal/shipping"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/runtime/diag"
)

var systemNames = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "macOS"}

func systemName(system string) string { return cmp.Or(systemNames[system], system) }

// exportDialog is the choices for a player. All but the system are the project's own settings.
type exportDialog struct {
	*studio
	dialog            *ui.Dialog
	settings, credits *ui.Form
	list              *ui.List
	problems          []core.Problem
	stopped           bool // by some of those
	system            string
	weight            *core.Weight // nil while it is being worked out
}

const systemPreference = "export.system"

func (s *studio) showExport() {
	c := s.core
	e := &exportDialog{studio: s, settings: ui.NewForm(), credits: ui.NewForm(), problems: slices.Clone(c.Problems()), system: runtime.GOOS}
	if last := s.app.Preferences().String(systemPreference); slices.Contains(export.Systems(), last) {
		e.system = last
	}
	slices.SortStableFunc(e.problems, func(a, b core.Problem) int {
		return cmp.Compare(map[diag.Severity]int{diag.Warning: 1}[a.Severity], map[diag.Severity]int{diag.Warning: 1}[b.Severity])
	})
	if errorCount, _ := c.Count(); errorCount > 0 {
		e.stopped = export.Check(c.Snapshot()).HasErrors()
	}
	e.list = ui.NewList("export-problems", func() int { return len(e.problems) }, e.problemRow)
	e.list.OnChoose = e.follow
	message, first := "One program that plays this project, on a computer with nothing else installed.", ui.Answer{Label: "Export…", Keep: true, Do: e.pickFile}
	if e.stopped {
		message, first = "The player could not start with these errors. Click one to go to it.", ui.Answer{Label: "Show the problems", Keep: true, Do: func() { e.follow(0) }}
	} else if len(e.problems) > 0 {
		message = "These do not stop the export, but its audience may notice them. Click one to go to it."
	}
	e.dialog = ui.NewDialog("Export a player", message, first, ui.Answer{Label: "Close", Keep: true, Do: e.close})
	const formsHeight = 385
	e.dialog.Width, e.dialog.BodyHeight, e.dialog.Body = 760, e.listHeight()+formsHeight, ui.NewSurface(e.draw)
	e.weigh()
	e.dialog.Open(s.window.Canvas())
}

func (e *exportDialog) listHeight() float32 {
	if len(e.problems) == 0 {
		return 0
	}
	return min(float32(len(e.problems)), 4.5)*ui.RowHeight + 8
}

func (e *exportDialog) draw(p *ui.Painter) {
	r := p.Bounds
	if len(e.problems) > 0 {
		box := r.CutTop(e.listHeight())
		p.Fill(box, p.Well, 4)
		p.Place(box, e.list)
	}
	r = r.Inset(-ui.Margin, 0) // forms have margins of their own
	p.Place(r.CutLeft(r.W*0.56), e.settings)
	p.Place(r, e.credits)
}

func (e *exportDialog) problemRow(i int) ui.Row {
	p := e.problems[i]
	row := ui.Row{Key: strconv.Itoa(i), Text: p.Text(), Note: p.Place.String(), Icon: ui.IconError, Colour: ui.Colours().Red, Ink: ui.Colours().Blue}
	if p.Severity == diag.Warning {
		row.Icon, row.Colour = ui.IconWarning, ui.Colours().Accent
	}
	return row
}

func (e *exportDialog) close() {
	e.flush()
	e.dialog.Close()
}

func (e *exportDialog) follow(problem int) {
	e.close()
	e.showProblems()
	e.core.Reveal(e.problems[problem].Source)
}

func (e *exportDialog) weigh() {
	system := e.system
	e.weight = nil
	e.present()
	e.core.Weigh(system, func(w core.Weight) {
		if system == e.system {
			e.weight = &w
			e.present()
		}
	})
}

// edited shows what an edit has made of the settings.
func (e *exportDialog) edited(err error) error {
	e.present()
	return err
}

func (e *exportDialog) editProject(name string, change func(*document.Project)) error {
	return e.edited(e.core.Edit(name, func(ch *document.Change) error { return ch.EditProject(change) }))
}

// windowSizes are those on offer, in points.
var windowSizes = [][2]float64{{960, 540}, document.UsualWindow, {1600, 900}, {1920, 1080}, {1024, 768}}

const fullScreen = "Full screen"

func sizeName(size [2]float64) string { return fmt.Sprintf("%.0f × %.0f", size[0], size[1]) }

func (e *exportDialog) windowChoice(options document.Player) ui.Property {
	choice := ui.Property{ID: "export/window", Control: ui.Choice, Label: "Window", Text: sizeName(document.Or(options.Size, document.UsualWindow))}
	if options.FullScreen {
		choice.Text = fullScreen
	}
	for _, size := range windowSizes {
		choice.Options = append(choice.Options, sizeName(size))
	}
	choice.Options = append(choice.Options, fullScreen)
	choice.SetText = func(name string) error {
		return e.edited(e.core.EditPlayer("Set the player's window", func(p *document.Player) {
			if p.FullScreen = name == fullScreen; !p.FullScreen {
				if p.Size = new(windowSizes[slices.Index(choice.Options, name)]); *p.Size == document.UsualWindow {
					p.Size = nil
				}
			}
		}))
	}
	return choice
}

func (e *exportDialog) systemChoice() ui.Property {
	choice := ui.Property{ID: "export/system", Control: ui.Choice, Label: "System", Text: systemName(e.system)}
	for _, system := range export.Systems() {
		choice.Options = append(choice.Options, systemName(system))
	}
	choice.SetText = func(name string) error {
		e.system = export.Systems()[slices.Index(choice.Options, name)]
		e.app.Preferences().SetString(systemPreference, e.system)
		e.weigh()
		return nil
	}
	if e.weight != nil && e.weight.Fault != nil {
		choice.Fault = "This studio has no player for " + choice.Text + ". The studio's packages come with one."
	}
	return choice
}

func (e *exportDialog) sizeNote() string {
	w := e.weight
	switch {
	case w == nil:
		return "Working it out…"
	case w.Fault != nil:
		return "The project's files in use come to " + shipping.Size(w.Files) + "."
	}
	text := fmt.Sprintf("About %s: the player's %s, and %s of the project's files. Speech adds 16 KB a second.",
		shipping.Size(w.Player+w.Files), shipping.Size(w.Player), shipping.Size(w.Files))
	if w.Unused > 0 {
		text += " Left out: " + diag.Counted(w.Unused, "unused file") + "."
	}
	return text
}

func (e *exportDialog) present() {
	now := e.core.Snapshot()
	header, _ := now.Project()
	options := document.Or(header.Player, document.Player{})
	check := func(id, text string, on bool, set func(*document.Player, bool)) ui.Property {
		return ui.Property{ID: "export/" + id, Control: ui.Check, Text: text, On: on, SetOn: func(on bool) error {
			return e.edited(e.core.EditPlayer("Set the player's "+id, func(p *document.Player) { set(p, on) }))
		}}
	}
	e.settings.Present("export", []ui.Property{
		{ID: "export/play", Control: ui.Heading, Label: "The play"},
		{ID: "export/scene", Control: ui.Choice, Label: "First scene", Text: now.StartScene(), Options: now.Names(document.SceneFile),
			SetText: func(name string) error {
				return e.editProject("Start with "+name, func(p *document.Project) { p.Start = name })
			}},
		{ID: "export/title", Control: ui.Line, Label: "Title", Text: header.Title, SetText: func(text string) error {
			return e.editProject("Set the title", func(p *document.Project) { p.Title = strings.TrimSpace(text) })
		}},
		{ID: "export/about", Control: ui.Line, Label: "About", Text: header.About, Placeholder: "A line for the title screen", SetText: func(text string) error {
			return e.editProject("Say what it is about", func(p *document.Project) { p.About = strings.TrimSpace(text) })
		}},
		e.systemChoice(), e.windowChoice(options),
		check("title screen", "Begin with the title and the controls", !options.SkipTitle, func(p *document.Player, on bool) { p.SkipTitle = !on }),
		check("minds", "Tab shows what each character is doing", options.Minds, func(p *document.Player, on bool) { p.Minds = on }),
		check("replays", "F9 saves a replay, to be sent to you", options.Replays, func(p *document.Player, on bool) { p.Replays = on }),
		{ID: "export/weight", Control: ui.Heading, Label: "Size"},
		{ID: "export/size", Control: ui.Note, Text: e.sizeNote()},
	})
	e.credits.Present("export", []ui.Property{
		{ID: "export/heading", Control: ui.Heading, Label: "Credits"},
		{ID: "export/help", Control: ui.Note, Text: "# starts a heading, and - an item of a list."},
		{ID: "export/credits", Control: ui.Page, File: "credits.txt", Text: header.Credits, SetText: func(text string) error {
			return e.editProject("Write the credits", func(p *document.Project) { p.Credits = text })
		}},
	})
}
