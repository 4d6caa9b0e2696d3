package link

import (
	"sync"

	"troupe/runtime/scene"
)

// Sort is the way in which an entity comes to be known at the start.
type Sort uint8

// The sorts of entity.
const (
	Places Sort = iota // all that has no shape, which everyone knows
	Props
	Characters
)

// roll lists a cast's entities by what they are, each list in scene order. It is made when it is first needed.
type roll struct {
	once    sync.Once
	bySort  [3][]int
	byClass map[string]*[3][]int
	byMaker map[int][]int
}

func sortOf(id *Identity) Sort {
	switch id.Kind {
	case scene.Character:
		return Characters
	case scene.Prop:
		return Props
	default:
		return Places
	}
}

func (c *Cast) rolled() *roll {
	r := c.roll
	r.once.Do(func() {
		r.byClass, r.byMaker = map[string]*[3][]int{}, map[int][]int{}
		for i := range c.Start {
			id := c.Start[i].Identity
			sort := sortOf(id)
			if r.bySort[sort] = append(r.bySort[sort], i); id.Maker > 0 {
				r.byMaker[id.Maker-1] = append(r.byMaker[id.Maker-1], i)
			}
			for _, class := range id.Classes {
				lists := r.byClass[class.Text()]
				if lists == nil {
					lists = new([3][]int)
					r.byClass[class.Text()] = lists
				}
				lists[sort] = append(lists[sort], i)
			}
		}
	})
	return r
}

// All lists the entities of a sort that have a class, or with "" any class or none. The caller must not change the list.
func (c *Cast) All(sort Sort, class string) []int {
	if r := c.rolled(); class == "" {
		return r.bySort[sort]
	} else if lists := r.byClass[class]; lists != nil {
		return lists[sort]
	}
	return nil
}

// MadeBy lists the entities that one has spawned. The caller must not change the list.
func (c *Cast) MadeBy(maker int) []int { return c.rolled().byMaker[maker] }
