package core

import (
	"cmp"
	"slices"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// build is what one snapshot compiles to.
type build struct {
	of       *document.Snapshot
	scene    *scene.Scene
	rest     scene.Frame
	checked  *document.Snapshot
	problems []Problem
}

// Compiled returns the scene as the runtime would take it. Its entities are the document's, index for index.
func (c *Core) Compiled() *scene.Scene {
	if b := &c.built; b.of != c.Snapshot() {
		b.of = c.Snapshot()
		b.scene, _ = c.compiler.Scene(b.of, c.SceneName)
		b.scene.Rest(&b.rest)
	}
	return c.built.scene
}

// Asset returns one of the project's or the gallery's models, or nil and the reason.
func (c *Core) Asset(name string) (*assets.Asset, diag.List) {
	return c.AssetIn(c.Snapshot(), name)
}

// AssetIn is Asset in another state of the project, such as that of a change that is being made.
func (c *Core) AssetIn(s *document.Snapshot, name string) (*assets.Asset, diag.List) {
	return c.compiler.Asset(s, name)
}

// Problems lists what is wrong in the whole project, errors first. During a drag it is what was wrong before.
func (c *Core) Problems() []Problem {
	b := &c.built
	if b.checked == c.Snapshot() || c.dragging && b.checked != nil {
		return b.problems
	}
	b.checked, b.problems = c.Snapshot(), nil
	for _, d := range slices.Concat(c.check(), c.project.Warnings) {
		b.problems = append(b.problems, Problem{d, c.Locate(d.Place)})
	}
	slices.SortStableFunc(b.problems, func(a, b Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	return b.problems
}

// Count counts the problems.
func (c *Core) Count() (errors, warnings int) {
	for _, p := range c.Problems() {
		if p.Severity == diag.Error {
			errors++
		}
	}
	return errors, len(c.Problems()) - errors
}
