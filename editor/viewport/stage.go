package viewport

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/model"
	"troupe/runtime/scene"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// Stage is something that a workspace shows in place of the scene, except during play.
type Stage interface {
	// Subject names what it shows. The view is framed afresh when that changes.
	Subject() string
	Bounds() model.Box
	// Strayed is how far it has gone from its bounds, which the camera follows.
	Strayed() mgl64.Vec3
	// Describe adds objects, guides and labels to a frame that has none.
	Describe(into *render.Frame)
}

// SetStage shows a stage, or with nil the scene. All stages share one camera, and the scene has its own.
func (v *Viewport) SetStage(s Stage) {
	v.stage = s
	v.Redraw()
}

func (v *Viewport) staged() bool { return v.stage != nil && !v.core.Playing() }

// eye is the camera in use.
func (v *Viewport) eye() *camera.Camera {
	if !v.staged() {
		return &v.camera
	}
	if subject := v.stage.Subject(); subject != v.framed && v.Size().Height > 0 {
		v.framed, v.closeUp = subject, camera.Camera{Distance: 5, Yaw: 20, Pitch: 10, Angle: 30}
		v.frameStage()
	}
	return &v.closeUp
}

// following is the camera in use, moved along with a stage that has strayed. It holds still during a tool's drag.
func (v *Viewport) following() camera.Camera {
	eye := *v.eye()
	if v.staged() {
		if v.holder == nil {
			v.strayed = v.stage.Strayed()
		}
		eye.Target = eye.Target.Add(v.strayed)
	}
	return eye
}

func (v *Viewport) frameStage() {
	box := v.stage.Bounds()
	if box.Empty() {
		return
	}
	// By its height, since a sword held out would make a character small in any box that is fitted all round.
	size, aspect := box.Size(), v.Size().Width/max(v.Size().Height, 1)
	half := float64(max(size[1], max(size[0], size[2])/aspect, 0.5*max(size[0], size[2]), 0.01)) / 2
	v.closeUp.Target = scene.Widen(box.Centre())
	v.closeUp.Target[1] += 0.06 * half
	if box.Min[0] < 0 && box.Max[0] > 0 && box.Min[2] < 0 && box.Max[2] > 0 {
		v.closeUp.Target[0], v.closeUp.Target[2] = 0, 0
	}
	v.closeUp.Distance = 1.3 * half / math.Tan(mgl64.DegToRad(v.closeUp.Angle/2))
}

// inUse lists the tools, which have nothing to work on while a play has taken the stage's place.
func (v *Viewport) inUse() []Tool {
	if v.stage != nil && !v.staged() {
		return nil
	}
	return v.tools
}

func (v *Viewport) describeStage(into *render.Frame, scale float64) {
	*into = render.Frame{Camera: v.lens().Camera, Scale: scale, Floor: [2]float64{40, 40}, Grid: v.Overlays.Grid}
	v.stage.Describe(into)
	for _, tool := range v.tools {
		tool.Draw(&into.Overlay, v.lens())
	}
}
