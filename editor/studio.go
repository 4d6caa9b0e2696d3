package editor

import (
	"image"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/debugger"
	"troupe/editor/rehearsing"
	"troupe/editor/scene"
	"troupe/editor/thumbnail"
	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/editor/welcome"
	"troupe/editor/workspace"
)

var menus = []string{"File", "Edit", "Add", "Scene", "Skeleton", "Clip", "Keys", "Modes", "Script", "View", "Play", "Rehearse", "Help"}

// studio is the window and its panels.
type studio struct {
	app     fyne.App
	window  fyne.Window
	core    *core.Core
	version string

	workspaces []workspace.Workspace
	current    int
	welcoming  bool // the welcome screen stands in place of the panels
	leaving    bool // the question about unsaved work is open

	root                *ui.Root
	content             *ui.Surface
	welcome             *welcome.Screen
	darkroom            *thumbnail.Darkroom
	view                *viewport.Viewport
	toolbar             *toolbar
	form                *ui.Form
	left, bottom        *ui.Tabs
	sides               []ui.Tab // the left tabs that every workspace has; the last gives way to a workspace's own
	breaks              ui.Tab
	reports             []ui.Tab // the bottom tabs that every workspace has
	leftDock, rightDock *ui.Dock
	bottomDock          *ui.Dock
	minds
	help
}

func newStudio(a fyne.App, c *core.Core, options Options) *studio {
	s := &studio{app: a, core: c, version: options.Version, darkroom: thumbnail.New(ui.Post)}
	s.applyTheme()
	s.window = a.NewWindow("Troupe")
	s.view = viewport.New(c)
	s.view.Remember(a.Preferences())
	s.connectSound()
	s.view.Menu = func() []ui.MenuItem {
		if own := s.workspaces[s.current].Menu; own != nil && !c.Playing() {
			return own()
		}
		return scene.ContextMenu(c)
	}
	c.Window = core.Window{
		Post: ui.Post, Flush: s.flush, Fail: s.fail, Ask: s.ask, Confirm: s.confirm, Choose: s.choose, Show: s.show, ShowProblems: s.showProblems,
		Middle: s.view.Middle, EntityAt: s.view.EntityAt, Clipboard: a.Clipboard(),
	}
	c.Register(s.fileCommands()...)
	for _, r := range workspaces {
		w := r.make(c, s.view)
		w.ID = r.id
		s.workspaces = append(s.workspaces, w)
		c.Register(w.Commands...)
	}
	s.breaks = debugger.NewBreakpoints(c, s.window.Canvas())
	c.Register(s.viewCommands()...)
	c.Register(s.helpCommands()...)
	c.Register(s.inputCommands()...)
	c.Register(s.filmCommands()...)
	c.Register(rehearsing.Commands(c, s.pick, s.showRehearsal)...)
	s.build()
	s.bindKeys()
	s.bindPlayKeys()
	s.switchTo(options.Workspace)
	s.showWelcome(options.Welcome)

	retitle := func() {
		if title := c.Title() + " – Troupe"; title != s.window.Title() {
			s.window.SetTitle(title)
		}
	}
	retitle()
	c.Listen(core.DocumentChanged, retitle)
	c.Listen(core.DocumentChanged|core.SelectionChanged|core.Reshown, s.bottom.Strip.Refresh)
	s.window.SetMaster()
	s.window.SetCloseIntercept(func() { c.Run("quit") })
	s.window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		paths := make([]string, len(uris))
		for i, uri := range uris {
			paths[i] = uri.Path()
		}
		s.dropped(paths)
	})
	return s
}

func (s *studio) build() {
	c, prefs := s.core, s.app.Preferences()
	s.form = scene.NewInspector(c, s.workspaces)
	s.left = ui.NewTabs(
		ui.NewTab("scene", "Scene", scene.NewOutliner(c)),
		ui.NewTab("assets", "Assets", scene.NewAssets(c)),
		ui.NewTab("gallery", "Gallery", scene.NewGallery(c, s.view, s.darkroom)))
	s.sides = s.left.Strip.Tabs
	s.bottom = ui.NewTabs()
	s.buildMinds()
	s.reports = []ui.Tab{debugger.NewLog(c), debugger.NewTimeline(c), debugger.NewProblems(c), s.console.Tab(), rehearsing.New(c), s.breaks}
	s.bottomDock = ui.NewDock(ui.BottomSide, s.bottom, s.view, prefs, "bottom", 0)
	s.rightDock = ui.NewDock(ui.RightSide, s.right, s.bottomDock, prefs, "right", 320)
	s.leftDock = ui.NewDock(ui.LeftSide, s.left, s.rightDock, prefs, "left", 231)

	bar, status := ui.NewMenuBar(menus, s.menu), newStatusBar(s)
	s.toolbar = newToolbar(s)
	// The clock changes with the picture and not with each tick, since any change repaints the whole window.
	s.view.OnFrame = func() {
		s.toolbar.clock.Refresh()
		status.speed.Refresh()
	}
	s.buildWelcome()
	s.content = ui.NewSurface(func(p *ui.Painter) {
		r := p.Bounds
		p.Place(r.CutTop(26), bar)
		p.Place(r.CutTop(37), s.toolbar)
		p.Fill(r.CutTop(1), p.Gap, 0)
		p.Place(r.CutBottom(28), status)
		switch {
		case !s.placeManual(p, &r):
		case s.welcoming:
			p.Place(r, s.welcome)
		default:
			p.Place(r, s.nestDocks(r.W))
		}
	})
	s.content.Least = fyne.NewSize(760, 460)
	s.root = ui.NewRoot(s.window, s.content, func(key fyne.KeyName) {
		if !s.manualKey(key) && !s.view.Took(key) {
			s.press(string(key))
		}
	})
}

