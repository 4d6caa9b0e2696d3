package world

import (
	"slices"

	"troupe/runtime/link"
)

// GrantClaims replaces the claims by those that were asked for in a tick, which come in scene order and are overwritten.
// Whoever had one keeps it; otherwise the first to ask gets it.
func (w *World) GrantClaims(asked []link.Claim) {
	slices.SortStableFunc(asked, link.Claim.Compare)
	granted := asked[:0]
	for _, c := range asked {
		switch last := len(granted) - 1; {
		case w.Things[c.Entity].Gone:
		case last < 0 || granted[last].Compare(c) != 0:
			granted = append(granted, c)
		case w.Claims.Answer(c) == link.Completed:
			granted[last] = c
		}
	}
	for _, c := range w.Claims {
		w.Things[c.Entity].UsedBy = 0
	}
	w.Claims = append(w.Claims[:0], granted...)
	for _, c := range slices.Backward(w.Claims) {
		w.Things[c.Entity].UsedBy = c.User + 1
	}
}
