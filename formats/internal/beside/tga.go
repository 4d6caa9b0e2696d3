package beside

import (
	"encoding/binary"
	"image"
	"image/color"
)

// The image types of TGA, and the bits that change their meaning.
const (
	tgaMapped, tgaTrue, tgaGrey = 1, 2, 3
	tgaRuns                     = 8          // in the type
	tgaFromRight, tgaFromTop    = 0x10, 0x20 // in the descriptor
)

// decodeTGA reads a Truevision picture: mapped, true-colour or grey, plain or in runs.
func decodeTGA(data []byte, budget *Budget) (image.Image, error) {
	const headerSize, longestRun = 18, 128
	if len(data) < headerSize || data[1] > 1 {
		return nil, errNotPicture
	}
	short := func(at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
	kind, runs := data[2]&^tgaRuns, data[2]&tgaRuns != 0
	width, height, size, entry := short(12), short(14), (int(data[16])+7)/8, (int(data[7])+7)/8
	palette := headerSize + int(data[0])
	start := palette + int(data[1])*short(5)*entry
	if kind < tgaMapped || kind > tgaGrey || size < 1 || size > 4 || start > len(data) || width*height > len(data)*longestRun ||
		kind == tgaMapped && (data[1] == 0 || size != 1 || entry < 2 || entry > 4) {
		return nil, errNotPicture
	}
	if err := budget.spend(width, height); err != nil {
		return nil, err
	}
	out, rest, seen := image.NewNRGBA(image.Rect(0, 0, width, height)), data[start:], false
	for i := 0; i < width*height; {
		count, step := width*height, size
		if runs && len(rest) > 0 {
			if count = int(rest[0])%longestRun + 1; rest[0] >= longestRun {
				step = 0
			}
			count, rest = min(count, width*height-i), rest[1:]
		}
		if len(rest) < (count-1)*step+size {
			return nil, errNotPicture
		}
		for k := range count {
			stored := rest[k*step:][:size]
			if kind == tgaMapped {
				index := int(stored[0]) - short(3)
				if index < 0 || index >= short(5) {
					return nil, errNotPicture
				}
				stored = data[palette+index*entry:][:entry]
			}
			x, y, c := (i+k)%width, (i+k)/width, tgaColour(stored, kind == tgaGrey)
			if data[17]&tgaFromRight != 0 {
				x = width - 1 - x
			}
			if data[17]&tgaFromTop == 0 {
				y = height - 1 - y
			}
			out.SetNRGBA(x, y, c)
			seen = seen || c.A > 0
		}
		i, rest = i+count, rest[(count-1)*step+size:]
	}
	// Some programs leave the fourth byte of every pixel at zero.
	for i := 3; i < len(out.Pix) && !seen; i += 4 {
		out.Pix[i] = 255
	}
	return out, nil
}

func tgaColour(b []byte, grey bool) color.NRGBA {
	switch {
	case grey || len(b) == 1:
		return color.NRGBA{b[0], b[0], b[0], 255}
	case len(b) == 2:
		five := func(shift int) uint8 { return uint8(int(binary.LittleEndian.Uint16(b)) >> shift & 31 * 255 / 31) }
		return color.NRGBA{five(10), five(5), five(0), 255}
	case len(b) == 3:
		return color.NRGBA{b[2], b[1], b[0], 255}
	}
	return color.NRGBA{b[2], b[1], b[0], b[3]}
}
