package skeleton

import (
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/projects/assets"
)

// tree lists the joints under their parents.
type tree struct {
	*shop
	list     *ui.List
	asset    *assets.Asset
	branches []branch
	folded   map[string]bool
	shown    int // the joint that was last scrolled to
}

type branch struct {
	joint, depth int
	holding      bool
}

func newTree(s *shop) *tree {
	t := &tree{shop: s, folded: map[string]bool{}, shown: -1}
	t.list = ui.NewList("joints", func() int { return len(t.branches) }, t.row)
	t.list.Empty = "This model cannot be read. The Problems tab says why."
	joint := func(i int) int {
		if i < 0 {
			return -1
		}
		return t.branches[i].joint
	}
	t.list.OnChoose = func(i int) { s.pick(joint(i)) }
	t.list.OnDrop = func(i, onto int) { s.Try("Change the parent", s.setParent(joint(i), joint(onto))) }
	t.list.OnFold = func(i int) {
		name := t.asset.Model.Skeleton.Names[joint(i)]
		t.folded[name] = !t.folded[name]
		t.update()
	}
	t.list.OnMenu = func(i int, at fyne.Position) {
		s.pick(joint(i))
		ui.ShowMenu(t.list, at, s.menu())
	}
	return t
}

func (t *tree) update() {
	t.branches = nil
	if t.asset = t.bench.Asset(); t.asset != nil {
		skeleton, selected := &t.asset.Model.Skeleton, t.bench.Selected()
		children := skeleton.Children()
		var grow func(joint, depth int)
		grow = func(joint, depth int) {
			if !listed(t.asset, joint) {
				return
			}
			if joint != selected && selected != t.shown && skeleton.Under(selected, joint) {
				delete(t.folded, skeleton.Names[joint])
			}
			t.branches = append(t.branches, branch{joint, depth, len(children[joint]) > 0})
			for _, child := range children[joint] {
				if !t.folded[skeleton.Names[joint]] {
					grow(child, depth+1)
				}
			}
		}
		for joint, parent := range skeleton.Parents {
			if parent < 0 {
				grow(joint, 0)
			}
		}
		if i := slices.IndexFunc(t.branches, func(b branch) bool { return b.joint == selected }); i >= 0 && selected != t.shown {
			t.list.Reveal(i)
		}
		t.shown = selected
	}
	t.list.Refresh()
}

func (t *tree) row(i int) ui.Row {
	b, m, colours := t.branches[i], t.asset.Model, ui.Colours()
	name := m.Skeleton.Names[b.joint]
	row := ui.Row{Key: name, Text: name, Depth: b.depth, Chip: true, Colour: colours.Blue, Selected: b.joint == t.shown}
	if bone := m.Rig.Map.Bone(b.joint); bone != "" {
		if row.Colour = colours.Green; string(bone) != name {
			row.Note = spoken(bone)
		}
	} else if !t.asset.Shape.Bones[b.joint] {
		row.Colour, row.Ink = colours.Faint, colours.Dim
	}
	if b.holding {
		row.Fold = map[bool]ui.Icon{false: ui.IconDown, true: ui.IconRight}[t.folded[name]]
	}
	return row
}
