package assist

import (
	"slices"

	"troupe/runtime/builtins"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

// Where says which text is in hand. With nothing set, it may be anyone's.
type Where struct {
	Script string // a script's path
	Offset int    // the byte in it, for the variables in scope; below 0 for none
	Graph  string // a graph's name
	Mode   string // in it; for an edge, the mode that it leaves
	Entity string // whose beliefs, goals or graph these are
	Prop   string // whose interaction it is part of
	Before string // the text that comes before it there, for the variables in scope
}

// Vocabulary is everything that the text in hand can name. What its owners have comes first in each list, and what
// is only in a script that they lack is marked Missing. The lists are shared, and must not be written to.
type Vocabulary struct {
	Actions, Questions, Functions  []Entry // the built-ins
	Tasks, Goals, Defines, Beliefs []Entry
	Plans, Rules                   []Entry
	Entities, Classes              []Entry // Entities begins with self, and ends with world
	Clips, Faces, Styles, Modes    []Entry
	Attributes, Variables          []Entry

	scene    *scene.Scene
	owners   []*scene.Entity
	minds    []*scene.Mind // the owners', and the world's if it is one
	at       Where
	outlines []*outline
}

var builtinEntries = func() (byKind [Task][]Entry) {
	for _, b := range builtins.Table {
		kind := map[script.Role]Kind{script.Question: Question, script.Function: Function, script.Form: Function}[b.Role]
		if b.Role == script.Form && slices.Contains([]string{"believes", "exists", "pursues", "lowest"}, b.Name) {
			kind = Question
		}
		byKind[kind] = append(byKind[kind], Entry{Signature: b.Signature, Kind: kind, Group: b.Group})
	}
	return byKind
}()

func (v *Vocabulary) lists() [len(kindNames)]*[]Entry {
	return [len(kindNames)]*[]Entry{
		Action: &v.Actions, Question: &v.Questions, Function: &v.Functions, Task: &v.Tasks, Goal: &v.Goals, Define: &v.Defines,
		Belief: &v.Beliefs, Entity: &v.Entities, Class: &v.Classes, Clip: &v.Clips, Face: &v.Faces, Style: &v.Styles, Mode: &v.Modes,
		Attribute: &v.Attributes, Variable: &v.Variables, Plan: &v.Plans, Rule: &v.Rules,
	}
}

// Of lists the entries of some kinds, in that order.
func (v *Vocabulary) Of(kinds ...Kind) []Entry {
	var found []Entry
	for _, kind := range kinds {
		if list := v.lists()[kind]; list != nil {
			found = append(found, *list...)
		}
	}
	return found
}

// Find returns what a name means when it is given so many arguments, or else with any number, or nil.
// As in play, what a script declares hides a built-in.
func (v *Vocabulary) Find(name string, arguments int) *Entry {
	var best *Entry
	bestScore := -1
	for _, kind := range []Kind{Task, Define, Goal, Belief, Action, Question, Function} {
		list := *v.lists()[kind]
		for i := range list {
			if e := &list[i]; e.Name == name {
				if score := 2*count(e.Takes(arguments)) + count(!e.Missing); score > bestScore {
					best, bestScore = e, score
				}
			}
		}
	}
	return best
}

// IsSelf reports whether a name is self, or that of the only entity whose text this is.
func (v *Vocabulary) IsSelf(name string) bool {
	return name == "self" || len(v.owners) == 1 && v.owners[0].Name == name
}
