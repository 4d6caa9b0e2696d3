// Package wav reads and writes WAV files.
package wav

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"

	"troupe/formats/limit"
	"troupe/runtime/diag"
	"troupe/runtime/wave"
)

var order = binary.LittleEndian

// The ways of storing a sample, as a format chunk numbers them.
const (
	whole      = 1
	floating   = 3
	aLaw       = 6
	muLaw      = 7
	extensible = 0xFFFE // the real one follows
)

// The rates that are believed, in frames a second.
const (
	LeastRate = 1000
	MostRate  = 768000
)

const resave = "save it again as a 16-bit WAV, or as Ogg Vorbis"

type format struct {
	coding, channels, rate int
	width                  int // bytes in a sample
}

// Is reports whether data begins as a WAV file does.
func Is(data []byte) bool {
	return len(data) >= 12 && (bytes.HasPrefix(data, []byte("RIFF")) || bytes.HasPrefix(data, []byte("RF64"))) && string(data[8:12]) == "WAVE"
}

// Read decodes a file. One that is cut short gives what it has, with a warning. More than two channels are mixed down.
func Read(file string, data []byte) (wave.Wave, diag.List, error) {
	at := diag.Place{File: file}
	if !Is(data) {
		return wave.Wave{}, nil, diag.Errorf(at, "it is not a WAV file").Suggest(resave)
	}
	header, samples, cut := chunks(data[12:])
	if len(header) < 16 {
		return wave.Wave{}, nil, diag.Errorf(at, "it does not say how its samples are stored; it may have been cut short").Suggest(resave)
	}
	f, err := readFormat(header)
	if err != nil {
		return wave.Wave{}, nil, diag.Errorf(at, "%v", err).Suggest(resave)
	}
	if len(samples)/(f.width*f.channels)*min(f.channels, 2) > limit.Samples {
		return wave.Wave{}, nil, TooLong(at)
	}
	w := f.decode(samples)
	if w.Frames() == 0 {
		return w, nil, diag.Errorf(at, "it holds no sound").Suggest("record or copy it again")
	} else if cut {
		return w, diag.List{diag.Warningf(at, "it is cut short, after %.2f s", w.Seconds()).Suggest("copy it again")}, nil
	}
	return w, nil, nil
}

// TooLong is the error for a sound of any kind that has more samples than the limit.
func TooLong(at diag.Place) error {
	return diag.Errorf(at, "it is too long: the most is about ten minutes of stereo").Suggest("cut it into shorter sounds")
}

// chunks finds the format and the samples, in either order. The length at the head of the file is not needed, and is often wrong.
func chunks(rest []byte) (header, samples []byte, cut bool) {
	for len(rest) >= 8 && (header == nil || samples == nil) {
		name, size := string(rest[:4]), int64(order.Uint32(rest[4:]))
		rest = rest[8:]
		// A program that writes to a pipe cannot go back for the length, and leaves 0 or a number near the largest.
		if name == "data" && (size >= 0x7FFF0000 || size == 0 && !named(rest)) {
			size = int64(len(rest))
		}
		body := rest[:min(size, int64(len(rest)))]
		switch name {
		case "fmt ":
			header = body
		case "data":
			samples, cut = body, int64(len(body)) < size
		}
		// A chunk of odd length is padded, though not by every program.
		if rest = rest[len(body):]; size%2 == 1 && len(rest) > 0 && (!named(rest) || rest[0] == ' ') {
			rest = rest[1:]
		}
	}
	return header, samples, cut
}

// named reports whether data begins with what could be a chunk's name.
func named(data []byte) bool {
	return len(data) >= 8 && !bytes.ContainsFunc(data[:4], func(r rune) bool { return r < ' ' || r > '~' })
}

func readFormat(header []byte) (format, error) {
	f := format{coding: int(order.Uint16(header)), channels: int(order.Uint16(header[2:])), rate: int(order.Uint32(header[4:]))}
	block, bits := int(order.Uint16(header[12:])), int(order.Uint16(header[14:]))
	if f.coding == extensible && len(header) >= 26 {
		f.coding = int(order.Uint16(header[24:]))
	}
	// Samples with fewer bits than their room lie at its top, and so read as if they filled it.
	if f.width = (bits + 7) / 8; f.channels > 0 && block%f.channels == 0 && block/f.channels > f.width && block/f.channels <= 4 {
		f.width = block / f.channels
	}
	switch {
	case f.coding != whole && f.coding != floating && f.coding != aLaw && f.coding != muLaw:
		names := map[int]string{2: "ADPCM", 0x11: "IMA ADPCM", 0x31: "GSM", 0x55: "MP3"}
		if name, known := names[f.coding]; known {
			return f, fmt.Errorf("its samples are compressed as %s, which cannot be read", name)
		}
		return f, fmt.Errorf("its samples are stored in an unknown way (%#x)", f.coding)
	case f.channels < 1 || f.channels > 64:
		return f, fmt.Errorf("it claims to have %d channels", f.channels)
	case f.rate < LeastRate || f.rate > MostRate:
		return f, fmt.Errorf("it claims to have %d samples a second", f.rate)
	case f.coding == whole && (f.width < 1 || f.width > 4), f.coding == floating && f.width != 4 && f.width != 8, f.coding >= aLaw && f.width != 1:
		return f, fmt.Errorf("it claims to have %d bits in a sample", bits)
	}
	return f, nil
}

func (f format) decode(data []byte) wave.Wave {
	w := wave.Wave{Rate: f.rate, Channels: min(f.channels, 2)}
	frames := len(data) / (f.width * f.channels)
	w.Samples = make([]float32, frames*w.Channels)
	for i := range frames {
		frame := w.Samples[i*w.Channels:][:w.Channels]
		for c := range f.channels {
			s := f.sample(data[(i*f.channels+c)*f.width:])
			if c < 2 {
				frame[c] = s
			} else { // the centre and the surrounds go to both sides
				frame[0], frame[1] = frame[0]+s/2, frame[1]+s/2
			}
		}
	}
	if peak := w.Peak(); peak > 1 {
		w.Scale(1 / peak)
	}
	return w
}

func (f format) sample(b []byte) float32 {
	switch {
	case f.coding == floating:
		const most = 1 << 16 // some programs write floats at the scale of 16 bits
		v := float64(math.Float32frombits(order.Uint32(b)))
		if f.width == 8 {
			v = math.Float64frombits(order.Uint64(b))
		}
		if !(math.Abs(v) <= most) {
			return 0
		}
		return float32(v)
	case f.coding == muLaw:
		return fromMuLaw(b[0])
	case f.coding == aLaw:
		return fromALaw(b[0])
	case f.width == 1:
		return float32(int(b[0])-128) / 128
	}
	var top uint32
	for _, part := range b[:f.width] {
		top = top>>8 | uint32(part)<<24
	}
	return float32(int32(top)) / (1 << 31)
}
