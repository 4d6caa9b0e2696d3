package blocks

import (
	"errors"
	"path"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/formats/notation"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/script/syntax"
)

var (
	errChanged   = errors.New("the script has changed meanwhile; choose again")
	errNoBlock   = errors.New("no block is selected; click one first")
	errOutside   = errors.New("a step goes inside a task, plan or rule")
	errUnchanged = errors.New("this script cannot be changed as blocks; the note above them says why")
)

func isNative(file string) bool { return strings.EqualFold(path.Ext(file), notation.Act) }

// commit makes an outline the script's text, as one step.
func (g *page) commit(name string, o *outline, selected run, err error) error {
	switch {
	case !g.editable():
		return errUnchanged
	case g.stale():
		return errChanged
	case err != nil:
		return err
	}
	before := g.text
	g.text = o.Source // so that the edit is not read again
	kind, script, _ := document.Identify(g.path)
	lacking := assist.Lacking(func() *assist.Vocabulary { return g.words(-1) }, before, o.Source)
	if err := g.core.Edit(name, func(ch *document.Change) error {
		return errors.Join(ch.PutText(g.path, o.Source), phrase.Supply(g.core, ch, kind, script, lacking))
	}); err != nil {
		g.text = before
		return err
	}
	g.adopt(o, selected)
	if selected.from < selected.to {
		g.unfoldTo(selected.in.blocks[selected.from])
	}
	return nil
}

// put takes the text that a chip's menu has made.
func (g *page) put(source string) error {
	o, err := g.rescued(source)
	return g.commit("Change block", o, run{}, err)
}

func (g *page) rename(word string, h *syntax.Head, name string) error {
	kind := map[string]assist.Kind{"task": assist.Task, "define": assist.Define}[word]
	return g.core.Edit("Rename "+h.Name, func(ch *document.Change) error {
		return assist.Rename(ch, assist.Symbol{Kind: kind, Name: h.Name, Arity: len(h.Params), Place: g.placed(h.Place)}, name)
	})
}

// nearest returns the gap that is closest to one and takes what can stand at the top, or within braces, or both.
func nearest(gap run, top, inner bool) (run, bool) {
	for !inner && gap.in.owner != nil {
		gap = gap.in.owner.in.gap(gap.in.owner.index + 1)
	}
	return gap, top || inner && gap.in.owner != nil
}

// add puts some text in a gap, or in the nearest that takes it.
func (g *page) add(name string, gap run, text string) error {
	top, inner, why := sorts(text)
	gap, fits := nearest(gap, top, inner)
	switch {
	case why != nil:
		return why
	case !fits:
		return errOutside
	}
	o, made, err := g.insert(gap, text)
	return g.commit(name, o, made, err)
}

// next is the gap after the selection, or else the end of the script.
func (g *page) next() run {
	if g.selected.in == nil {
		return g.top.end()
	}
	return g.selected.in.gap(g.selected.to)
}

// append puts some text after the selection. A step that would be outside everything goes at the end of the
// task, plan or rule above, and if there is none, in a new task.
func (g *page) append(name, text string) error {
	if !g.editable() {
		return errUnchanged
	}
	gap := g.next()
	if top, inner, _ := sorts(text); gap.in.owner != nil || top || !inner {
		return g.add(name, gap, text)
	}
	for _, b := range slices.Backward(gap.in.blocks[:gap.from]) {
		if i := slices.IndexFunc(b.parts, func(p part) bool { return p.body != nil }); i >= 0 {
			return g.add(name, b.parts[i].body.end(), text)
		}
	}
	return g.add(name, gap, strings.Replace(g.novelties()[0].Text, "\n", "\n"+unit+indented(text, unit)+"\n", 1))
}

func (g *page) moveTo(gap run) error {
	if r := g.selected; gap.in == r.in && gap.from >= r.from && gap.from <= r.to {
		return nil
	}
	o, moved, err := g.move(g.selected, gap)
	return g.commit("Move block", o, moved, err)
}

// canShift reports whether the selection has a neighbour above (-1) or below (1) to change places with.
func (g *page) canShift(by int) bool {
	r := g.selected
	return g.editable() && r.in != nil && r.from+by >= 0 && r.to+by <= len(r.in.blocks)
}

