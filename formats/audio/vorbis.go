package audio

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

// soundHeaders reports whether the counts in an Ogg Vorbis file's three headers can be true. The decoder allocates
// whatever they ask for, and running out of memory cannot be recovered from.
func soundHeaders(data []byte) bool {
	const markSize = len("\x01vorbis")
	packets := firstPackets(data, 3)
	if len(packets) < 3 || !bytes.HasPrefix(packets[1], []byte("\x03vorbis")) || !bytes.HasPrefix(packets[2], []byte("\x05vorbis")) {
		return false
	}
	setup := &setupHeader{data: packets[2][markSize:]}
	return soundComments(packets[1][markSize:]) && setup.codebooks() && setup.floors() && setup.residues()
}

// firstPackets joins the segments of an Ogg file's pages, until it has some packets.
func firstPackets(data []byte, count int) (packets [][]byte) {
	const head = 27
	var packet []byte
	for len(data) >= head && bytes.HasPrefix(data, []byte("OggS")) && len(data) >= head+int(data[head-1]) {
		sizes := data[head:][:data[head-1]]
		data = data[head+len(sizes):]
		for _, size := range sizes {
			if int(size) > len(data) {
				return packets
			}
			if packet, data = append(packet, data[:size]...), data[size:]; size < 255 {
				if packets, packet = append(packets, packet), nil; len(packets) == count {
					return packets
				}
			}
		}
	}
	return packets
}

// soundComments checks the count that follows the encoder's name. Each comment takes four bytes at least.
func soundComments(header []byte) bool {
	const most = 1 << 16
	if len(header) < 8 {
		return false
	}
	name := int64(binary.LittleEndian.Uint32(header))
	return name <= int64(len(header)-8) && binary.LittleEndian.Uint32(header[4+name:]) <= uint32(min(most, len(header)/4))
}

// setupHeader steps through the third header, as the Vorbis I specification lays it out.
type setupHeader struct {
	data []byte
	at   int // bits
}

func (h *setupHeader) within() bool { return h.at <= 8*len(h.data) }

// read gives zeros past the end.
func (h *setupHeader) read(width int) (value int) {
	for i := range width {
		if h.at++; h.within() {
			value |= int(h.data[(h.at-1)/8]>>((h.at-1)%8)&1) << i
		}
	}
	return value
}

func (h *setupHeader) codebooks() bool {
	budget := 1 << 24 // values in all the books; an encoder's have some hundreds of thousands
	for range h.read(8) + 1 {
		h.at += 24 // a mark
		dimensions, entries := h.read(16), h.read(24)
		if budget -= entries * (dimensions + 1); entries == 0 || dimensions == 0 || budget < 0 {
			return false
		}
		if ordered := h.read(1) == 1; ordered {
			h.at += 5
			for left := entries; left > 0 && h.within(); {
				left -= h.read(bits.Len(uint(left)))
			}
		} else {
			sparse := h.read(1) == 1
			for range entries {
				if !sparse || h.read(1) == 1 {
					h.at += 5
				}
			}
		}
		if lookup := h.read(4); lookup != 0 {
			h.at += 64
			width, values := h.read(4)+1, entries*dimensions
			if lookup == 1 {
				values = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			h.at += 1 + width*values
		}
	}
	transforms := h.read(6) + 1
	h.at += 16 * transforms
	return h.within()
}

func (h *setupHeader) floors() bool {
	for range h.read(6) + 1 {
		if kind := h.read(16); kind == 0 {
			h.at += 54
			books := h.read(4) + 1
			h.at += 8 * books
			continue
		}
		partitions, last := make([]int, h.read(5)), 0
		for i := range partitions {
			partitions[i] = h.read(4)
			last = max(last, partitions[i])
		}
		dimensions := make([]int, last+1)
		for i := range dimensions {
			dimensions[i] = h.read(3) + 1
			subclasses := h.read(2)
			h.at += 8*min(subclasses, 1) + 8<<subclasses
		}
		h.at += 2
		width := h.read(4)
		for _, class := range partitions {
			h.at += width * dimensions[class]
		}
	}
	return h.within()
}

func (h *setupHeader) residues() bool {
	for range h.read(6) + 1 {
		h.at += 16
		if begin, end := h.read(24), h.read(24); begin > end {
			return false
		}
		h.at += 24
		classes, books := h.read(6)+1, 0
		h.at += 8
		for range classes {
			if books += bits.OnesCount(uint(h.read(3))); h.read(1) == 1 {
				books += bits.OnesCount(uint(h.read(5)))
			}
		}
		h.at += 8 * books
	}
	return h.within()
}
