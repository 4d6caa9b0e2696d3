package keyframes

import "troupe/editor/ui"

// choose opens a list that narrows to the rows that hold the words typed. Each row's Key is what it stands for.
func choose(title string, all []ui.Row, chosen func(key string)) {
	ui.SearchList{Name: "choose", Title: title, Hint: "Search", Find: ui.Among(all), OnChoose: chosen,
		Empty: "Nothing has those words. Drop a model or a motion file on the window to add it."}.Open(ui.Window())
}
