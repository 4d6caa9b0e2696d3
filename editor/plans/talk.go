package plans

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/plans/internal/talk"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/diag"
)

// talker is the pane that shows the open script's replies as a tree, and the selected one as a form.
type talker struct {
	*desk
	talk       *talk.Talk // nil if the script cannot be read
	file, text string     // that it was read from
	selected   int        // among the talk's replies, or -1
	offered    []diag.Place
	shown      func()
	form       *ui.Form
}

func (t *talker) reread() {
	text := t.Snapshot().Text(t.path)
	if t.file == t.path && t.text == text && t.talk != nil {
		return
	}
	if t.file != t.path {
		t.selected = -1
	}
	if t.file, t.text, t.talk = t.path, text, nil; t.script() != nil && t.editable() {
		t.talk, _ = talk.Read(t.path, text)
	}
}

func (t *talker) rows() []talk.Row {
	if t.talk == nil {
		return nil
	}
	return t.talk.Rows
}

func (t *talker) reply() *talk.Reply {
	if t.talk == nil || t.selected < 0 || t.selected >= len(t.talk.Replies) {
		return nil
	}
	return t.talk.Replies[t.selected]
}

// change makes one step of an edit to the selected reply, as that is when the user asks.
func (t *talker) change(name string, edit func(*talk.Talk, *talk.Reply) (talk.Edit, error)) error {
	if t.reread(); t.talk == nil || t.reply() == nil && len(t.talk.Replies) > 0 {
		return errors.New("the script has changed meanwhile; choose the reply again")
	}
	made, err := edit(t.talk, t.reply())
	if err != nil {
		return err
	}
	now, problems := talk.Read(t.path, made.Source)
	if now == nil {
		return phrase.Refusal(problems)
	}
	if err := t.Edit(name, func(ch *document.Change) error { return ch.PutText(t.path, made.Source) }); err != nil {
		return err
	}
	t.selected = slices.IndexFunc(now.Replies, func(r *talk.Reply) bool { return r.Span.Start == made.At })
	t.shown()
	return nil
}

func (t *talker) action(label, name string, edit func(*talk.Talk, *talk.Reply) talk.Edit) ui.Action {
	return ui.Action{Label: label, Do: func() error {
		t.Flush()
		had := 0
		err := t.change(name, func(k *talk.Talk, r *talk.Reply) (talk.Edit, error) {
			had = len(k.Replies)
			return edit(k, r), nil
		})
		if err == nil && len(t.talk.Replies) > had {
			t.form.Edit("talk/words", 0, 0)
		}
		return err
	}}
}

func (t *talker) moving(label string, by int) ui.Action {
	return t.action(label, "Move reply", func(k *talk.Talk, r *talk.Reply) talk.Edit { return k.Move(r, by) })
}

func (t *talker) actions(r *talk.Reply) (adding, others []ui.Action) {
	adding = []ui.Action{t.action("Add a reply", "Add reply", (*talk.Talk).Add), t.action("Add a follow-up", "Add reply", (*talk.Talk).AddUnder)}
	if r.CanMove(-1) {
		others = append(others, t.moving("Move up", -1))
	}
	if r.CanMove(1) {
		others = append(others, t.moving("Move down", 1))
	}
	return adding, append(others, t.action("Delete", "Delete reply", (*talk.Talk).Delete))
}

func (t *talker) properties() []ui.Property {
	note := func(text string) []ui.Property { return []ui.Property{{ID: "talk/note", Control: ui.Note, Text: text}} }
	r := t.reply()
	switch {
	case t.script() == nil || !t.editable():
		return note("Open one of the project's own .act scripts, to see its talk.")
	case t.talk == nil:
		return note("The script has a mistake. Mend it in the text, and its talk is shown here.")
	case len(t.talk.Replies) == 0:
		begin := t.action("Start a talk", "Add talk", func(k *talk.Talk, _ *talk.Reply) talk.Edit { return k.Begin() })
		return append(note("This script asks the user nothing. A talk is a task: call it from another, or make it a character's goal."),
			ui.Property{ID: "talk/add", Control: ui.Buttons, Actions: []ui.Action{begin}})
	case r == nil:
		return note("Select a reply to change it, or drag it to another place among its fellows. During play, those on offer are green.")
	}
	setting := func(edit func(*talk.Talk, *talk.Reply, string) (talk.Edit, error)) func(string) error {
		return func(typed string) error {
			return t.change("Change reply", func(k *talk.Talk, r *talk.Reply) (talk.Edit, error) { return edit(k, r, typed) })
		}
	}
	said, plain := t.talk.Words(r)
	words := ui.Property{ID: "talk/words", Control: ui.Line, Label: "Reply", Text: said, SetText: setting((*talk.Talk).SetWords)}
	if !plain {
		words.Control = ui.Code
		offer(&words, t.Core, phrase.Value, t.actor())
	}
	when := ui.Property{ID: "talk/when", Control: ui.Code, Label: "When", Text: t.talk.When(r), Placeholder: "always",
		SetText: setting(func(k *talk.Talk, r *talk.Reply, typed string) (talk.Edit, error) {
			return k.SetTerms(r, typed, r.Once)
		})}
	offer(&when, t.Core, phrase.Condition, t.actor())
	once := ui.Property{ID: "talk/once", Control: ui.Check, Text: "Only until it has been chosen", On: r.Once, SetOn: func(on bool) error {
		return t.change("Change reply", func(k *talk.Talk, r *talk.Reply) (talk.Edit, error) { return k.SetTerms(r, k.When(r), on) })
	}}
	steps := ui.Property{ID: "talk/steps", Control: ui.Code, Label: "Then", Text: t.talk.Steps(r), SetText: setting((*talk.Talk).SetSteps)}
	offer(&steps, t.Core, phrase.Line, t.actor())
	adding, others := t.actions(r)
	return []ui.Property{words, when, once, {ID: "talk/add", Control: ui.Buttons, Actions: adding}, {ID: "talk/move", Control: ui.Buttons, Actions: others}, steps}
}

