package physics

// batch is some waking bodies and all their contacts, in the space's order. No body touches one of another batch, so each
// batch can be solved to the end while it is in the processor's cache.
type batch struct {
	bodies   []int
	contacts []*contact
}

// perBatch is how many bodies one has, but for those that must stay with what they touch.
const perBatch = 16

// deal shares out the waking bodies.
func (s *Space) deal() []batch {
	count := (len(s.awake) + perBatch - 1) / perBatch
	for len(s.batches) < count {
		s.batches = append(s.batches, batch{})
	}
	s.joinTouching()
	for k, i := range s.awake {
		if k%perBatch == 0 {
			b := &s.batches[k/perBatch]
			b.bodies, b.contacts = b.bodies[:0], b.contacts[:0]
		}
		s.work[i].batch = k / perBatch
	}
	for _, i := range s.awake {
		b := &s.batches[s.work[s.leader(i)].batch]
		b.bodies = append(b.bodies, i)
	}
	for i := range s.contacts {
		b := &s.batches[s.work[s.leader(s.contacts[i].body)].batch]
		b.contacts = append(b.contacts, &s.contacts[i])
	}
	return s.batches[:count]
}

// joinTouching gives each set of waking bodies that touch one leader.
func (s *Space) joinTouching() {
	for _, i := range s.awake {
		s.work[i].leader = i
	}
	for i := range s.contacts {
		if c := &s.contacts[i]; c.kind == betweenBodies {
			s.work[s.leader(c.body)].leader = s.leader(c.other)
		}
	}
}

// leader is the one body that stands for all those that touch.
func (s *Space) leader(i int) int {
	for s.work[i].leader != i {
		s.work[i].leader = s.work[s.work[i].leader].leader
		i = s.work[i].leader
	}
	return i
}
