package audio

import (
	"bytes"

	"troupe/formats/limit"
)

// Measure returns how many seconds a file lasts. It decodes only one that does not say.
func Measure(file string, data []byte) (float64, error) {
	if seconds := claimed(pastTag(data)); seconds > 0 {
		return seconds, nil
	}
	w, _, err := Read(file, data)
	return w.Seconds(), err
}

type seekable struct{ *bytes.Reader }

func (seekable) Close() error { return nil }

// claimed is the length by a compressed file's headers, or 0.
func claimed(data []byte) (seconds float64) {
	const small = 1 << 16 // bytes, which take no time to decode
	defer func() { _ = recover() }()
	var open decoder
	switch packet := firstPacket(data); {
	case len(data) < small:
		return 0
	case bytes.HasPrefix(packet, []byte("\x01vorbis")) && packet[11] <= 2:
		open = openVorbis
	case bytes.HasPrefix(data, []byte("fLaC")):
		open = openFLAC
	case data[0] == 0xFF && data[1]&0xE6 == 0xE2:
		open, data = openMP3, repacked(data)
	default:
		return 0
	}
	stream, format, err := open(data, seekable{bytes.NewReader(data)})
	if err != nil || format.SampleRate <= 0 || stream.Len() > limit.Samples/2 {
		return 0
	}
	return float64(stream.Len()) / float64(format.SampleRate)
}
