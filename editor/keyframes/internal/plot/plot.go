// Package plot draws keys and curves into a picture. A timeline has too many of them for a canvas object each.
package plot

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"troupe/editor/ui"
	"troupe/projects/keys"
)

// Plot is a picture that is drawn on in Fyne's units.
type Plot struct {
	Picture *image.RGBA

	scale  float32
	stamps map[stamp]*image.Alpha
}

type stamp struct {
	ease   keys.Ease
	radius float32 // in pixels
}

// Begin clears a picture of some pixels, of which each unit has scale.
func (p *Plot) Begin(width, height int, scale float32, ground color.NRGBA) {
	if area := image.Rect(0, 0, width, height); p.Picture == nil || p.Picture.Rect != area {
		p.Picture, p.stamps = image.NewRGBA(area), map[stamp]*image.Alpha{}
	}
	p.scale = scale
	draw.Draw(p.Picture, p.Picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
}

func (p *Plot) pixel(v float32) int { return int(math.Round(float64(max(-1e6, min(v*p.scale, 1e6))))) }

// Fill draws a rectangle.
func (p *Plot) Fill(r ui.Rect, ink color.NRGBA) {
	area := image.Rect(p.pixel(r.X), p.pixel(r.Y), p.pixel(r.X+r.W), p.pixel(r.Y+r.H))
	draw.Draw(p.Picture, area, image.NewUniform(ink), image.Point{}, draw.Over)
}

// Key draws a key in the shape of its ease: a diamond if eased, a triangle if linear, and a square for a step.
func (p *Plot) Key(x, y, radius float32, ease keys.Ease, ink color.NRGBA) {
	s := stamp{ease, radius * p.scale}
	if p.stamps[s] == nil {
		p.stamps[s] = s.mask()
	}
	mask := p.stamps[s]
	draw.DrawMask(p.Picture, mask.Rect.Add(image.Pt(p.pixel(x), p.pixel(y))), image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func (s stamp) mask() *image.Alpha {
	reach, r := int(s.radius)+2, float64(s.radius)
	mask := image.NewAlpha(image.Rect(-reach, -reach, reach+1, reach+1))
	for row := -reach; row <= reach; row++ {
		for column := -reach; column <= reach; column++ {
			x, y := math.Abs(float64(column)), float64(row)
			inside := [...]float64{ // pixels from the edge
				keys.Smooth: (r - x - math.Abs(y)) / math.Sqrt2,
				keys.Linear: min(0.7*r-y, (y+r-2*x)/math.Sqrt(5)),
				keys.Step:   0.72*r - max(x, math.Abs(y)),
			}[s.ease]
			mask.SetAlpha(column, row, color.Alpha{A: uint8(255 * max(0, min(inside+0.5, 1)))})
		}
	}
	return mask
}

// Curve draws a function of x, between two values of x and within the height of a rectangle.
func (p *Plot) Curve(within ui.Rect, thickness float32, ink color.NRGBA, y func(x float32) float32) {
	half, top, bottom := thickness*p.scale/2, within.Y*p.scale, (within.Y+within.H)*p.scale
	first, end := max(0, p.pixel(within.X)), min(p.Picture.Rect.Dx(), p.pixel(within.X+within.W))
	at := func(column int) float32 { return y(float32(column)/p.scale) * p.scale }
	before := at(first)
	for column := first; column < end; column++ {
		after := at(column + 1)
		// A steep line is as thick as a level one only if it also reaches into the columns beside it.
		slope := float32(math.Hypot(1, float64(after-before)))
		reach := min(half*slope, half+slope/2)
		from, to := max(top, min(before, after)-reach+min(slope-1, 1)/2), min(bottom, max(before, after)+reach-min(slope-1, 1)/2)
		for row := int(from); float32(row) < to; row++ {
			p.blend(column, row, ink, min(to, float32(row+1))-max(from, float32(row)))
		}
		before = after
	}
}

func (p *Plot) blend(x, y int, ink color.NRGBA, cover float32) {
	if !image.Pt(x, y).In(p.Picture.Rect) {
		return
	}
	cover *= float32(ink.A) / 255
	pixel := p.Picture.Pix[p.Picture.PixOffset(x, y):]
	for i, level := range [3]uint8{ink.R, ink.G, ink.B} {
		pixel[i] = uint8(float32(pixel[i]) + (float32(level)-float32(pixel[i]))*cover)
	}
}

// Pitch returns the first of 1, 2, 5, 10, 20… times a power of ten that is at least some amount.
func Pitch(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, n := range []float64{1, 2, 5} {
		if n*unit >= least {
			return n * unit
		}
	}
	return 10 * unit
}
