package why

import (
	"fmt"
	"slices"
	"strings"

	"troupe/runtime/belief"
	"troupe/runtime/diag"
	"troupe/runtime/script"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

func clauseWords(c *script.Clause) phrase {
	p := source(c.Words, c.Place)
	if len(c.Within) > 0 {
		return p.words(" (for " + c.Within[0] + ")")
	}
	return p
}

// needs words a false clause whole: what it is, since when, and its cause.
func (q *inquiry) needs(c *script.Clause) phrase {
	return clauseWords(c).and(q.falseSince(c)).because(joined([]phrase{q.cause(c), q.lastChange(c)}, "; "))
}

// cause words what makes a clause false.
func (m *moment) cause(c *script.Clause) phrase {
	switch c.Kind {
	case script.FactClause:
		return m.unbelieved(c)
	case script.QuestionClause:
		return m.untrue(c)
	case script.NotClause:
		return m.grounds(c.Parts, "")
	case script.OrClause:
		var sides []phrase
		for i := range c.Parts {
			if cause := m.cause(&c.Parts[i]); len(cause) > 0 {
				sides = append(sides, cause)
			}
		}
		return joined(sides, ", and ")
	}
	return m.readings(c)
}

// grounds words clauses that hold, with where each came from.
func (m *moment) grounds(held []script.Clause, demand string) phrase {
	var all []phrase
	for i := range held {
		c := &held[i]
		p := source(c.Words, c.Place)
		if fact := m.believed(c); fact != nil {
			p = p.words(" (").and(m.origin(fact)).words(")")
		} else if read := m.readings(c); len(read) > 0 {
			p = p.words(" (").and(read).words(")")
		}
		all = append(all, p)
	}
	if len(all) == 1 {
		all[0] = all[0].words(" was true")
	} else if len(all) > 1 {
		all = []phrase{joined(all, " and ").words(" were true")}
	}
	if demand != "" {
		all = append(all, words(demand))
	}
	return joined(all, ", and ")
}

func (m *moment) beliefs() []*belief.Fact {
	if m.thinker == nil {
		return nil
	}
	return m.thinker.Beliefs()
}

func (m *moment) believed(c *script.Clause) *belief.Fact {
	for _, fact := range m.beliefs() {
		if c.Kind == script.FactClause && fact.Relation.Text() == c.Name && slices.EqualFunc(fact.Relation.Items(), c.Args, value.Value.Equal) {
			return fact
		}
	}
	return nil
}

func (m *moment) origin(fact *belief.Fact) phrase {
	if fact.Teller.Bound() {
		return words("told by ").thing(fact.Teller.Text()).words(" at ").moment(m.runTick(fact.Tick))
	} else if fact.Source != nil {
		return words("believed at ").moment(m.runTick(fact.Tick)).words(" by ").and(lineOf(*fact.Source))
	}
	return words("believed at ").moment(m.runTick(fact.Tick))
}

func (m *moment) unbelieved(c *script.Clause) phrase {
	var names []string
	var alike []phrase
	for _, fact := range m.beliefs() {
		if names = append(names, fact.Relation.Text()); fact.Relation.Text() == c.Name && len(alike) < 3 {
			alike = append(alike, factWords(fact))
		}
	}
	near := diag.Nearest(c.Name, names)
	switch {
	case len(alike) > 0:
		return words("it believes only ").and(joined(alike, ", "))
	case near != "":
		return words("it believes ").and(factWords(m.beliefs()[slices.Index(names, near)])).words(", which is spelt differently")
	case c.Hint != "":
		return words("nothing can make it believe " + c.Name + "; " + strings.TrimSuffix(c.Hint, "?"))
	}
	return words("it does not believe that")
}

func factWords(fact *belief.Fact) phrase {
	if fact.Source == nil {
		return words(fact.Relation.String())
	}
	return source(fact.Relation.String(), *fact.Source)
}

func (m *moment) readings(c *script.Clause) phrase {
	var all []phrase
	for _, r := range c.Readings {
		owner := m.find(r.Owner)
		switch {
		case r.Value.Kind() == value.NumberKind:
			all = append(all, words(fmt.Sprintf("%s is %.4g", r.Words, r.Value.Number())))
		case r.Value.Kind() != value.Missing:
			all = append(all, words(r.Words+" is "+r.Value.String()))
		case owner == nil:
			all = append(all, words(r.Words+" is not known"))
		case owner.Attributes.Get(r.Attribute).Kind() == value.Missing:
			p := thing(owner.Name.Text()).words(" has no attribute " + r.Attribute)
			if near := diag.Nearest(r.Attribute, owner.Attributes.Keys()); near != "" {
				p = p.words(", but it has " + near)
			}
			all = append(all, p)
			continue
		}
		if owner != nil && !owner.Attributes.Get(r.Attribute).Equal(r.Value) && r.Attribute != "name" && r.Attribute != "class" && owner != m.self {
			all = append(all, words("in truth "+r.Words+" is "+owner.Attributes.Get(r.Attribute).String()+", but ").and(m.unseen(owner)))
		}
	}
	return joined(all, ", and ")
}

// lastChange words the line that forgot a clause's fact, or last set its attribute.
func (q *inquiry) lastChange(c *script.Clause) phrase {
	if c.Kind == script.FactClause && c.Hint == "" {
		if r := q.latest(func(r *record) bool {
			return r.Kind == sim.KindBelief && r.Status == "forgotten" && (r.Text == c.Name || strings.HasPrefix(r.Text, c.Name+"("))
		}); r != nil {
			return lineOf(r.Place).words(" forgot " + r.Text + " at ").moment(r.Tick)
		}
	}
	for _, read := range c.Readings {
		if read.Attribute == "" || read.Value.Kind() == value.Missing {
			continue
		}
		if r := q.latest(func(r *record) bool {
			return r.Kind == sim.KindAttribute && r.Who == read.Owner.Text() && r.Name == read.Attribute
		}); r != nil && r.Place.Line > 0 {
			return lineOf(r.Place).words(" last set it, at ").moment(r.Tick)
		}
	}
	return nil
}
