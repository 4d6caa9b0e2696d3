package diagram

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
)

// SVG returns the diagram as a picture in some colours, with its words as text.
func (d *Diagram) SVG(title string, colours *ui.Palette) []byte {
	var s svg
	all := d.Bounds().Inset(-24, -24)
	fmt.Fprintf(&s, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%.0f %.0f %.0f %.0f" xml:space="preserve">`+"\n",
		all.W, all.H, all.X, all.Y, all.W, all.H)
	fmt.Fprintf(&s, "<title>%s</title>\n", escaped(title))
	s.Fill(all.Inset(-1, -1), colours.Canvas, 0)
	w := drawing{surface: &s, ink: colours, view: ui.View{Zoom: 1}, seen: all}
	for i := range d.Links {
		ink, width := w.stroke(colours, i, &d.Links[i])
		shaft, head := splitArrow(d.Links[i].Path)
		fmt.Fprintf(&s, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%g"/><polygon points="%s" fill="%[2]s"/>`+"\n",
			points(shaft), ui.FormatColour(ink), width, points(head[:]))
	}
	w.all(d)
	s.WriteString("</svg>\n")
	return s.Bytes()
}

type svg struct{ bytes.Buffer }

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes anything
	return out.String()
}

func points(path []fyne.Position) string {
	words := make([]string, len(path))
	for i, p := range path {
		words[i] = fmt.Sprintf("%.1f,%.1f", p.X, p.Y)
	}
	return strings.Join(words, " ")
}

func (s *svg) Name(ui.Rect, string, string) {}

func (s *svg) Fill(r ui.Rect, fill color.NRGBA, radius float32) { s.Box(r, fill, fill, 0, radius) }

func (s *svg) Box(r ui.Rect, fill, border color.NRGBA, thickness, radius float32) {
	fmt.Fprintf(s, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"`, r.X, r.Y, r.W, r.H, radius, ui.FormatColour(fill))
	if thickness > 0 {
		fmt.Fprintf(s, ` stroke="%s" stroke-width="%.1f"`, ui.FormatColour(border), thickness)
	}
	s.WriteString("/>\n")
}

// Text keeps the whole of a line that it has to cut, as its tooltip.
func (s *svg) Text(r ui.Rect, text string, pen ui.Pen) {
	x, style := r.X, `font-family="Noto Sans, Helvetica, Arial, sans-serif"`
	if pen.Mono {
		style = `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace"`
	}
	if pen.Bold {
		style += ` font-weight="bold"`
	}
	if pen.Align == fyne.TextAlignCenter {
		x, style = r.Centre().X, style+` text-anchor="middle"`
	}
	shown := pen.Fit(text, r.W)
	// Not every viewer can centre a line on its height, so the baseline is given.
	element := fmt.Sprintf(`<text x="%.1f" y="%.1f" font-size="%g" fill="%s" %s>%s</text>`,
		x, r.Centre().Y+0.36*pen.Size, pen.Size, ui.FormatColour(pen.Colour), style, escaped(shown))
	if shown != text {
		element = "<g><title>" + escaped(text) + "</title>" + element + "</g>"
	}
	s.WriteString(element + "\n")
}

func (s *svg) Icon(r ui.Rect, icon ui.Icon, ink color.NRGBA) {
	side, colour := min(16, r.W, r.H), ui.FormatColour(ink)
	r = r.Middle(side, side)
	fmt.Fprintf(s, `<g transform="translate(%.1f %.1f) scale(%.3f)" fill="none" stroke="%s" stroke-width="1.4" stroke-linejoin="round">%s</g>`+"\n",
		r.X, r.Y, side/16, colour, strings.ReplaceAll(string(icon), "INK", colour))
}
