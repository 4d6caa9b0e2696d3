package wav

import (
	"math"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/wave"
)

func chunk(name string, body []byte) []byte {
	return append(order.AppendUint32([]byte(name), uint32(len(body))), body...)
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func fmtChunk(coding, channels, rate, block, bits int, more ...byte) []byte {
	body := order.AppendUint16(order.AppendUint16(nil, uint16(coding)), uint16(channels))
	body = order.AppendUint32(order.AppendUint32(body, uint32(rate)), uint32(rate*block))
	return chunk("fmt ", append(order.AppendUint16(order.AppendUint16(body, uint16(block)), uint16(bits)), more...))
}

func floats(values ...float32) (data []byte) {
	for _, v := range values {
		data = order.AppendUint32(data, math.Float32bits(v))
	}
	return data
}

var (
	mono16     = fmtChunk(whole, 1, 8000, 2, 16)
	halfAndLow = []byte{0, 0x40, 0, 0x80} // 0.5 and -1
)

func extension(coding byte) []byte {
	return append([]byte{22, 0, 24, 0, 4, 0, 0, 0, coding, 0}, make([]byte, 14)...)
}

var readable = map[string][]byte{
	"8 bits":               riff(fmtChunk(whole, 1, 8000, 1, 8), chunk("data", []byte{192, 0})),
	"16 bits":              riff(mono16, chunk("data", halfAndLow)),
	"12 bits":              riff(fmtChunk(whole, 1, 8000, 2, 12), chunk("data", halfAndLow)),
	"24 bits":              riff(fmtChunk(whole, 1, 8000, 3, 24), chunk("data", []byte{0, 0, 0x40, 0, 0, 0x80})),
	"32 bits":              riff(fmtChunk(whole, 1, 8000, 4, 32), chunk("data", []byte{0, 0, 0, 0x40, 0, 0, 0, 0x80})),
	"24 bits in 32":        riff(fmtChunk(extensible, 1, 8000, 4, 32, extension(whole)...), chunk("data", []byte{0, 0, 0, 0x40, 0, 0, 0, 0x80})),
	"floats":               riff(fmtChunk(floating, 1, 8000, 4, 32), chunk("fact", []byte{2, 0, 0, 0}), chunk("data", floats(0.5, -1))),
	"floats, extensible":   riff(fmtChunk(extensible, 1, 8000, 4, 32, extension(floating)...), chunk("data", floats(0.5, -1))),
	"floats, too loud":     riff(fmtChunk(floating, 1, 8000, 4, 32), chunk("data", floats(2, -4))),
	"doubles":              riff(fmtChunk(floating, 1, 8000, 8, 64), chunk("data", order.AppendUint64(order.AppendUint64(nil, math.Float64bits(0.5)), math.Float64bits(-1)))),
	"an odd chunk":         riff(mono16, chunk("LIST", []byte("abc")), []byte{0}, chunk("data", halfAndLow)),
	"one with no padding":  riff(mono16, chunk("LIST", []byte("abc")), chunk("data", halfAndLow)),
	"a chunk at the end":   riff(mono16, chunk("data", halfAndLow), chunk("id3 ", []byte("a title"))),
	"the format last":      riff(chunk("data", halfAndLow), mono16),
	"no block size":        riff(fmtChunk(whole, 1, 8000, 0, 16), chunk("data", halfAndLow)),
	"a length of all ones": slices.Concat([]byte("RIFF\xff\xff\xff\xffWAVE"), mono16, []byte("data\xff\xff\xff\xff"), halfAndLow),
	"a length of nothing":  slices.Concat([]byte("RIFF\x00\x00\x00\x00WAVE"), mono16, []byte("data\x00\x00\x00\x00"), halfAndLow),
}

func TestEveryFormGivesTheSameSamples(t *testing.T) {
	for name, data := range readable {
		w, warnings, err := Read("a.wav", data)
		if err != nil || len(warnings) > 0 || w.Rate != 8000 || w.Channels != 1 || !slices.Equal(w.Samples, []float32{0.5, -1}) {
			t.Errorf("%s: %+v, %v, %v", name, w, warnings, err)
		}
	}
}

func TestAFileCutShortGivesWhatItHas(t *testing.T) {
	whole := riff(mono16, chunk("data", halfAndLow))
	if w, warnings, err := Read("a.wav", whole[:len(whole)-1]); err != nil || len(warnings) != 1 || !slices.Equal(w.Samples, []float32{0.5}) {
		t.Errorf("%+v, %v, %v", w, warnings, err)
	}
	for length := range len(whole) - 2 {
		if _, _, err := Read("a.wav", whole[:length]); err == nil {
			t.Errorf("%d bytes were read as a sound", length)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, header := range map[string][]byte{
		"IMA ADPCM": fmtChunk(0x11, 1, 8000, 256, 4), "0 channels": fmtChunk(whole, 0, 8000, 2, 16), "0 samples a second": fmtChunk(whole, 1, 0, 2, 16),
		"0 bits": fmtChunk(whole, 1, 8000, 0, 0), "16 bits": fmtChunk(floating, 1, 8000, 2, 16), "unknown way": fmtChunk(extensible, 1, 8000, 2, 16),
	} {
		if _, _, err := Read("a.wav", riff(header, chunk("data", halfAndLow))); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.wav") {
			t.Errorf("wanted %q, and got %v", want, err)
		}
	}
}

func TestSurroundIsMixedDown(t *testing.T) {
	w, _, _ := Read("a.wav", riff(fmtChunk(floating, 3, 8000, 12, 32), chunk("data", floats(0.25, 0, 0.5))))
	if w.Channels != 2 || !slices.Equal(w.Samples, []float32{0.5, 0.25}) {
		t.Errorf("%+v", w)
	}
}

func TestTelephoneCodings(t *testing.T) {
	if got := []float32{fromMuLaw(0xFF), fromMuLaw(0x80), fromMuLaw(0), fromALaw(0xD5), fromALaw(0x2A)}; !slices.Equal(got,
		[]float32{0, 32124.0 / 32768, -32124.0 / 32768, 8.0 / 32768, -32256.0 / 32768}) {
		t.Error(got)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	w := wave.Wave{Rate: 22050, Channels: 1}
	for i := range 1001 {
		w.Samples = append(w.Samples, float32(i-500)/500)
	}
	for share, data := range map[float64][]byte{0: Write(w), 0.04: WriteSmall(w)} {
		got, warnings, err := Read("a.wav", data)
		if err != nil || len(warnings) > 0 || got.Frames() != w.Frames() || got.Rate != w.Rate {
			t.Fatal(got.Frames(), warnings, err)
		}
		for i, s := range w.Samples {
			if math.Abs(float64(got.Samples[i]-s)) > 2e-4+share*math.Abs(float64(s)) {
				t.Fatalf("%v came back as %v", s, got.Samples[i])
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range readable {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w, _, err := Read("a.wav", data)
		if err != nil {
			return
		} else if len(w.Samples) > len(data) || !(w.Peak() <= 1.0001) {
			t.Fatalf("%d bytes gave %d samples, up to %v", len(data), len(w.Samples), w.Peak())
		}
		if again, _, err := Read("b.wav", Write(w)); err != nil || again.Frames() != w.Frames() {
			t.Fatalf("it did not read back: %v", err)
		}
	})
}
