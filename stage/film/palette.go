package film

import (
	"math"
	"slices"
)

const (
	paletteSize = 255
	cellBits    = 6 // of each channel, by which colours are counted and looked up
)

type rgb [3]int

// seen is how much a difference in each channel shows.
var seen = rgb{3, 4, 2}

func (c rgb) cell() int {
	const lost = 8 - cellBits
	return (c[0]>>lost<<cellBits|c[1]>>lost)<<cellBits | c[2]>>lost
}

// shade is the pixels that fall in one cell.
type shade struct {
	sum, mean rgb
	pixels    int
}

// palette chooses colours for some pixels, by cutting in two again and again the group that its mean serves worst.
type palette struct {
	colours []rgb
	shades  []shade
	shadeOf [1 << (3 * cellBits)]int32 // one more than an index, or 0
	closest [1 << (3 * cellBits)]uint8 // likewise
}

func (p *palette) reset() {
	p.colours, p.shades = p.colours[:0], p.shades[:0]
	clear(p.shadeOf[:])
	clear(p.closest[:])
}

func (p *palette) count(c rgb) {
	index := &p.shadeOf[c.cell()]
	if *index == 0 {
		p.shades = append(p.shades, shade{})
		*index = int32(len(p.shades))
	}
	s := &p.shades[*index-1]
	s.sum, s.pixels = rgb{s.sum[0] + c[0], s.sum[1] + c[1], s.sum[2] + c[2]}, s.pixels+1
}

// group is the shades that one colour stands for.
type group struct {
	shades []shade
	mean   [3]float64
	widest int     // the channel in which they differ most
	spread float64 // in that channel
}

// groupOf weighs a shade by less than its count, so that a small red hat is not lost among the greens of a field.
func groupOf(shades []shade) group {
	g, total := group{shades: shades}, 0.0
	var squares [3]float64
	for _, s := range shades {
		weight := math.Sqrt(float64(s.pixels))
		total += weight
		for k, v := range s.mean {
			g.mean[k] += weight * float64(v)
			squares[k] += weight * float64(v*v)
		}
	}
	for k := range g.mean {
		g.mean[k] /= total
		if spread := float64(seen[k]) * (squares[k] - total*g.mean[k]*g.mean[k]); spread > g.spread && len(shades) > 1 {
			g.widest, g.spread = k, spread
		}
	}
	return g
}

func (p *palette) choose() {
	if len(p.shades) == 0 {
		return
	}
	for i := range p.shades {
		s := &p.shades[i]
		for k, sum := range s.sum {
			s.mean[k] = (sum + s.pixels/2) / s.pixels
		}
	}
	groups := []group{groupOf(p.shades)}
	for len(groups) < paletteSize {
		worst := &groups[0]
		for i := range groups {
			if groups[i].spread > worst.spread {
				worst = &groups[i]
			}
		}
		g := *worst
		if g.spread == 0 {
			break
		}
		slices.SortFunc(g.shades, func(a, b shade) int { return a.mean[g.widest] - b.mean[g.widest] })
		cut := max(1, slices.IndexFunc(g.shades, func(s shade) bool { return float64(s.mean[g.widest]) > g.mean[g.widest] }))
		*worst = groupOf(g.shades[:cut])
		groups = append(groups, groupOf(g.shades[cut:]))
	}
	for _, g := range groups {
		p.colours = append(p.colours, rgb{int(g.mean[0] + 0.5), int(g.mean[1] + 0.5), int(g.mean[2] + 0.5)})
	}
}

func (p *palette) nearest(c rgb) uint8 {
	known := &p.closest[c.cell()]
	if *known == 0 {
		least := math.MaxInt
		for i, o := range p.colours {
			r, g, b := c[0]-o[0], c[1]-o[1], c[2]-o[2]
			if apart := seen[0]*r*r + seen[1]*g*g + seen[2]*b*b; apart < least {
				least, *known = apart, uint8(i+1)
			}
		}
	}
	return *known - 1
}
