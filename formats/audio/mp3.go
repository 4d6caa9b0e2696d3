package audio

import "slices"

// kilobits are the bit rates of an MP3 below 32 kHz, by the number in a frame's header.
var kilobits = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}

// repacked works round a fault in the MP3 decoder. At 22.05 kHz it misses the byte that pads a frame at some bit rates,
// and so garbles the next frames, whose data begins in that one. This gives each frame all of its own data, at the
// highest bit rate and with no padding. Any other file is returned as it is.
func repacked(data []byte) []byte {
	const rate, highest = 22050, 14
	var out, stream []byte
	affected := false
	for rest := data; len(rest) > 4 && rest[0] == 0xFF && rest[1]&0xFE == 0xF2 && rest[2]&0x0C == 0; {
		bits, padding := 1000*kilobits[rest[2]>>4], int(rest[2]>>1&1)
		size, head, side := 72*bits/rate+padding, 6-2*int(rest[1]&1), 17
		if mono := rest[3]>>6 == 3; mono {
			side = 9
		}
		if size < head+side || size > len(rest) {
			break
		}
		affected = affected || padding == 1 && 144*bits/rate%2 == 0
		begins := max(len(stream)-int(rest[head]), 0) // the first byte after the header says how far back
		stream = append(stream, rest[head+side:size]...)
		frame := make([]byte, 72*1000*kilobits[highest]/rate)
		copy(frame, slices.Concat([]byte{0xFF, 0xF3, highest << 4, rest[3], 0}, rest[head+1:head+side], stream[begins:]))
		out, rest = append(out, frame...), rest[size:]
	}
	if !affected {
		return data
	}
	return out
}
