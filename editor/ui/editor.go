package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/text/unicode/norm"

	"troupe/editor/code"
)

// Mark is a problem in an editor's text.
type Mark struct {
	Line, Column int // counted from 1
	Text         string
	Caution      bool // it is only a warning
}

// Editor is a code editor. Keys change only its own copy of the text; the steps that they make are handed over when
// typing pauses, when it loses the keyboard, and when Commit is called. Undo is the window's.
// Any of its functions but OnCommit may be nil.
type Editor struct {
	Pane
	Name     string
	Buffer   *code.Buffer
	ReadOnly bool
	Patient  bool // it does not hand over at a pause

	OnCommit func([]code.Step)
	OnDraft  func(text string, pending bool)             // the text has been changed here, or has been handed over
	OnPause  func()                                      // called at a pause in place of Commit
	OnMove   func()                                      // the user has moved the caret, or typed
	OnRefuse func()                                      // the user has tried to change a text that is read-only
	OnKey    func(fyne.KeyName) bool                     // sees function keys first, and reports whether it took one
	OnFollow func()                                      // Ctrl+click has put the caret on a word
	OnBreak  func(line int)                              // the sign before a line's number has been clicked; lines count from 1
	Complete func(*code.Buffer) code.Completion          // for the caret
	Explain  func(code.Pos) (title, text string)         // for the word under the pointer
	Menu     func(line int, usual []MenuItem) []MenuItem // makes the context menu for a line, counted from 1

	shown   string // the text as last presented or handed over
	steps   []code.Step
	run     int // of typing that the next key would continue; 0 if none
	pause   *time.Timer
	marks   []placedMark
	lit     map[int]bool
	breaks  []int // lines, from 1
	focused bool

	scroll  fyne.Position
	column  float32 // that Up and Down aim for; below 0 if none
	wanted  bool    // the caret is to be brought into sight at the next painting
	centred bool    // and to the middle, if it is not in sight
	view    editorView
	grip    editorGrip
	offers  *offers
	help    helpCard
	finder  *finder
}

type placedMark struct {
	Mark
	code.Range
}

// runs numbers the steps of every editor, so that no two are taken for one. Like all widgets, it is the main goroutine's.
var runs int

// NewEditor makes an editor with no text.
func NewEditor(name string, onCommit func([]code.Step)) *Editor {
	e := &Editor{Name: name, OnCommit: onCommit}
	e.Init(e, e.draw, e.handle)
	e.Pointer = desktop.TextCursor
	e.offers = newOffers(e, func(typed string, o code.Offer) {
		e.typing(func() { e.Buffer.Accept(typed, o) })
		if o.Back > 0 {
			e.offer(false)
		}
	})
	e.help.Init(&e.help, e.help.draw)
	e.finder = newFinder(e)
	e.Open("", code.Plain)
	return e
}

// Open shows another text from its top. What was typed in the last one must have been handed over.
func (e *Editor) Open(text string, language *code.Language) {
	e.dismiss()
	e.Buffer = code.New(text, language)
	e.Buffer.OnReplace = e.replaced
	e.shown, e.steps, e.run, e.marks, e.lit, e.scroll, e.column = text, nil, 0, nil, nil, fyne.Position{}, -1
	e.Refresh()
}

// Present shows the text as it now is, unless there is typing to be handed over. If the change came while the user
// was here, as an undo does, the caret goes to it.
func (e *Editor) Present(text string) {
	// A project gives text back with its accents composed, which is no reason to change what was typed.
	if text == e.shown || e.Pending() || text == norm.NFC.String(e.shown) {
		return
	}
	e.shown, e.run = text, 0
	if end, changed := e.Buffer.SetText(text); changed && e.InHand() {
		e.Buffer.MoveTo(end, false)
		e.wanted = true
	}
	e.dismiss()
	e.Refresh()
}

// Pending reports whether there are steps that have not been handed over.
func (e *Editor) Pending() bool { return len(e.steps) > 0 }

// Commit hands over the steps that have been made.
func (e *Editor) Commit() {
	if steps := e.steps; len(steps) > 0 {
		e.steps, e.shown = nil, steps[len(steps)-1].Text
		e.OnCommit(steps)
		if e.OnDraft != nil {
			e.OnDraft(e.shown, false)
		}
	}
}

// Focused reports whether the editor has the keyboard.
func (e *Editor) Focused() bool { return e.focused }

// InHand reports whether the editor has the keyboard, or had it until a menu was opened.
func (e *Editor) InHand() bool {
	root := rootOf(e.canvas())
	return e.focused || root != nil && root.worked == &e.Area
}

// InSight reports whether the editor is part of what the window shows now.
func (e *Editor) InSight() bool { return e.focused || e.Surface.InSight() }

// Edit gives the editor the keyboard.
func (e *Editor) Edit() {
	if !e.focused {
		e.canvas().Focus(e)
	}
}

// releaseIfHidden follows a key that went to the window, whose command may have put the editor away.
func (e *Editor) releaseIfHidden() {
	if !holds(e.canvas().Content(), e) {
		e.Release()
	}
}

