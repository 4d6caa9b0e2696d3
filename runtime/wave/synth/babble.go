package synth

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troupe/runtime/wave"
)

// Babbler speaks no language, but has the rhythm, the vowels and the tune of the words that it is given.
type Babbler struct {
	Throat
	Pitch  float64 // hertz
	Lilt   float64 // how far the pitch moves: 1 is usual, and 0 is a monotone
	Vowels []Vowel // all that it can make; nil for a person's
	Onset  rune    // the consonant of every syllable; 0 for those of the words
}

// syllable is a consonant and a vowel, and any pause after them.
type syllable struct {
	onset, vowel rune
	stressed     bool
	pause        float64 // in syllables
	mark         rune    // that ends the phrase, if it is the last of one
}

const vowelLetters = "aeiouyаеиоуыэюяαεηιουω"

func syllables(words string) (all []syllable) {
	var onset, last rune
	first, letters := true, 0
	for _, r := range norm.NFD.String(strings.ToLower(words)) + " " {
		switch {
		case unicode.IsMark(r) || r == '\'' || r == '’':
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			if first && onset != 0 { // a word with no vowel, such as "hmm"
				all = append(all, syllable{onset: onset, vowel: 'u', stressed: true})
			}
			if n := len(all) - 1; n >= 0 && strings.ContainsRune(",;:.!?…—。、！？", r) && all[n].mark != '?' {
				all[n].pause, all[n].mark = 0.8, r
			}
			onset, first, letters = 0, true, 0
		case strings.ContainsRune(vowelLetters, r) && strings.ContainsRune(vowelLetters, last):
		case strings.ContainsRune(vowelLetters, r), unicode.IsDigit(r), unicode.Is(unicode.Lo, r) && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || letters%2 == 0):
			all = append(all, syllable{onset: onset, vowel: r, stressed: first && len(all)%3 != 2})
			onset, first = 0, false
		default:
			onset = r
		}
		if last = r; unicode.IsLetter(r) {
			letters++
		}
	}
	return all
}

var humanVowels = []Vowel{Ah, Eh, Ee, Oh, Oo, Uh}

// Babble lasts as long as it is told to. Words with no letter or digit give silence.
func (b Babbler) Babble(words string, seconds float64) wave.Wave {
	all := syllables(words)
	if len(all) == 0 {
		return Silence(seconds)
	}
	all[len(all)-1].pause = 0
	length := func(s syllable) float64 {
		if s.mark != 0 {
			return 1.6
		} else if s.stressed {
			return 1.2
		}
		return 0.85
	}
	var total float64
	for _, s := range all {
		total += length(s) + s.pause
	}
	seed, vowels := Chance(len(words)), b.Vowels
	if vowels == nil {
		vowels = humanVowels
	}
	keys, at, into := []Key{{Pitch: b.Pitch, Vowel: Shut}}, 0.0, 0.0
	for _, s := range all {
		vowel := vowels[int(s.vowel)%len(vowels)]
		if i := strings.IndexRune("aeiouy", s.vowel); i >= 0 {
			vowel = vowels[i%len(vowels)]
		}
		if b.Onset != 0 {
			s.onset = b.Onset
		}
		from, to := s.tune(into, &seed)
		pitch := func(semitones float64) float64 { return b.Pitch * math.Exp2(b.Lilt*semitones/12) }
		span := seconds * length(s) / total
		keys = s.appendKeys(keys, at, span, pitch(from), pitch(to), vowel)
		if at, into = at+span+seconds*s.pause/total, into+1; s.mark != 0 {
			keys, into = append(keys, Key{At: min(at, seconds), Pitch: b.Pitch, Vowel: Shut}), 0
		}
	}
	return b.Sing(seed, append(keys, Key{At: seconds, Pitch: b.Pitch, Vowel: Shut})...)
}

// tune gives the semitones at which a syllable starts and ends, when it is so many into its phrase. A phrase sinks as
// it goes, and then falls, or rises to a question.
func (s syllable) tune(into float64, chance *Chance) (from, to float64) {
	if from = max(1-0.35*into, -2) + chance.Between(-1, 1); s.stressed {
		from += 2
	}
	switch s.mark {
	case 0:
		return from, from - 0.7
	case '?', '？':
		return 0, 8
	case '!', '！':
		return 6, -1
	case ',', ';', ':', '、':
		return from, from + 2
	}
	return 0, -5
}

func (s syllable) appendKeys(keys []Key, at, span, from, to float64, vowel Vowel) []Key {
	loud, end := 0.7, 0.45
	if s.stressed || s.mark == '!' {
		loud = 1
	}
	if s.mark != 0 {
		end = 0
	}
	consonant := Key{At: at + 0.12*span, Pitch: from, Vowel: Shut}
	switch {
	case s.onset == 0:
		consonant.Loud, consonant.Vowel = 0.3, vowel
	case strings.ContainsRune("szfcxjv", s.onset):
		consonant.Hiss, consonant.Vowel = 1, Uh
	case strings.ContainsRune("ptkqh", s.onset):
		consonant.Breath, consonant.Hiss, consonant.Vowel = 0.25, 0.2, vowel
	case strings.ContainsRune("bdg", s.onset):
		consonant.Loud = 0.05
	default:
		consonant.Loud = 0.5
	}
	held := consonant
	held.At = at + 0.22*span
	return append(keys, consonant, held, Key{At: at + 0.4*span, Pitch: from, Loud: loud, Vowel: vowel},
		Key{At: at + 0.8*span, Pitch: from + 0.85*(to-from), Loud: 0.85 * loud, Vowel: vowel}, Key{At: at + 0.98*span, Pitch: to, Loud: end * loud, Vowel: vowel})
}
