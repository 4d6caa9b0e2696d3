package film

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"os"
	"slices"
)

// unchanged is the index of a pixel through which the frame before still shows.
const unchanged = paletteSize

// gif writes each frame as it comes, where the standard library would keep them all. A frame holds only the pixels
// that have changed, in a palette of their own: so what stands still neither shimmers nor takes room.
type gif struct {
	file         *os.File
	out          *bufio.Writer
	rate, frames int

	shown   *image.RGBA // what each pixel was meant to be when it was last written
	indices []byte      // of the whole picture
	palette palette
	packed  bytes.Buffer
}

func newGIF(file string, t *Take) (*gif, error) {
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	g := &gif{file: f, out: bufio.NewWriter(f), rate: t.Rate, shown: image.NewRGBA(image.Rect(0, 0, t.Width, t.Height)), indices: make([]byte, t.Width*t.Height)}
	const noSharedPalette, loopForEver = "\x70\x00\x00", "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	_, _ = g.out.Write(append(shorts([]byte("GIF89a"), t.Width, t.Height), noSharedPalette+loopForEver...)) // an error stays for the next write
	return g, nil
}

func shorts(to []byte, numbers ...int) []byte {
	for _, n := range numbers {
		to = binary.LittleEndian.AppendUint16(to, uint16(n))
	}
	return to
}

// compare marks the pixels that need not be written, counts the others' colours, and returns the box round those.
func (g *gif) compare(p *image.RGBA) image.Rectangle {
	const slack = 2 // of 255
	width, box := p.Rect.Dx(), image.Rectangle{}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= slack }
	g.palette.reset()
	for y := range p.Rect.Dy() {
		left, right := width, 0
		for x := range width {
			i := y*width + x
			now, was := p.Pix[4*i:][:3], g.shown.Pix[4*i:][:3]
			if g.indices[i] = unchanged; g.frames == 0 || !near(now[0], was[0]) || !near(now[1], was[1]) || !near(now[2], was[2]) {
				copy(was, now)
				g.palette.count(rgb{int(now[0]), int(now[1]), int(now[2])})
				g.indices[i], left, right = 0, min(left, x), x+1
			}
		}
		box = box.Union(image.Rectangle{image.Pt(left, y), image.Pt(right, y+1)})
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

// dither gives each changed pixel an index, and hands what that misses by to its neighbours, in Floyd and Steinberg's shares.
func (g *gif) dither(box image.Rectangle) {
	const most = 12 // of 255 that is handed on; more would speckle round a colour that the palette lacks
	width := g.shown.Rect.Dx()
	owed, below := make([]rgb, width+2), make([]rgb, width+2) // in sixteenths, from one left of the picture
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			i := y*width + x
			if g.indices[i] == unchanged {
				continue
			}
			var wanted rgb
			for k := range wanted {
				wanted[k] = max(0, min(int(g.shown.Pix[4*i+k])+(owed[x+1][k]+8)>>4, 255))
			}
			g.indices[i] = g.palette.nearest(wanted)
			for k, got := range g.palette.colours[g.indices[i]] {
				miss := max(-most, min(wanted[k]-got, most))
				owed[x+2][k] += 7 * miss
				below[x][k] += 3 * miss
				below[x+1][k] += 5 * miss
				below[x+2][k] += miss
			}
		}
		owed, below = below, owed
		clear(below)
	}
}

func (g *gif) picture(p *image.RGBA) error {
	box := g.compare(p)
	g.palette.choose()
	g.dither(box)
	hundredths := func(frames int) int { return (100*frames + g.rate/2) / g.rate }
	const overTheLast, ownPalette, codeBits = "\x21\xf9\x04\x05", 0x87, 8
	data := append(shorts([]byte(overTheLast), hundredths(g.frames+1)-hundredths(g.frames)), unchanged, 0, ',')
	data = append(shorts(data, box.Min.X, box.Min.Y, box.Dx(), box.Dy()), ownPalette)
	for _, c := range g.palette.colours {
		data = append(data, byte(c[0]), byte(c[1]), byte(c[2]))
	}
	data = append(data, make([]byte, 3*(256-len(g.palette.colours)))...)
	data = append(data, codeBits)
	g.packed.Reset()
	packer := lzw.NewWriter(&g.packed, lzw.LSB, codeBits)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if _, err := packer.Write(g.indices[y*p.Rect.Dx():][box.Min.X:box.Max.X]); err != nil {
			return err
		}
	}
	if err := packer.Close(); err != nil {
		return err
	}
	for block := range slices.Chunk(g.packed.Bytes(), 255) {
		data = append(append(data, byte(len(block))), block...)
	}
	g.frames++
	_, err := g.out.Write(append(data, 0))
	return err
}

func (g *gif) sound([]float32) error { return nil }

func (g *gif) finish() error {
	return cmp.Or(g.out.WriteByte(';'), g.out.Flush(), g.file.Sync(), g.file.Close())
}

func (g *gif) close() { _ = g.file.Close() } // finish has, unless it is being given up
