package value

// Random is one entity's stream of random numbers (SplitMix64). Copying it copies its future.
type Random uint64

// NewRandom returns the stream of a named entity. It goes by the name and not the place in the scene,
// so adding one entity does not change what the others draw.
func NewRandom(seed uint64, name string) Random {
	var d Digest
	d.Uint(seed)
	d.String(name)
	return Random(d.Sum())
}

// Float draws a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 {
	*r += golden
	return float64(mix(uint64(*r))>>11) / (1 << 53)
}

// Between draws a number from low up to high.
func (r *Random) Between(low, high float64) float64 {
	t := r.Float()
	return low*(1-t) + high*t
}

// Pick draws an index, each as likely as its weight. It returns -1 if no weight is above zero.
func (r *Random) Pick(weights []float64) int {
	total, candidates, last := 0.0, 0, -1
	for i, w := range weights {
		if w > 0 {
			total, candidates, last = total+w, candidates+1, i
		}
	}
	if candidates < 2 {
		return last
	}
	left := r.Float() * total
	for i, w := range weights {
		if left -= max(w, 0); left < 0 {
			return i
		}
	}
	return last
}
