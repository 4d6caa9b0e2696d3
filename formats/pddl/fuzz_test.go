package pddl

import (
	"testing"

	"troupe/runtime/diag"
	"troupe/runtime/planner"
)

const ferry = `; A ferry takes one vehicle at a time.
(define (domain Ferry)
  (:requirements :strips :typing :negative-preconditions :equality :action-costs)
  (:types car van - vehicle bike port)
  (:constants Home - port)
  (:predicates (on ?v - (either vehicle bike) ?p - port) (docked ?p - port) (in ?v) (full))
  (:functions (total-cost) - number (sea-miles ?a ?b - port) - number)
  (:action Sail :parameters (?from ?to - port)
    :precondition (and (docked ?from) (not (= ?from ?to)))
    :effect (and (docked ?to) (not (docked ?from)) (increase (total-cost) (sea-miles ?from ?to))))
  (:action drive-on :parameters (?v - (either vehicle bike) ?p - port)
    :precondition (and (not (full)) (on ?v ?p) (docked ?p))
    :effect (and (in ?v) (full) (not (on ?v ?p)) (increase (total-cost) 1)))
  (:action drop :parameters (?v ?p)
    :precondition (and (in ?v) (docked ?p))
    :effect (and (on ?v ?p) (not (full)) (not (in ?v)))))
`

const crossing = `(define (problem crossing) (:domain ferry)
  (:objects Red-Car - car isle rock - port)
  (:init (docked home) (on red-car HOME) (= (total-cost) 0)
    (= (sea-miles home isle) 10) (= (sea-miles home rock) 2) (= (sea-miles rock isle) 2.5))
  (:goal (and (on red-car isle) (not (full))))
  (:metric minimize (total-cost)))
`

func FuzzRead(f *testing.F) {
	f.Add(ferry, crossing)
	f.Add("(define (domain d) (:action a :effect (p)))", "(define (problem p) (:goal (p)))")
	f.Fuzz(func(t *testing.T, domainText, problemText string) {
		at := diag.Place{File: "f.pddl"}
		if file, problems := Script(domainText+problemText, at); file == nil {
			t.Fatalf("no tree, with %v", problems)
		}
		domain, problems := ReadDomain(domainText, at)
		problem, more := ReadProblem(problemText, at, domain)
		if problems.Add(more...); problems.HasErrors() {
			return
		}
		small := planner.Options{Actions: 500, Memory: 1 << 20, Work: 200_000, Polish: 20_000}
		quick, quickErr := Solve(domain, problem, small)
		small.Optimal = true
		if best, err := Solve(domain, problem, small); err == nil && quickErr == nil && best.Cost > quick.Cost {
			t.Errorf("the optimal plan costs %v, and another %v", best.Cost, quick.Cost)
		}
	})
}
