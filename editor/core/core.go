// Package core is the editor without its window: the open project, the one selection, what the project compiles to,
// the state of play, and the commands. Panels read it, change it through its edits, and listen for its changes.
// It belongs to one goroutine.
package core

import (
	"cmp"
	"errors"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/store"
	"troupe/runtime/why"
)

// Clipboard is the system's clipboard.
type Clipboard interface {
	Content() string
	SetContent(string)
}

// Window is what the core asks of whatever shows it. All of it must be set before the core is used.
type Window struct {
	Post         func(func()) // runs a function later, on the core's goroutine; any goroutine may call it
	Flush        func()       // hands over text that has been typed in a field
	Fail         func(title string, err error)
	Ask          func(question string, why error, verb string, yes func())
	Confirm      func(question, details, verb string, yes func())
	Choose       func(question, details string, answers ...Answer) // the last answer is the harmless one
	Show         func(Source)                                      // brings the selection's panels into sight
	ShowProblems func()
	Middle       func() mgl64.Vec3         // the point of the floor in the middle of the view
	EntityAt     func(x, y float32) string // what the view shows at a place in the window, or ""
	Clipboard    Clipboard
}

// Change is a set of things that have changed.
type Change uint16

// What a panel can listen for.
const (
	Opened           Change = 1 << iota // another project or scene; it comes with DocumentChanged
	DocumentChanged                     // and so perhaps its problems, or whether it is saved
	SelectionChanged                    // to another thing
	PlayChanged                         // started, paused, stopped, or given another speed or seed
	Ticked                              // play has moved on
	Logged                              // the log has more lines, or has been emptied
	WorkChanged                         // background work began or ended
	VolumeChanged                       // or the sound has been muted
	Reshown                             // the selection is described otherwise, though nothing has been edited
)

type listener struct {
	to   Change
	call func()
}

// Core is one open project and all that the editor knows about it.
type Core struct {
	Window
	Speaker   Speaker
	SceneName string // of the scene being edited

	// What the user has chosen in Properties, which is no part of the project.
	Sharing      string // the template to which changes to its entities go, if any
	SharingModel string // the model to which changes to its props' spots, moving parts and interactions go, if any
	NewAttribute string // the type of the next one

	WhyNot    func(who string, subject why.Subject) // asks the inspector; nil if there is none
	Inspected string                                // whose mind the inspector shows

	project    *store.Project
	doc        *document.Document
	path       string // where it is saved; the project's own may be changing in the background
	example    string // the example that it was opened from, if any
	compiler   *compile.Compiler
	sceneNames []string
	carried    carried
	built      build
	foreseen   foresight

	selection Selection
	next      *Selection // what the edit being made will select
	dragging  bool
	owed      Change // held back during a drag, so that a burst of pointer events costs one compilation

	others, nextOthers []string // entities selected besides the selection's own; and those that go with next

	unfolded  Unfolded
	previewed string // the entity whose moving parts may not be at rest

	stepName string // given by AsOne

	subject, workspace string
	things             []Things

	commands  []Command
	listeners []listener
	rehearsal Rehearsal
	work
	recovering
	reloading
	play
	braking
}

// New makes a core that edits a project, and closes it in the end.
func New(project *store.Project, where string) *Core {
	c := &Core{rehearsal: Rehearsal{Seeds: 20}, play: play{seed: 1, speed: 1}}
	c.adopt(project, where, "", compile.New())
	c.Register(c.editCommands()...)
	c.Register(c.playCommands()...)
	c.Register(c.breakCommands()...)
	c.Register(c.sceneCommands()...)
	return c
}

