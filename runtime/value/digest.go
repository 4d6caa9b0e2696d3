package value

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Digest folds state into 64 bits, the same in every run. It tells runs apart; it is no defence against forgery.
type Digest struct{ state uint64 }

// golden is 2^64 divided by the golden ratio: an odd step that visits every 64-bit number.
const golden = 0x9e3779b97f4a7c15

// mix is the finishing step of the SplitMix64 generator: every bit of x affects every bit of the result.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Sum returns the digest of all that has been added.
func (d *Digest) Sum() uint64 { return d.state }

// Uint adds 64 bits.
func (d *Digest) Uint(n uint64) { d.state = mix(d.state + golden ^ n) }

// Int adds whole numbers.
func (d *Digest) Int(numbers ...int) {
	for _, n := range numbers {
		d.Uint(uint64(n))
	}
}

// Float adds numbers.
func (d *Digest) Float(numbers ...float64) {
	for _, n := range numbers {
		d.Uint(math.Float64bits(n))
	}
}

// Bool adds flags.
func (d *Digest) Bool(flags ...bool) {
	for _, flag := range flags {
		d.Value(Bool(flag))
	}
}

// Vector adds a vector.
func (d *Digest) Vector(v mgl64.Vec3) { d.Float(v[:]...) }

// String adds a text.
func (d *Digest) String(s string) {
	var word uint64
	for i := range len(s) {
		word = word<<8 | uint64(s[i])
		if i%8 == 7 {
			d.Uint(word)
		}
	}
	d.Uint(word<<8 ^ uint64(len(s)))
}

// Value adds a value.
func (d *Digest) Value(v Value) { d.Uint(v.Hash()) }

// Values adds a list of values.
func (d *Digest) Values(values []Value) {
	d.Int(len(values))
	for _, v := range values {
		d.Value(v)
	}
}
