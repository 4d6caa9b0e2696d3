package viewport

import (
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// haunt adds the old run of a play that has been changed.
func (v *Viewport) haunt(into *render.Frame, sc *scene.Scene, frame *scene.Frame) {
	old, then, trails := v.core.Ghost()
	if old == nil {
		return
	}
	for _, i := range v.describer.Haunt(into, sc, frame, old, then, trails) {
		name := old.Entities[i].Name
		v.notes.Marks = append(v.notes.Marks, Mark{Name: "ghost/" + name, Text: name, At: then.Figures[i].Position})
	}
}