func (t *talker) row(i int) ui.Row {
	r, colours := t.rows()[i], ui.Colours()
	row := ui.Row{Key: fmt.Sprint(i), Text: r.Text, Note: r.Note, Depth: r.Depth, Ink: colours.Dim}
	switch r.Sort {
	case talk.Replying:
		row = ui.Row{Key: r.Text, Text: r.Text, Note: r.Note, Depth: r.Depth, Chip: true, Colour: colours.Accent, Selected: r.Reply == t.reply()}
		if slices.Contains(t.offered, r.Place) {
			row.Ink, row.Chip, row.Icon, row.Colour = colours.Green, false, ui.IconPlay, colours.Green
		}
	case talk.Link:
		row.Icon, row.Colour = ui.IconRight, colours.Dim
	}
	return row
}

func (t *talker) choose(i int) {
	if t.Flush(); i >= len(t.rows()) {
		return
	} else if row := t.rows()[i]; row.Reply != nil {
		t.selected = slices.Index(t.talk.Replies, row.Reply)
	} else {
		t.visit(row.Place)
	}
	t.shown()
}

func (t *talker) list() *ui.List {
	list := ui.NewList("talk", func() int { return len(t.rows()) }, t.row)
	list.RowHeight, list.OnChoose, list.OnOpen = 22, t.choose, func(i int) { t.visit(t.rows()[i].Place) }
	list.OnDrop = func(i, onto int) {
		if from := t.rows()[i].Reply; from != nil && onto >= 0 && t.rows()[onto].Reply != nil {
			if by, same := from.Beside(t.rows()[onto].Reply); same && by != 0 {
				t.choose(i)
				t.Try("Move reply", t.moving("", by).Do())
			}
		}
	}
	list.OnMenu = func(i int, at fyne.Position) {
		if i < 0 || t.rows()[i].Reply == nil {
			return
		}
		place := t.rows()[i].Place
		if t.choose(i); t.reply() == nil {
			return // the row was of a text that has since changed
		}
		items := []ui.MenuItem{{Key: "show", Label: "Show in the script", Do: func() { t.visit(place) }}, {}}
		adding, others := t.actions(t.reply())
		for _, a := range slices.Concat(adding, others) {
			items = append(items, ui.MenuItem{Key: a.Label, Label: a.Label, Do: func() { t.Try(a.Label, a.Do()) }})
		}
		ui.ShowMenu(list, at, items)
	}
	return list
}

func newTalker(d *desk) fyne.CanvasObject {
	form := ui.NewForm()
	t := &talker{desk: d, selected: -1, form: form}
	list, inHand := t.list(), -1
	t.shown = func() {
		t.reread()
		form.Present(fmt.Sprint("talk/", t.path, t.selected), t.properties())
		if at := slices.IndexFunc(t.rows(), func(r talk.Row) bool { return r.Sort == talk.Replying && r.Reply == t.reply() }); at >= 0 && inHand != t.selected {
			list.Reveal(at)
		}
		inHand = t.selected
		list.Refresh()
	}
	d.changed = append(d.changed, t.shown)
	d.Listen(core.Ticked|core.PlayChanged|core.Reshown, func() {
		if now := d.Offered(); d.Workspace() == ID && !slices.Equal(now, t.offered) {
			t.offered = now
			for i, r := range slices.Backward(t.rows()) {
				if r.Sort == talk.Replying && slices.Contains(now, r.Place) {
					list.Reveal(i)
				}
			}
			list.Refresh()
		}
	})
	return ui.NewSurface(func(paint *ui.Painter) {
		r := paint.Bounds
		paint.Place(r.CutRight(min(r.W*0.42, 440)), form)
		paint.Fill(r.CutRight(1), paint.Gap, 0)
		paint.Place(r, list)
	})
}
