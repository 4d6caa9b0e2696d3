// Package textview is the Text view of the Plans workspace: a script in the code editor, with its problems and help.
package textview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/code"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/std"
	"troupe/runtime/diag"
)

// View edits one file as text.
type View struct {
	ui.Surface
	OnPlace   func(diag.Place)             // the user is now there
	MenuStart func(line int) []ui.MenuItem // what the context menu begins with; may be nil

	core    *core.Core
	editor  *ui.Editor
	status  *ui.Surface
	path    string
	visited bool       // the user has been in this text, so its vocabulary is worth gathering
	held    string     // the file as the project last had it
	place   diag.Place // last reported
	notice  string     // why the last key did nothing

	words   *assist.Vocabulary // may be a little behind the text
	wordsOf *document.Snapshot
	reading bool // newer ones are being gathered
}

// New makes a view that shows nothing.
func New(c *core.Core) *View {
	v := &View{core: c}
	e := ui.NewEditor("text", v.write)
	e.OnMove, e.OnKey, e.OnPause, e.Menu = v.moved, v.key, v.paused, v.menu
	e.OnDraft = func(text string, pending bool) { c.Draft(v.path, text, pending) }
	e.OnFollow = func() { c.Try("Go to definition", v.goToDefinition()) }
	e.OnBreak = func(line int) {
		c.Try("Breakpoint", c.ToggleBreakpoint(document.Breakpoint{File: v.path, Line: float64(line)}))
	}
	e.OnRefuse = func() { v.say("The library cannot be changed. Copy this script into the project first.") }
	e.Complete = func(b *code.Buffer) code.Completion { return v.vocabulary().Complete(b, assist.Declarations) }
	e.Explain = func(at code.Pos) (string, string) {
		meaning, _ := v.look(at)
		return meaning.Title, meaning.Help
	}
	v.editor, v.status = e, ui.NewSurface(v.drawStatus)
	v.Init(v, func(p *ui.Painter) {
		if v.path == "" {
			p.Fill(p.Bounds, p.Canvas, 0)
			p.Hint(p.Bounds, "Choose a script, or add one, to see its text.")
			return
		}
		r := p.Bounds
		p.Place(r.CutBottom(22), v.status)
		p.Place(r, e)
	})
	c.Listen(core.DocumentChanged, v.sync)
	c.Offer(v.things())
	return v
}

// Open shows the file at a path, or with "" none. The library's scripts are read-only.
func (v *View) Open(path string) {
	if path == v.path {
		return
	}
	if v.editor.Commit(); path == "" {
		v.editor.Release()
	}
	v.path, v.words, v.wordsOf, v.notice, v.place, v.visited = path, nil, nil, "", diag.Place{}, false
	v.held = assist.Text(v.core.Snapshot(), path)
	v.editor.ReadOnly = std.At(path) != nil
	v.editor.Open(v.held, code.For(path))
	v.sync()
	v.Refresh()
}

// GoTo puts the caret at a place, in whichever file that is.
func (v *View) GoTo(at diag.Place) {
	v.Open(at.File)
	if b := v.editor.Buffer; at.Line > 0 && b.At(at.Line, at.Column) != b.Caret {
		v.editor.GoTo(at.Line, at.Column)
		v.status.Refresh()
	}
}

// Edit gives the text the keyboard.
func (v *View) Edit() {
	if v.path != "" {
		v.visited = true
		v.editor.Edit()
	}
}

// Typing reports whether the text has the keyboard.
func (v *View) Typing() bool { return v.editor.Focused() }

// Leave takes the keyboard from the text, which is going out of sight.
func (v *View) Leave() {
	if v.Typing() {
		v.editor.Release()
	}
}

// MarkBreaks shows which lines have breakpoints.
func (v *View) MarkBreaks(lines []int) { v.editor.MarkBreaks(lines) }

// Light shows which statements are running.
func (v *View) Light(running []diag.Place) {
	var lines []int
	for _, at := range running {
		if at.File == v.path {
			lines = append(lines, at.Line)
		}
	}
	v.editor.Light(lines)
}

func (v *View) write(steps []code.Step) {
	v.core.Try("Edit "+v.path, v.core.Write(v.path, steps))
	v.report()
}

// paused has the text checked in the background, and hands it over only if the keys are still at rest by then.
func (v *View) paused() {
	b := v.editor.Buffer
	version := b.Version()
	v.core.Foresee(v.path, b.Text(), func() {
		if v.editor.Buffer == b && b.Version() == version {
			v.editor.Commit()
		}
	})
}

