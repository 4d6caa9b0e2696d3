package blocks

import (
	"sort"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/formats/notation"
	"troupe/projects/std"
	"troupe/runtime/diag"
)

// page is a script as rows of blocks, with what the user has selected and folded. It needs no window.
type page struct {
	core *core.Core
	path string
	text string // of the file, when it was last read

	*outline                  // nil if the file has not parsed since it was opened
	broken   *diag.Diagnostic // why the outline is not of the text as it is
	rows     []row
	selected run          // its list is nil if nothing is
	folded   map[int]bool // by where each block starts
	changed  func()       // after the rows or the selection have
}

// row is one part of a block, or else the end of a list, where a step can be added.
type row struct {
	block *block
	part  int
	ends  *list
	depth int
	start int // the byte at which it begins
}

func newPage(c *core.Core) *page {
	return &page{core: c, folded: map[int]bool{}, changed: func() {}}
}

func (g *page) library() bool { return std.At(g.path) != nil }

// foreign reports whether the script is in another notation, so that the blocks are those of a conversion.
func (g *page) foreign() bool { return g.path != "" && !isNative(g.path) }

func (g *page) editable() bool {
	return g.outline != nil && g.broken == nil && !g.library() && !g.foreign()
}

func (g *page) current() string { return assist.Text(g.core.Snapshot(), g.path) }

func (g *page) open(path string) {
	g.path, g.outline, g.broken, g.rows, g.selected, g.folded = path, nil, nil, nil, run{}, map[int]bool{}
	if path == "" {
		g.text = ""
		g.changed()
		return
	}
	g.load()
}

func (g *page) stale() bool { return g.path != "" && g.current() != g.text }

func (g *page) load() {
	g.text, g.broken = g.current(), nil
	source, problems := g.text, diag.List(nil)
	if g.foreign() {
		source, problems = notation.Convert(g.path, g.text)
	}
	var o *outline
	if !problems.HasErrors() {
		o, problems = read(source)
	}
	if o != nil {
		g.adopt(o, run{})
		return
	}
	for _, p := range problems {
		if p.Place.File = g.path; p.Severity == diag.Error && g.broken == nil {
			g.broken = &p
		}
	}
	g.changed()
}

// adopt shows an outline, and selects some of its blocks. Folds follow their blocks, as the selection does if none is given.
func (g *page) adopt(o *outline, selected run) {
	if g.outline != nil {
		start, end := difference(g.Source, o.Source)
		follow := func(at int) *block {
			if at >= end {
				at += len(o.Source) - len(g.Source)
			} else if at > start {
				return nil
			}
			if b := o.at(at); b != nil && b.span.Start == at {
				return b
			}
			return nil
		}
		folded := map[int]bool{}
		for at := range g.folded {
			if b := follow(at); b != nil {
				folded[b.span.Start] = true
			}
		}
		if was := g.selected; selected.in == nil && was.in != nil {
			if b := follow(was.span().Start); b != nil {
				selected = run{b.in, b.index, min(b.index+was.to-was.from, len(b.in.blocks))}
			}
		}
		g.folded = folded
	}
	o.Words, o.EntityAt, o.rename = g.words, g.core.EntityAt, g.rename
	o.Put = func(source string) error {
		if g.outline != o {
			return errChanged
		}
		return g.put(source)
	}
	if g.outline, g.selected = o, selected; selected.from == selected.to {
		g.selected = run{}
	}
	g.arrange()
}

func (g *page) words(offset int) *assist.Vocabulary {
	return assist.New(g.core.Snapshot(), g.core.Compiled(), assist.Where{Script: g.path, Offset: offset})
}

// arrange lists the rows that are not folded away.
func (g *page) arrange() {
	g.rows = g.rows[:0]
	adding := !g.library() && !g.foreign()
	var walk func(l *list, depth int)
	walk = func(l *list, depth int) {
		for _, b := range l.blocks {
			for i, p := range b.parts {
				r := row{block: b, part: i, depth: depth, start: p.start}
				if p.clause {
					r.depth++
				}
				if i == 0 || p.Label != "" {
					g.rows = append(g.rows, r)
				}
				if g.folded[b.span.Start] {
					break
				}
				if p.body != nil {
					walk(p.body, depth+1)
				}
			}
		}
		if adding {
			g.rows = append(g.rows, row{ends: l, depth: depth, start: l.within.End})
		}
	}
	walk(g.top, 0)
	g.changed()
}

// rowAt returns the row that shows a byte, or -1 if there are none. The end of a list shows nothing.
func (g *page) rowAt(offset int) int {
	i := max(sort.Search(len(g.rows), func(i int) bool { return g.rows[i].start > offset })-1, min(0, len(g.rows)-1))
	for i > 0 && g.rows[i].block == nil {
		i--
	}
	return i
}

// rowOf returns the row that a gap lies above.
func (g *page) rowOf(gap run) int {
	at := gap.in.within.End
	if gap.from < len(gap.in.blocks) {
		at = gap.in.blocks[gap.from].span.Start
	}
	return sort.Search(len(g.rows), func(i int) bool { return g.rows[i].start >= at })
}

func (b *block) foldable() bool { return len(b.parts) > 1 || b.parts[0].body != nil }

func (g *page) fold(b *block, folded bool) {
	if delete(g.folded, b.span.Start); folded && b.foldable() {
		g.folded[b.span.Start] = true
		if g.selected.in != nil && b.alone().holds(g.selected.in.owner) {
			g.selected = b.alone()
		}
	}
}

// unfoldTo opens the blocks that hide one.
func (g *page) unfoldTo(b *block) {
	had := len(g.folded)
	for ; b != nil && b.in.owner != nil; b = b.in.owner {
		g.fold(b.in.owner, false)
	}
	if len(g.folded) != had {
		g.arrange()
	}
}

// foldAll folds every declaration or, if some are folded, opens everything.
func (g *page) foldAll() {
	if len(g.folded) > 0 {
		clear(g.folded)
	} else {
		for _, b := range g.top.blocks {
			g.fold(b, true)
		}
	}
	g.arrange()
}

// gapAt returns the gap that is meant by the upper or lower half of a row.
func (g *page) gapAt(r row, lower bool) run {
	if r.block == nil {
		return r.ends.end()
	}
	b := r.block
	switch {
	case !lower && r.part == 0:
		return b.in.gap(b.index)
	case !lower && b.parts[r.part-1].body != nil:
		return b.parts[r.part-1].body.end()
	}
	for _, p := range b.parts[r.part:] {
		if p.body != nil && !g.folded[b.span.Start] {
			return p.body.gap(0)
		}
	}
	return b.in.gap(b.index + 1)
}

// offset returns the byte of the outline that a place is, if it is one.
func (g *page) offset(at diag.Place) (int, bool) {
	if g.outline == nil || g.broken != nil || g.foreign() || at.File != g.path || at.Line == 0 {
		return 0, false
	}
	return g.offsetOf(at), true
}

// placed gives a place of the outline its file.
func (g *page) placed(at diag.Place) diag.Place {
	at.File = g.path
	return at
}
