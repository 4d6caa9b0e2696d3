package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

// addPlace adds where an entity is in its parent: the socket, if that has any, and the position and facing unless a hand decides those.
func addPlace(s *entitySheet, e entity, built *scene.Entity) {
	sockets := []string{""}
	if built.Parent >= 0 {
		if look := s.Core.Compiled().Entities[built.Parent].Look; look != nil && look.Model != nil {
			for _, socket := range look.Model.Rig.Sockets {
				sockets = append(sockets, socket.Name)
			}
		}
	}
	if len(sockets) > 1 || e.Socket != "" {
		p := s.Text(ui.Choice, "socket", "Socket", e.Socket, "none", func(e *entity, v string) {
			if e.Socket = v; v != "" {
				e.Position, e.Facing = nil, nil
			}
		})
		p.Options, p.Tip = sockets, "The place on its parent that it goes with. A prop in a grip starts out held."
	}
	if built.Held {
		return
	}
	position, facing := built.Position, built.Facing
	if built.Socket != "" { // those are from the parent, and what is edited is from the socket
		position, facing = document.Or(e.Position, mgl64.Vec3{}), document.Or(e.Facing, 0)
	}
	s.Numbers("position", "Position", "m", 0.02, position[:], func(e *entity, v []float64) { e.Position = (*mgl64.Vec3)(v) }).
		Tip = "X, Y and Z of the middle of its underside, within its parent. Drag a number to change it."
	s.Number("facing", "Facing", "°", 1, facing, func(e *entity, v float64) { e.Facing = &v }).Tip = "0 is along +Z, 90 along +X"
}
