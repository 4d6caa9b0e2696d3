package gltf

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/anim"
)

// Staging is the cameras and lights of a model that is a whole scene. Each is on a joint, and looks along its -Z.
type Staging struct {
	Cameras []Camera
	Lights  []Light
}

// Camera sees in perspective.
type Camera struct {
	Joint     int
	Aspect    float32    // width over height
	Near, Far float32    // metres
	Angle     float32    // the vertical field of view, in radians
	Zoom      anim.Track // of that angle through the first clip; it has no keys if the angle never changes
}

// Light shines from a point, or if it is a Sun from afar.
type Light struct {
	Joint     int
	Sun       bool
	Colour    mgl32.Vec3 // linear, from 0 to 1
	Intensity float32    // lux for a sun, and otherwise candela
	Range     float32    // metres; 0 for no end
	Cone      float32    // radians from its axis to its edge; 0 shines all round
}

type writtenCamera struct {
	Name        string `json:"name"`
	Type        string `json:"type"`
	Perspective struct {
		Aspect float32 `json:"aspectRatio"`
		Angle  float32 `json:"yfov"`
		Near   float32 `json:"znear"`
		Far    float32 `json:"zfar"`
	} `json:"perspective"`
}

type writtenLight struct {
	Name      string     `json:"name"`
	Type      string     `json:"type"`
	Colour    [3]float32 `json:"color"`
	Intensity float32    `json:"intensity"`
	Range     float32    `json:"range,omitempty"`
	Spot      struct {
		Inner float32 `json:"innerConeAngle"`
		Outer float32 `json:"outerConeAngle"`
	} `json:"spot,omitzero"`
}

// lit is the extensions of a file, or of a node, with lights.
type lit[T any] struct {
	Punctual T `json:"KHR_lights_punctual"`
}

type writtenLights struct {
	Lights []writtenLight `json:"lights"`
}

type writtenLightUse struct {
	Light *int `json:"light"`
}

// pointing is the extensions of a channel that animates something other than a node.
type pointing struct {
	Animation struct {
		Pointer string `json:"pointer"`
	} `json:"KHR_animation_pointer"`
}

func (w *writer) writeCamera(c *Camera) {
	index, out := len(w.doc.Cameras), writtenCamera{Name: w.doc.Nodes[c.Joint].Name, Type: "perspective"}
	p := &out.Perspective
	p.Aspect, p.Angle, p.Near, p.Far = c.Aspect, c.Angle, c.Near, c.Far
	w.doc.Cameras, w.doc.Nodes[c.Joint].Camera = append(w.doc.Cameras, out), &index
	if len(c.Zoom.Times) == 0 || len(w.doc.Animations) == 0 {
		return
	}
	zoom, clip := c.Zoom, &w.doc.Animations[0]
	zoom.Property = anim.Weights // which are single numbers too
	channel := writtenChannel{Sampler: len(clip.Samplers)}
	channel.Target.Path, channel.Target.Extensions.Animation.Pointer = "pointer", fmt.Sprintf("/cameras/%d/perspective/yfov", index)
	clip.Channels, clip.Samplers = append(clip.Channels, channel), append(clip.Samplers, w.keys(zoom))
	indexIn(&w.doc.ExtensionsUsed, "KHR_animation_pointer")
}

func (w *writer) writeLight(l *Light) {
	out := writtenLight{Name: w.doc.Nodes[l.Joint].Name, Type: "point", Colour: shares(l.Colour.Vec4(0)).Vec3(), Intensity: max(l.Intensity, 0), Range: max(l.Range, 0)}
	if l.Sun {
		out.Type = "directional"
	} else if l.Cone > 0 {
		const widest, bright = math.Pi/2 - 1e-4, 0.7 // radians; and the share of the cone that is at full strength
		out.Type, out.Spot.Outer = "spot", min(l.Cone, widest)
		out.Spot.Inner = bright * out.Spot.Outer
	}
	all := &w.doc.Extensions.Punctual.Lights
	w.doc.Nodes[l.Joint].Extensions.Punctual.Light = new(len(*all))
	*all = append(*all, out)
	indexIn(&w.doc.ExtensionsUsed, "KHR_lights_punctual")
}
