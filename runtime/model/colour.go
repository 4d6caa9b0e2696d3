package model

import "math"

// Linear turns one channel of a colour as a screen shows it, in sRGB from 0 to 1, into linear light.
func Linear(shown float64) float64 {
	if shown <= 0.04045 {
		return shown / 12.92
	}
	return math.Pow((shown+0.055)/1.055, 2.4)
}
