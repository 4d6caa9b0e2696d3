// Package audio reads a sound file, whichever of WAV, Ogg Vorbis, MP3 and FLAC it holds.
package audio

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/faiface/beep"
	"github.com/faiface/beep/flac"
	"github.com/faiface/beep/mp3"
	"github.com/faiface/beep/vorbis"

	"troupe/formats/limit"
	"troupe/formats/wav"
	"troupe/runtime/diag"
	"troupe/runtime/wave"
)

const convert = "convert it to WAV, Ogg Vorbis, MP3 or FLAC"

// Read goes by what a file holds, and not by its name. One that is damaged part way gives what comes before, with a warning.
func Read(file string, data []byte) (w wave.Wave, warnings diag.List, err error) {
	at, start := diag.Place{File: file}, pastTag(data)
	switch packet := firstPacket(start); {
	case wav.Is(start):
		w, warnings, err = wav.Read(file, start)
	case bytes.HasPrefix(packet, []byte("OpusHead")):
		err = diag.Errorf(at, "it holds Opus, which cannot be read").Suggest(convert)
	case bytes.HasPrefix(packet, []byte("\x01vorbis")) && len(packet) > 11:
		w, warnings, err = readVorbis(at, start, int(packet[11]))
	case packet != nil:
		err = diag.Errorf(at, "it is an Ogg file, but what it holds is not Vorbis").Suggest(convert)
	case bytes.HasPrefix(start, []byte("fLaC")):
		w, warnings, err = decode(at, "FLAC", start, openFLAC)
	case len(start) > 8 && string(start[4:8]) == "ftyp", len(start) > 1 && start[0] == 0xFF && start[1]&0xF6 == 0xF0:
		err = diag.Errorf(at, "it holds AAC or video, which cannot be read").Suggest(convert)
	case len(start) < len(data), len(start) > 1 && start[0] == 0xFF && start[1] >= 0xE0:
		w, warnings, err = decode(at, "MP3", repacked(start), openMP3)
	default:
		err = diag.Errorf(at, "it is not a sound of a kind that can be read").Suggest(convert)
	}
	return w, warnings, err
}

// pastTag leaves out any ID3 tag at the start.
func pastTag(data []byte) []byte {
	const head = 10
	if len(data) < head || !bytes.HasPrefix(data, []byte("ID3")) {
		return data
	}
	size := 0
	for _, b := range data[6:head] {
		size = size<<7 | int(b&127)
	}
	if hasFooter := data[5]&16 != 0; hasFooter {
		size += head
	}
	return data[min(head+size, len(data)):]
}

// firstPacket returns an Ogg file from where its first packet begins, which names its coding; or nil for another file.
func firstPacket(data []byte) []byte {
	const head = 27
	if len(data) < head || !bytes.HasPrefix(data, []byte("OggS")) {
		return nil
	}
	return data[min(head+int(data[head-1]), len(data)):]
}

// readVorbis needs the true number of channels, since beep takes every file for stereo: one channel comes in pairs of samples.
func readVorbis(at diag.Place, data []byte, channels int) (wave.Wave, diag.List, error) {
	if channels != 1 && channels != 2 {
		return wave.Wave{}, nil, diag.Errorf(at, "it has %d channels", channels).Suggest("save it as mono or stereo")
	}
	return decodeAs(at, "Ogg Vorbis", data, openVorbis, channels)
}

var errHeader = errors.New("a header is damaged")

func openVorbis(data []byte, from io.ReadCloser) (beep.StreamSeekCloser, beep.Format, error) {
	if !soundHeaders(data) {
		return nil, beep.Format{}, errHeader
	}
	return vorbis.Decode(from)
}

// openFLAC hides any way to seek, for which the decoder would first go through the whole file. The decoder parses the
// first block as whatever it claims to be, and trusts the counts in every kind but the right one.
func openFLAC(data []byte, from io.ReadCloser) (beep.StreamSeekCloser, beep.Format, error) {
	if kind := len("fLaC"); len(data) <= kind || data[kind]&0x7F != 0 {
		return nil, beep.Format{}, errHeader
	}
	return flac.Decode(struct{ io.Reader }{from})
}

func openMP3(_ []byte, from io.ReadCloser) (beep.StreamSeekCloser, beep.Format, error) {
	return mp3.Decode(from)
}

// decoder gets a file whole, to check it, and as a stream.
type decoder func(data []byte, from io.ReadCloser) (beep.StreamSeekCloser, beep.Format, error)

// decode is for the decoders that give one channel as two that are the same.
func decode(at diag.Place, name string, data []byte, open decoder) (wave.Wave, diag.List, error) {
	w, warnings, err := decodeAs(at, name, data, open, 2)
	for i := 0; i < len(w.Samples); i += 2 {
		if w.Samples[i] != w.Samples[i+1] {
			return w, warnings, err
		}
	}
	return w.Channel(0), warnings, err
}

func decodeAs(at diag.Place, name string, data []byte, open decoder, channels int) (wave.Wave, diag.List, error) {
	var d decoded
	whole := d.drain(open, data)
	if d.samples > limit.Samples {
		return wave.Wave{}, nil, wav.TooLong(at)
	}
	w := wave.Wave{Rate: d.rate, Channels: channels, Samples: slices.Concat(d.blocks...)}
	if w.Frames() == 0 || w.Rate < wav.LeastRate || w.Rate > wav.MostRate {
		return wave.Wave{}, nil, diag.Errorf(at, "it is damaged, or is a kind of %s that cannot be read", name).Suggest("save it again, or as WAV")
	} else if !whole {
		return w, diag.List{diag.Warningf(at, "it is damaged or cut short, after %.2f s", w.Seconds()).Suggest("copy it again")}, nil
	}
	return w, nil, nil
}

// decoded is kept in blocks, as one slice that grew would leave several times its size behind.
type decoded struct {
	blocks        [][]float32
	rate, samples int
}

// drain decodes all that it can, and reports whether that was everything. The decoders panic on some damaged files.
func (d *decoded) drain(open decoder, data []byte) (whole bool) {
	defer func() { whole = recover() == nil && whole }()
	// Given a way to seek, they would first go through the whole file, and refuse one that is cut short.
	stream, format, err := open(data, io.NopCloser(bytes.NewBuffer(data)))
	if err != nil {
		return false
	}
	d.rate = int(format.SampleRate)
	block := make([][2]float64, 4096)
	for n, more := stream.Stream(block); more && d.samples <= limit.Samples; n, more = stream.Stream(block) {
		samples := make([]float32, 0, 2*n)
		for _, frame := range block[:n] {
			samples = append(samples, bounded(frame[0]), bounded(frame[1]))
		}
		d.blocks, d.samples = append(d.blocks, samples), d.samples+len(samples)
	}
	return stream.Err() == nil || errors.Is(stream.Err(), io.EOF)
}

func bounded(sample float64) float32 {
	if sample >= -1 {
		return float32(min(sample, 1))
	} else if sample < -1 {
		return -1
	}
	return 0 // it is not a number
}
