package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/code"
)

// finder is an editor's bar for finding and replacing.
type finder struct {
	editor           *Editor
	shown, replacing bool
	sought, with     *Field

	matchCase, previous, next, shut, one, all *Button

	counted countedSearch
	matches []code.Range
}

type countedSearch struct {
	code.Search
	buffer  *code.Buffer
	version int
}

func newFinder(e *Editor) *finder {
	f := &finder{editor: e, sought: NewField("find/text", "Find"), with: NewField("find/with", "Replace with")}
	f.sought.TextStyle.Monospace, f.with.TextStyle.Monospace = true, true
	f.sought.OnChanged = func(string) { f.seek(e.Buffer.Selection().From, false) }
	keys := func(enter func()) func(fyne.KeyName) bool {
		return func(key fyne.KeyName) bool {
			switch key {
			case fyne.KeyReturn, fyne.KeyEnter:
				enter()
			case fyne.KeyF3:
				e.FindNext(shiftHeld())
			case fyne.KeyEscape:
				f.close()
			default:
				return false
			}
			return true
		}
	}
	f.sought.OnKey, f.with.OnKey = keys(func() { e.FindNext(shiftHeld()) }), keys(f.replace)
	// A click on a button takes the keyboard away, and the next letter must not run a command.
	then := func(do func()) func() {
		return func() {
			do()
			e.Edit()
		}
	}
	f.matchCase = NewButton("find/case", "Aa", Flat, func() {
		f.matchCase.On = !f.matchCase.On
		f.matchCase.Refresh()
		f.sought.OnChanged("")
		e.canvas().Focus(f.sought)
	})
	f.matchCase.Tip = "Match upper and lower case"
	f.previous = NewIconButton("find/previous", IconUp, "The one before (Shift+F3)", then(func() { e.FindNext(true) }))
	f.next = NewIconButton("find/next", IconDown, "The next one (F3)", then(func() { e.FindNext(false) }))
	f.shut = NewIconButton("find/close", IconClose, "Close (Esc)", f.close)
	f.one = NewButton("find/replace", "Replace", Raised, then(f.replace))
	f.all = NewButton("find/all", "All", Raised, then(func() {
		e.Do("Replace all", func() { f.search().ReplaceAll(e.Buffer, f.with.Text) })
		e.Commit()
	}))
	f.all.Tip = "Replace every match"
	return f
}

// Find opens the bar for finding, or for replacing too. A selection within one line is what is sought.
func (e *Editor) Find(replacing bool) {
	f, r := e.finder, e.Buffer.Selection()
	f.shown, f.replacing = true, replacing && !e.ReadOnly
	if !r.Empty() && r.From.Line == r.To.Line {
		f.sought.SetText(e.Buffer.Slice(r))
	}
	e.Refresh()
	f.sought.Edit()
}

// FindNext selects the next match, or the one before.
func (e *Editor) FindNext(back bool) {
	switch r := e.Buffer.Selection(); {
	case e.finder.sought.Text == "":
		e.Find(false)
	case back:
		e.finder.seek(r.From, true)
	default:
		e.finder.seek(r.To, false)
	}
}

func (f *finder) search() code.Search {
	return code.Search{Text: f.sought.Text, MatchCase: f.matchCase.On}
}

// found lists the matches, which are kept until the text or the search changes.
func (f *finder) found() []code.Range {
	b := f.editor.Buffer
	if now := (countedSearch{f.search(), b, b.Version()}); now != f.counted {
		f.counted, f.matches = now, now.All(b)
	}
	return f.matches
}

func (f *finder) seek(from code.Pos, back bool) {
	e := f.editor
	if match, found := code.Next(f.found(), from, back); found {
		e.Buffer.Anchor, e.centred = match.From, true
		e.move(match.To, true)
	} else {
		e.Refresh()
	}
}

// replace replaces the match that is selected, if one is, and goes on to the next.
func (f *finder) replace() {
	e := f.editor
	if slices.Contains(f.found(), e.Buffer.Selection()) {
		e.Do("Replace", func() { e.Buffer.Insert(f.with.Text) })
		e.Commit()
	}
	e.FindNext(false)
}

func (f *finder) close() {
	f.shown = false
	f.editor.Edit()
	f.editor.Refresh()
}

func (f *finder) height() float32 {
	switch {
	case !f.shown:
		return 0
	case f.replacing:
		return 2*FieldHeight + 11
	}
	return FieldHeight + 9
}

func (f *finder) draw(p *Painter, r Rect) {
	p.Fill(r, p.Panel, 0)
	p.Fill(r.CutBottom(1), p.Line, 0)
	r = r.Inset(6, 4)
	row := r.CutTop(FieldHeight)
	p.Place(row.CutRight(24), f.shut)
	width := max(60, min(280, row.W-170))
	p.Place(row.CutLeft(width), f.sought)
	row.CutLeft(4)
	p.Place(row.CutLeft(34), f.matchCase)
	p.Place(row.CutLeft(24), f.previous)
	p.Place(row.CutLeft(24), f.next)
	row.CutLeft(4)
	pen, matches := Pen{Colour: p.Dim, Size: SmallSize}, f.found()
	tally := fmt.Sprint(len(matches), " found")
	switch i := slices.Index(matches, f.editor.Buffer.Selection()); {
	case f.sought.Text == "":
		tally = ""
	case len(matches) == 0:
		tally, pen.Colour = "None found", p.Red
	case i >= 0:
		tally = fmt.Sprint(i+1, " of ", len(matches))
	}
	p.Text(row, tally, pen)
	p.Name(row, "find/count", tally)
	if f.replacing {
		row = r.CutBottom(FieldHeight)
		p.Place(row.CutLeft(width), f.with)
		for _, b := range []*Button{f.one, f.all} {
			row.CutLeft(4)
			p.Place(row.CutLeft(b.Width()), b)
		}
	}
}
