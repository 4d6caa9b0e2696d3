package assimp

import (
	"math"
	"testing"
)

func FuzzSetting(f *testing.F) {
	f.Add([]byte(`P: "UnitScaleFactor", "double", "Number", "",2.54`))
	f.Add([]byte(binaryFBX + "S\x0f\x00\x00\x00UnitScaleFactorS\x06\x00\x00\x00doubleS\x06\x00\x00\x00NumberS\x00\x00\x00\x00D\x00\x00\x00\x00\x00\x00\xf0\x3f"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if a, b := setting(data, "UnitScaleFactor", 1), setting(data, "UnitScaleFactor", 2); a != b && (a != 1 || b != 2) && !math.IsNaN(a) {
			t.Errorf("got %v and %v", a, b)
		}
	})
}
