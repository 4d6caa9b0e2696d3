package window

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/formats/gltf"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// BenchmarkKnights draws and reads back 960×600 pixels of skinned, textured knights.
func BenchmarkKnights(b *testing.B) {
	data, err := os.ReadFile("../../../shared/corpus/gltf/kaykit-adventurers/Knight.glb")
	if err != nil || offscreen == nil {
		b.Skip("no corpus beside the repository, or no display")
	}
	knight, _, err := gltf.Read("Knight.glb", data, nil)
	if err != nil {
		b.Fatal(err)
	}
	into := image.NewRGBA(image.Rect(0, 0, 960, 600))
	for _, count := range []int{1, 10} {
		frame := showing()
		frame.Camera = camera.LookAt(mgl64.Vec3{4, 12, 12}, mgl64.Vec3{}, 0)
		for i := range count {
			at := mgl32.Translate3D(float32(i%5*3-6), 0, float32(i/5*4-2))
			frame.Objects = append(frame.Objects, render.Object{Model: knight, Transform: at, Tint: white})
		}
		for quality := range render.Roughest + 1 {
			b.Run(fmt.Sprintf("count=%d/quality=%d", count, quality), func(b *testing.B) {
				_ = offscreen.Draw(frame, quality, into) // compiles the shaders; a failure is met again below
				for b.Loop() {
					if err := offscreen.Draw(frame, quality, into); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
