package keyframes

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// choose opens a list that narrows to the rows that hold the words typed. Each row's Key is what it stands for.
func choose(on fyne.Canvas, title string, all []ui.Row, chosen func(key string)) {
	var found []ui.Row
	var current int
	dialog := ui.NewDialog(title, "")
	field := ui.NewField("choose-search", "Search")
	list := ui.NewList("choose", func() int { return len(found) }, func(i int) ui.Row {
		row := found[i]
		row.Selected = i == current
		return row
	})
	list.Empty = "Nothing has those words. Drop a model or a motion file on the window to add it."
	list.OnChoose = func(i int) {
		dialog.Close()
		chosen(found[i].Key)
	}
	field.OnChanged = func(typed string) {
		found = slices.DeleteFunc(slices.Clone(all), func(row ui.Row) bool {
			return slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(word string) bool {
				return !strings.Contains(strings.ToLower(row.Text+" "+row.Note), word)
			})
		})
		current = max(0, slices.IndexFunc(found, func(row ui.Row) bool { return strings.EqualFold(row.Text, typed) || typed == "" && row.Selected }))
		list.Reveal(current)
	}
	field.OnKey = func(key fyne.KeyName) bool {
		switch {
		case len(found) == 0:
			return false
		case key == fyne.KeyReturn || key == fyne.KeyEnter:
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
	dialog.BodyHeight = 380
	dialog.Body = ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Place(r.CutTop(ui.FieldHeight), field)
		r.CutTop(6)
		p.Place(r, list)
	})
	dialog.Open(on)
	field.OnChanged("")
	field.Edit()
}
