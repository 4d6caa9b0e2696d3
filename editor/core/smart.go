package core

import "troupe/runtime/scene"

// Unfolded is the one spot, moving part or interaction whose details Properties shows; with no Entity, the one control of the scene.
type Unfolded struct {
	Entity, List, Name string
	// Preview is the value at which a moving part is shown in the view, if Previewed.
	Preview   float64
	Previewed bool
}

// Unfolded returns that of the selected entity, or the zero value.
func (c *Core) Unfolded() Unfolded {
	if c.unfolded.Entity != c.selection.Entity || c.selection.Kind != Entity && c.unfolded.Entity != "" {
		return Unfolded{}
	}
	return c.unfolded
}

// Unfold shows the details of one thing, and folds any other.
func (c *Core) Unfold(u Unfolded) {
	c.unfolded = u
	c.Reshow()
}

// showPreview poses the moving parts of the scene at rest: each as its attribute has it, but for the one being previewed.
func (c *Core) showPreview(sc *scene.Scene, rest *scene.Frame) {
	u := c.Unfolded()
	for i := range sc.Entities {
		if e := &sc.Entities[i]; len(e.Moving) > 0 && (e.Name == u.Entity || e.Name == c.previewed) {
			rest.Figures[i].Moved = e.Start()
			for k := range e.Moving {
				if u.Previewed && e.Name == u.Entity && e.Moving[k].Name == u.Name {
					rest.Figures[i].Moved[k] = float32(u.Preview)
				}
			}
		}
	}
	c.previewed = u.Entity
}
