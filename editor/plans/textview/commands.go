package textview

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Commands lists what can be done to the text. They are usable while it is in sight.
func (v *View) Commands() []core.Command {
	e := v.editor
	writable := func() bool { return v.inSight() && !e.ReadOnly }
	command := func(id string, group int, name, key string, enabled func() bool, run func() error) core.Command {
		return core.Command{ID: "text." + id, Menu: "Script", Group: 5 + group, Name: name, Keys: strings.Fields(key), Enabled: enabled, Run: func() error {
			v.Edit()
			defer e.Commit()
			return run()
		}}
	}
	return []core.Command{
		command("find", 0, "Find…", "Ctrl+F", v.inSight, core.Surely(func() { e.Find(false) })),
		command("next", 0, "Find next", "F3", v.inSight, core.Surely(func() { e.FindNext(false) })),
		command("previous", 0, "Find previous", "", v.inSight, core.Surely(func() { e.FindNext(true) })),
		command("replace", 0, "Replace…", "Ctrl+H", writable, core.Surely(func() { e.Find(true) })),
		command("line", 1, "Go to line…", "Ctrl+G", v.inSight, core.Surely(e.AskLine)),
		command("definition", 1, "Go to definition", "F12", v.inSight, v.goToDefinition),
		command("problem", 1, "Go to the next problem", "F4", v.inSight, core.Surely(v.nextProblem)),
		command("complete", 2, "Complete the word", "Ctrl+Space", writable, core.Surely(e.Suggest)),
		command("rename", 2, "Rename this name…", "F2", writable, core.Surely(v.askName)),
		command("comment", 2, "Comment or uncomment", "Ctrl+/", writable, core.Surely(e.ToggleComment)),
		command("format", 2, "Format the script", "Ctrl+Shift+F", func() bool { return writable() && document.IsAct(v.path) }, v.format),
	}
}

func (v *View) inSight() bool { return v.path != "" && v.editor.InSight() }

func (v *View) menu(line int, usual []ui.MenuItem) []ui.MenuItem {
	var first []ui.MenuItem
	if v.editor.Commit(); v.MenuStart != nil {
		first = v.MenuStart(line)
	}
	return slices.Concat(first, usual, workspace.Menu(v.core, "", "text.definition", "text.rename", "text.comment", "text.format", "", "text.find", "text.replace"))
}

// things makes the Edit menu be about the text, when that is where the user was.
func (v *View) things() core.Things {
	e := v.editor
	edit := func(name string, change func()) error {
		if e.ReadOnly {
			return errors.New("the library cannot be changed; copy the script into the project first")
		}
		e.Do(name, change)
		e.Commit()
		v.Edit()
		return nil
	}
	return core.Things{
		Applies:   func() bool { return v.path != "" && e.InHand() && v.inSight() },
		Copy:      func() (string, error) { return e.Buffer.Slice(e.Buffer.Clip()), nil },
		Paste:     func(text string) error { return edit("Paste", func() { e.Buffer.Insert(text) }) },
		Delete:    func() error { return edit("Delete", func() { e.Buffer.Replace(e.Buffer.Clip(), "") }) },
		Duplicate: func() error { return edit("Duplicate lines", e.Buffer.Duplicate) },
	}
}

func (v *View) goToDefinition() error {
	switch meaning, known := v.look(v.editor.Buffer.Caret); {
	case !known:
		v.say("Put the caret on a name to go to its definition.")
	case meaning.Title == "":
		v.say("Nothing defines " + meaning.Name + ".")
	case meaning.Definition.Line == 0:
		v.say(strings.TrimSpace(meaning.Title + " is built in. " + meaning.Help))
	case meaning.Definition.File == v.path:
		v.GoTo(meaning.Definition)
		v.moved()
	default:
		source := v.core.Locate(meaning.Definition)
		if source.Selection.Kind != core.Text {
			v.editor.Release()
		}
		v.core.Reveal(source)
	}
	return nil
}

func (v *View) nextProblem() {
	var places []diag.Place
	for _, p := range v.core.Problems() {
		if p.Place.File == v.path {
			places = append(places, p.Place)
		}
	}
	if len(places) == 0 {
		v.say("This script has no problems.")
		return
	}
	b := v.editor.Buffer
	slices.SortFunc(places, func(p, q diag.Place) int { return b.At(p.Line, p.Column).Compare(b.At(q.Line, q.Column)) })
	v.GoTo(places[max(0, slices.IndexFunc(places, func(p diag.Place) bool { return b.At(p.Line, p.Column).Compare(b.Caret) > 0 }))])
	v.moved()
}

func (v *View) askName() {
	meaning, known := v.look(v.editor.Buffer.Caret)
	switch {
	case !known || meaning.Kind == assist.Keyword:
		v.say("Put the caret on a task, goal, belief, entity or variable to rename it.")
		return
	case meaning.Kind <= assist.Function:
		v.say(meaning.Name + " is built in, and cannot be renamed.")
		return
	}
	reach := "Every use in the project changes too."
	if meaning.Kind == assist.Variable {
		reach = "Every use in this declaration changes too."
	}
	v.editor.Ask(fmt.Sprintf("Rename the %s %s", meaning.Kind, meaning.Name), reach, "Rename", meaning.Name, func(name string) error {
		return v.rename(meaning.Symbol, name)
	})
}

func (v *View) rename(s assist.Symbol, name string) error {
	b := v.editor.Buffer
	line, column := b.Caret.Line+1, b.Column(b.Word(b.Caret).From)
	err := v.core.Edit("Rename "+s.Name, func(ch *document.Change) error {
		if s.Kind == assist.Entity {
			return ch.RenameEntity(v.core.SceneName, s.Name, strings.TrimSpace(name))
		}
		return assist.Rename(ch, s, name)
	})
	if err == nil {
		v.editor.GoTo(line, column)
		v.status.Refresh()
	}
	return err
}

func (v *View) format() error {
	b := v.editor.Buffer
	formatted, problems := syntax.Format(b.Text(), diag.Place{File: v.path})
	if problems.HasErrors() {
		v.nextProblem()
		v.say("It cannot be formatted until its errors are mended.")
		return nil
	}
	v.editor.Do("Format", func() { b.Rewrite(formatted) })
	return nil
}
