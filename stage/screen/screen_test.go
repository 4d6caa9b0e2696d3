package screen

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

func replies(words ...string) (c Content) {
	for _, w := range words {
		c.Replies = append(c.Replies, scene.Reply{Words: w})
	}
	return c
}

func anyContent(r *rand.Rand) (c Content) {
	text := func(most int) string {
		var words []string
		for range 1 + r.IntN(most) {
			words = append(words, []string{"a", "word", "Привет", "你好世界", "שלום", "\n", "\n- ", strings.Repeat("w", 60)}[min(r.IntN(9), r.IntN(9))%8])
		}
		return strings.Join(words, " ")
	}
	for range r.IntN(8) {
		c.Gauges = append(c.Gauges, scene.Gauge{Label: text(3), Text: text(3), Meter: r.IntN(2) == 0, Share: r.Float64()})
	}
	for range r.IntN(3) {
		c.Subtitles = append(c.Subtitles, Subtitle{text(2), text(30)})
	}
	for range r.IntN(7) {
		c.Buttons = append(c.Buttons, Button{Label: text(3), Key: "K"})
	}
	switch r.IntN(4) {
	case 0:
		c.Card = &scene.Card{Heading: text(4), Text: text(200)}
	case 1:
		c.Ending = &scene.Ending{Outcome: text(20), Scored: true}
	default:
		for i := range 1 + r.IntN(14) {
			c.Replies = append(c.Replies, scene.Reply{Words: fmt.Sprint(i, text(14))})
		}
	}
	return c
}

func TestNothingCoversAnythingOrLeavesTheWindowAndEveryChoiceCanBeClicked(t *testing.T) {
	for seed := range uint64(24) {
		r := rand.New(rand.NewPCG(seed, 0))
		c, size := anyContent(r), []image.Point{{400, 240}, {1280, 720}, {500, 900}, {1100, 330}}[seed%4]
		var l Layer
		reached := map[Press]bool{}
		for page := 0; page < 100; page++ {
			patches := l.Lay(c, size, 1)
			for i, p := range patches {
				if !p.Area.In(image.Rectangle{Max: size}) {
					t.Fatalf("seed %d: %v is outside %v", seed, p.Area, size)
				}
				for k, under := range patches[:i] {
					// A page lies on the veil, and its buttons on it.
					if onPage := c.Replies == nil && (k == 0 || k == 1 && p.Area.In(under.Area)); !onPage && p.Area.Overlaps(under.Area) {
						t.Fatalf("seed %d: %v covers %v", seed, p.Area, under.Area)
					}
				}
			}
			var next *Target
			for _, target := range l.Targets() {
				if reached[l.At(target.Area.Min)] = true; target.Kind == turn && target.Index > l.page {
					next = &target
				}
			}
			if next == nil {
				break
			}
			l.Click(next.Area.Min)
		}
		for i, reply := range c.Replies {
			if !reached[Press{Reply, i, reply.Words}] {
				t.Errorf("seed %d: reply %d cannot be clicked", seed, i)
			}
		}
		if c.Card != nil && !reached[Press{Kind: Dismiss, Words: "Continue"}] || c.Ending != nil && !reached[Press{Kind: Save, Words: "Save results"}] {
			t.Errorf("seed %d: the page cannot be left", seed)
		}
	}
}

func TestKeysChooseAReplyOnceOnly(t *testing.T) {
	for keys, want := range map[string]string{"2": "b", "Down Return": "a", "Up Return": "c", "Return": "", "Return Return": "a", "Down Down Down Down Return": "a", "4": "", "0": "", "W": "", "1 2": "a"} {
		var l Layer
		l.Lay(replies("a", "b", "c"), image.Pt(800, 600), 1)
		got := ""
		for key := range strings.FieldsSeq(keys) {
			if input, is := l.Key(key).Input(); is && input.Kind == sim.InputReply {
				got += input.Text
			}
		}
		if got != want {
			t.Errorf("%s chose %q, not %q", keys, got, want)
		}
	}
}

func TestAnEmptyScreenTakesNothingAndAStillOneIsPaintedOnce(t *testing.T) {
	var l Layer
	size := image.Pt(800, 600)
	first := l.Lay(replies("a"), size, 1)[0].Picture
	if l.Lay(replies("a"), size, 1)[0].Picture != first {
		t.Error("it was painted again")
	}
	if len(l.Lay(Content{}, size, 1)) > 0 || l.Key("Return").Kind != Nothing || l.Click(image.Pt(400, 570)).Kind != Nothing {
		t.Error("something is left")
	}
}
