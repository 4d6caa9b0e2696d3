package debugger

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/assist"
	"troupe/editor/code"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// ConsoleID is the ID of the console's tab.
const ConsoleID = "console"

// Console is the tab that runs a statement or a query as any character, or as the world.
type Console struct {
	ui.Surface
	transcript
	who   string
	as    *ui.Button
	field *ui.Field
	list  *ui.List
}

// NewConsole makes a console, which turns to each character that is selected.
func NewConsole(c *core.Core) *Console {
	k := &Console{transcript: transcript{core: c, heard: -1}, field: ui.NewField("console-line", "A statement or a query. Up recalls one; Ctrl+Space completes.")}
	k.list = ui.NewList("console", func() int { return len(k.entries) }, k.row)
	k.list.Mono, k.list.Follow, k.list.RowHeight = true, true, 20
	k.list.Empty = "Type a query, such as sees(?who) or position(self), or a statement, such as believe tired or walk_to(gate). It changes only the play, never the project."
	k.list.OnChoose = func(i int) {
		if line := k.entries[i].line; line != "" {
			k.put(line)
			k.Edit()
		}
	}
	k.as = ui.NewButton("console-as", "", ui.Raised, k.chooseWho)
	k.as.Icon, k.as.Tip = ui.IconDown, "Who runs the line"
	k.field.TextStyle.Monospace, k.field.OnKey = true, k.key
	k.Init(k, func(p *ui.Painter) {
		r := p.Bounds
		line := r.CutBottom(ui.FieldHeight+10).Inset(ui.Margin, 5)
		p.Place(line.CutLeft(min(k.as.Width(), 180)), k.as)
		line.CutLeft(6)
		p.Place(line, k.field)
		p.Place(r, k.list)
	})
	k.turnTo(theWorld)
	c.Listen(core.Opened, func() { k.turnTo(theWorld) })
	c.Listen(core.SelectionChanged, func() {
		if who := c.Selection().Entity; who != k.who && slices.Contains(k.cast(), who) {
			k.turnTo(who)
		}
	})
	c.Listen(core.Logged, func() {
		if k.listen() {
			k.list.Refresh()
		}
	})
	return k
}

// Tab returns the console as a page of a panel.
func (k *Console) Tab() ui.Tab {
	tab := ui.NewTab(ConsoleID, "Console", k)
	tab.Switches = []*ui.Button{ui.NewButton("console-clear", "Clear", ui.Raised, func() {
		k.entries = nil
		k.list.Refresh()
	})}
	return tab
}

// Edit gives the console the keyboard.
func (k *Console) Edit() { k.field.Edit() }

func (k *Console) row(i int) ui.Row {
	e, colours := k.entries[i], ui.Colours()
	row := ui.Row{Key: fmt.Sprint(i), Lead: " ", Text: e.text}
	switch e.kind {
	case typedEntry:
		row.Lead, row.Ink = Clock(e.time), colours.Dim
	case faultEntry:
		row.Lead, row.Ink = "error", colours.Red
	}
	return row
}

// cast names the world and all that can run a line.
func (k *Console) cast() []string {
	names, run := []string{theWorld}, k.core.Watched()
	sc, _ := k.core.Stage()
	for i := range sc.Entities {
		if e := &sc.Entities[i]; e.Name != theWorld && (e.Kind == scene.Character || run != nil && sim.HasMind(run, i)) {
			names = append(names, e.Name)
		}
	}
	return names
}

func (k *Console) turnTo(who string) {
	k.who, k.as.Label = who, who
	at := assist.Where{Entity: who}
	if who == theWorld {
		at.Entity = ""
	}
	wholes := [...]func(*code.Buffer) code.Completion{workspace.Completer(k.core, at, assist.Statements), workspace.Completer(k.core, at, assist.Condition), workspace.Completer(k.core, at, assist.Value)}
	k.field.Complete = func(b *code.Buffer) (all code.Completion) {
		met := map[string]bool{}
		for _, complete := range wholes {
			one := complete(b)
			if len(all.Offers) == 0 {
				all.Typed, all.Eager = one.Typed, one.Eager
			}
			for _, o := range one.Offers {
				if one.Typed == all.Typed && !met[o.Label] {
					met[o.Label], all.Offers = true, append(all.Offers, o)
				}
			}
		}
		return all
	}
	k.as.Refresh()
	k.Refresh()
}

func (k *Console) chooseWho() {
	var options []ui.Option
	for _, name := range k.cast() {
		help := "Queries are answered from what " + name + " believes and remembers."
		if name == theWorld {
			help = "The world knows the truth, and has no body."
		}
		options = append(options, ui.Option{Key: name, Label: name, Help: help, Do: core.Surely(func() {
			k.turnTo(name)
			k.Edit()
		})})
	}
	ui.ShowChooser(k, k.as.Under(k.as.Extent()), ui.Chooser{Hint: "Run as…", Options: func(typed string) []ui.Option { return ui.Matching(options, typed) }})
}

func (k *Console) put(line string) {
	k.field.SetText(line)
	k.field.CursorColumn = len([]rune(line))
	k.field.Refresh()
}

func (k *Console) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		line := k.field.Text
		k.put("")
		k.enter(k.who, line)
		k.list.Reveal(len(k.entries) - 1)
	case fyne.KeyUp:
		k.put(k.recall(1, k.field.Text))
	case fyne.KeyDown:
		k.put(k.recall(-1, k.field.Text))
	default:
		return false
	}
	return true
}
