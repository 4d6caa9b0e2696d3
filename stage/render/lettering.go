package render

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"troupe/stage/internal/typeset"
)

// lettering is all that decides how a label looks.
type lettering struct {
	text       string
	size       float64 // pixels
	ink, plate color.NRGBA
}

// paint draws the text on its plate. What would make the picture larger than a texture is cut off.
func (l lettering) paint(typeface *opentype.Font) *image.RGBA {
	l.size = min(max(l.size, 1), 256)
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: l.size, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	lines, width := strings.Split(l.text, "\n"), 0
	foreign := map[int]typeset.Line{} // the lines with a letter that the typeface lacks
	for i, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { _, has := face.GlyphAdvance(r); return !has && !unicode.IsControl(r) }) {
			foreign[i] = typeset.Set(line, l.size)
			width = max(width, foreign[i].Width)
		} else {
			width = max(width, font.MeasureString(face, line).Ceil())
		}
	}
	padX, padY, pitch := int(math.Round(l.size*0.6)), int(math.Round(l.size*0.18)), int(math.Round(l.size*1.35))
	picture := image.NewRGBA(image.Rect(0, 0, min(width+2*padX, 2*largestTexture), min(pitch*len(lines)+2*padY, largestTexture)))
	paintPlate(picture, l.plate, l.size*0.45)
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(l.ink), Face: face}
	for i, line := range lines {
		baseline := padY + pitch*i + int(math.Round(l.size*1.02))
		if set, is := foreign[i]; is {
			set.Draw(picture, padX, baseline, l.ink)
		} else {
			pen.Dot = fixed.P(padX, baseline)
			pen.DrawString(line)
		}
	}
	return picture
}

// paintPlate fills a picture with a colour, but for its rounded corners.
func paintPlate(picture *image.RGBA, colour color.NRGBA, radius float64) {
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			dx, dy := math.Abs(float64(x)+0.5-width/2)-width/2+radius, math.Abs(float64(y)+0.5-height/2)-height/2+radius
			covered := colour
			if dx > 0 && dy > 0 {
				covered.A = uint8(float64(colour.A) * min(max(radius+0.5-math.Hypot(dx, dy), 0), 1))
			}
			picture.Set(x, y, covered)
		}
	}
}