// nestDocks returns the outermost dock. Where there is little width, as beside the manual, the bottom panel runs on
// under the left one.
func (s *studio) nestDocks(width float32) *ui.Dock {
	const roomy = 1100
	order := []*ui.Dock{s.leftDock, s.rightDock, s.bottomDock}
	if width < roomy {
		order = []*ui.Dock{s.rightDock, s.bottomDock, s.leftDock}
	}
	order[2].SetCentre(s.view)
	order[1].SetCentre(order[2])
	order[0].SetCentre(order[1])
	return order[0]
}

// fit gives the window the size that it had last time, as far as a screen of some pixels has room.
func (s *studio) fit(screen image.Point) {
	prefs := s.app.Preferences()
	size := fyne.NewSize(float32(prefs.FloatWithFallback("width", 1440)), float32(prefs.FloatWithFallback("height", 900)))
	s.window.Resize(size)
	s.window.Show() // only now does Fyne know the scale
	if scale := s.window.Canvas().Scale(); screen != (image.Point{}) {
		room := fyne.NewSize(float32(screen.X)/scale, float32(screen.Y)/scale)
		if runtime.GOOS == "windows" {
			// Windows trims a window whose frame would not fit, and Fyne then draws its menu above the top edge.
			room = room.SubtractWidthHeight(16, 48)
		}
		s.window.Resize(size.Min(room))
	}
}

func (s *studio) quit() {
	size := s.window.Canvas().Size()
	s.app.Preferences().SetFloat("width", float64(size.Width))
	s.app.Preferences().SetFloat("height", float64(size.Height))
	s.core.Run("stop")
	s.core.EndFilming()
	s.view.Close()
	s.darkroom.Close()
	ui.StopPosting()
	s.app.Quit()
}

func (s *studio) applyTheme() {
	light := s.app.Preferences().Bool("light")
	s.app.Settings().SetTheme(map[bool]*ui.Theme{false: ui.Dark, true: ui.Light}[light])
}

func (s *studio) switchTo(id string) {
	s.flush()
	s.showWelcome(false)
	s.uncover()
	if e, ok := s.window.Canvas().Focused().(*ui.Editor); ok && id != s.core.Workspace() {
		e.Release()
	}
	s.current = slices.Index(Workspaces(), id)
	w := s.workspaces[s.current]
	if w.Tools == nil && w.Stage == nil {
		w.Tools = s.workspaces[0].Tools
	}
	s.view.SetTools(append(slices.Clip(w.Tools), s.ghosts))
	s.view.SetStage(w.Stage)
	if w.Side != nil {
		s.left.SetTabs(slices.Concat([]ui.Tab{*w.Side}, s.sides[:len(s.sides)-1])...)
	} else if s.left.Strip.Tabs[0].ID != s.sides[0].ID {
		s.left.SetTabs(s.sides...)
	}
	s.bottom.SetTabs(slices.Concat(w.Bottom, s.reports)...)
	s.bottomDock.Recall("bottom."+id, w.BottomHeight)
	s.toolbar.workspaces.Current = id
	s.toolbar.workspaces.Refresh()
	s.core.SetWorkspace(id)
}

// flush hands over what has been typed in the field that has the keyboard, and leaves the keyboard there.
func (s *studio) flush() {
	if field, ok := s.window.Canvas().Focused().(interface{ Commit() }); ok {
		field.Commit()
	}
}

// show brings a thing's panels into sight, and gives the keyboard to one of its fields.
func (s *studio) show(at core.Source) {
	if s.rightDock.Fold(false); at.Field != "" {
		s.right.Choose(propertiesID)
	}
	if kind := at.Selection.Kind; at.Field != "" && (kind == core.World || kind == core.Entity) && s.workspaces[s.current].Stage != nil {
		s.switchTo(workspaces[0].id) // a workspace with a stage describes the entity's model, and has no such field
	}
	if i := workspace.For(s.core, s.workspaces, at.Selection.Kind); len(s.workspaces[i].Bottom) > 0 {
		w := s.workspaces[i]
		if i != s.current {
			s.switchTo(w.ID)
		}
		if !slices.ContainsFunc(w.Bottom, func(tab ui.Tab) bool { return tab.ID == s.bottom.Strip.Current }) {
			s.bottom.Choose(w.Bottom[0].ID)
		}
		if s.bottomDock.Fold(false); w.Takes != nil && w.Takes(at.Selection) {
			s.bottom.Choose(w.Bottom[0].ID)
			w.Show(at)
			s.form.Edit(at.Field, 0, 0)
			return
		}
	}
	if at.Selection.Kind == core.Model || at.Selection.Kind == core.Text || at.Selection.Kind == core.Picture {
		s.left.Choose("assets")
	}
	if at.Selection.Kind == core.Text && at.Place.Line > 0 {
		at.Field = "text"
	}
	s.form.Edit(at.Field, at.Place.Line, at.Place.Column)
}

func (s *studio) showRehearsal() {
	s.showWelcome(false)
	s.bottomDock.Widen(rehearsing.Height)
	s.bottom.Choose(rehearsing.ID)
}

func (s *studio) showProblems() {
	s.bottomDock.Fold(false)
	s.bottom.Choose(debugger.ProblemsID)
}
