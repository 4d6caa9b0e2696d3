package workspace

import (
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/why"
)

// WhyNot is the start of the context menu of a mode, edge, plan, rule or goal. It is empty unless a play is in progress.
// Who is the entity that is likeliest to be meant, or "".
func WhyNot(c *core.Core, who string, kind why.SubjectKind, name string) []ui.MenuItem {
	if !c.Playing() || c.WhyNot == nil || name == "" {
		return nil
	}
	return []ui.MenuItem{{Key: "why.this", Label: "Why not this?", Do: func() { c.WhyNot(who, why.Subject{Kind: kind, Name: name}) }}, {}}
}
