package why

import (
	"slices"

	"troupe/runtime/sim"
)

// SubjectKind is a sort of thing that a character may not be doing.
type SubjectKind string

// The kinds of subject.
const (
	Mode SubjectKind = "mode"
	Edge SubjectKind = "edge" // named FROM>TO
	Goal SubjectKind = "goal"
	Plan SubjectKind = "plan"
	Rule SubjectKind = "rule"
)

// Subject is something that NotDoing can be asked about.
type Subject struct {
	Kind SubjectKind
	Name string
}

// Subjects lists an entity's. Its tasks are among the goals.
func Subjects(s *sim.Sim, who string) []Subject {
	if now, present := momentOf(s, who); present && now.thinker != nil {
		return now.subjects()
	}
	return nil
}

func (m *moment) subjects() (all []Subject) {
	add := func(kind SubjectKind, name string) {
		if s := (Subject{kind, name}); name != "" && !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	role := m.thinker.Role()
	for _, name := range role.Graph.Names(nil) {
		add(Mode, name)
	}
	for _, way := range m.thinker.Ways() {
		add(Edge, way.From+">"+way.To)
	}
	for _, in := range m.thinker.Intentions() {
		add(Goal, in.Goal.Text())
	}
	for _, p := range role.Unit.Plans() {
		add(Goal, p.Goal)
		add(Plan, p.Name)
	}
	for _, t := range role.Unit.Tasks() {
		add(Goal, t.Name)
	}
	for _, r := range role.Unit.Rules() {
		add(Rule, r.Name)
	}
	return all
}
