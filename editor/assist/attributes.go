package assist

import (
	"slices"
	"strings"

	"troupe/runtime/scene"
)

// attributeUse is an attribute in a script, and the word before its dot.
type attributeUse struct{ of, name string }

// runs reports whether a mind has the script or the graph that an outline is of.
func (o *outline) runs(m *scene.Mind) (found bool) {
	walkGraph(m.Graph, func(g *scene.Graph) { found = found || g.Name == o.graph })
	return found || slices.ContainsFunc(m.Scripts, func(s *scene.Script) bool { return s.Text.Place.File == o.path })
}

// AttributesOf lists the attributes of what a word stands for: those that the scene gives it, with their values, and then
// those that scripts use on it, as numbers. A variable could stand for anything, and so has them all.
func (v *Vocabulary) AttributesOf(owner string) (found []scene.Attribute) {
	add := func(all ...scene.Attribute) {
		for _, a := range all {
			if !slices.ContainsFunc(found, func(b scene.Attribute) bool { return a.Name == b.Name }) {
				found = append(found, a)
			}
		}
	}
	mention := func(name string) { add(scene.Attribute{Name: name, Value: scene.Literal{Kind: scene.Number}}) }
	var names []string
	var minds []*scene.Mind
	switch i := v.find(owner); {
	case owner == "self":
		for _, e := range v.owners {
			add(e.Attributes...)
			names = append(names, e.Name)
		}
		if minds = v.minds; slices.Contains(minds, &v.scene.Mind) {
			add(v.scene.Attributes...)
		}
	case owner == "world":
		add(v.scene.Attributes...)
		names, minds = []string{owner}, []*scene.Mind{&v.scene.Mind}
	case i >= 0:
		e := &v.scene.Entities[i]
		add(e.Attributes...)
		names, minds = []string{e.Name}, []*scene.Mind{&e.Mind}
	default:
		for i := range v.scene.Entities {
			add(v.scene.Entities[i].Attributes...)
		}
		for _, a := range v.Attributes {
			if !a.Missing && !slices.Contains(innate, a.Name) {
				mention(a.Name)
			}
		}
	}
	for _, o := range v.outlines {
		inHand := o.path != "" && o.path == v.at.Script || o.graph != "" && o.graph == v.at.Graph
		own := owner == "self" && inHand || slices.ContainsFunc(minds, o.runs)
		inUse := !strings.HasPrefix(o.path, scene.LibraryFolder) || own
		for _, use := range o.attributes {
			if !slices.Contains(innate, use.name) && (use.of == "self" && own || inUse && slices.Contains(names, use.of)) {
				mention(use.name)
			}
		}
	}
	for _, name := range innate {
		add(scene.Attribute{Name: name, Value: scene.Literal{Kind: scene.Word}})
	}
	return found
}

// innate are the attributes that everything has.
var innate = []string{"name", "class"}
