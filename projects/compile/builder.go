package compile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
)

// builder is the state of one compilation.
type builder struct {
	*Compiler
	project  *document.Snapshot
	problems diag.List
	scripts  map[string]*scene.Script
	graphs   map[string]*scene.Graph
	nesting  []string // the graphs that are being built, outermost first
	assets   map[assetKey]*assets.Asset
	models   []string // the project's own

	heard *scene.Scene // the one being built, for its sounds

	nodes        map[nodeKey]nodeShape
	interactions []scene.Interaction
}

func (c *Compiler) builder(s *document.Snapshot) *builder {
	return &builder{Compiler: c, project: s, models: assets.Names(s), nodes: map[nodeKey]nodeShape{},
		scripts: map[string]*scene.Script{}, graphs: map[string]*scene.Graph{}, assets: map[assetKey]*assets.Asset{}}
}

func (b *builder) fault(at document.Origin, message, remedy string) {
	b.problems.Add(diag.Diagnostic{Place: at.Place(), Message: message, Suggestion: remedy})
}

func (b *builder) warn(at document.Origin, message, remedy string) {
	b.problems.Add(diag.Diagnostic{Severity: diag.Warning, Place: at.Place(), Message: message, Suggestion: remedy})
}

// lacks reports a key that must be given, unless it is there and its value has been reported already.
func (b *builder) lacks(at document.Origin, key, message, remedy string) {
	value := at.Key(key).Place()
	early := b.problems[:min(len(b.problems), 10*maxSuggestions)] // to search them all each time would take too long
	if !slices.ContainsFunc(early, func(d diag.Diagnostic) bool { return d.Place == value && d.Severity == diag.Error }) {
		b.fault(at.Key(key), message, remedy)
	}
}

// warnIfBlank points out a file with nothing in it, which is more likely a failed save than meant.
func (b *builder) warnIfBlank(kind document.Kind, name string) {
	if file := b.project.Path(kind, name); strings.TrimSpace(b.project.Text(file)) == "" {
		b.problems.Add(diag.Warningf(diag.Place{File: file}, "the %s's file is empty", kind))
	}
}

func (b *builder) header(sceneName string) *document.Project {
	p, problems := b.project.Project()
	b.problems.Add(problems...)
	if p.Format != float64(document.Format) && len(problems) == 0 {
		b.fault(p.Origin.Key("format"), "the project's format is missing, or is not a whole number from 1", "write format: 1")
	}
	if sceneName == "" && p.Start != "" && b.project.Path(document.SceneFile, p.Start) == "" {
		b.problems.Add(b.project.Unknown(document.SceneFile, p.Start, p.Origin.Key("start").Place()))
	}
	return p
}

// DefaultFloor is the floor of a scene that gives none, in metres.
var DefaultFloor = [2]float64{40, 40}

func (b *builder) scene(name string) *scene.Scene {
	p := b.header(name)
	sc := &scene.Scene{Name: cmp.Or(name, b.project.StartScene()), Title: p.Title, Floor: DefaultFloor}
	sc.Scenes = b.project.Names(document.SceneFile)
	source, problems := b.project.Scene(sc.Name)
	if b.problems.Add(problems...); source == nil {
		return sc
	}
	b.warnIfBlank(document.SceneFile, sc.Name)
	sc.Title, sc.Floor = cmp.Or(source.Title, p.Title), document.Or(source.Floor, DefaultFloor)
	sc.Camera, sc.Attributes = b.camera(source.Camera), source.Attributes
	sc.Mind = b.mind(&document.Entity{Origin: source.Origin, Modes: source.Modes, Scripts: source.Scripts, Beliefs: source.Beliefs, Goals: source.Goals})
	b.acoustics(sc, source)
	sc.Entities = b.entities(source.Entities)
	b.avatar(sc, source)
	b.stock(sc)
	sc.Interactions, sc.Everyday = b.interactions, gallery.Everyday()
	sc.Clock = document.Or(source.Clock, 0)
	sc.Sky, sc.StartCamera = Sky(source.Sky), b.startCamera(sc, source)
	sc.Expect = b.expectations(sc, source.Expect)
	return sc
}

func (b *builder) camera(c *document.Camera) *scene.Camera {
	const angle = 45 // degrees
	switch {
	case c == nil:
	case c.Position == nil:
		b.lacks(c.Origin, "position", "the camera has no position", "give it one, such as position: [0, 8, 12]")
	case *c.Position == document.Or(c.Target, vec{}):
		b.fault(c.Origin, "the camera stands on its own target", "move one of them")
	default:
		return &scene.Camera{Position: *c.Position, Target: document.Or(c.Target, vec{}), Angle: document.Or(c.Angle, angle)}
	}
	return nil
}

// checkUnused checks the scripts and graphs that no scene uses, against the first scene.
func (b *builder) checkUnused(scenes []*scene.Scene) {
	usedScripts, usedGraphs := map[string]bool{}, map[string]bool{}
	for _, sc := range scenes {
		for _, e := range slices.Concat([]scene.Entity{{Mind: sc.Mind}}, sc.Entities, sc.Patterns) {
			for _, script := range e.Mind.Scripts {
				usedScripts[script.Name] = true
			}
			noteGraphs(e.Mind.Graph, usedGraphs)
		}
	}
	var scripts []*scene.Script
	var graphs []*scene.Graph
	for _, name := range b.project.Names(document.ScriptFile) {
		if !usedScripts[name] {
			scripts = append(scripts, b.script(name, document.Origin{}))
		}
	}
	for _, name := range b.project.Names(document.GraphFile) {
		if g := b.graph(name, document.Origin{}); g != nil && !usedGraphs[name] {
			graphs = append(graphs, g)
		}
	}
	b.problems.Add(program.CheckUnused(scenes[0], scripts, graphs)...)
}

func noteGraphs(g *scene.Graph, used map[string]bool) {
	if g != nil && !used[g.Name] {
		used[g.Name] = true
		for _, mode := range g.Modes {
			noteGraphs(mode.Graph, used)
		}
	}
}

// checkFiles checks every template, model and clip, and looks for files that lie where they will never be read.
func (b *builder) checkFiles() {
	for _, name := range b.project.Names(document.TemplateFile) {
		_, problems := b.project.Resolve(document.Entity{Like: name})
		b.problems.Add(problems...)
	}
	for _, name := range b.models {
		b.asset(name, "", diag.Place{})
	}
	b.problems.Add(b.ClipProblems(b.project)...)
	for _, name := range b.project.Names(document.SettingsFile) {
		if _, problems := b.project.Settings(name); problems.HasErrors() {
			b.problems.Add(problems...)
		} else if !assets.Has(b.project, name) && gallery.Find(name).Name == "" {
			unknown := b.project.Unknown(document.ModelFile, name, diag.Place{File: b.project.Path(document.SettingsFile, name)})
			unknown.Severity = diag.Warning
			b.problems.Add(unknown)
		}
	}
	for _, file := range b.project.Paths() {
		if _, _, known := document.Identify(file); known {
			continue
		}
		// Windows hides extensions, and so its editors leave guard.act.txt.
		if _, _, meant := document.Identify(strings.TrimSuffix(file, path.Ext(file))); meant && strings.EqualFold(path.Ext(file), ".txt") {
			b.problems.Add(diag.Warningf(diag.Place{File: file}, "the file is not read, as its name ends in .txt").Suggest("rename it"))
		}
	}
}
