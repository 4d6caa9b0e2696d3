package examples_test

import (
	"slices"
	"strings"
	"testing"

	"troupe/runtime/sim"
)

func TestShoppersAreServedInTheOrderOfTheQueue(t *testing.T) {
	t.Parallel()
	s := stageEdited(t, "shop", "shop", 2)
	s.until(300, "six have paid", func() bool { return len(s.found("keeper", sim.KindBelief, "pays(")) == 6 })
	var joined, served []string
	for _, e := range s.events {
		if e.Kind == sim.KindBelief && e.Status == "believed" && strings.HasPrefix(e.Text, "queued("+e.Who+",") {
			joined = append(joined, e.Who)
		} else if e.Kind == sim.KindBelief && e.Status == "believed" && strings.HasPrefix(e.Text, "greets(") {
			served = append(served, e.Who)
		}
	}
	if len(served) != 6 || len(joined) < 6 || !slices.Equal(joined[:6], served) {
		t.Fatalf("they queued as %v, and were served as %v", joined, served)
	}
	first := served[0]
	s.inOrder(first+" mode choose", first+" action take", first+" mode queue", first+" action put", "keeper belief buys(", first+" belief costs(",
		"keeper belief pays(", "keeper action operate", first+" belief thanks(", first+" action take", first+" mode leave", first+" mode at_home")
	if !s.holds("till.takings >= 5") {
		t.Error("the till lacks what the first five paid")
	}
}

func TestTheDogStealsOnlyBehindTheKeepersBackAndItEndsInEveryWay(t *testing.T) {
	t.Parallel()
	unseen := map[string]bool{"sorry": true, "eat": true, "slink": true}
	for seed := uint64(1); len(unseen) > 0; seed++ {
		if seed > 12 {
			t.Fatalf("the dog never comes to %v", unseen)
		}
		s := stageEdited(t, "shop", "shop", seed)
		s.await(15, "holds(dog, ?_) or time() > 14")
		if s.holds("holds(dog, ?_)") && !s.holds("abs(facing(keeper) - 270) < 60") {
			t.Errorf("seed %d: the keeper watched the theft", seed)
		}
		s.until(45, "the raid is over", func() bool { return len(s.found("dog", sim.KindMode, "doze")) > 0 })
		for mode := range unseen {
			if len(s.found("dog", sim.KindMode, mode)) > 0 {
				delete(unseen, mode)
			}
		}
		if len(s.found("dog", sim.KindMode, "sorry")) > 0 {
			s.inOrder("keeper mode tidy", "dog mode sneak", "dog mode flee", "keeper mode chase", "dog mode sorry")
		}
		s.await(110, "is(?it, sausages) and on(?it, basket) and count(is(?_, sausages)) == 1")
	}
}
