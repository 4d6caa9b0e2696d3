package workspace

import (
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/why"
)

// WhyNot is the start of the context menu of a mode, edge, plan, rule or task. It is empty unless a play is in progress.
func WhyNot(c *core.Core, kind why.SubjectKind, name string) []ui.MenuItem {
	if !c.Playing() || c.WhyNot == nil || name == "" {
		return nil
	}
	return []ui.MenuItem{{Key: "why.this", Label: "Why not this?", Do: func() { c.WhyNot(why.Subject{Kind: kind, Name: name}) }}, {}}
}
