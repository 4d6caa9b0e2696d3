package plans

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"troupe/editor/assist"
	"troupe/editor/plans/internal/outline"
	"troupe/runtime/script/syntax"
)

// trial returns the line that tries an item: the one last used, or else one with likely arguments.
func (d *desk) trial(item *outline.Item) string {
	if line := d.tried[item.Title()]; line != "" {
		return line
	}
	words := assist.New(d.Snapshot(), d.Compiled(), assist.Where{Entity: d.actor()})
	verb, name, params := "", item.Name, item.Params
	if item.Sort == outline.Plan {
		verb, name, params = strings.Fields(item.Purpose())[0]+" ", item.Goal.Name, nil
		for _, arg := range item.Aim.Args {
			params = append(params, syntax.Param{Name: arg.String()})
		}
	}
	args := make([]string, len(params))
	for i, p := range params {
		args[i] = likely(p, words, args[:i], d.actor())
	}
	return verb + name + "(" + strings.Join(args, ", ") + ")"
}

// likely picks a value for a parameter: by its type, or an entity that is of its class or named as it is.
func likely(p syntax.Param, words *assist.Vocabulary, taken []string, self string) string {
	plain, found := map[string]string{"bool": "true", "int": "1", "number": "1", "text": `"hello"`, "vector": "(0, 0, 0)", "list": "[]"}[p.Type]
	if !strings.HasPrefix(p.Name, "?") {
		return p.Name
	} else if found {
		return plain
	}
	best, score := "self", 0
	for _, e := range words.Entities {
		written := syntax.Spell(e.Name)
		if e.Name == "self" || e.Name == "world" || e.Name == self || slices.Contains(taken, written) {
			continue
		}
		fit := 1
		if e.Name == p.Name[1:] || e.Group == p.Name[1:] || e.Group == p.Type {
			fit = 2
		}
		if fit > score {
			best, score = written, fit
		}
	}
	return best
}

func (d *desk) canTry() bool {
	item := d.item()
	return item != nil && (item.Sort == outline.Task || item.Sort == outline.Plan) && d.actor() != ""
}

func (d *desk) try() error {
	if d.current(); !d.canTry() { // its button stays for a moment after the text has changed
		return errors.New("there is no task or plan here any more; choose one in the library")
	}
	who := d.actor()
	if !slices.Contains(d.scriptsOf(who), d.script()) {
		return fmt.Errorf("%s does not have the script %s; tick %[1]s under Who has it", who, d.script().Name)
	}
	return d.TryLine(who, d.trial(d.item()))
}
