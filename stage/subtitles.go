package stage

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"troupe/runtime/scene"
	"troupe/stage/screen"
)

// subtitles are the lines that go at the foot of the screen. The world's go there even among bubbles, having no head to be over.
func subtitles(sc *scene.Scene, frame *scene.Frame) (all []screen.Subtitle) {
	for _, line := range frame.Lines {
		switch {
		case strings.TrimSpace(line.Words) == "":
		case line.Entity == scene.Everywhere && (sc.Subtitles || !sc.NoBubbles):
			all = append(all, screen.Subtitle{Words: line.Words})
		case sc.Subtitles:
			name := strings.ReplaceAll(sc.Entities[line.Entity].Name, "_", " ")
			first, size := utf8.DecodeRuneInString(name)
			all = append(all, screen.Subtitle{Who: string(unicode.ToTitle(first)) + name[size:], Words: line.Words})
		}
	}
	return all
}
