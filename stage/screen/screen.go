// Package screen lays out and paints what lies over the picture of a play: meters, replies, cards, the ending page,
// subtitles and buttons. It also says what a click or a key means there. It needs no window.
package screen

import (
	"image"
	"image/color"
	"math"
	"slices"

	"troupe/runtime/scene"
)

// Content is all that is to be shown.
type Content struct {
	scene.Screen
	Subtitles []Subtitle
	Buttons   []Button
	Menu      Menu
}

// Subtitle is a line that is being spoken. A narrator's has no Who.
type Subtitle struct{ Who, Words string }

// Button is one of a row at the foot of the screen.
type Button struct {
	Label   string
	Key     string         // that does the same; may be ""
	Colour  color.NRGBA    // transparent for the usual
	Picture *scene.Picture // may be nil
	Lit     bool
}

// Patch is a picture that is stretched over an area of the screen. The picture never changes, and is premultiplied.
type Patch struct {
	Picture *image.RGBA
	Area    image.Rectangle
}

// Layer is the screen of one view. Its zero value is ready. Positions are in pixels from the top left.
type Layer struct {
	Top  float64 // points at the top of the view that something else has taken
	Note string  // shown on the ending page, such as where the results were saved

	shown    scene.Screen
	focus    int // the chosen one of choices, or -1
	page     int // of a card, or of the replies
	pointer  image.Point
	choices  []Press // that keys move through, on all pages
	targets  []Target
	patches  []Patch
	unit     float64 // pixels to one of the 720 that a window of the usual height has
	smallest float64 // the least that unit may be for text to be legible
	memory
}

// Lay arranges the content for a view of a size, with so many pixels to a point. The slice is valid until the next Lay.
func (l *Layer) Lay(c Content, size image.Point, scale float64) []Patch {
	l.notice(c.Screen)
	if len(c.Gauges)+len(c.Replies)+len(c.Subtitles)+len(c.Buttons)+len(c.Menu.Items) == 0 && c.Card == nil && c.Ending == nil {
		size = image.Point{}
	}
	if !l.begin(size, scale) {
		return l.patches
	}
	room := image.Rect(0, int(l.Top*scale), size.X, size.Y).Inset(l.px(16))
	if c.Card != nil || c.Ending != nil {
		l.add(image.Rectangle{Max: size}, Press{Kind: Held}, veil)
		page := l.layPage(c.Screen, room)
		l.laySubtitles(c.Subtitles, image.Rect(room.Min.X, page.Max.Y+l.px(8), room.Max.X, room.Max.Y))
		l.layGauges(c.Gauges, image.Rect(page.Max.X+l.px(8), room.Min.Y, room.Max.X, page.Max.Y))
		return l.patches
	}
	room.Max.Y = l.layButtons(c.Buttons, room)
	room.Max.Y = l.layReplies(c.Replies, room)
	room.Max.Y = l.laySubtitles(c.Subtitles, room)
	l.layGauges(c.Gauges, room)
	l.layMenu(c.Menu, room)
	return l.patches
}

// begin forgets the last layout, and reports whether the view has room for another.
func (l *Layer) begin(size image.Point, scale float64) bool {
	l.patches, l.targets, l.choices = l.patches[:0], l.targets[:0], l.choices[:0]
	if min(size.X, size.Y) < 64 {
		return false
	}
	l.age()
	l.smallest = 0.68 * scale
	l.unit = max(min(float64(size.Y)/720, float64(size.X)/960), l.smallest)
	return true
}

// notice starts afresh when another prompt has come up.
func (l *Layer) notice(now scene.Screen) {
	if now.Card != l.shown.Card || now.Ending != l.shown.Ending || !slices.Equal(now.Replies, l.shown.Replies) {
		// No reply is chosen at first, so that none is suggested, and a key that is still held picks none.
		if l.focus, l.page, l.Note = -1, 0, ""; now.Card != nil {
			l.focus = 0
		}
	}
	l.shown = now
}

func (l *Layer) px(units float64) int { return int(math.Round(units * l.unit)) }

func (l *Layer) add(area image.Rectangle, press Press, picture *image.RGBA) {
	l.patches = append(l.patches, Patch{picture, area})
	if press.Kind != Nothing {
		l.targets = append(l.targets, Target{press, area})
	}
}

// lit reports whether the keys have chosen something.
func (l *Layer) lit(choice int) bool { return choice == l.focus }
