package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/scene/internal/tools"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage"
	"troupe/stage/camera"
)

// carry is a piece being dragged into the scene. It is its own preview: it is added when it first has somewhere to
// stand, and taken back if it is dropped elsewhere.
type carry struct {
	core   *core.Core
	piece  piece
	name   string // of the entity, while there is one
	before []string
	scene  *scene.Scene // as it was without the entity
}

// along puts the piece where a ray meets the scene. A door goes into a wall, and all else stands on what is there.
func (d *carry) along(ray camera.Ray) error {
	if d.piece.asset == nil && tools.Fits(d.piece.entity.Prop) {
		d.end(false) // which makes the last wall whole again
		d.begin()
		if fitted, err := tools.Fit(d.core, d.piece.entity.Prop, ray); fitted {
			return d.added(err)
		}
		d.core.EndDrag(false)
	}
	if d.name == "" {
		d.scene = d.core.Compiled()
	}
	if at, ok := stage.Landing(d.scene, ray, d.piece.size()); ok {
		return d.moveTo(at)
	}
	d.end(false)
	return nil
}

func (d *carry) moveTo(at mgl64.Vec3) error {
	c := d.core
	if d.name != "" {
		return c.Edit("Add "+d.piece.entity.Name, func(ch *document.Change) error { return ch.MoveEntity(c.SceneName, d.name, d.piece.over(at)) })
	}
	d.begin()
	return d.added(d.piece.addAt(c, at))
}

func (d *carry) begin() {
	d.before = d.core.Entities()
	d.core.BeginDrag()
}

// added notes the entity that has just been made, unless that failed.
func (d *carry) added(err error) error {
	if err != nil {
		d.core.EndDrag(false)
		return err
	}
	d.name = d.core.Selection().Entity
	return nil
}

func (d *carry) end(keep bool) {
	if d.name == "" {
		return
	}
	d.name = ""
	if d.core.EndDrag(keep); !keep {
		d.core.SelectEntities(d.before...)
	}
}
