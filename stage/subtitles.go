package stage

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"troupe/runtime/scene"
	"troupe/stage/screen"
)

// subtitles are the lines that go at the foot of the screen. The world's go there even among bubbles, having no head to be over.
func subtitles(sc *scene.Scene, frame *scene.Frame, on bool) (all []screen.Subtitle) {
	for _, line := range frame.Lines {
		switch {
		case strings.TrimSpace(line.Words) == "":
		case line.Entity == scene.Everywhere && (on || !sc.NoBubbles):
			all = append(all, screen.Subtitle{Words: line.Words})
		case on:
			all = append(all, screen.Subtitle{Who: billed(sc.Entities[line.Entity].Name), Words: line.Words})
		}
	}
	if shown := &frame.Screen; len(all) == 0 && shown.Said != "" { // so that the user need not remember what the replies answer
		if all = append(all, screen.Subtitle{Words: shown.Said}); shown.Speaker != "world" {
			all[0].Who = billed(shown.Speaker)
		}
	}
	return all
}

// billed is a name as an audience reads it: old_tom is Old Tom.
func billed(name string) string {
	words := strings.Fields(strings.ReplaceAll(name, "_", " "))
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = string(unicode.ToTitle(first)) + word[size:]
	}
	return strings.Join(words, " ")
}
