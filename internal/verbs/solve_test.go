package verbs

import (
	"strings"
	"testing"
)

func TestSolvePrintsAPlanOrWhyThereIsNone(t *testing.T) {
	s := newStudio(t)
	s.write("d.pddl", "(define (domain lamps)\r\n(:action Light :parameters (?l) :precondition (wired ?l) :effect (lit ?l)))")
	s.write("yes.pddl", "(define (problem p) (:objects Porch) (:init (wired porch)) (:goal (lit porch)))")
	s.write("no.pddl", "(define (problem p) (:objects Porch)\n(:goal (lit porch)))")
	for _, flag := range []string{"--optimal", "--optimal=false"} {
		if out, _ := s.call(0, "solve", "d.pddl", "yes.pddl", flag); out != "(Light Porch)\n" {
			t.Errorf("got %q", out)
		}
	}
	for _, c := range [][3]string{
		{"d.pddl", "no.pddl", "no.pddl:2:1: error: no plan: (wired Porch) cannot be reached"},
		{"yes.pddl", "d.pddl", "give the domain first"},
		{"d.pddl", "gone.pddl", "gone.pddl: error: the file cannot be read"},
	} {
		if out, said := s.call(1, "solve", c[0], c[1]); out != "" || !strings.Contains(said, c[2]) {
			t.Errorf("got %q and %q, want %q", out, said, c[2])
		}
	}
	s.call(2, "solve", "d.pddl")
}
