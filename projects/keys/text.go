package keys

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"troupe/runtime/diag"
)

const (
	largest   = 1e6 // of any value or slope
	maxFaults = 10  // for one track
)

var eases = []string{Smooth.String(), Linear.String(), Step.String()}

// Text writes the track's keys, one a line:
//
//	key = time ":" numbers ["eased" | "linear" | "step"] ["in" numbers "out" numbers]
func (t *Track) Text() string {
	var out []byte
	numbers := func(value [3]float64) {
		value = t.Channel.Tidy(value)
		for _, v := range value[:t.Channel.Width()] {
			out = strconv.AppendFloat(append(out, ' '), v, 'f', -1, 64)
		}
	}
	for _, key := range t.Keys {
		out = append(strconv.AppendFloat(out, Round(key.Time), 'f', -1, 64), ':')
		numbers(key.Value)
		if key.Ease != Smooth {
			out = append(append(out, ' '), key.Ease.String()...)
		}
		if key.Slopes != nil {
			out = append(out, " in"...)
			numbers(key.Slopes[0])
			out = append(out, " out"...)
			numbers(key.Slopes[1])
		}
		out = append(out, '\n')
	}
	return string(out)
}

// Parse reads what Text writes, whose first line is at a place. A line with a fault is reported and left out.
func Parse(channel Channel, text string, at diag.Place) (read []Key, problems diag.List) {
	at.Line--
	for line := range strings.Lines(text) {
		at.Line++
		if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) == "" {
			continue
		}
		p := parser{channel: channel, words: strings.Fields(strings.Replace(line, ":", " ", 1))}
		key := p.key()
		if n := len(read); p.fault == "" && n > 0 && key.Time <= read[n-1].Time {
			p.fail(fmt.Sprintf("the key at %v s is not after the one at %v s", key.Time, read[n-1].Time), "put the keys in order, each at a time of its own")
		}
		if p.fault == "" {
			read = append(read, key)
		} else if len(problems) < maxFaults {
			problems.Add(diag.Errorf(at, "%s", p.fault).Suggest(p.remedy))
		}
	}
	return read, problems
}

type parser struct {
	channel       Channel
	words         []string
	fault, remedy string
}

func (p *parser) fail(fault, remedy string) {
	if p.fault == "" {
		p.fault, p.remedy = fault, remedy
	}
}

func (p *parser) example() string {
	return "write a key like " + [...]string{"0.5: 0 0 45", "0.5: 0 0.1 0", "0.5: 1 1 1", "0.5: 1", "0.5:"}[p.channel]
}

func (p *parser) take(word string) bool {
	if len(p.words) == 0 || p.words[0] != word {
		return false
	}
	p.words = p.words[1:]
	return true
}

func (p *parser) number() float64 {
	if len(p.words) == 0 {
		p.fail("the key has too few numbers", p.example())
		return 0
	}
	word := p.words[0]
	p.words = p.words[1:]
	v, err := strconv.ParseFloat(word, 64)
	switch {
	case err == nil && math.Abs(v) <= largest:
		return v
	case strings.Contains(word, ","):
		p.fail(fmt.Sprintf("%.20q has a comma", word), "put spaces between the numbers, and write decimals with a point")
	default:
		p.fail(fmt.Sprintf("%.20q should be a number, of a million at most", word), p.example())
	}
	return 0
}

func (p *parser) numbers() (value [3]float64) {
	for i := range p.channel.Width() {
		value[i] = p.number()
	}
	return value
}

func (p *parser) key() Key {
	key := Key{Time: p.number(), Value: p.numbers()}
	if key.Time < 0 || key.Time > Longest {
		p.fail(fmt.Sprintf("a key's time should be from 0 to %d seconds, not %v", Longest, key.Time), "count from the start of the clip")
	}
	key.Time = Round(key.Time)
	key.Ease = Ease(max(0, slices.IndexFunc(eases, p.take)))
	if p.take("in") {
		key.Slopes = &[2][3]float64{p.numbers()}
		if !p.take("out") {
			p.fail("the key has a slope in but none out", "add out, and as many numbers again")
		}
		key.Slopes[1] = p.numbers()
	}
	if len(p.words) > 0 {
		p.fail(fmt.Sprintf("%.20q is more than a key has", p.words[0]), diag.DidYouMean(p.words[0], eases, p.example()+", and then linear or step if it is not eased"))
	}
	return key
}

// Text writes the clip's tracks for the clipboard, each under a line such as "[turn] head".
func (c *Clip) Text() string {
	var out strings.Builder
	for _, t := range c.Tracks {
		fmt.Fprintf(&out, "[%s] %s\n%s", t.Channel, t.Target, t.Text())
	}
	return out.String()
}

// ParseClip reads what Clip.Text writes.
func ParseClip(text string) (*Clip, error) {
	c, none := &Clip{}, errors.New("the clipboard holds no keys; select some and copy them first")
	sections := strings.Split("\n"+strings.TrimSpace(text), "\n[")
	if len(sections) < 2 || sections[0] != "" {
		return nil, none
	}
	for _, section := range sections[1:] {
		head, body, _ := strings.Cut(section, "\n")
		word, target, _ := strings.Cut(strings.TrimSpace(head), "] ")
		channels := []Channel{Turn, Move, Scale, Morph, Event}
		i := slices.IndexFunc(channels, func(c Channel) bool { return c.String() == word })
		if i < 0 || target == "" {
			return nil, none
		}
		read, problems := Parse(channels[i], body, diag.Place{})
		if len(problems) > 0 {
			return nil, errors.New(problems[0].Text())
		}
		c.Ensure(ID{target, channels[i]}).Keys = read
	}
	return c, nil
}
