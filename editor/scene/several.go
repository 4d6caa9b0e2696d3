package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
)

// severalProperties shows the rows that all the selected entities have. A change to one goes to each of them, as one step.
func severalProperties(c *core.Core) []ui.Property {
	names := c.Entities()
	sheets := make([][]ui.Property, len(names))
	for i, name := range names {
		sheets[i] = entityProperties(c, name)
	}
	merged := []ui.Property{{ID: "heading", Control: ui.Title, Label: c.Selected(), Text: "selected"}}
	var heading []ui.Property // shown only if a row follows it
	for _, first := range sheets[0] {
		var rows []ui.Property
		for _, sheet := range sheets {
			if i := slices.IndexFunc(sheet, func(p ui.Property) bool {
				return p.ID == first.ID && p.Control == first.Control && len(p.Values) == len(first.Values)
			}); i >= 0 {
				rows = append(rows, sheet[i])
			}
		}
		if first.Control == ui.Heading {
			heading = []ui.Property{{ID: first.ID, Control: ui.Heading, Label: first.Label}}
		} else if p, ok := merge(c, rows); ok && len(rows) == len(names) {
			merged, heading = append(append(merged, heading...), p), nil
		}
	}
	return merged
}

// merge makes one row of the same row of several entities, or reports that it cannot be changed for all at once.
func merge(c *core.Core, rows []ui.Property) (ui.Property, bool) {
	first := rows[0]
	p := ui.Property{ID: first.ID, Control: first.Control, Label: first.Label, Tip: first.Tip, Text: first.Text, Placeholder: first.Placeholder,
		Options: first.Options, Palette: first.Palette, Values: slices.Clone(first.Values), Step: first.Step, Unit: first.Unit, On: first.On}
	list, _, listed := strings.Cut(p.ID, "/")
	forEach := func(set func(ui.Property) error) error {
		return c.AsOne(fmt.Sprintf("Change %s of %s", list, c.Selected()), func() error {
			for _, row := range rows {
				if err := set(row); err != nil {
					return err
				}
			}
			return nil
		})
	}
	differs := slices.ContainsFunc(rows, func(row ui.Property) bool { return row.Text != first.Text || row.On != first.On })
	isRemove := func(a ui.Action) bool { return a.Label == "Remove" }
	if !slices.ContainsFunc(rows, func(row ui.Property) bool { return !slices.ContainsFunc(row.Actions, isRemove) }) {
		p.Actions = []ui.Action{{Label: "Remove", Icon: ui.IconClose, Do: func() error {
			return forEach(func(row ui.Property) error { return row.Actions[slices.IndexFunc(row.Actions, isRemove)].Do() })
		}}}
	} else if p.ID == "like" && !differs {
		p.Actions = first.Actions // a new template is made of all that is selected
	}
	switch p.Control {
	case ui.Numbers, ui.Slider:
		p.Control = ui.Numbers
		for i, v := range first.Values {
			if slices.ContainsFunc(rows, func(row ui.Property) bool { return row.Values[i] != v }) {
				p.Values[i] = math.NaN()
			}
		}
		p.SetValues = func(values []float64) error {
			return forEach(func(row ui.Property) error {
				own := slices.Clone(row.Values)
				for i, v := range values {
					if !math.IsNaN(v) {
						own[i] = v
					}
				}
				return row.SetValues(own)
			})
		}
		return p, !listed || p.Label != ""
	case ui.Check:
		if differs {
			p.On, p.Text = false, strings.TrimSpace(p.Text+" ("+ui.Differs+")")
		}
		p.SetOn = func(on bool) error { return forEach(func(row ui.Property) error { return row.SetOn(on) }) }
		return p, first.SetOn != nil
	case ui.Line, ui.Code, ui.Swatch, ui.Choice:
		if differs && p.Control == ui.Choice {
			p.Text = "(" + ui.Differs + ")"
		} else if differs {
			p.Text, p.Placeholder = "", ui.Differs
		}
		p.SetText = func(text string) error { return forEach(func(row ui.Property) error { return row.SetText(text) }) }
		if p.ID == "parent" {
			p.SetText = c.Reparent
			p.Options = slices.DeleteFunc(slices.Clone(p.Options), func(name string) bool { return slices.Contains(c.Entities(), name) })
		}
		// Items at the same place in two lists have nothing to do with each other.
		return p, first.SetText != nil && p.ID != "name" && (!listed || !differs || p.Label != "")
	}
	return p, false
}

// selectAll leaves Ctrl+A to any workspace that has an editor of its own.
func selectAll(c *core.Core) core.Command {
	return core.Command{ID: "select.all", Menu: "Edit", Group: 2, Name: "Select all", Keys: []string{"Ctrl+A"},
		Enabled: func() bool { return c.Workspace() == "scene" },
		Run: core.Surely(func() {
			var names []string
			for _, e := range c.Scene().Entities {
				names = append(names, e.Name)
			}
			c.SelectEntities(names...)
		})}
}
