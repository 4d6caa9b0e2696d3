package ui

import (
	"image/color"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
)

// Pen is how a line of text is drawn. Its zero value is ordinary text.
type Pen struct {
	Colour     color.NRGBA
	Size       float32
	Bold, Mono bool
	Align      fyne.TextAlign
}

func (p Pen) size() float32 {
	if p.Size == 0 {
		return TextSize
	}
	return p.Size
}

func (p Pen) style() fyne.TextStyle { return fyne.TextStyle{Bold: p.Bold, Monospace: p.Mono} }

// Width measures text.
func (p Pen) Width(text string) float32 { return fyne.MeasureText(text, p.size(), p.style()).Width }

// LineHeight is the distance from one line of a paragraph to the next.
func (p Pen) LineHeight() float32 { return p.size() + 5 }

// fitting counts the first letters that fit a width with a suffix after them.
func (p Pen) fitting(letters []rune, suffix string, width float32) int {
	// No letter is narrower than two units, which bounds the work on a very long text.
	most := min(len(letters), int(max(width, 0)/2))
	return sort.Search(most, func(n int) bool { return p.Width(string(letters[:n+1])+suffix) > width })
}

// Fit returns text as one line no wider than width, ending in an ellipsis if it was cut.
func (p Pen) Fit(text string, width float32) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if float32(len(text)) < 4*width && p.Width(text) <= width+0.5 {
		return text
	}
	letters := []rune(text)
	n := p.fitting(letters, "…", width)
	if n == 0 {
		return ""
	}
	return string(letters[:n]) + "…"
}

// Wrap breaks text into lines no wider than width: at spaces, or inside a word that is too long by itself.
func (p Pen) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := []rune(paragraph)
		for {
			n := max(p.fitting(rest, "", width), 1)
			if n >= len(rest) {
				break
			}
			line := string(rest[:n])
			if space := strings.LastIndexByte(string(rest[:n+1]), ' '); space > 0 {
				line = line[:space]
				n = len([]rune(line)) + 1
			}
			lines, rest = append(lines, line), rest[n:]
		}
		lines = append(lines, string(rest))
	}
	return lines
}

// AtMost keeps wrapped text to so many lines. The last runs on, so that it is drawn with an ellipsis.
func AtMost(count int, lines []string) []string {
	if len(lines) <= count {
		return lines
	}
	return append(lines[:count-1:count-1], lines[count-1]+" "+lines[count])
}
