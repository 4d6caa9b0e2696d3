package compile

import (
	"fmt"
	"slices"
	"strings"

	"troupe/formats/limit"
	"troupe/formats/notation"
	"troupe/projects/document"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

func (b *builder) mind(e *document.Entity) scene.Mind {
	mind := scene.Mind{Beliefs: lines(e.Origin, "beliefs", e.Beliefs), Goals: lines(e.Origin, "goals", e.Goals)}
	for i, name := range e.Scripts {
		if script := b.script(name, e.Origin.Key("scripts").Item(i)); script != nil && !slices.Contains(mind.Scripts, script) {
			mind.Scripts = append(mind.Scripts, script)
		}
	}
	if e.Modes != "" {
		mind.Graph = b.graph(e.Modes, e.Origin.Key("modes"))
	}
	return mind
}

func lines(of document.Origin, key string, sources []string) []scene.Text {
	var texts []scene.Text
	for i, source := range sources {
		if strings.TrimSpace(source) != "" {
			texts = append(texts, of.Key(key).Item(i).Text(source))
		}
	}
	return texts
}

// script returns nil for one that cannot be played.
func (b *builder) script(name string, named document.Origin) *scene.Script {
	if known := b.scripts[name]; known != nil || name == "" {
		return known
	}
	switch file := b.project.Path(document.ScriptFile, name); {
	case std.Script(name) != nil:
		b.scripts[name] = std.Script(name)
	case file == "" && (strings.HasPrefix(name, scene.LibraryFolder) || std.Meant(name) != ""):
		b.problems.Add(std.Unknown(name, named.Place()))
	case file == "":
		b.problems.Add(b.project.Unknown(document.ScriptFile, name, named.Place()))
	default:
		b.problems.Add(b.project.Clash(document.ScriptFile, name)...)
		data, _ := b.project.Bytes(file)
		if err := limit.Size(file, int64(len(data))); err != nil {
			b.problems.Add(diag.Errorf(diag.Place{File: file}, "%v", err))
			b.scripts[name] = &scene.Script{Name: name}
			break
		}
		script, problems := notation.Script(name, file, b.project.Text(file))
		b.scripts[name] = script
		b.problems.Add(problems...)
	}
	return b.scripts[name]
}

var outcomes = map[string]scene.Outcome{"success": scene.OnSuccess, "failure": scene.OnFailure}

// graph returns nil for one that is unknown or does not parse. The names in it are the runtime's to check.
func (b *builder) graph(name string, named document.Origin) *scene.Graph {
	if known, seen := b.graphs[name]; seen {
		return known
	}
	if b.project.Path(document.GraphFile, name) == "" {
		b.problems.Add(b.project.Unknown(document.GraphFile, name, named.Place()))
		return nil
	}
	source, problems := b.project.Graph(name)
	b.graphs[name] = nil
	if b.problems.Add(problems...); source == nil {
		return nil
	}
	b.warnIfBlank(document.GraphFile, name)
	g := &scene.Graph{Name: name, Place: source.Origin.Place(), Start: source.Origin.Key("start").Text(source.Start)}
	g.Parameters, b.nesting = source.Parameters, append(b.nesting, name)
	defer func() { b.nesting = b.nesting[:len(b.nesting)-1] }()
	for i := range source.Modes {
		g.Modes = append(g.Modes, b.mode(&source.Modes[i]))
	}
	for _, e := range source.Edges {
		text := func(key, source string) scene.Text { return e.Origin.Key(key).Text(source) }
		g.Edges = append(g.Edges, scene.Edge{
			Place: e.Origin.Place(), From: text("from", e.From), To: text("to", e.To), When: text("when", e.When),
			For: e.For, After: e.After, On: outcomes[e.On],
		})
	}
	b.graphs[name] = g
	return g
}

func (b *builder) mode(m *document.Mode) scene.Mode {
	mode := scene.Mode{
		Name: m.Name, Place: m.Origin.Key("name").Place(), Priority: m.Priority,
		Enter: m.Origin.Key("enter").Text(m.Enter), Exit: m.Origin.Key("exit").Text(m.Exit),
	}
	if mode.Interrupt = m.Interrupt; slices.Contains(b.nesting, m.Graph) {
		b.fault(m.Origin.Key("graph"), "the graph "+m.Graph+" would lie within itself", "give the mode another graph")
	} else if len(b.nesting) >= maxNesting && m.Graph != "" {
		b.fault(m.Origin.Key("graph"), fmt.Sprintf("graphs lie more than %d deep", maxNesting), "")
	} else if m.Graph != "" {
		mode.Graph = b.graph(m.Graph, m.Origin.Key("graph"))
	}
	for _, behaviour := range m.Behaviours {
		at := behaviour.Origin
		mode.Behaviours = append(mode.Behaviours, scene.Behaviour{
			Do: at.Key("do").Text(behaviour.Do), When: at.Key("when").Text(behaviour.When),
			Weight: document.Or(behaviour.Weight, 1), Once: behaviour.Once,
		})
	}
	return mode
}

// maxNesting is how many graphs may lie one within another.
const maxNesting = 8
