package program

import (
	"slices"
	"strings"
	"unicode"

	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

// Line is words in a voice.
type Line struct {
	Voice *scene.Voice
	Words string
}

// Lines returns those that the scene's entities may say, as far as they are written out whole in scripts, modes
// and interactions. It errs on the side of too many.
func Lines(p *Program) (lines []Line) {
	for _, k := range p.speaking {
		for _, u := range k.users {
			voice := &p.Scene().Narrator
			if u.entity != nil && u.entity.Voice != nil {
				voice = u.entity.Voice
			}
			for _, words := range k.wording.texts {
				lines = append(lines, Line{voice, words})
			}
		}
	}
	return lines
}

// Speaks reports whether any of a scene's scripts, modes or interactions can say something.
func Speaks(p *Program) bool { return len(p.speaking) > 0 }

// wording is the texts in a kit that could be spoken.
type wording struct {
	says  bool
	texts []string
}

// unspoken are the calls whose texts are only read.
var unspoken = []string{"think", "log", "show", "unshow", "card", "finish", "tint", "+", "==", "!="}

func (w *wording) note(e *syntax.Expr) bool {
	if e.Kind != syntax.Quoted {
		w.says = w.says || e.Text == "say"
		return !slices.Contains(unspoken, e.Text)
	}
	if strings.ContainsFunc(e.Text, unicode.IsLetter) && !slices.Contains(w.texts, e.Text) {
		w.texts = append(w.texts, e.Text)
	}
	return true
}