func (g *page) shift(by int) error {
	if by < 0 {
		return g.moveTo(g.selected.in.gap(g.selected.from - 1))
	}
	return g.moveTo(g.selected.in.gap(g.selected.to + 1))
}

func (g *page) copied() (string, error) {
	if g.selected.in == nil {
		return "", errNoBlock
	}
	return g.written(g.selected) + "\n", nil
}

func (g *page) paste(text string) error {
	if text = tidied(text); text == "" {
		return errors.New("the clipboard holds no blocks; copy some first")
	}
	return g.append("Paste blocks", text)
}

func (g *page) duplicate() error {
	if g.selected.in == nil {
		return errNoBlock
	}
	return g.add("Duplicate block", g.next(), g.written(g.selected))
}

// remove deletes the selection, and selects what takes its place.
func (g *page) remove() error {
	r := g.selected
	if r.in == nil {
		return errNoBlock
	}
	o, err := reread(g.without(r.span()))
	if err != nil {
		return err
	}
	l := o.find(r.in.address())
	after := l.end()
	if n := len(l.blocks); n > 0 {
		after = l.blocks[min(r.from, n-1)].alone()
	}
	return g.commit("Delete block", o, after, nil)
}

// surround puts the selection in the first block of a new statement.
func (g *page) surround(form phrase.Form) error {
	r := g.selected
	text := strings.Replace(form.Text, "{ }", "{\n"+unit+indented(g.written(r), unit)+"\n}", 1)
	o, err := reread(g.without(r.span()))
	if err != nil {
		return err
	}
	o, made, err := o.insert(o.find(r.in.address()).gap(r.from), text)
	return g.commit("Put in "+form.Label, o, made, err)
}

// offered lists the blocks that can be added, with what is usual at a byte filled in.
func (g *page) offered(offset int) []phrase.Candidate {
	steps, _ := g.Steps(offset)
	return append(steps, g.novelties()...)
}

// adding is the menu of what can be put in a gap.
func (g *page) adding(gap run) ui.Chooser {
	o := g.outline
	put := func(text string) func() error {
		return func() error {
			if g.outline != o {
				return errChanged
			}
			return g.add("Add block", gap, text)
		}
	}
	var own []ui.Option
	for _, c := range g.offered(gap.offset()) {
		if top, _, _ := sorts(c.Text); top && (gap.in.owner == nil || c.Group == remarking) {
			own = append(own, ui.Option{Key: c.Key, Label: c.Label, Group: c.Group, Help: c.Help, Mono: true, Do: put(c.Text)})
		}
	}
	if gap.in.owner == nil {
		// Statements are listed first elsewhere; here they are only what a mind begins with.
		i := slices.IndexFunc(own, func(o ui.Option) bool { return o.Group == declaring })
		return phrase.Listing(slices.Concat(own[i:], own[:i])...)()
	}
	menu := g.Stepping(gap.offset(), nil, put)
	steps := menu.Options
	menu.Options = func(typed string) []ui.Option {
		if typed == own[0].Key {
			return own
		}
		return slices.Concat(steps(typed), ui.Matching(own, typed))
	}
	return menu
}

// takeOver makes the script one that can be edited: it converts one in another notation, and copies one of the library's
// for whoever has that.
func (g *page) takeOver() error {
	name := strings.TrimSuffix(path.Base(g.path), path.Ext(g.path))
	open := func(file string) core.Selection {
		return core.Selection{Kind: core.Text, Name: file, Entity: g.core.Selection().Entity}
	}
	if g.library() {
		return g.core.Make("Copy "+name, func(ch *document.Change) (core.Selection, error) {
			made, err := ch.AdoptScript(std.At(g.path).Name, g.Source)
			return open(ch.Path(document.ScriptFile, made)), err
		})
	}
	from := g.path
	return g.core.Make("Convert "+name, func(ch *document.Change) (core.Selection, error) {
		to := strings.TrimSuffix(from, path.Ext(from)) + notation.Act
		if _, there := ch.Bytes(to); there {
			return core.Selection{}, errors.New(to + " is there already; rename one of the two first")
		}
		ch.Remove(from)
		return open(to), ch.PutText(to, g.Source)
	})
}
