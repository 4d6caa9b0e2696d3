package audio

import (
	"bytes"
	"encoding/binary"
	"os"
	"runtime"
	"slices"
	"testing"
)

// paged puts each packet on a page of its own, with a right checksum.
func paged(packets ...[]byte) (file []byte) {
	for _, packet := range packets {
		packet = packet[:min(len(packet), 254*255)]
		sizes := append(bytes.Repeat([]byte{255}, len(packet)/255), byte(len(packet)%255))
		page := slices.Concat([]byte("OggS"), make([]byte, 22), []byte{byte(len(sizes))}, sizes, packet)
		var sum uint32
		for _, b := range page {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04C11DB7
			}
		}
		binary.LittleEndian.PutUint32(page[22:], sum)
		file = append(file, page...)
	}
	return file
}

func tonePackets(t testing.TB) [][]byte {
	data, err := os.ReadFile("testdata/mono.ogg")
	if err != nil {
		t.Fatal(err)
	}
	return firstPackets(data, 6)
}

// modestly reads a file, and fails the test if that takes much memory.
func modestly(t *testing.T, data []byte, most uint64) error {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := Read("a", data)
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > most {
		t.Errorf("%d bytes took %d MB", len(data), (after.TotalAlloc-before.TotalAlloc)>>20)
	}
	return err
}

func TestCountsInVorbisHeadersAreNotTrusted(t *testing.T) {
	if err := modestly(t, paged(tonePackets(t)...), 20<<20); err != nil {
		t.Fatal(err)
	}
	for header, claim := range map[int]string{1: "\x03vorbis\x00\x00\x00\x00\xff\xff\xff\x03", 2: "\x05vorbis\x00BCV\x01\x00\x00\x00\x00"} {
		packets := tonePackets(t)
		if packets[header] = []byte(claim); modestly(t, paged(packets...), 20<<20) == nil {
			t.Errorf("%q was read", claim)
		}
	}
}

// FuzzVorbis gets past the checksums, which stop FuzzRead.
func FuzzVorbis(f *testing.F) {
	sound := tonePackets(f)
	for i, packet := range sound {
		f.Add(uint8(i), packet)
	}
	f.Fuzz(func(t *testing.T, index uint8, packet []byte) {
		packets := slices.Clone(sound)
		packets[int(index)%len(packets)] = packet
		_ = modestly(t, paged(packets...), 400<<20) // most are damaged
	})
}
