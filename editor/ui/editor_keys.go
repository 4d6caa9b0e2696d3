package ui

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"troupe/editor/code"
)

// AcceptsTab is for Fyne.
func (*Editor) AcceptsTab() bool { return true }

// TypedRune is for Fyne.
func (e *Editor) TypedRune(r rune) {
	e.typing(func() { e.Buffer.Type(r) })
	if prompts(r) {
		e.offer(false)
	} else {
		e.offers.close()
	}
}

// TypedKey is for Fyne.
func (e *Editor) TypedKey(event *fyne.KeyEvent) {
	b, key, shift := e.Buffer, event.Name, shiftHeld()
	if e.offers.takeKey(key, true) || e.travel(key, shift) {
		return
	}
	switch key {
	case fyne.KeyBackspace:
		if e.typing(b.Backspace); e.offers.open() {
			e.offer(false)
		}
	case fyne.KeyDelete:
		e.offers.close()
		e.typing(func() { b.Erase(b.Right(b.Caret)) })
	case fyne.KeyReturn, fyne.KeyEnter:
		e.offers.close()
		e.typing(b.NewLine)
	case fyne.KeyTab:
		switch {
		case shift:
			e.Do("Outdent", b.Outdent)
		case b.Selection().Empty():
			e.typing(b.Tab)
		default:
			e.Do("Indent", b.Tab)
		}
	case fyne.KeyEscape:
		if root := rootOf(e.canvas()); root == nil || !root.CancelDrag() {
			e.finder.shown = false
			e.move(b.Caret, false)
		}
	case fyne.KeyF3:
		e.FindNext(shift)
	default:
		if IsFunctionKey(key) {
			e.dismiss()
			e.Commit()
			if onKey := e.canvas().OnTypedKey(); (e.OnKey == nil || !e.OnKey(key)) && onKey != nil {
				onKey(event)
				e.releaseIfHidden()
			}
		}
	}
}

// travel moves the caret, if a key does that.
func (e *Editor) travel(key fyne.KeyName, extend bool) bool {
	b := e.Buffer
	page, collapse := max(1, int(e.view.text.H/codeRow)-1), !extend && !b.Selection().Empty()
	switch {
	case key == fyne.KeyLeft && collapse:
		e.move(b.Selection().From, false)
	case key == fyne.KeyRight && collapse:
		e.move(b.Selection().To, false)
	case key == fyne.KeyLeft:
		e.move(b.Left(b.Caret), extend)
	case key == fyne.KeyRight:
		e.move(b.Right(b.Caret), extend)
	case key == fyne.KeyHome:
		e.move(b.Home(b.Caret), extend)
	case key == fyne.KeyEnd:
		e.move(b.End(b.Caret.Line), extend)
	case key == fyne.KeyUp:
		e.moveLines(-1, extend)
	case key == fyne.KeyDown:
		e.moveLines(1, extend)
	case key == fyne.KeyPageUp:
		e.scroll.Y -= float32(page) * codeRow
		e.moveLines(-page, extend)
	case key == fyne.KeyPageDown:
		e.scroll.Y += float32(page) * codeRow
		e.moveLines(page, extend)
	default:
		return false
	}
	return true
}

func (e *Editor) moveLines(by int, extend bool) {
	b, column := e.Buffer, e.column
	if column < 0 {
		column = xOf(b.Line(b.Caret.Line), b.Caret.Byte)
	}
	switch line := b.Caret.Line + by; {
	case line < 0:
		e.move(code.Pos{}, extend)
	case line >= b.Lines():
		e.move(b.All().To, extend)
	default:
		e.move(code.Pos{Line: line, Byte: byteAt(b.Line(line), column)}, extend)
	}
	e.column = column
}

// TypedShortcut is for Fyne. Those that are not about the text go on to the window.
func (e *Editor) TypedShortcut(s fyne.Shortcut) {
	switch s := s.(type) {
	case *fyne.ShortcutCut:
		e.Cut()
		return
	case *fyne.ShortcutCopy:
		e.Copy()
		return
	case *fyne.ShortcutPaste:
		e.Paste()
		return
	case *fyne.ShortcutSelectAll:
		e.SelectAll()
		return
	case *desktop.CustomShortcut:
		if e.chord(s.KeyName, s.Modifier&^fyne.KeyModifierShift, s.Modifier&fyne.KeyModifierShift != 0) {
			return
		}
	}
	e.dismiss()
	e.Commit()
	e.run = 0
	if window, ok := e.canvas().(fyne.Shortcutable); ok {
		window.TypedShortcut(s)
		e.releaseIfHidden()
	}
}

