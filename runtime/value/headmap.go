package value

import "slices"

// HeadMap finds things by head. A head is a digest already, so this is several times as quick as a map, which would
// digest it again. The zero value is empty.
type HeadMap[T any] struct {
	cells []headCell[T] // a power of two of them, at most half in use
	count int
}

type headCell[T any] struct {
	head Head // 0 if the cell is free
	item T
}

func (m *HeadMap[T]) cell(head Head) *headCell[T] {
	for at := int(head); ; at++ {
		if c := &m.cells[at&(len(m.cells)-1)]; c.head == head || c.head == 0 {
			return c
		}
	}
}

// Get returns what is kept for a head.
func (m *HeadMap[T]) Get(head Head) (item T, found bool) {
	if m.count == 0 {
		return item, false
	}
	c := m.cell(head)
	return c.item, c.head != 0
}

// Put keeps an item for a head, in place of any other. Numbers and truths, whose head is 0, have no entry.
func (m *HeadMap[T]) Put(head Head, item T) {
	if head == 0 {
		return
	}
	if old := m.cells; 2*m.count >= len(old) {
		m.cells = make([]headCell[T], max(2*len(old), 16))
		for _, c := range old {
			if c.head != 0 {
				*m.cell(c.head) = c
			}
		}
	}
	c := m.cell(head)
	if c.head == 0 {
		m.count++
	}
	c.head, c.item = head, item
}

// Len returns how many heads have an item.
func (m *HeadMap[T]) Len() int { return m.count }

// Clone returns a copy with the same items.
func (m *HeadMap[T]) Clone() HeadMap[T] { return HeadMap[T]{slices.Clone(m.cells), m.count} }
