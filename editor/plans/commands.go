package plans

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/plans/internal/outline"
	"troupe/editor/workspace"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/diag"
)

// skeletons are what each sort of item starts as, with %s for its name.
var skeletons = []struct {
	sort outline.Sort
	text string
}{
	{outline.Task, "task %s() {\n}\n"},
	{outline.Plan, "plan %s for perform new_goal() {\n}\n"},
	{outline.Rule, "rule %s when true {\n}\n"},
	{outline.Definition, "define %s() = true\n"},
}

var newCommands = []string{"add.task", "add.plan", "add.rule", "add.definition", "", "add.script"}

// current brings the outline up to date, which a command must before it changes text by the outline's places.
func (d *desk) current() {
	if d.readAt != d.Snapshot() {
		d.follow()
	}
}

// editable reports whether the open script is the project's own, in Troupe's language.
func (d *desk) editable() bool {
	s := d.script()
	return s != nil && !s.Library && document.IsAct(s.Path)
}

// freeName returns a name like one that no item has.
func (d *desk) freeName(like string) string {
	name := like
	for n := 2; ; n++ {
		taken := func(s *outline.Script) bool {
			return slices.ContainsFunc(s.Items, func(item outline.Item) bool { return item.Name == name })
		}
		if !slices.ContainsFunc(d.scripts, taken) {
			return name
		}
		name = fmt.Sprint(like, "_", n)
	}
}

// add puts a declaration at the end of the open script. If that cannot take it, the selected entity gets a new one.
func (d *desk) add(step, text string) error {
	owner, owned := d.Entity(d.Selection().Entity)
	at := diag.Place{File: d.path, Line: 1, Column: 1}
	err := d.Make(step, func(ch *document.Change) (core.Selection, error) {
		if !d.editable() {
			name, err := d.NewScript(ch, owner.Name)
			if at.File = ch.Path(document.ScriptFile, name); err != nil {
				return core.Selection{}, err
			}
		}
		before := ch.Text(at.File)
		if before != "" {
			before = strings.TrimSuffix(before, "\n") + "\n\n"
		}
		made := core.OfFile(at.File)
		if at.Line += strings.Count(before, "\n"); owned {
			made.Entity = owner.Name
		}
		return made, ch.PutText(at.File, before+text)
	})
	if err == nil {
		d.follow()
		d.visit(at)
	}
	return err
}

func symbolOf(item *outline.Item) assist.Symbol {
	kind := map[outline.Sort]assist.Kind{outline.Task: assist.Task, outline.Plan: assist.Plan, outline.Rule: assist.Rule, outline.Definition: assist.Define}
	return assist.Symbol{Kind: kind[item.Sort], Name: item.Name, Arity: len(item.Params), Place: item.Place}
}

func (d *desk) renameItem(item *outline.Item, name string) error {
	err := d.Edit("Rename "+item.Name, func(ch *document.Change) error { return assist.Rename(ch, symbolOf(item), strings.TrimSpace(name)) })
	d.current()
	return err
}

func (d *desk) itemText() string {
	text, span := d.Snapshot().Text(d.path), d.item().Span
	if d.script().Library {
		text = std.At(d.path).Text.Source
	}
	return text[span.Start:span.End]
}

func (d *desk) duplicateItem() error {
	item := d.item()
	word, rest, _ := strings.Cut(d.itemText(), " ")
	return d.add("Duplicate "+item.Name, word+" "+strings.Replace(rest, item.Name, d.freeName(item.Name), 1)+"\n")
}

func (d *desk) deleteItem() error {
	item, path := d.item(), d.path
	// Its span is found again, since it may have been renamed.
	remove := func(ch *document.Change) error {
		text := ch.Text(path)
		gone := outline.Read("", path, text).At(item.Place.Line)
		if gone == nil {
			return errors.New("it is no longer there")
		}
		return ch.PutText(path, text[:gone.Span.Start]+strings.TrimLeft(text[gone.Span.End:], "\n"))
	}
	uses := d.Snapshot().Mentions(item.Name, func(ch *document.Change) error { return assist.Rename(ch, symbolOf(item), d.freeName(item.Name)) }, remove)
	return d.AfterWarning(item.Name, uses, func() error {
		defer d.current()
		return d.Edit("Delete "+item.Name, remove)
	})
}

