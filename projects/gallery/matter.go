package gallery

import (
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

var matters = map[string]scene.Matter{
	Sphere:   {Form: geom.Sphere, Friction: scene.DefaultFriction, Bounce: 0.3},
	"ball":   {Form: geom.Sphere, Friction: 0.8, Bounce: 0.7},
	Cylinder: {Form: geom.Cylinder, Friction: scene.DefaultFriction},
	"barrel": {Form: geom.Cylinder, Friction: scene.DefaultFriction},
	"lamp":   {Form: geom.Cylinder, Friction: scene.DefaultFriction},
	"jar":    {Form: geom.Cylinder, Friction: scene.DefaultFriction},
	"bottle": {Form: geom.Cylinder, Friction: 0.4, Bounce: 0.1},
}

// MatterOf is how a prop falls, slides and bounces unless it is told otherwise. It has no mass.
func MatterOf(prop string) scene.Matter {
	if m, special := matters[prop]; special {
		return m
	}
	return scene.Matter{Friction: scene.DefaultFriction}
}

// masses are in kilograms.
var masses = map[string]float64{
	Box: 10, Sphere: 10, Cylinder: 10, "crate": 15, "barrel": 40, "chest": 25, "chair": 5, "bottle": 0.8, "paper": 0.05, "ball": 0.45, "key": 0.1,
	"hay": 15, "broom": 1, "stick": 0.1, "club": 2, "carrot": 0.2, "basket": 2, "apple": 0.2, "loaf": 0.5, "jar": 0.5, "sausages": 0.4, "coin": 0.05,
}

// UsualMass is what one of the gallery's loose things weighs at its usual size; 0 for what is built in or too large to move.
func UsualMass(prop string) float64 { return masses[prop] }
