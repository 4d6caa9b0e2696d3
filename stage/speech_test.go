package stage

import (
	"fmt"
	"strings"
	"testing"

	"troupe/runtime/scene"
)

func TestSpeechIsWrapped(t *testing.T) {
	full := strings.Repeat("é", 30)
	for line, want := range map[string]string{
		"The best pears in town, and cheap at the price!": "The best pears in town, and\ncheap at the price!",
		full + "x y":             full + "\nx y",
		strings.Repeat(full, 13): strings.Repeat(full+"\n", 11) + full + "…",
		" ":                      "",
	} {
		if got := wrap(line); got != want {
			t.Errorf("%q gave %q", line, got)
		}
	}
}

func TestSubtitlesFollowTheScenesChoice(t *testing.T) {
	frame := &scene.Frame{Lines: []scene.Line{{Entity: 0, Words: "Hello."}, {Entity: scene.Everywhere, Words: "Later."}}}
	for want, shown := range map[string]scene.Acoustics{"[{ Later.}]": {}, "[{Old Tom Hello.} { Later.}]": {Subtitles: true}, "[]": {NoBubbles: true}} {
		if got := fmt.Sprint(subtitles(&scene.Scene{Acoustics: shown, Entities: []scene.Entity{{Name: "old_tom"}}}, frame, shown.Subtitles)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
