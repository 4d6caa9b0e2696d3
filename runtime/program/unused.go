package program

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// CheckUnused returns the problems of scripts and graphs that no entity has. It is not known which will go together,
// or in what scene, so each may use the tasks of any other, and any name.
func CheckUnused(s *scene.Scene, scripts []*scene.Script, graphs []*scene.Graph) diag.List {
	all := append(slices.Clone(scripts), s.Mind.Scripts...)
	for i := range s.Entities {
		all = append(all, s.Entities[i].Mind.Scripts...)
	}
	c, own := newCompiler(), map[string]bool{}
	c.survey(s)
	c.surveyMind(&scene.Mind{Scripts: scripts}, map[*scene.Script]bool{})
	check := func(file string, first []*scene.Script, graph *scene.Graph) {
		own[file] = true
		c.kit(&scene.Mind{Scripts: append(first, c.library(first, all)), Graph: graph}, nil)
	}
	for _, unused := range scripts {
		check(unused.Text.Place.File, []*scene.Script{unused}, nil)
	}
	for _, unused := range graphs {
		check(unused.Place.File, nil, unused)
	}
	return slices.DeleteFunc(c.finish(), func(d diag.Diagnostic) bool { return !own[d.Place.File] })
}

// library returns a script of every task and define among all, each once, that the first scripts lack.
func (c *compiler) library(first, all []*scene.Script) *scene.Script {
	tasks, defines, rest := map[script.Key]bool{}, map[script.Key]bool{}, &syntax.File{}
	fresh := func(seen map[script.Key]bool, head syntax.Head) bool {
		key := script.Key{Name: head.Name, Arity: len(head.Params)}
		was := seen[key]
		seen[key] = true
		return !was
	}
	for i, s := range slices.Concat(first, all) {
		for _, task := range c.parse(s).Tasks {
			if fresh(tasks, task.Head) && i >= len(first) {
				rest.Tasks = append(rest.Tasks, task)
			}
		}
		for _, define := range c.parse(s).Defines {
			if fresh(defines, define.Head) && i >= len(first) {
				rest.Defines = append(rest.Defines, define)
			}
		}
	}
	for _, s := range all {
		if !slices.Contains(first, s) { // for what they believe, and the goals that they serve
			rest.Plans, rest.Rules = append(rest.Plans, c.parse(s).Plans...), append(rest.Rules, c.parse(s).Rules...)
			rest.Opening = append(rest.Opening, c.parse(s).Opening...)
		}
	}
	library := &scene.Script{}
	c.files[library] = rest
	return library
}
