package program

import (
	"slices"
	"strings"

	"troupe/runtime/builtins"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// It is the variable that is the prop, in an interaction.
const It = "?it"

// compileProps compiles what the scene offers every mind.
func (c *compiler) compileProps(s *scene.Scene) {
	sources := make([]script.Interaction, len(s.Interactions))
	believed := map[script.Key]diag.Place{}
	for i := range s.Interactions {
		sources[i] = c.parseInteraction(&s.Interactions[i])
		for _, b := range sources[i].Task.Parts() {
			script.NoteTold(c.heard, *b, builtins.Signatures)
			script.NoteBelieved(believed, *b)
			b.WalkExprs(c.noteCall)
			var words wording
			if b.WalkExprs(words.note); words.says {
				c.spoken = append(c.spoken, *b...)
			}
		}
	}
	placed := make(map[string]bool, len(s.Entities))
	for i := range s.Entities {
		placed[s.Entities[i].Name] = true
		for _, index := range s.Entities[i].Interactions {
			sources[index].Props = append(sources[index].Props, s.Entities[i].Name)
		}
	}
	everyday := &syntax.File{}
	if s.Everyday != nil {
		everyday = c.parse(s.Everyday)
	}
	c.props = script.NewProps(script.Setting{Builtins: builtins.Signatures, Heard: c.heard, Shared: c.shared, Entities: c.entities}, sources, everyday, placed)
	c.props.Gives(c.heard)
	for key := range believed {
		c.heard[key] = true
	}
}

func (c *compiler) parseInteraction(in *scene.Interaction) script.Interaction {
	task := &syntax.Task{Needs: c.expr(in.Needs), Gives: c.expr(in.Gives), Cost: c.expr(in.Cost)}
	task.Name, task.Place, task.Params = in.Name, in.Place, []syntax.Param{{Name: It, Place: in.Place}}
	task.Body, task.Finally = c.parseLines(in.Steps), c.parseLines(in.Finally)
	out := script.Interaction{Task: task, Shared: in.Shared}
	for _, text := range in.With {
		head, otherwise, optional := strings.Cut(text.Source, "=")
		name, kind, _ := strings.Cut(head, ":")
		param := syntax.Param{Place: text.Place, Name: strings.TrimSpace(name), Type: strings.TrimSpace(kind)}
		if e, problems := syntax.ParseExpr(param.Name, text.Place); len(problems) > 0 || e.Kind != syntax.Variable {
			c.problems.Add(diag.Errorf(text.Place, "%q is no parameter", text.Source).Suggest(`write it like "?floor", "?floor: int" or "?seconds: number = 4"`))
			continue
		}
		text.Source, text.Place.Column = otherwise, text.Place.Column+len(head)+len("=")
		switch value := c.expr(text); {
		case value != nil:
			out.Optional = append(out.Optional, script.Optional{Param: param, Value: value})
		case optional || len(out.Optional) > 0:
			c.problems.Add(diag.Errorf(param.Place, "%s has no value for when it is left out", param.Name).Suggest("write one after =, or put it before those that have one"))
		default:
			task.Params = append(task.Params, param)
		}
	}
	return out
}

func (c *compiler) parseLines(lines []scene.Text) (all syntax.Block) {
	for _, text := range lines {
		b, problems := syntax.ParseLine(text.Source, text.Place)
		if c.problems.Add(problems...); len(problems) == 0 {
			all = append(all, b...)
		}
	}
	return all
}

// finishProps reports the interactions' problems. Advice on what a user did not write is left out.
func (c *compiler) finishProps() {
	c.problems.Add(slices.DeleteFunc(c.props.Finish(c.believed), func(d diag.Diagnostic) bool {
		return d.Severity != diag.Error && strings.HasPrefix(d.Place.File, scene.GalleryFolder)
	})...)
}