// sync catches up with the project.
func (v *View) sync() {
	if v.path == "" {
		return
	}
	now := v.core.Snapshot()
	if _, there := now.Bytes(v.path); !there && !v.editor.ReadOnly && !v.editor.Pending() {
		v.Open("")
		return
	}
	if text := assist.Text(now, v.path); text != v.held {
		v.held = text
		v.editor.Present(text)
	}
	var marks []ui.Mark
	for _, p := range v.core.Problems() {
		if p.Place.File == v.path {
			marks = append(marks, ui.Mark{Line: p.Place.Line, Column: p.Place.Column, Text: p.Text(), Caution: p.Severity == diag.Warning})
		}
	}
	v.editor.SetMarks(marks)
	v.status.Refresh()
}

// vocabulary never waits for a script to be read again, since it is wanted at every key.
func (v *View) vocabulary() *assist.Vocabulary {
	now, path := v.core.Snapshot(), v.path
	if v.words == nil {
		return v.freshVocabulary()
	}
	if v.wordsOf != now && !v.reading {
		v.reading = true
		compiled := v.core.Compiled()
		go func() {
			defer recovery.SaveFirst()
			words := assist.New(now, compiled, assist.Where{Script: path, Offset: -1})
			v.core.Post(func() {
				if v.reading = false; v.path == path && v.core.Snapshot() == now {
					v.words, v.wordsOf = words, now
				}
			})
		}()
	}
	return v.words
}

func (v *View) freshVocabulary() *assist.Vocabulary {
	if now := v.core.Snapshot(); v.wordsOf != now {
		v.words, v.wordsOf = assist.New(now, v.core.Compiled(), assist.Where{Script: v.path, Offset: -1}), now
	}
	return v.words
}

func (v *View) look(at code.Pos) (assist.Meaning, bool) {
	v.editor.Commit()
	return v.freshVocabulary().Look(v.core.Snapshot(), v.path, v.editor.Buffer, at)
}

func (v *View) say(notice string) {
	v.notice = notice
	v.status.Refresh()
}

func (v *View) moved() {
	v.visited = true
	v.say("")
	v.report()
}

func (v *View) report() {
	b := v.editor.Buffer
	at := diag.Place{File: v.path, Line: b.Caret.Line + 1, Column: b.Column(b.Caret)}
	// While there is typing to be handed over, the place would mean something else in the project's text.
	if at != v.place && !v.editor.Pending() && v.OnPlace != nil {
		v.place = at
		v.OnPlace(at)
	}
}

// drawStatus says what is wrong on the caret's line, or else what the call there takes.
func (v *View) drawStatus(p *ui.Painter) {
	b, r := v.editor.Buffer, p.Bounds
	p.Fill(r, p.Panel, 0)
	p.Fill(r.CutTop(1), p.Line, 0)
	r = r.Inset(8, 0)
	pen := ui.Pen{Colour: p.Dim, Size: ui.SmallSize}
	where := fmt.Sprintf("Line %d, column %d", b.Caret.Line+1, b.Column(b.Caret))
	switch {
	case v.editor.ReadOnly:
		where = "Read-only  ·  " + where
	case b.Language != code.Script:
		where = b.Language.Name + "  ·  " + where
	}
	p.Text(r.CutRight(pen.Width(where)+1), where, pen)
	r.CutRight(12)
	text := v.notice
	switch marks := v.editor.MarksOn(b.Caret.Line); {
	case text != "":
		pen.Colour = p.Palette.Text
	case len(marks) > 0 && !v.editor.Pending():
		icon := ui.IconError
		if text, pen.Colour = marks[0].Text, p.Red; marks[0].Caution {
			icon, pen.Colour = ui.IconWarning, p.Accent
		}
		p.Icon(r.CutLeft(13), icon, pen.Colour)
		r.CutLeft(5)
	case v.visited:
		text = v.vocabulary().Calling(b)
	}
	p.Text(r, text, pen)
	p.Name(r, "text/status", text)
}

// key takes the function keys that mean something else outside the text.
func (v *View) key(key fyne.KeyName) bool {
	id, own := map[fyne.KeyName]string{fyne.KeyF2: "text.rename", fyne.KeyF12: "text.definition", fyne.KeyF4: "text.problem"}[key]
	if own {
		commands := v.Commands()
		cmd := commands[slices.IndexFunc(commands, func(cmd core.Command) bool { return cmd.ID == id })]
		if cmd.Usable() {
			v.core.Try(cmd.Name, cmd.Run())
		}
	}
	return own
}
