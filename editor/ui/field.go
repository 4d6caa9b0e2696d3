package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"troupe/editor/code"
)

// Field is a box to type in. It hands over its text on Enter, when it loses the focus, and when Commit is called;
// Esc takes back what was typed. Function keys, and shortcuts that do not edit text, go on to the window.
type Field struct {
	widget.Entry
	Name     string
	OnCommit func(text string)
	OnKey    func(fyne.KeyName) bool // sees keys first, and reports whether it took one
	OnFocus  func()
	Complete func(*code.Buffer) code.Completion // offers ways to go on from the cursor; may be nil

	shown   string // the text as last shown or committed
	focused bool
	offers  *offers
}

// NewField makes a field of one line.
func NewField(name, placeholder string) *Field {
	f := &Field{Name: name}
	f.PlaceHolder, f.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// Present shows a value, unless the user is in the middle of typing another.
func (f *Field) Present(text string) {
	if f.focused && f.Pending() {
		return
	}
	f.shown = text
	if f.Text != text {
		f.SetText(text)
	}
}

// Pending reports whether there is typing that has not been handed over.
func (f *Field) Pending() bool { return f.OnCommit != nil && f.Text != f.shown }

// Commit hands over what has been typed.
func (f *Field) Commit() {
	if f.Pending() {
		f.shown = f.Text
		f.OnCommit(f.Text)
	}
}

// Edit gives the field the keyboard, with its text selected.
func (f *Field) Edit() {
	canvasOf(f).Focus(f)
	f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// FocusGained is for Fyne.
func (f *Field) FocusGained() {
	arrives := !f.focused
	f.focused = true
	if root := rootOf(canvasOf(f)); root != nil {
		root.worked = nil
	}
	f.Entry.FocusGained()
	// After Tab, typing takes the place of the value. A click goes on to set the caret instead.
	if arrives && f.OnCommit != nil && !f.MultiLine && !f.Pending() {
		f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	call(f.OnFocus)
}

// FocusLost is for Fyne.
func (f *Field) FocusLost() {
	f.focused = false
	if f.offering() {
		f.offers.close()
	}
	// An arrow key is the only way to make an Entry drop its selection, which it would go on showing.
	if f.SelectedText() != "" {
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	}
	f.Entry.FocusLost()
	f.Commit()
	call(f.OnFocus)
}

// TypedKey is for Fyne.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	c := canvasOf(f)
	enter := IsEnter(e.Name)
	function := IsFunctionKey(e.Name)
	switch {
	case f.offersKey(e), f.OnKey != nil && f.OnKey(e.Name):
	case enter && f.OnCommit != nil: // even in a dialog, it is one of several to fill in
		c.Unfocus()
	case function, (enter || e.Name == fyne.KeyEscape) && c.Overlays().Top() != nil:
		if onKey := c.OnTypedKey(); onKey != nil {
			onKey(e)
		}
	case enter:
		c.Unfocus()
	case e.Name == fyne.KeyEscape:
		f.SetText(f.shown)
		c.Unfocus()
	default:
		f.Entry.TypedKey(e)
	}
}

// TypedShortcut is for Fyne.
func (f *Field) TypedShortcut(s fyne.Shortcut) {
	if f.offering() {
		f.offers.close()
	}
	toWindow := false
	switch s := s.(type) {
	case *fyne.ShortcutUndo:
		toWindow = f.OnCommit != nil && !f.Pending()
	case *fyne.ShortcutCut, *fyne.ShortcutCopy, *fyne.ShortcutPaste, *fyne.ShortcutSelectAll:
	case *fyne.ShortcutRedo:
		before := f.Text
		f.Redo()
		if f.Text != before {
			return
		}
		toWindow = true
	case fyne.KeyboardShortcut:
		if s.Key() == fyne.KeySpace {
			f.offer(true)
			return
		}
		// Longer names are the arrows, Backspace and Delete, which move by words.
		toWindow = len(s.Key()) == 1
	}
	if window, ok := canvasOf(f).(fyne.Shortcutable); ok && toWindow {
		window.TypedShortcut(s)
		return
	}
	f.Entry.TypedShortcut(s)
}
