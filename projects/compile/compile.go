// Package compile turns a project's files into the scenes and programs that the runtime plays, and finds their faults.
// Places are paths within the project.
package compile

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
)

// Compiler keeps models from one compilation to the next, so that compiling after each edit is quick and a model
// that has not changed keeps its pointer. Any goroutine may use it.
type Compiler struct {
	mu      sync.Mutex
	library assets.Library
	bodies  map[bodyKey]*body
	round   int // counts scenes built, to tell which bodies are still in use
}

// New returns a compiler that has read nothing yet.
func New() *Compiler { return &Compiler{bodies: map[bodyKey]*body{}} }

// Asset returns a model of the project with its settings applied, or nil if it cannot be read.
func (c *Compiler) Asset(s *document.Snapshot, name string) (*assets.Asset, diag.List) {
	return c.library.Asset(s, name)
}

// ClipProblems returns those of every file in clips/. An Asset does without a clip that has an error.
func (c *Compiler) ClipProblems(s *document.Snapshot) (problems diag.List) {
	for _, name := range s.Names(document.ClipFile) {
		problems.Add(c.library.CheckClip(s, name)...)
	}
	return problems
}

// Scene builds as much of a scene as its faults allow, and so never returns nil. Its entities are the document's,
// index for index. The name "" is the start scene. Scripts are not checked: Program does that.
func (c *Compiler) Scene(s *document.Snapshot, name string) (*scene.Scene, diag.List) {
	c.mu.Lock()
	defer c.mu.Unlock()
	b := c.builder(s)
	sc := b.scene(name)
	c.forgetBodies()
	return sc, b.problems.Sorted()
}

// Program builds a scene and checks all that it uses, with the scenes that it may go on to. The program is nil if
// there is any error.
func (c *Compiler) Program(s *document.Snapshot, name string) (*scene.Scene, *program.Program, diag.List) {
	sc, p, problems := c.alone(s, name)
	if p == nil {
		return sc, nil, problems
	}
	programs := []*program.Program{p}
	for i := 0; i < len(programs); i++ {
		for _, lead := range program.Leads(programs[i]) {
			if slices.ContainsFunc(programs, func(p *program.Program) bool { return p.Scene().Name == lead }) {
				continue
			}
			_, next, more := c.alone(s, lead)
			if problems = append(problems, more...).Sorted(); next == nil {
				return sc, nil, problems
			}
			programs = append(programs, next)
		}
	}
	program.Join(programs)
	return sc, p, problems
}

func (c *Compiler) alone(s *document.Snapshot, name string) (*scene.Scene, *program.Program, diag.List) {
	sc, problems := c.Scene(s, name)
	p, more := program.Compile(sc)
	if problems = append(problems, more...).Sorted(); problems.HasErrors() {
		p = nil
	}
	return sc, p, problems
}

// Check finds the faults of every scene, and of the files that no scene uses.
func (c *Compiler) Check(s *document.Snapshot) diag.List {
	start, _, problems := c.alone(s, "")
	scenes := []*scene.Scene{start}
	for _, name := range s.Names(document.SceneFile) {
		if name != start.Name {
			sc, _, more := c.alone(s, name)
			scenes, problems = append(scenes, sc), append(problems, more...)
		}
	}
	b := c.builder(s)
	b.checkUnused(scenes)
	b.checkFiles()
	for _, name := range s.Names(document.ClipFile) {
		b.checkClipSounds(name, start)
	}
	return append(problems, b.problems...).Sorted()
}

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
