package wav

import (
	"math"
	"math/bits"
)

// The two codings of telephones store a sample in a byte: a sign, three bits of exponent and four of fraction.

// bias is added to a µ-law sample, so that each exponent's range begins at a power of two.
const bias = 132

func fromMuLaw(b byte) float32 {
	b = ^b
	size := float32((int(b&15)<<3+bias)<<(b>>4&7)-bias) / (1 << 15)
	if b >= 128 {
		return -size
	}
	return size
}

func toMuLaw(s float32) byte {
	size := min(int(math.Abs(float64(s))*(1<<15))+bias, 1<<15-1)
	exponent := bits.Len(uint(size)) - 8
	b := byte(exponent<<4 | size>>(exponent+3)&15)
	if s < 0 {
		b |= 128
	}
	return ^b
}

func fromALaw(b byte) float32 {
	b ^= 0x55
	size := int(b&15)<<4 + 8
	if exponent := b >> 4 & 7; exponent > 0 {
		size = (size + 256) << (exponent - 1)
	}
	if b < 128 {
		size = -size
	}
	return float32(size) / (1 << 15)
}
