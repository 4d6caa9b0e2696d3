package keyframes

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// choose opens a list that narrows to the rows that hold the words typed. Each row's Key is what it stands for.
func choose(on fyne.Canvas, title string, all []ui.Row, chosen func(key string)) {
	find := func(typed string) ([]ui.Row, int) {
		found := slices.DeleteFunc(slices.Clone(all), func(row ui.Row) bool {
			return slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(word string) bool {
				return !strings.Contains(strings.ToLower(row.Text+" "+row.Note), word)
			})
		})
		return found, max(0, slices.IndexFunc(found, func(row ui.Row) bool { return strings.EqualFold(row.Text, typed) || typed == "" && row.Selected }))
	}
	ui.SearchList{Name: "choose", Title: title, Hint: "Search", Find: find, OnChoose: chosen,
		Empty: "Nothing has those words. Drop a model or a motion file on the window to add it."}.Open(on)
}
