package wave

// Pitch is the fundamental of a short, steady stretch in hertz, or 0 if it has none between 50 and 1000.
func (w Wave) Pitch() float64 {
	s := w.Channel(0).Samples
	longest := min(w.Rate/50, len(s)/2)
	// The period is the first lag at which the wave differs from itself far less than at the lags before.
	best, least, sum := 0, 0.25, 0.0
	for lag := 1; lag <= longest; lag++ {
		var difference float64
		for i, v := range s[:len(s)-longest] {
			difference += float64((v - s[i+lag]) * (v - s[i+lag]))
		}
		sum += difference
		if share := difference * float64(lag) / sum; lag >= w.Rate/1000 && share < least {
			best, least = lag, share
		} else if best > 0 && share > least+0.1 {
			break
		}
	}
	if best == 0 {
		return 0
	}
	return float64(w.Rate) / float64(best)
}
