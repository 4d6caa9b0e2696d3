package skeleton

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/projects/rigging"
)

// mover is what the viewport's move handle moves here: the selected joint or socket, while the model is at rest.
type mover struct{ *shop }

func (m mover) Place() (mgl64.Vec3, bool) {
	now, at := m.bench.Now(), m.Selection()
	switch {
	case now == nil || m.tried(now.Asset) != nil || m.weights || m.mending != "":
	case at.Kind == core.Joint:
		return now.At(m.bench.Selected()), true
	case at.Kind == core.Fitting && at.List == sockets.key:
		socket := now.Model.Rig.Sockets[slices.Index(now.Fittings(at.List), at.Name)]
		return now.Point(socket.Joint, socket.Offset), true
	}
	return mgl64.Vec3{}, false
}

func (m mover) Put(to mgl64.Vec3) error {
	now, at := m.bench.Now(), m.Selection()
	return m.edit(fmt.Sprint("Move ", at), func(e rigging.Editor) {
		if at.Kind == core.Joint {
			e.Move(m.bench.Selected(), now.ToModel(to), m.carry)
			return
		}
		socket := socketEntry(e, now.Asset, at.Name)
		joint := now.Model.Skeleton.Find(socket.Joint)
		socket.Offset = metres(now.Asset, joint, now.Matrices[joint].Inv().Mul4x1(now.ToModel(to).Vec4(1)).Vec3())
	})
}
