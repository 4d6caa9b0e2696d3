package wav

import (
	"math"

	"troupe/runtime/wave"
)

// Write returns a file of 16-bit samples. Those past full scale are clipped.
func Write(w wave.Wave) []byte {
	data := header(w, whole, 2)
	for _, s := range w.Samples {
		data = order.AppendUint16(data, uint16(int16(max(-(1<<15), min(math.Round(float64(s)*(1<<15)), 1<<15-1)))))
	}
	return data
}

// WriteSmall returns a file of half that size, in µ-law, which is good enough for speech.
func WriteSmall(w wave.Wave) []byte {
	data := header(w, muLaw, 1)
	for _, s := range w.Samples {
		data = append(data, toMuLaw(s))
	}
	return append(data, make([]byte, len(w.Samples)%2)...)
}

func header(w wave.Wave, coding, width int) []byte {
	size := len(w.Samples) * width
	data := order.AppendUint32(append(make([]byte, 0, 45+size), "RIFF"...), uint32(36+size+size%2))
	data = order.AppendUint32(append(data, "WAVEfmt "...), 16)
	data = order.AppendUint16(order.AppendUint16(data, uint16(coding)), uint16(w.Channels))
	data = order.AppendUint32(order.AppendUint32(data, uint32(w.Rate)), uint32(w.Rate*w.Channels*width))
	data = order.AppendUint16(order.AppendUint16(data, uint16(w.Channels*width)), uint16(8*width))
	return order.AppendUint32(append(data, "data"...), uint32(size))
}
