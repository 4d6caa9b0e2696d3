package editor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
)

// sentence gives a capital and a full stop to a message, which comes with neither.
func sentence(text string) string {
	letters := []rune(strings.TrimSpace(text))
	if len(letters) == 0 {
		return ""
	}
	// A file's name keeps its spelling.
	if first, _, _ := strings.Cut(string(letters), " "); !strings.ContainsAny(first, "./_") {
		letters[0] = unicode.ToUpper(letters[0])
	}
	if !strings.ContainsRune(".?!", letters[len(letters)-1]) {
		letters = append(letters, '.')
	}
	return string(letters)
}

// explain words an error for a dialog: where, what, and what would mend it, each on a line.
func explain(err error) string {
	var paragraphs []string
	for _, d := range diag.From(err, "") {
		what, remedy := d.Message, d.Suggestion
		if cut := strings.LastIndex(what, "; "); remedy == "" && cut >= 0 {
			what, remedy = what[:cut], what[cut+2:]
		}
		paragraphs = append(paragraphs, strings.TrimSpace(d.Place.String()+"\n"+sentence(what)+"\n"+sentence(remedy)))
	}
	return cmp.Or(strings.Join(paragraphs, "\n\n"), err.Error())
}

func (s *studio) fail(title string, err error) {
	s.root.CancelDrag()
	ui.Tell(s.window.Canvas(), ui.IconError, title, explain(err))
}

func (s *studio) ask(question string, why error, verb string, yes func()) {
	s.confirm(question, explain(why), verb, yes)
}

func (s *studio) confirm(question, details, verb string, yes func()) {
	d := ui.NewDialog(question, details, ui.Answer{Label: verb, Do: yes}, ui.Answer{Label: "Cancel"})
	d.Icon = ui.IconWarning
	d.Open(s.window.Canvas())
}

func (s *studio) choose(question, details string, answers ...core.Answer) {
	s.root.CancelDrag()
	buttons := make([]ui.Answer, len(answers))
	for i, a := range answers {
		buttons[i] = ui.Answer{Label: a.Label, Do: a.Do}
	}
	d := ui.NewDialog(question, details, buttons...)
	d.Icon, d.Width = ui.IconWarning, 520
	d.Open(s.window.Canvas())
}

// pickRow shows rows that can be searched, and gives the index of the one chosen.
func (s *studio) pickRow(list ui.SearchList, rows []ui.Row, chosen func(int)) {
	for i := range rows {
		rows[i].Key = strconv.Itoa(i)
	}
	list.Find = ui.Among(rows)
	list.OnChoose = func(key string) { chosen(slices.IndexFunc(rows, func(r ui.Row) bool { return r.Key == key })) }
	list.Open(s.window.Canvas())
}
