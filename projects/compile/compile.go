// Package compile turns a project's files into the scenes and programs that the runtime plays, and finds their faults.
// Places are paths within the project.
package compile

import (
	"slices"
	"sync"

	"troupe/projects/assets"
	"troupe/projects/document"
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
