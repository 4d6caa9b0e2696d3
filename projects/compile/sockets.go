package compile

import (
	"fmt"
	"strings"

	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// fitSockets puts each entity that names one of its parent's sockets there.
func (b *builder) fitSockets(entities []scene.Entity, sources []document.Entity) {
	for i := range entities {
		e, source := &entities[i], &sources[i]
		if source.Socket == "" {
			continue
		}
		at := source.Origin.Key("socket")
		if e.Parent < 0 {
			if source.Parent == "" {
				b.warn(at, "socket does nothing without a parent", "name the character that holds it, as in parent: ann")
			}
			continue
		}
		e.Socket = source.Socket
		parent := &entities[e.Parent]
		known, room := scene.Fit(entities, i)
		switch {
		case !room:
			b.fault(at, fmt.Sprintf("%s has no hand free for %s", parent.Name, e.Name), "use the other hand; a bulky thing takes both")
		case known:
			continue
		case parent.Look == nil || len(parent.Look.Model.Rig.Sockets) == 0:
			b.fault(at, parent.Name+" has no sockets", "add one in the Skeleton workspace, or remove the key")
		default:
			var names []string
			for _, socket := range parent.Look.Model.Rig.Sockets {
				names = append(names, socket.Name)
			}
			b.fault(at, fmt.Sprintf("%s has no socket named %q", parent.Name, e.Socket), diag.DidYouMean(e.Socket, names, "it has "+strings.Join(names, ", ")))
		}
		e.Socket = ""
	}
}
