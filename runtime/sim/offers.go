package sim

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"troupe/runtime/body"
	"troupe/runtime/link"
	"troupe/runtime/mind"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

// Offer is something that the avatar could do with a thing: a few words for a menu, and the input that does it.
type Offer struct {
	Label string
	Input Input
}

// Offers lists what the avatar could do with an entity now: its interactions that need nothing more and would change
// something, and taking, putting, giving and sitting. The run goes on as if it had not been asked.
func (s *Sim) Offers(entity int) (offers []Offer) {
	avatar, err := s.present("")
	if err != nil || entity < 0 || entity >= len(s.world.Scene.Entities) || entity == avatar || s.world.Things[entity].Gone {
		return nil
	}
	thing, e := &s.world.Things[entity], &s.world.Scene.Entities[entity]
	name := syntax.Spell(e.Name)
	offer := func(label, line string) {
		label = strings.ReplaceAll(label, "_", " ")
		first := []rune(label)[:1]
		label = strings.ToUpper(string(first)) + label[len(string(first)):]
		offers = append(offers, Offer{label, Input{Kind: InputDo, Text: line, Thing: e.Name}})
	}
	var held []string
	for i := range s.world.Scene.Entities {
		if s.Holder(i) == avatar && i != entity {
			held = append(held, s.world.Scene.Entities[i].Name)
		}
	}
	if s.Holder(entity) == avatar {
		offer("let go", "let_go("+name+")")
	} else if e.Kind == scene.Prop && !thing.Held && (e.Mass > 0 || e.HasSpot(scene.GraspSpot) && len(e.Moving) == 0) && body.Liftable(thing, e) {
		offer("take", "take("+name+")")
	}
	named := func(word string) bool {
		return slices.ContainsFunc(e.Interactions, func(i int) bool { return s.world.Scene.Interactions[i].Name == word })
	}
	for _, i := range e.Interactions {
		in := &s.world.Scene.Interactions[i]
		wanted := slices.DeleteFunc(slices.Clone(in.With), func(with scene.Text) bool { return strings.Contains(with.Source, "=") })
		if len(wanted) == 0 && s.worthDoing(avatar, thing, in) {
			offer(in.Name, fmt.Sprintf("use(%s, %s)", name, syntax.Spell(in.Name)))
		}
	}
	for floor := range thing.Floors() {
		if here, _ := thing.Storey(s.world.Things[avatar].Position); floor != here {
			offer(fmt.Sprint("ride to floor ", floor), fmt.Sprintf("ride(%s, %d)", name, floor))
		}
	}
	if e.HasSpot(scene.SitSpot) && !named("sit") {
		offer("sit", "sit("+name+")")
	}
	if e.HasSpot(scene.LieSpot) && !named("lie") {
		offer("lie", "lie("+name+")")
	}
	for _, load := range held {
		if e.Kind == scene.Character {
			offer("give "+load, fmt.Sprintf("give(%s, %s)", syntax.Spell(load), name))
		} else if !thing.Held && (e.HasSpot(scene.PutSpot) || e.Mass > 0 || e.Kind == scene.Prop && e.Bounds.Max[1] > 0.3 && e.Bounds.Max[1] < 1.3) {
			offer("put "+load+" here", fmt.Sprintf("put(%s, %s)", syntax.Spell(load), name))
		}
	}
	return offers
}

var itWord = regexp.MustCompile(regexp.QuoteMeta(program.It) + `\b`)

// worthDoing reports whether what an interaction needs holds, and what it gives the prop does not yet.
func (s *Sim) worthDoing(avatar int, thing *link.Percept, in *scene.Interaction) bool {
	a := *s.actor(avatar)
	a.mind = a.mind.Clone()
	a.mind.PointOut(thing)
	var thinker *mind.Thinker
	holds := func(condition string, otherwise bool) bool {
		q, problems := program.NewQuery(a.mind.Role(), itWord.ReplaceAllLiteralString(condition, syntax.Spell(thing.Name.Text())))
		if problems.HasErrors() { // it is empty, or rests on a parameter
			return otherwise
		}
		if thinker == nil {
			thinker = s.consider(&a, &link.Orders{})
		}
		_, test := program.QueryParts(q)
		return thinker.Holds(test)
	}
	return holds(in.Needs.Source, true) && (!itWord.MatchString(in.Gives.Source) || !holds(in.Gives.Source, false))
}

// Height returns the metres by which an entity reaches above its base, in its present stance.
func (s *Sim) Height(entity int) float64 { return s.world.Things[entity].Height() }

// Holder returns the character that has an entity in its hands or its mouth, or -1.
func (s *Sim) Holder(entity int) int {
	if p := &s.world.Things[entity]; p.Held {
		return p.Parent.Index
	}
	return -1
}
