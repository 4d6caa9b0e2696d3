package model

import (
	"strings"
	"unicode"
)

// FindClip returns the index of the clip with a name, by the rules of FindName, or -1.
func (m *Model) FindClip(name string) int {
	return FindName(len(m.Clips), func(i int) string { return m.Clips[i].Name }, name)
}

// Loose is a clip's name without case, punctuation or a prefix such as "Armature|".
func Loose(name string) string { return squeezed(name[strings.LastIndexAny(name, "|:")+1:]) }

func squeezed(name string) string { return strings.Join(words(name), "") }

// FindName returns the index of a name among some, or -1. Failing an exact match it ignores case and
// punctuation, and then a prefix.
func FindName(count int, nameOf func(int) string, name string) int {
	for _, form := range [...]func(string) string{func(s string) string { return s }, squeezed, Loose} {
		wanted := form(name)
		for i := 0; i < count && wanted != ""; i++ {
			if form(nameOf(i)) == wanted {
				return i
			}
		}
	}
	return -1
}

// The words that name each gait, with a cost: 0 for the plainest.
var (
	idleWords = map[string]int{"idle": 0, "idling": 0, "stand": 12, "standing": 12, "breathe": 12, "breathing": 12,
		"survey": 16, "wait": 16, "waiting": 16, "rest": 20, "static": 24}
	walkWords = map[string]int{"walk": 0, "walking": 0, "walkcycle": 0, "stroll": 12, "march": 12, "marching": 12,
		"move": 20, "moving": 20}
	runWords = map[string]int{"run": 0, "running": 0, "runcycle": 0, "jog": 4, "jogging": 4, "gallop": 6, "trot": 8,
		"sprint": 8, "sprinting": 8}

	// These say nothing about how the body moves.
	emptyWords = wordSet("loop looping cycle forward forwards fwd front in place inplace ip anim animation action clip take " +
		"armature rig normal default base standard neutral")
	// These make it some other movement, which is worse to play than none.
	otherWords = wordSet("back backward backwards bwd reverse strafe strafing left right side sideways turn turning " +
		"crouch crouched crouching crawl crawling jump jumping fall falling swim swimming fly flying climb climbing " +
		"sit sitting lie lying kneel kneeling sleep sleeping up down start stop end enter exit to " +
		"attack hit death die dead dying roll slide")
)

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// GuessGaits picks, by name, the clips for standing, walking and running; -1 where there is none.
// The plainest name wins, and among equals the first. A model's only clip, which exporters often leave unnamed,
// is its walk if it strides.
func (m *Model) GuessGaits() (idle, walk, run int) {
	idle, walk, run = m.plainest(idleWords), m.plainest(walkWords), m.plainest(runWords)
	if len(m.Clips) == 1 && max(idle, walk, run) < 0 {
		const slowest = 0.25 // of its height, each second
		if speed, _ := m.MeasureGait(&m.Clips[0]); speed > slowest*float64(m.Bounds(nil, nil).Size().Y()) {
			walk = 0
		}
	}
	return idle, walk, run
}

func (m *Model) plainest(gait map[string]int) int {
	best, least := -1, 0
	for i := range m.Clips {
		// Exporters join the rig's, the action's and the layer's names with bars: any one may be the telling one.
		for name := range strings.FieldsFuncSeq(m.Clips[i].Name, func(r rune) bool { return r == '|' || r == ':' }) {
			if cost, ok := nameCost(name, gait); ok && (best < 0 || cost < least) {
				best, least = i, cost
			}
		}
	}
	return best
}

// nameCost says how far a name is from being just the gait's, and whether it names the gait at all.
func nameCost(name string, gait map[string]int) (cost int, ok bool) {
	for _, word := range words(name) {
		own, isGait := gait[word]
		switch {
		case otherWords[word]:
			return 0, false
		case isGait && !ok:
			cost, ok = cost+own, true
		case emptyWords[word], len(word) == 1, unicode.IsDigit(rune(word[0])):
			cost++
		default:
			cost += 10
		}
	}
	return cost, ok
}

// words splits a name at punctuation, at capitals and round numbers, and puts it in lower case.
func words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if (unicode.IsUpper(r) && unicode.IsLower(previous)) || unicode.IsDigit(r) != unicode.IsDigit(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.Fields(spaced.String())
}
