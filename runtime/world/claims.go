package world

import (
	"slices"

	"troupe/runtime/link"
)

// GrantClaims replaces the claims by those that were asked for in a tick, in scene order. Whoever had one keeps it;
// otherwise the first to ask gets it.
func (w *World) GrantClaims(asked []link.Claim) {
	if slices.Equal(asked, w.Claims) {
		return
	}
	for _, c := range w.Claims {
		w.Things[c.Entity].UsedBy = 0
	}
	w.Claims = slices.DeleteFunc(w.Claims, func(c link.Claim) bool { return !slices.Contains(asked, c) })
	kept := slices.Clone(w.Claims)
	w.Claims = w.Claims[:0]
	for _, c := range asked {
		if kept.Answer(c) != link.Busy && w.Claims.User(c.Entity, c.Spot) < 0 {
			w.Claims = append(w.Claims, c)
			if p := &w.Things[c.Entity]; p.UsedBy == 0 {
				p.UsedBy = c.User + 1
			}
		}
	}
}