// Release takes the keyboard from the editor, which is going out of sight.
func (e *Editor) Release() {
	if root := rootOf(e.canvas()); root != nil && root.worked == &e.Area {
		root.worked = nil
	}
	if focused := e.canvas().Focused(); focused == e || focused == e.finder.sought || focused == e.finder.with {
		e.canvas().Unfocus()
	}
}

// GoTo puts the caret at a line and column, counted from 1, and brings it into sight.
func (e *Editor) GoTo(line, column int) {
	e.Buffer.MoveTo(e.Buffer.At(line, column), false)
	e.run, e.column, e.wanted, e.centred = 0, -1, true, true
	e.dismiss()
	e.Refresh()
}

// SetMarks shows problems. They are for the text as it was handed over, so they are ignored while there is newer typing.
func (e *Editor) SetMarks(marks []Mark) {
	if e.Pending() {
		return
	}
	b := e.Buffer
	e.marks = e.marks[:0]
	for _, m := range marks {
		at := b.At(m.Line, m.Column)
		r := code.Range{From: at, To: code.Pos{Line: at.Line, Byte: b.TokenAt(at).End}}
		if m.Column == 0 {
			r = code.Range{From: b.Home(b.End(at.Line)), To: b.End(at.Line)}
		}
		e.marks = append(e.marks, placedMark{m, r})
	}
	e.Refresh()
}

// MarksOn lists the problems of a line, counted from 0.
func (e *Editor) MarksOn(line int) (marks []Mark) {
	for _, m := range e.marks {
		if m.From.Line == line {
			marks = append(marks, m.Mark)
		}
	}
	return marks
}

// Light shows which lines, counted from 1, are running.
func (e *Editor) Light(lines []int) {
	lit, same := map[int]bool{}, true
	for _, line := range lines {
		lit[line-1], same = true, same && e.lit[line-1]
	}
	if !same || len(lit) != len(e.lit) {
		e.lit = lit
		e.Refresh()
	}
}

// replaced keeps the marks with their text until it has been checked again.
func (e *Editor) replaced(old, now code.Range) {
	for i := range e.marks {
		m := &e.marks[i]
		m.From, m.To = m.From.After(old, now), m.To.After(old, now)
		if m.To.Line != m.From.Line || m.To.Byte < m.From.Byte {
			m.To = m.From
		}
	}
}

// Do changes the buffer as one step with a name.
func (e *Editor) Do(name string, change func()) {
	e.dismiss()
	e.run = 0
	e.step(name, change)
	e.run = 0
}

// typing changes the buffer as part of a run of typing, which lasts until the caret is moved or something else is done.
func (e *Editor) typing(change func()) { e.step("Type", change) }

func (e *Editor) step(name string, change func()) {
	if e.ReadOnly {
		call(e.OnRefuse)
		return
	}
	before := e.Buffer.Version()
	if change(); e.Buffer.Version() != before {
		if e.run == 0 {
			runs++
			e.run = runs
		}
		if n := len(e.steps); n > 0 && e.steps[n-1].Run == e.run {
			e.steps = e.steps[:n-1]
		}
		e.steps = append(e.steps, code.Step{Name: name, Run: e.run, Text: e.Buffer.Text()})
		if e.awaitPause(); e.OnDraft != nil {
			e.OnDraft(e.steps[len(e.steps)-1].Text, true)
		}
	}
	e.column = -1
	e.follow()
}

// awaitPause hands over once the keys rest. A long text takes longer to take in, and so waits for a longer rest.
func (e *Editor) awaitPause() {
	if e.pause != nil {
		e.pause.Stop()
	}
	if e.Patient {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(400*time.Millisecond+time.Duration(min(e.Buffer.Lines(), 10000))*60*time.Microsecond, func() {
		Post(func() {
			switch {
			case e.pause != timer || !e.Pending():
			case e.OnPause != nil:
				e.OnPause()
			default:
				e.Commit()
			}
		})
	})
	e.pause = timer
}

// move moves the caret for the user.
func (e *Editor) move(to code.Pos, extend bool) {
	e.Buffer.MoveTo(to, extend)
	e.run, e.column = 0, -1
	e.offers.close()
	e.follow()
}

func (e *Editor) follow() {
	e.wanted = true
	e.help.close(e)
	e.Refresh()
	call(e.OnMove)
}

func (e *Editor) dismiss() {
	e.offers.close()
	e.help.close(e)
}

func (e *Editor) offer(asked bool) {
	if e.Complete != nil && !e.ReadOnly && e.Buffer.Selection().Empty() {
		e.offers.show(e.Complete(e.Buffer), e.caretRect(), asked)
	}
}

// Suggest lists what could be typed at the caret.
func (e *Editor) Suggest() {
	e.Edit()
	e.offer(true)
}

// FocusGained is for Fyne.
func (e *Editor) FocusGained() {
	e.focused = true
	if root := rootOf(e.canvas()); root != nil {
		root.worked = &e.Area
	}
	e.Refresh()
}

// FocusLost is for Fyne.
func (e *Editor) FocusLost() {
	e.focused = false
	e.dismiss()
	e.Commit()
	e.Refresh()
}

func call(f func()) {
	if f != nil {
		f()
	}
}

// MarkBreaks shows which lines have breakpoints.
func (e *Editor) MarkBreaks(lines []int) {
	if !slices.Equal(lines, e.breaks) {
		e.breaks = lines
		e.Refresh()
	}
}
