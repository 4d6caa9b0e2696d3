package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestAThingFitsOnASpotOfAPropWithNoModel(t *testing.T) {
	hook := Spot{Name: "hook", At: mgl64.Vec3{0, 2, 0}, Part: -1}
	entities := []Entity{{Kind: Prop, Parent: -1, Smart: Smart{Spots: []Spot{hook}}}, {Kind: Prop, Socketing: Socketing{Socket: "hook"}}}
	if known, room := Fit(entities, 1); !known || !room || entities[1].Position != hook.At {
		t.Errorf("known %v, room %v, at %v", known, room, entities[1].Position)
	}
}
