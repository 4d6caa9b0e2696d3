package blocks

import (
	"slices"

	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/runtime/builtins"
	"troupe/runtime/script/syntax"
)

// chips returns all the chips of a row of a block.
func (g *page) chips(r row) (chips []ui.Chip) {
	b, p := r.block, r.block.parts[r.part]
	if p.Chips != nil {
		chips = p.Chips()
	}
	if r.part == 0 && b.more != nil && b.foldable() {
		if more := b.more(); len(more) > 0 {
			label := map[bool]string{true: "clause", false: "branch"}[b.stmt == nil]
			if b.stmt != nil && b.stmt.Kind == syntax.If {
				label = "else"
			}
			chips = append(chips, ui.Chip{Name: "+" + label, Text: "+ " + label, Look: ui.SpareChip, Menu: phrase.Listing(more...)})
		}
	}
	if p.Span.End > 0 {
		chips = append(chips, ui.Chip{Name: "remove", Text: "×", Look: ui.SpareChip, Tip: "Remove “" + p.Label + "”", Menu: phrase.Listing(
			ui.Option{Key: "remove", Label: "Remove “" + p.Label + "”", Help: "Any steps under it go too.", Do: g.Splice(p.Span, "")})})
	}
	remarks := p.remarks
	if next := r.part + 1; next < len(b.parts) && b.parts[next].Label == "" {
		remarks = slices.Concat(remarks, b.parts[next].remarks) // a body has no row of its own
	}
	// What is seldom wanted comes last, where it leaves no hole when it is hidden.
	spare := len(chips)
	for spare > 0 && chips[spare-1].Look == ui.SpareChip {
		spare--
	}
	for i, c := range remarks {
		chips = slices.Insert(chips, spare+i, g.remark(c))
	}
	if !g.editable() {
		chips = slices.DeleteFunc(chips, func(c ui.Chip) bool { return c.Look == ui.AddChip || c.Look == ui.SpareChip })
		for i := range chips {
			chips[i].Menu, chips[i].Name = nil, ""
		}
	}
	return phrase.Named(chips)
}

// help explains a block.
func (b *block) help() string {
	switch {
	case b.stmt == nil:
		if i := slices.IndexFunc(novelties, func(c phrase.Candidate) bool { return c.Key == b.parts[0].Label }); i >= 0 {
			return novelties[i].Help
		}
	case b.stmt.Kind != syntax.Call:
		return phrase.FormOf(b.stmt.Kind).Help
	default:
		for _, s := range builtins.Signatures {
			if s.Name == b.stmt.Expr.Text && s.Takes(len(b.stmt.Expr.Args)) {
				return s.String() + "\n" + s.Help
			}
		}
	}
	return ""
}
