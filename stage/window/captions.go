package window

import (
	"fmt"
	"image/color"
	"strings"
	"time"

	"troupe/runtime/scene"
	"troupe/stage/control"
	"troupe/stage/render"
)

const (
	mouseHint   = "Drag to orbit   ·   Shift-drag to pan   ·   Wheel to zoom"
	keysHint    = "Space pauses   ·   R restarts   ·   M mutes   ·   Esc for the menu"
	drivingHint = "Drag to look round   ·   P pauses   ·   R restarts   ·   M mutes   ·   Esc for the menu"
	hintWidth   = 900 // points that the first two need side by side
	captionTime = 6.0 // seconds for which the title and the hint stay
)

var paper = color.NRGBA{R: 0xf2, G: 0xf4, B: 0xf7, A: 0xff}

func (p *player) remark(text string, lasts time.Duration) {
	p.note, p.noteUntil = text, time.Now().Add(lasts)
}

// remarked is the last remark, while that lasts. In a menu it stays.
func (p *player) remarked() string {
	if p.page == noPage && time.Now().After(p.noteUntil) {
		return ""
	}
	return p.note
}

func (p *player) pausedAt() string {
	seconds := int(p.playback.Sim.Time())
	return fmt.Sprintf("Paused at %d:%02d", seconds/60, seconds%60)
}

// captions are the title and the controls, at the start and during a pause, in a window some points wide.
func (p *player) captions(sc *scene.Scene, points float32) []render.Label {
	seconds := p.playback.Sim.Time()
	caption := func(text string, anchor render.Anchor, size float64) render.Label {
		label := render.Label{
			Text: text, Anchor: anchor, Size: size,
			Colour: paper, Plate: color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xb4},
		}
		if !p.playback.Paused {
			label.Fade = seconds - captionTime
		}
		return label
	}
	hint := mouseHint + "   ·   " + keysHint
	if points < hintWidth {
		hint = mouseHint + "\n" + keysHint
	}
	if hint = p.desk.Hint() + "\n" + hint; p.desk.Driving() {
		hint = p.desk.Hint() + "\n" + drivingHint
	}
	labels := []render.Label{caption(sc.Title, render.TopLeft, 22), caption(strings.TrimSpace(hint), render.BottomCentre, 13)}
	labels[0].Offset[0] = 44                                              // past the pause button
	if len(control.Buttons(sc)) > 0 || sc.Subtitles != p.otherSubtitles { // they have the foot of the picture
		labels[1].Anchor, labels[1].Offset[1] = render.TopLeft, 44
	}
	if p.playback.Paused {
		labels = append(labels, caption(p.pausedAt(), render.TopCentre, 15))
	}
	if text := p.remarked(); text != "" {
		labels = append(labels, caption(text, render.TopCentre, 15))
		last := &labels[len(labels)-1]
		last.Fade, last.Offset[1] = 0, 36
	}
	return labels
}
