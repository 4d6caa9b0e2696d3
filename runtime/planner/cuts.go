package planner

// cutter is the working space of the landmark-cut estimate (Helmert and Domshlak, 2009), which is never too high.
// It finds a set of operators of which every plan has one, counts the cheapest, takes that off them all, and repeats.
type cutter struct {
	left       []int64 // for each operator: what is left of its cost
	hardest    []int32 // for each operator: its farthest need, or -1 if it is not reached
	zone, seen set     // the conditions from which the goal costs nothing; those before them
	cut        []int32
}

func (r *relaxer) lowerBound(s set) (bound int64) {
	if r.cut == nil {
		r.cut = &cutter{left: make([]int64, len(r.operators)), hardest: make([]int32, len(r.operators)), zone: newSet(len(r.literals)), seen: newSet(len(r.literals))}
	}
	k := r.cut
	for i := range r.operators {
		k.left[i] = r.operators[i].cost
	}
	for len(r.goal) > 0 {
		r.farthestNeeds(s)
		goal := r.goal[0]
		for _, c := range r.goal {
			if r.distance[c] > r.distance[goal] {
				goal = c
			}
		}
		if r.distance[goal] == never {
			return never
		} else if r.distance[goal] == 0 {
			break
		}
		r.markZone(goal)
		r.findCut(s)
		least := int64(never)
		for _, o := range k.cut {
			least = min(least, k.left[o])
		}
		for _, o := range k.cut {
			k.left[o] -= least
		}
		bound += least
		r.work += r.size + 8*len(r.distance)
	}
	return bound
}

// farthestNeeds finds each condition's distance, counting only the farthest need of each operator.
func (r *relaxer) farthestNeeds(s set) {
	k := r.cut
	copy(r.progress, r.fresh)
	for i := range r.distance {
		r.distance[i] = never
	}
	for i := range k.hardest {
		k.hardest[i] = -1
	}
	reach := func(c int32, d int64) {
		if d < r.distance[c] {
			r.distance[c] = d
			r.queue.push(entry{key: d, item: c})
		}
	}
	for c := range s.members {
		reach(c, 0)
	}
	for _, o := range r.free {
		for _, c := range r.operators[o].adds {
			reach(c, k.left[o])
		}
	}
	for len(r.queue) > 0 {
		e := r.queue.pop()
		if e.key != r.distance[e.item] {
			continue
		}
		for _, o := range r.needing[e.item] {
			if r.progress[o].missing--; r.progress[o].missing == 0 {
				k.hardest[o] = e.item
				for _, c := range r.operators[o].adds {
					reach(c, e.key+k.left[o])
				}
			}
		}
	}
}

func (r *relaxer) markZone(goal int32) {
	k := r.cut
	clear(k.zone)
	k.zone.add(goal)
	r.stack = append(r.stack[:0], goal)
	for i := 0; i < len(r.stack); i++ {
		for _, o := range r.adding[r.stack[i]] {
			if c := k.hardest[o]; c >= 0 && k.left[o] == 0 && !k.zone.has(c) {
				k.zone.add(c)
				r.stack = append(r.stack, c)
			}
		}
	}
}

// findCut collects the operators that lead into the zone from the state's side.
func (r *relaxer) findCut(s set) {
	k := r.cut
	copy(k.seen, s)
	k.cut, r.stack = k.cut[:0], r.stack[:0]
	follow := func(o int32) {
		enters := false
		for _, c := range r.operators[o].adds {
			if k.zone.has(c) {
				enters = true
			} else if !k.seen.has(c) {
				k.seen.add(c)
				r.stack = append(r.stack, c)
			}
		}
		if enters {
			k.cut = append(k.cut, o)
		}
	}
	for c := range s.members {
		r.stack = append(r.stack, c)
	}
	for _, o := range r.free {
		follow(o)
	}
	for i := 0; i < len(r.stack); i++ {
		for _, o := range r.needing[r.stack[i]] {
			if k.hardest[o] == r.stack[i] {
				follow(o)
			}
		}
	}
}