// chord does what a key with Ctrl, Alt or Cmd does to the text, and reports whether there is such a thing.
func (e *Editor) chord(key fyne.KeyName, modifier fyne.KeyModifier, shift bool) bool {
	b, mac := e.Buffer, runtime.GOOS == "darwin"
	command, alt := modifier == fyne.KeyModifierShortcutDefault, modifier == fyne.KeyModifierAlt
	words := command && !mac || alt && mac
	switch {
	case words && key == fyne.KeyLeft:
		e.move(b.WordLeft(b.Caret), shift)
	case words && key == fyne.KeyRight:
		e.move(b.WordRight(b.Caret), shift)
	case words && key == fyne.KeyBackspace:
		e.Do("Delete", func() { b.Erase(b.WordLeft(b.Caret)) })
	case words && key == fyne.KeyDelete:
		e.Do("Delete", func() { b.Erase(b.WordRight(b.Caret)) })
	case alt && key == fyne.KeyUp:
		e.Do("Move lines", func() { b.MoveLines(-1) })
	case alt && key == fyne.KeyDown:
		e.Do("Move lines", func() { b.MoveLines(1) })
	case modifier == fyne.KeyModifierControl && key == fyne.KeySpace:
		e.Suggest()
	case !command:
		return false
	case key == fyne.KeyLeft:
		e.travel(fyne.KeyHome, shift)
	case key == fyne.KeyRight:
		e.travel(fyne.KeyEnd, shift)
	case key == fyne.KeyHome, key == fyne.KeyUp && mac:
		e.move(code.Pos{}, shift)
	case key == fyne.KeyEnd, key == fyne.KeyDown && mac:
		e.move(b.All().To, shift)
	case key == fyne.KeySlash:
		e.ToggleComment()
	case shift:
		return false
	case key == fyne.KeyD:
		e.Do("Duplicate lines", b.Duplicate)
	case key == fyne.KeyF || key == fyne.KeyH:
		e.Find(key == fyne.KeyH)
	case key == fyne.KeyG:
		e.AskLine()
	default:
		return false
	}
	return true
}

// ToggleComment makes comments of the selected lines, or code of them again.
func (e *Editor) ToggleComment() { e.Do("Comment", e.Buffer.ToggleComment) }

// Copy copies the selection, or else the line.
func (e *Editor) Copy() { fyne.CurrentApp().Clipboard().SetContent(e.Buffer.Slice(e.Buffer.Clip())) }

// Cut cuts the selection, or else the line.
func (e *Editor) Cut() {
	e.Copy()
	e.Do("Cut", func() { e.Buffer.Replace(e.Buffer.Clip(), "") })
}

// Paste puts the clipboard's text in place of the selection.
func (e *Editor) Paste() {
	if text := fyne.CurrentApp().Clipboard().Content(); text != "" {
		e.Do("Paste", func() { e.Buffer.Insert(text) })
	}
}

// SelectAll selects the whole text, and does not scroll.
func (e *Editor) SelectAll() {
	e.Buffer.Select(e.Buffer.All())
	e.run = 0
	e.dismiss()
	e.Refresh()
}

// Ask is AskText, after which the keyboard comes back to the editor.
func (e *Editor) Ask(title, message, verb, text string, accept func(string) error) {
	e.dismiss()
	e.Edit()
	AskText(e.canvas(), title, message, verb, text, accept)
}

// AskLine asks which line to go to.
func (e *Editor) AskLine() {
	e.Ask("Go to line", fmt.Sprintf("From 1 to %d.", e.Buffer.Lines()), "Go", strconv.Itoa(e.Buffer.Caret.Line+1), func(typed string) error {
		line, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil {
			return errors.New("type the number of a line")
		}
		e.GoTo(line, 1)
		call(e.OnMove)
		return nil
	})
}

func (e *Editor) showMenu(at fyne.Position, line int) {
	item := func(label, key string, changes bool, do func()) MenuItem {
		return MenuItem{Key: strings.ToLower(label), Label: label, Shortcut: OwnKeys(key), Disabled: changes && e.ReadOnly, Do: do}
	}
	items := []MenuItem{item("Cut", "Ctrl+X", true, e.Cut), item("Copy", "Ctrl+C", false, e.Copy), item("Paste", "Ctrl+V", true, e.Paste),
		item("Select all", "Ctrl+A", false, e.SelectAll)}
	if e.Menu != nil {
		items = e.Menu(line, items)
	}
	ShowMenu(e, at, items)
}
