package link

import (
	"cmp"
	"slices"
)

// Whole is the Spot of a claim on a prop itself, as an interaction makes. It does not shut others out of its spots.
const Whole = -1

// Claim is one user's hold on a prop, or on one of its spots. It lasts for a tick: whoever wants to keep it asks again
// in every one, so none is left behind, however its use ends.
type Claim struct {
	Entity, Spot int
	User         int
}

// Compare orders claims by what they are on.
func (c Claim) Compare(other Claim) int { return cmp.Or(c.Entity-other.Entity, c.Spot-other.Spot) }

// Claims is those that have been granted, in order. No two are on the same thing.
type Claims []Claim

// User returns who has a claim, or -1.
func (c Claims) User(entity, spot int) int {
	if i, found := slices.BinarySearchFunc(c, Claim{Entity: entity, Spot: spot}, Claim.Compare); found {
		return c[i].User
	}
	return -1
}

// On returns those on a prop and on its spots.
func (c Claims) On(entity int) Claims {
	from, _ := slices.BinarySearchFunc(c, Claim{Entity: entity, Spot: Whole}, Claim.Compare)
	to, _ := slices.BinarySearchFunc(c, Claim{Entity: entity + 1, Spot: Whole}, Claim.Compare)
	return c[from:to]
}

// Answer is how a claim stands: Completed if it is the user's, Busy if it is another's, and "" until it has been asked for.
func (c Claims) Answer(claim Claim) Status {
	switch c.User(claim.Entity, claim.Spot) {
	case claim.User:
		return Completed
	case -1:
		return ""
	}
	return Busy
}
