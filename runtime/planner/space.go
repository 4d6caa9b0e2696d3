package planner

import "slices"

// space holds states, each once, with the best way known to each.
type space struct {
	words  int
	states []uint64
	nodes  []node
	slots  []int32 // a hash table of nodes, each plus one
}

type node struct {
	parent, operator int32
	cost             int64 // from the start
	estimate, tie    int64 // to the target; estimate is unknown until it is worked out
	closed           bool
}

const (
	unknown = -1
	never   = 1 << 61
)

// nodeBytes is what a state takes beside its bits: its node, its slots and its place in a queue.
const nodeBytes = 80

func newSpace(start set) space {
	sp := space{words: len(start), slots: make([]int32, 64)}
	sp.insert(start)
	sp.nodes[0].cost = 0
	return sp
}

func (sp *space) clone() space {
	return space{sp.words, slices.Clip(sp.states), slices.Clone(sp.nodes), slices.Clone(sp.slots)}
}

func (sp *space) state(at int32) set { return sp.states[int(at)*sp.words:][:sp.words] }
func (sp *space) bytes() int         { return len(sp.nodes) * (8*sp.words + nodeBytes) }

// visitWork is what making one state and looking it up costs.
func (sp *space) visitWork() int { return 12 + sp.words }

// slot returns where a state is in the table, or where it would go.
func (sp *space) slot(s set) *int32 {
	var hash uint64
	for _, word := range s {
		hash = (hash ^ word) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	for i := hash * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if slot := &sp.slots[i&uint64(len(sp.slots)-1)]; *slot == 0 || slices.Equal(sp.state(*slot-1), s) {
			return slot
		}
	}
}

func (sp *space) insert(s set) int32 {
	if 2*len(sp.nodes) > len(sp.slots) {
		sp.slots = make([]int32, 4*len(sp.slots))
		for i := range sp.nodes {
			*sp.slot(sp.state(int32(i))) = int32(i + 1)
		}
	}
	slot := sp.slot(s)
	if *slot == 0 {
		sp.states, sp.nodes = append(sp.states, s...), append(sp.nodes, node{parent: -1, cost: never, estimate: unknown})
		*slot = int32(len(sp.nodes))
	}
	return *slot - 1
}

// path returns the operators that lead to a node.
func (sp *space) path(at int32) []int32 {
	plan := []int32{}
	for ; sp.nodes[at].parent >= 0; at = sp.nodes[at].parent {
		plan = append(plan, sp.nodes[at].operator)
	}
	slices.Reverse(plan)
	return plan
}

// queue is a heap: the lowest key first, then the lowest tie, then the lowest item.
type queue []entry

type entry struct {
	key, tie int64
	item     int32
}

func (a entry) before(b entry) bool {
	return a.key < b.key || (a.key == b.key && (a.tie < b.tie || (a.tie == b.tie && a.item < b.item)))
}

func (q *queue) push(e entry) {
	h := append(*q, e)
	i := len(h) - 1
	for ; i > 0 && e.before(h[(i-1)/2]); i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i], *q = e, h
}

func (q *queue) pop() entry {
	h := *q
	top, last, i := h[0], h[len(h)-1], 0
	for child := 1; child < len(h)-1; child = 2*i + 1 {
		if h[child+1].before(h[child]) {
			child++
		}
		if !h[child].before(last) {
			break
		}
		h[i], i = h[child], child
	}
	h[i], *q = last, h[:len(h)-1]
	return top
}
