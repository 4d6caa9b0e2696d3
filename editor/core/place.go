package core

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/document"
)

// Place adds an entity to the scene, on a free spot near the middle of the view.
func (c *Core) Place(e document.Entity) error {
	return c.Make("Add "+e.Name, func(ch *document.Change) (Selection, error) { return c.place(ch, e) })
}

func (c *Core) place(ch *document.Change, e document.Entity) (Selection, error) {
	if sc, _ := ch.Scene(c.SceneName); sc != nil {
		e.Position = new(freeSpot(ch.Snapshot, sc, c.Middle()))
	}
	name, err := ch.AddEntity(c.SceneName, e)
	return OfEntity(name), err
}

// freeSpot walks out from a point in a spiral, to the first half-metre mark at which nothing stands.
func freeSpot(now *document.Snapshot, sc *document.Scene, near mgl64.Vec3) mgl64.Vec3 {
	taken := make([]mgl64.Vec3, len(sc.Entities))
	for i, e := range sc.Entities {
		taken[i], _ = now.WorldPose(sc, e.Name)
	}
	for turn := 0.0; ; turn++ {
		sin, cos := math.Sincos(2.4 * turn)
		reach := 1.5 * math.Sqrt(turn)
		spot := mgl64.Vec3{math.Round(2*(near[0]+reach*cos))/2 + 0, 0, math.Round(2*(near[2]+reach*sin))/2 + 0} // adding 0 turns -0 into 0
		if !slices.ContainsFunc(taken, func(p mgl64.Vec3) bool { return p.Sub(spot).Len() < 1.4 }) {
			return spot
		}
	}
}

func entityOf(model string, figure bool) document.Entity {
	if figure {
		return document.Entity{Name: document.Word(model), Character: model}
	}
	return document.Entity{Name: document.Word(model), Prop: model}
}

// PlaceModel adds an entity that shows a model: a character if the model is a figure, and else a prop.
func (c *Core) PlaceModel(model string) error {
	asset, problems := c.Asset(model)
	if asset == nil {
		return problems
	} else if asset.OnlyClips() {
		return fmt.Errorf("%s holds only motion, and has nothing to show; give it to a character as a clip", model)
	}
	return c.Place(entityOf(model, asset.Figure))
}