// give makes an entity have a script, or not. The world is "".
func (d *desk) give(script, entity string, has bool) error {
	switched := func(scripts []string) []string {
		if scripts = slices.DeleteFunc(slices.Clone(scripts), func(name string) bool { return name == script }); has {
			return append(scripts, script)
		}
		return scripts
	}
	step := fmt.Sprintf(map[bool]string{true: "Give %s to %s", false: "Take %s from %s"}[has], script, core.Selection{Kind: core.Entity, Entity: entity})
	if entity == "" {
		step += "the world"
	}
	e, _ := d.Entity(entity)
	return d.Edit(step, func(ch *document.Change) error {
		if entity == "" {
			return ch.EditScene(d.SceneName, func(s *document.Scene) { s.Scripts = workspace.OrNil(switched(s.Scripts)) })
		}
		return ch.EditEntity(d.SceneName, entity, func(own *document.Entity) {
			// An empty list must stay written, or a template's would show through.
			if own.Scripts = switched(e.Scripts); own.Like == "" {
				own.Scripts = workspace.OrNil(own.Scripts)
			}
		})
	})
}

func (d *desk) selectedHas() bool {
	return slices.Contains(d.scriptsOf(d.Selection().Entity), d.script())
}

func (d *desk) copyLibrary() error {
	script, who := std.At(d.path), d.Selection().Entity
	return d.Make("Copy "+script.Name, func(ch *document.Change) (core.Selection, error) {
		name, err := ch.AdoptScript(script.Name, script.Text.Source)
		made := core.OfFile(ch.Path(document.ScriptFile, name))
		made.Entity = who
		return made, err
	})
}

func (d *desk) commands() (commands []core.Command) {
	for _, s := range skeletons {
		commands = append(commands, core.Command{ID: "add." + string(s.sort), Menu: "Script", Name: "New " + string(s.sort), Run: func() error {
			d.read()
			err := d.add("Add "+string(s.sort), fmt.Sprintf(s.text, d.freeName("new_"+string(s.sort))))
			if item := d.item(); err == nil && item != nil { // its name is typed next, as a new mode's is
				d.Show(core.Source{Selection: d.Selection(), Place: item.Place, Field: "item"})
			}
			return err
		}})
	}
	inFront := func(also func() bool) func() bool {
		return func() bool { return d.Workspace() == ID && d.script() != nil && also() }
	}
	onItem := func(id, verb string, run func() error) core.Command {
		return core.Command{ID: id, Menu: "Script", Group: 1, Name: verb + " this declaration", Label: func() string {
			if item := d.item(); item != nil {
				return fmt.Sprint(verb, " the ", item.Sort, " ", item.Name)
			}
			return verb + " this declaration"
		}, Enabled: inFront(func() bool { return d.editable() && d.item() != nil }), Run: func() error {
			if d.current(); d.item() == nil {
				return nil
			}
			return run()
		}}
	}
	return append(commands,
		core.Command{ID: "try", Menu: "Script", Group: 1, Name: "Try it", Keys: []string{"F6"}, Enabled: inFront(d.canTry), Run: d.try},
		onItem("item.rename", "Rename", core.Surely(func() { d.Show(core.Source{Selection: d.Selection(), Field: "item"}) })),
		onItem("item.duplicate", "Duplicate", d.duplicateItem),
		onItem("item.delete", "Delete", d.deleteItem),
		core.Command{ID: "script.give", Menu: "Script", Group: 2, Name: "The selected entity has this script", Checked: d.selectedHas,
			Label: func() string {
				if who := d.Selection().Entity; who != "" {
					return who + " has this script"
				}
				return "The selected entity has this script"
			},
			Enabled: inFront(func() bool { return d.Selection().Entity != "" }),
			Run:     func() error { return d.give(d.script().Name, d.Selection().Entity, !d.selectedHas()) }},
		core.Command{ID: "script.copy", Menu: "Script", Group: 2, Name: "Copy the library script into the project",
			Enabled: inFront(func() bool { return d.script().Library }), Run: d.copyLibrary},
	)
}
