package retarget

import (
	"regexp"
	"strings"

	"troupe/runtime/rig"
)

// label is what a joint's name says about it.
type label struct {
	side  rig.Side
	words []string // but for the side, numbers and any namespace
	stem  string   // the words, joined
}

var (
	wordForm = regexp.MustCompile(`\p{Lu}+\p{Ll}*|[\p{Ll}\p{Lo}]+`)
	// capitals splits LHipJoint after its L.
	capitals = regexp.MustCompile(`(\p{Lu})(\p{Lu}\p{Ll})`)
	// glued is a side's letter run into a word, as in lfemur.
	glued = regexp.MustCompile(`^(left|right|l|r)(arm|leg|hand|foot|hip|femur|tibia|humerus|radius|wrist|toes?|clavicle|thumb|thigh|shin|knee|elbow|ankle|shoulder|forearm|upleg)$`)

	sideWords = map[string]rig.Side{"left": rig.Left, "l": rig.Left, "lt": rig.Left, "lf": rig.Left, "right": rig.Right, "r": rig.Right, "rt": rig.Right}
)

func read(name string) (l label) {
	name = capitals.ReplaceAllString(name[strings.LastIndexAny(name, ":|")+1:], "$1 $2")
	for _, word := range wordForm.FindAllString(name, -1) {
		word = strings.ToLower(word)
		side := sideWords[word]
		if parts := glued.FindStringSubmatch(word); parts != nil {
			side, l.words = sideWords[parts[1]], append(l.words, parts[2])
		} else if side == "" {
			l.words = append(l.words, word)
		}
		if l.side == "" {
			l.side = side
		}
	}
	l.stem = strings.Join(l.words, "")
	return l
}

// has reports whether one of the label's words, or two in a row, is in a list with spaces between.
func (l label) has(list string) bool {
	for wanted := range strings.FieldsSeq(list) {
		for i, word := range l.words {
			if word == wanted || i > 0 && l.words[i-1]+word == wanted {
				return true
			}
		}
	}
	return false
}

// The words of joints that are no part of the body: handles for animators, the ends of bones, and joints that only
// share out a twist.
const (
	controlWords = "ik pole target control ctrl mch"
	tipWords     = "end nub top tip site"
	twistWords   = "twist roll"
)

var fingerWords = [len(rig.Fingers)]string{"thumb", "index", "middle mid", "ring", "little pinky pinkie"}

// sideInName finds a side as a word, or as a letter that stands apart. Whichever group matches is the side.
var sideInName = regexp.MustCompile(`([Ll]eft|[Rr]ight|LEFT|RIGHT)|(?:^|\PL)([lr])(?:$|\P{Ll})|(?:^|\P{Lu})([LR])(?:$|\PL|\p{Lu}\p{Ll})`)

var otherSide = map[string]string{"left": "right", "Left": "Right", "LEFT": "RIGHT", "right": "left", "Right": "Left", "RIGHT": "LEFT",
	"l": "r", "L": "R", "r": "l", "R": "L"}

// TwinName returns a name with its left and right exchanged, as wing.R for wing.L. One with no side comes back as it is.
func TwinName(name string) string {
	found := sideInName.FindStringSubmatchIndex(name)
	for i := 2; i < len(found); i += 2 {
		if from, to := found[i], found[i+1]; from >= 0 {
			return name[:from] + otherSide[name[from:to]] + name[to:]
		}
	}
	return name
}
