package value

import "slices"

// Stock makes relations, and gives out again the small ones that it has made before. Minds believe and say the same
// things over and over, and making each anew, with collecting it later, would be a quarter of the work of their rules.
// The zero value is ready. It is for one goroutine.
type Stock struct{ made HeadMap[*body] }

const (
	mostInStock    = 1 << 14 // relations, after which it starts afresh
	largestInStock = 64      // characters and items
)

// Relation is Head.Relation.
func (s *Stock) Relation(head Head, name string, args []Value) Value {
	d := Digest{uint64(head)}
	for _, arg := range args {
		d.Uint(arg.Hash())
	}
	if b, found := s.made.Get(Head(d.Sum())); found && b.head == head && slices.EqualFunc(b.items, args, Value.Equal) {
		return Value{bits: uint64(RelationKind), body: b}
	}
	v := head.Relation(name, args)
	if v.Size() <= largestInStock {
		if s.made.Len() == mostInStock {
			s.made = HeadMap[*body]{}
		}
		s.made.Put(Head(d.Sum()), v.body)
	}
	return v
}

// Lately is a Stock of the last few, small enough for each mind of a crowd to have its own close at hand.
type Lately struct {
	made [8]*body
	next uint8
}

// Relation is Head.Relation.
func (l *Lately) Relation(head Head, name string, args []Value) Value {
	for _, b := range &l.made {
		if b != nil && b.head == head && slices.EqualFunc(b.items, args, Value.Equal) {
			return Value{bits: uint64(RelationKind), body: b}
		}
	}
	v := head.Relation(name, args)
	if v.Size() <= largestInStock {
		l.made[l.next], l.next = v.body, (l.next+1)%uint8(len(l.made))
	}
	return v
}

// Touch reads the relations, so that the processor fetches them. The number means nothing.
func (l *Lately) Touch() (sum int) {
	for _, b := range &l.made {
		if b != nil {
			sum += len(b.text) + int(b.size)
		}
	}
	return sum
}
