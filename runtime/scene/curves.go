package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func between(from, to mgl32.Vec3, share float32) mgl32.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

// Ease rises smoothly from 0 to 1 as a number goes from one value to another.
func Ease[T float32 | float64](from, to, at T) T {
	u := max(0, min((at-from)/(to-from), 1))
	return u * u * (3 - 2*u)
}

// softMax is the greater of two numbers, with the corner rounded off where they are within some width of each other.
func softMax(a, b, width float32) float32 {
	near := max(width-mgl32.Abs(a-b), 0)
	return max(a, b) + near*near/(4*width+1e-6)
}

func sine(radians float32) float32 { return float32(math.Sin(float64(radians))) }

func root(square float32) float32 { return float32(math.Sqrt(float64(max(square, 0)))) }

func mix(a, b, share float32) float32 { return a + (b-a)*share }
