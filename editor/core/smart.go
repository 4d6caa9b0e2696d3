package core

import (
	"strings"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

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

// smart offers the spots, moving parts and interactions that are written in the file that is wanted.
func (l *locator) smart(all document.Smart, s Selection) {
	offer := func(o document.Origin, field string) {
		if o.Place().File == l.want.File {
			l.offer(o, s, field)
		}
	}
	for _, spot := range all.Spots {
		offer(spot.Origin, "spots/"+spot.Name)
	}
	for _, part := range all.Moving {
		offer(part.Origin, "moving/"+part.Name)
	}
	for _, in := range all.Interactions {
		offer(in.Origin, "interactions/"+in.Name)
	}
}

// locateShared finds a place in what several props have in common, on the first of them.
func (c *Core) locateShared(l *locator) {
	kind, name, _ := document.Identify(l.want.File)
	if stem, inGallery := strings.CutPrefix(l.want.File, scene.GalleryFolder); inGallery {
		kind, name = document.SettingsFile, strings.TrimSuffix(stem, ".yaml")
	}
	for _, written := range c.Scene().Entities {
		if kind != document.SettingsFile && kind != document.TemplateFile {
			return
		}
		if e, _ := c.Snapshot().Resolve(written); kind == document.SettingsFile && e.Prop == name || kind == document.TemplateFile && e.Like == name {
			shared, _ := compile.SharedSmart(c.Snapshot(), e.Prop)
			l.smart(e.Smart().Over(shared), OfEntity(e.Name))
			return
		}
	}
}
