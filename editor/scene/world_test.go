package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/stage/camera"
)

func TestTheOpeningViewCanBeTyped(t *testing.T) {
	c, properties := open(t)
	c.Must(keepCamera(c.Core, camera.LookAt(mgl64.Vec3{5, 5, 5}, mgl64.Vec3{}, 45)))
	for id, typed := range map[string]string{"camera/position": "0 6 13", "camera/target": "0 1 0", "camera/angle": "30"} {
		c.Must(c.Set(c.Find(properties(), id), typed))
	}
	if own := c.Compiled().Camera; own.Position != (mgl64.Vec3{0, 6, 13}) || own.Target != (mgl64.Vec3{0, 1, 0}) || own.Angle != 30 {
		t.Errorf("the view is %+v", own)
	}
}
