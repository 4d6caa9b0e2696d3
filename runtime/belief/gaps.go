package belief

import "slices"

// long is the length of a shelf past which closing each gap at once would cost more than all else in forgetting.
const long = 512

func bySerial(f *Fact, serial int) int { return f.Serial - serial }

func isGap(f *Fact) bool { return !f.Relation.Bound() }

// take removes a fact from the shelf's list. From the middle of a long one it leaves a gap: a stand-in with only its serial.
func (s *Shelf) take(fact *Fact) {
	if len(s.facts) <= long || s.facts[0] == fact || s.facts[len(s.facts)-1] == fact {
		s.facts = without(s.facts, fact)
	} else {
		at, _ := slices.BinarySearchFunc(s.facts, fact.Serial, bySerial)
		s.facts[at], s.gaps = &Fact{Serial: fact.Serial}, append(s.gaps, fact.Serial)
	}
	if len(s.gaps) > 0 && (len(s.facts) <= long || len(s.gaps) > len(s.facts)/4) {
		s.closeGaps()
	}
}

// closeGaps moves each fact once, however many gaps there are.
func (s *Shelf) closeGaps() {
	slices.Sort(s.gaps)
	kept, _ := slices.BinarySearchFunc(s.facts, s.gaps[0], bySerial)
	rest := s.facts[kept+1:]
	for _, serial := range s.gaps[1:] {
		at, _ := slices.BinarySearchFunc(rest, serial, bySerial)
		kept, rest = kept+copy(s.facts[kept:], rest[:at]), rest[at+1:]
	}
	kept += copy(s.facts[kept:], rest)
	clear(s.facts[kept:])
	s.facts, s.gaps = s.facts[:kept], s.gaps[:0]
}

// Whole makes ready for reading what Candidates and Narrow have given. The shelf may be nil.
func (s *Shelf) Whole(facts []*Fact) []*Fact {
	if s == nil || len(s.gaps) == 0 || len(facts) < len(s.facts) {
		return facts
	}
	s.closeGaps()
	return s.facts
}

// appendTo appends the shelf's facts, and changes nothing.
func (s *Shelf) appendTo(all []*Fact) []*Fact {
	from := len(all)
	if all = append(all, s.facts...); len(s.gaps) > 0 {
		all = all[:from+len(slices.DeleteFunc(all[from:], isGap))]
	}
	return all
}
