package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// SearchList is a dialog with a list that narrows as the user types, and is worked with the arrow keys and Enter.
type SearchList struct {
	Name               string // of the list; its field is Name-search
	Title, Hint, Empty string
	Find               func(typed string) (rows []Row, current int)
	OnChoose           func(key string)
}

// Among is a Find that keeps the rows that hold every word typed. It begins on the one that is Selected.
func Among(all []Row) func(typed string) ([]Row, int) {
	return func(typed string) ([]Row, int) {
		found := slices.DeleteFunc(slices.Clone(all), func(row Row) bool {
			return slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(word string) bool {
				return !strings.Contains(strings.ToLower(row.Text+" "+row.Note), word)
			})
		})
		return found, max(0, slices.IndexFunc(found, func(row Row) bool { return strings.EqualFold(row.Text, typed) || typed == "" && row.Selected }))
	}
}

// Open shows the dialog, with the keyboard in its field.
func (s SearchList) Open(on fyne.Canvas) {
	var found []Row
	var current int
	dialog, field := NewDialog(s.Title, ""), NewField(s.Name+"-search", s.Hint)
	list := NewList(s.Name, func() int { return len(found) }, func(i int) Row {
		row := found[i]
		row.Selected = i == current
		return row
	})
	list.Empty = s.Empty
	list.OnChoose = func(i int) {
		dialog.Close()
		s.OnChoose(found[i].Key)
	}
	field.OnChanged = func(typed string) {
		found, current = s.Find(typed)
		list.Reveal(current)
	}
	field.OnKey = func(key fyne.KeyName) bool {
		switch {
		case len(found) == 0:
			return false
		case IsEnter(key):
			list.OnChoose(current)
			return true
		case key == fyne.KeyDown:
			current = (current + 1) % len(found)
		case key == fyne.KeyUp:
			current = (current + len(found) - 1) % len(found)
		default:
			return false
		}
		list.Reveal(current)
		return true
	}
	dialog.BodyHeight = 360
	dialog.Body = NewSurface(func(p *Painter) {
		r := p.Bounds
		p.Place(r.CutTop(FieldHeight), field)
		r.CutTop(6)
		p.Place(r, list)
	})
	dialog.Open(on)
	field.OnChanged("")
	field.Edit()
}
