package assist

import (
	"slices"

	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// TypeByName is what a parameter with no type is likely to take, going by its name alone.
func TypeByName(name string) script.Type {
	switch name {
	case "who", "whom", "other", "worker", "boss", "rival", "place", "thing", "target", "name_or_class":
		return script.Entity
	case "goal", "job", "fact", "meaning":
		return script.Relation
	}
	return script.Anything
}

// guess gives each parameter that has no type the one that its name or its steps imply, so that menus offer what fits.
// The checker knows nothing of these.
func (e *Entry) guess(steps syntax.Block) {
	for i := range e.Params {
		p := &e.Params[i]
		if p.Type != script.Anything {
			continue
		}
		p.Type = TypeByName(p.Name)
		is := func(x *syntax.Expr) bool { return x.Kind == syntax.Variable && bare(x.Text) == p.Name }
		steps.WalkExprs(func(x *syntax.Expr) bool {
			switch at := slices.IndexFunc(x.Args, is); {
			case at < 0 || p.Type != script.Anything:
			case x.Kind == syntax.Attribute:
				p.Type = script.Entity
			case x.Kind == syntax.Binary && x.Text == "==" && x.Args[1-at].Kind == syntax.Word:
				e.allow(i, x.Args[1-at].Text)
			case x.Kind == syntax.Relation && e.Choices[i] == nil:
				if taken, _ := builtinParam(x.Text, len(x.Args), at); !OfFirst(taken) {
					p.Type, p.Class = taken.Type, taken.Class
				}
			}
			return true
		})
	}
}

func (e *Entry) allow(param int, choice string) {
	if e.Choices == nil {
		e.Choices = map[int][]string{}
	}
	if !slices.Contains(e.Choices[param], choice) {
		e.Choices[param] = append(e.Choices[param], choice)
	}
}
