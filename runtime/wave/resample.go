package wave

import (
	"math"
	"sync"
)

// The filter is a sinc under a Hann window, with so many lobes to each side, tabled at so many steps to a lobe.
const lobes, steps = 8, 512

var sinc = sync.OnceValue(func() (table *[lobes*steps + 2]float32) {
	table = new([lobes*steps + 2]float32)
	table[0] = 1
	for i := 1; i < lobes*steps; i++ {
		x := math.Pi * float64(i) / steps
		table[i] = float32(math.Sin(x) / x * (0.5 + 0.5*math.Cos(x/lobes)))
	}
	return table
})

// At returns the same sound at another rate: itself, if it has that rate already.
func (w Wave) At(rate int) Wave {
	if rate == w.Rate || len(w.Samples) == 0 {
		w.Rate = rate
		return w
	}
	stride, table, frames := float64(w.Rate)/float64(rate), sinc(), w.Frames()
	width := max(stride, 1) // going down, it widens to take out what the new rate cannot hold
	out := Wave{rate, w.Channels, make([]float32, w.Channels*int(math.Round(float64(frames)/stride)))}
	for i := range out.Frames() {
		centre := float64(i) * stride
		first, last := max(int(math.Ceil(centre-lobes*width)), 0), min(int(centre+lobes*width), frames-1)
		for c := range w.Channels {
			var sum float32
			for k := first; k <= last; k++ {
				sum += table[int(math.Abs(float64(k)-centre)*(steps/width)+0.5)] * w.Samples[k*w.Channels+c]
			}
			out.Samples[i*w.Channels+c] = sum / float32(width)
		}
	}
	return out
}

// Stretched returns a one-channel wave made so many seconds long, at the same pitch. It lays overlapping grains end to
// end, each taken from where it best carries on from the last.
func (w Wave) Stretched(seconds float64) Wave {
	const grain, search = 0.03, 0.008 // seconds
	half, reach := max(int(grain/2*float64(w.Rate)), 1), int(search*float64(w.Rate))
	out := Wave{w.Rate, 1, make([]float32, int(seconds*float64(w.Rate)))}
	margin := 3*half + reach
	in := make([]float32, len(w.Samples)+2*margin)
	copy(in[margin:], w.Samples)
	window := make([]float32, 2*half)
	for k := range window {
		window[k] = float32(0.5 - 0.5*math.Cos(math.Pi*float64(k)/float64(half)))
	}
	next := margin - half
	for at := -half; at < len(out.Samples) && len(out.Samples) > 0; at += half {
		due := margin - half + min(int(float64(at+half)*float64(len(w.Samples))/float64(len(out.Samples))), len(w.Samples))
		from := next
		if next < due-reach || next > due+reach {
			from = likest(in, in[next:next+half], due-reach, due+reach)
		}
		for k := max(0, -at); k < 2*half && at+k < len(out.Samples); k++ {
			out.Samples[at+k] += window[k] * in[from+k]
		}
		next = from + half
	}
	return out
}

// likest returns the place between two in which samples are most like a pattern.
func likest(samples, pattern []float32, first, last int) int {
	best, most := (first+last)/2, 0.0
	for at := first; at <= last; at++ {
		var product, energy float32
		for k := 0; k < len(pattern); k += 2 {
			product, energy = product+pattern[k]*samples[at+k], energy+samples[at+k]*samples[at+k]
		}
		if likeness := float64(product) / math.Sqrt(float64(energy)+1e-9); likeness > most {
			best, most = at, likeness
		}
	}
	return best
}
