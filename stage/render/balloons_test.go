package render

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestBalloonsKeepApartAndInThePicture(t *testing.T) {
	picture := image.Rect(0, 0, 800, 600)
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		balloons := make([]balloon, 1+random.IntN(6))
		for i := range balloons {
			foot, half := image.Pt(10+random.IntN(780), 500+random.IntN(60)), 20+random.IntN(90)
			balloons[i] = balloon{area: image.Rect(foot.X-half, foot.Y-20-random.IntN(40), foot.X+half, foot.Y), foot: foot}
		}
		arrange(balloons, picture.Dx(), 4)
		for i, b := range balloons {
			if !b.area.In(picture) || b.foot.X < b.area.Min.X || b.foot.X > b.area.Max.X || b.area.Max.Y >= b.foot.Y {
				t.Fatalf("seed %d: a balloon on %v is at %v", seed, b.foot, b.area)
			}
			for _, other := range balloons[:i] {
				if b.area.Overlaps(other.area) {
					t.Fatalf("seed %d: %v covers %v", seed, b.area, other.area)
				}
			}
		}
	}
}