func (c *Core) adopt(project *store.Project, where, copyName string, compiler *compile.Compiler) {
	c.project, c.doc, c.path, c.compiler = project, project.Doc, project.Path(), compiler
	if name, ok := strings.CutPrefix(where, store.ExamplePrefix); ok {
		c.example = name
	} else {
		c.example = ""
	}
	c.SceneName, c.selection, c.subject, c.built, c.log = c.Snapshot().StartScene(), Selection{}, "", build{}, journal{detailed: c.log.detailed}
	c.others, c.unfolded, c.SharingModel = nil, Unfolded{}, ""
	c.sceneNames, c.Sharing = c.Snapshot().Names(document.SceneFile), ""
	c.copyName, c.draft, c.reloading = copyName, recovery.Draft{}, reloading{}
	c.doc.OnChange(c.changed)
	c.keepWork()
}

// Close lets other studios edit the project. Unsaved work stays in the journal, unless it was abandoned.
func (c *Core) Close() {
	if c.unsaved != nil {
		_ = c.unsaved.Close(c.abandoned == c.Snapshot()) // there is no window left to say so
	}
	c.StopListening()
	c.project.Close()
}

// Listen adds a function to call after any of some changes.
func (c *Core) Listen(to Change, call func()) { c.listeners = append(c.listeners, listener{to, call}) }

func (c *Core) notify(changes Change) {
	for _, l := range c.listeners {
		if l.to&changes != 0 {
			l.call()
		}
	}
}

func (c *Core) changed() {
	c.keepWork() // before anything that might panic
	changes, selection, others := DocumentChanged, c.selection, c.others
	if c.followScene() {
		c.stop()
		changes |= Opened
	}
	if c.next != nil {
		selection, others, c.next = *c.next, c.nextOthers, nil
	}
	if c.choose(selection, others) {
		changes |= SelectionChanged
	}
	c.notice = ""
	c.awaitEdits()
	if !c.dragging {
		c.notify(changes)
		return
	}
	if c.owed == 0 {
		c.Post(func() {
			owed := c.owed
			c.owed = 0
			c.notify(owed)
		})
	}
	c.owed |= changes
}

// Snapshot returns the project as it is now.
func (c *Core) Snapshot() *document.Snapshot { return c.doc.Snapshot() }

// ErrUnchanged is returned by an edit's function to say that what it has written makes no difference, and can be dropped.
var ErrUnchanged = errors.New("nothing has changed")

// Edit makes a change as one named step of the history, or as part of the drag in progress.
// One that changes nothing says so, or its button would seem to be broken.
func (c *Core) Edit(name string, change func(*document.Change) error) error {
	before, key := c.Snapshot(), ""
	if c.dragging {
		key, name = "drag", cmp.Or(c.stepName, name)
	}
	err := c.doc.Drag(key, name, change)
	if errors.Is(err, ErrUnchanged) {
		err = nil
	}
	if err == nil && c.Snapshot() == before && !c.dragging {
		c.Say("“" + name + "” changed nothing")
	}
	return err
}

// BeginDrag makes one step of all the edits until EndDrag.
func (c *Core) BeginDrag() {
	if !c.dragging {
		c.doc.EndDrag() // or cancelling this would take back a run of typing
	}
	c.dragging = true
}

// EndDrag keeps the drag's edits, or takes them back.
func (c *Core) EndDrag(keep bool) {
	if !c.dragging {
		return
	}
	if !keep {
		c.doc.CancelDrag()
	}
	c.doc.EndDrag()
	c.dragging = false
	c.notify(DocumentChanged)
}

// Dirty reports whether there is work that has not been saved.
func (c *Core) Dirty() bool { return c.doc.Dirty() }

// Path is where the project is saved, or "" if it has not been.
func (c *Core) Path() string { return c.path }

// Name is the project's name, fit for a file.
func (c *Core) Name() string {
	if c.path != "" {
		return nameOf(c.path)
	}
	return cmp.Or(c.copyName, c.example, "untitled")
}

// Title is the project's name, with a star if there is unsaved work.
func (c *Core) Title() string {
	if c.Dirty() {
		return c.Name() + " *"
	}
	return c.Name()
}

// Dragging reports whether edits are being gathered into the step of one drag.
func (c *Core) Dragging() bool { return c.dragging }

// Reshow says that what describes the selection has changed, though the document has not: a playhead has moved, say.
func (c *Core) Reshow() { c.notify(Reshown) }
