// Package editor is the studio's window: its menus, toolbar and panels, round one viewport.
// What the window does is in editor/core, which has no window.
package editor

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
	_ "troupe/editor/internal/locale" // must be initialised before Fyne

	"fyne.io/fyne/v2"

	"troupe/editor/behaviourmodes"
	"troupe/editor/core"
	"troupe/editor/internal/preferences"
	"troupe/editor/keyframes"
	"troupe/editor/plans"
	"troupe/editor/scene"
	"troupe/editor/skeleton"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/workspace"
	"troupe/projects/store"
	"troupe/stage/window"
)

// appIcon is made by rsvg-convert -w 128 icon.svg -o icon.png. Fyne would take a fifth of a second to draw the SVG.
//
//go:embed icon.png
var appIcon []byte

// Options is how the editor starts.
type Options struct {
	Project   string // a .troupe file, a project folder or example:NAME; "" for a new project
	Play      bool
	Replay    string // a file to open at its tick, or ""
	Welcome   bool   // begin with the welcome screen
	Workspace string // one of Workspaces; "" for the first
	Version   string
}

// registered is a workspace before it is made. The toolbar shows them in this order.
type registered struct {
	id, title string
	make      func(*core.Core, *viewport.Viewport) workspace.Workspace
}

var workspaces = []registered{
	{"scene", "Scene", scene.New},
	{skeleton.ID, "Skeleton", skeleton.New},
	{keyframes.ID, "Keyframes", keyframes.New},
	{"modes", "Modes", func(c *core.Core, _ *viewport.Viewport) workspace.Workspace { return behaviourmodes.New(c) }},
	{plans.ID, "Plans", func(c *core.Core, _ *viewport.Viewport) workspace.Workspace { return plans.New(c) }},
}

// Workspaces names the workspaces.
func Workspaces() []string {
	ids := make([]string, len(workspaces))
	for i, w := range workspaces {
		ids[i] = w.id
	}
	return ids
}

// Run opens the editor and returns when it is closed. It must be called on the main goroutine.
// If there is no display, or the project can be neither opened nor mended, it returns the reason and shows nothing.
func Run(options Options) error { return run(options, func(*studio) {}) }

func run(options Options, started func(*studio)) error {
	options.Workspace = cmp.Or(options.Workspace, workspaces[0].id)
	if !slices.Contains(Workspaces(), options.Workspace) {
		return fmt.Errorf("there is no workspace named %q; choose from %s", options.Workspace, strings.Join(Workspaces(), ", "))
	}
	project, unopened := store.New(), error(nil)
	if options.Project != "" {
		project, unopened = store.Open(options.Project)
	}
	damage := core.Mendable(unopened)
	if damage != nil {
		project, options.Project, options.Play, options.Replay = store.New(), "", false, ""
	} else if unopened != nil {
		return unopened
	}
	ui.Wake = window.Wake
	c := core.New(project, options.Project)
	defer c.Close() // which writes the journal, in a panic too
	screen, err := window.Screen()
	if err != nil {
		return cmp.Or(unopened, err)
	}

	a, path := preferences.NewApp(fyne.AppMetadata{ID: "troupe.studio", Name: "Troupe", Version: options.Version, Migrations: map[string]bool{"fyneDo": true}})
	kept, err := preferences.Keep(a.Preferences(), path, func(err error) {
		ui.Post(func() { c.Say("your preferences are not being kept: " + err.Error()) })
	})
	if err != nil {
		return err
	}
	a.Lifecycle().SetOnEnteredForeground(kept.Read)
	a.SetIcon(fyne.NewStaticResource("troupe.png", appIcon))
	s := newStudio(a, c, options)
	s.fit(screen)
	a.Lifecycle().SetOnStarted(func() {
		s.view.Start()
		s.darkroom.Start()
		s.quitOnSignal()
		if options.Workspace == "modes" || options.Workspace == plans.ID || options.Play {
			c.SelectLead()
		}
		if options.Play {
			c.Run("play")
		}
		if options.Replay != "" {
			c.Try("Opening the replay", c.OpenReplay(options.Replay))
		}
		s.guard(damage)
		s.rest()
		started(s)
	})
	s.window.ShowAndRun()
	return nil
}

// signalDelay is for a Fyne that is late in asking for signals, which it does from a goroutine as it starts.
const signalDelay = 300 * time.Millisecond

// quitOnSignal takes an interrupt over from Fyne, which would end OpenGL under a picture that is being drawn, and crash.
func (s *studio) quitOnSignal() {
	asked := make(chan os.Signal, 1)
	takeOver := func() {
		signal.Reset(os.Interrupt, syscall.SIGTERM)
		signal.Notify(asked, os.Interrupt, syscall.SIGTERM)
	}
	takeOver()
	again := time.AfterFunc(signalDelay, takeOver)
	go func() {
		<-asked
		again.Stop()
		signal.Stop(asked) // a second one ends it at once
		ui.Post(func() {
			s.flush() // unsaved work stays in the journal
			s.quit()
		})
	}()
}
