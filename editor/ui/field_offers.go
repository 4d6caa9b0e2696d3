package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/code"
)

// fieldBuffer is a field's text and cursor, as the editor would hold them.
func (f *Field) fieldBuffer() *code.Buffer {
	b := code.New(f.Text, code.Script)
	b.MoveTo(b.At(f.CursorRow+1, f.CursorColumn+1), false)
	return b
}

func (f *Field) offer(asked bool) {
	if f.Complete == nil {
		return
	}
	if f.offers == nil {
		f.offers = newOffers(f, func(typed string, o code.Offer) {
			b := f.fieldBuffer()
			b.Accept(typed, o)
			f.SetText(b.Text())
			f.CursorColumn = b.Column(b.Caret) - 1
			if f.Refresh(); o.Back > 0 {
				f.offer(false)
			}
		})
	}
	b := f.fieldBuffer()
	x := min(Pen{Mono: true, Size: SmallSize}.Width(b.Line(b.Caret.Line)[:b.Caret.Byte])+5, f.Size().Width)
	f.offers.show(f.Complete(b), Rect{X: x, H: f.Size().Height}, asked)
}

func (f *Field) offering() bool { return f.offers != nil && f.offers.open() }

// TypedRune is for Fyne.
func (f *Field) TypedRune(r rune) {
	if f.Complete != nil && r == ')' && f.SelectedText() == "" {
		b := f.fieldBuffer()
		if b.Type(r); b.Text() == f.Text {
			f.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
			return
		}
	}
	f.Entry.TypedRune(r)
	if prompts(r) {
		f.offer(false)
	} else if f.offering() {
		f.offers.close()
	}
}

// AcceptsTab is for Fyne. Tab takes a completion, and otherwise goes to the next field.
func (f *Field) AcceptsTab() bool { return f.offering() }

// offersKey lets the completions see a key, and reports whether that is the end of it.
func (f *Field) offersKey(e *fyne.KeyEvent) bool {
	switch {
	case !f.offering():
		return false
	case f.offers.takeKey(e.Name, false):
		return true
	case e.Name == fyne.KeyBackspace:
		f.Entry.TypedKey(e)
		f.offer(false)
		return true
	case leavesWord(e.Name):
		f.offers.close()
	}
	return false
}

// leavesWord reports whether a key does something other than type a character or modify the next key.
func leavesWord(key fyne.KeyName) bool {
	switch key {
	case fyne.KeySpace, fyne.KeyUnknown, desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyAltRight, desktop.KeyCapsLock:
		return false
	}
	return len(key) > 1
}
