package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/projects/store"
	"troupe/stage/results"
)

func (s *studio) fileCommands() []core.Command {
	c := s.core
	leaving := func(then func()) func() error { return core.Surely(func() { s.leave(then) }) }
	commands := []core.Command{
		{ID: "new", Menu: "File", Name: "New project", Keys: []string{"Ctrl+N"}, Run: leaving(c.NewProject)},
		{ID: "open", Menu: "File", Name: "Open…", Keys: []string{"Ctrl+O"}, Run: core.Surely(s.pickProject)},
		{ID: "welcome", Menu: "File", Name: "Welcome and examples", Run: core.Surely(func() { s.showWelcome(true) })},
		{ID: "recover", Menu: "File", Name: "Recover unsaved work…", Run: core.Surely(s.pickLeftWork)},
		{ID: "backup", Menu: "File", Name: "Open a backup…", Run: s.pickBackup},
		{ID: "save", Menu: "File", Group: 1, Name: "Save", Keys: []string{"Ctrl+S"}, Run: core.Surely(func() { s.save(func() {}) })},
		{ID: "save.as", Menu: "File", Group: 1, Name: "Save as…", Keys: []string{"Ctrl+Shift+S"}, Run: core.Surely(func() { s.saveAs(false, func() {}) })},
		{ID: "save.folder", Menu: "File", Group: 1, Name: "Save as a folder…", Run: core.Surely(func() { s.saveAs(true, func() {}) })},
		{ID: "import", Menu: "File", Group: 2, Name: "Import…", Keys: []string{"Ctrl+I"}, Run: core.Surely(s.pickImport)},
		{ID: "bring", Menu: "File", Group: 2, Name: "Bring from another project…", Run: core.Surely(s.pickVisitor)},
		{ID: "export", Menu: "File", Group: 2, Name: "Export player…", Keys: []string{"Ctrl+E"}, Run: core.Surely(s.showExport)},
		{ID: "model.export", Menu: "File", Group: 2, Name: "Export character as GLB…", Run: core.Surely(s.pickModelExport),
			Label: func() string { return "Export " + c.Exportable() + " as GLB…" }},
		{ID: "quit", Menu: "File", Group: 3, Name: "Quit", Keys: []string{"Ctrl+Q"}, Run: leaving(s.quitUnlessFilming)},
	}
	for _, name := range examples.Names() {
		commands = append(commands, core.Command{ID: "example." + name, Menu: "File", Under: "Open an example", Name: "Example: " + name,
			Run: leaving(func() { c.Open(store.ExamplePrefix + name) })})
	}
	return commands
}

// leave does something that gives up the project: once its background work is over, and with consent if it is unsaved.
func (s *studio) leave(then func()) {
	s.core.WhenIdle(func() {
		switch {
		case !s.core.Dirty():
			then()
		case !s.leaving:
			s.leaving = true
			answer := func(label string, do func()) ui.Answer {
				return ui.Answer{Label: label, Do: func() { s.leaving = false; do() }}
			}
			d := ui.NewDialog("Save the changes to "+s.core.Name()+"?", "If you do not, they will be lost.",
				// More may be edited while the save runs, so the question is put again if need be.
				answer("Save", func() { s.save(func() { s.leave(then) }) }), answer("Don't save", func() { s.core.Abandon(); then() }), answer("Cancel", func() {}))
			d.Icon = ui.IconWarning
			d.Open(s.window.Canvas())
		}
	})
}

func (s *studio) save(then func()) {
	if s.core.Path() == "" {
		s.saveAs(false, then)
		return
	}
	s.core.Save("", then)
}

func isProjectFolder(path string) bool {
	_, err := os.Stat(filepath.Join(path, document.ProjectPath))
	return err == nil
}

// pick opens a picker in the folder where the last one of its kind ended.
func (s *studio) pick(kind string, picker ui.Picker) {
	prefs, key, onPick := s.app.Preferences(), "folder."+kind, picker.OnPick
	picker.Folder = prefs.String(key)
	if kind != "import" && s.core.Path() != "" {
		picker.Folder, _ = filepath.Abs(filepath.Dir(s.core.Path()))
	}
	if info, err := os.Stat(picker.Folder); err != nil || !info.IsDir() {
		picker.Folder = "."
	}
	picker.OnPick = func(path string) {
		prefs.SetString(key, filepath.Dir(path))
		onPick(path)
	}
	picker.Open(s.window.Canvas())
}

func (s *studio) saveAs(folder bool, then func()) {
	picker := ui.Picker{Title: "Save as", Verb: "Save", Saving: true, Name: s.core.Name() + store.Ending, Ending: store.Ending,
		Shows: store.HasEnding, OnPick: func(path string) { s.core.Save(path, then) }}
	if folder {
		picker.Title, picker.Name, picker.Ending = "Save as a folder", s.core.Name(), ""
		picker.Message = "Name a new folder. It will hold plain files, for version control and text editors."
		picker.Shows = func(string) bool { return false }
	}
	s.pick("project", picker)
}

func (s *studio) pickProject() {
	s.pick("project", ui.Picker{Title: "Open a project", Verb: "Open", Shows: store.HasEnding, Whole: isProjectFolder,
		OnPick: s.openProject})
}

func (s *studio) pickImport() {
	s.pick("import", ui.Picker{Title: "Import a model, motion, picture, sound or script", Verb: "Import",
		Shows:  document.Importable,
		OnPick: func(path string) { s.core.Import([]string{path}, s.workspaces[s.current].Stage == nil) }})
}

func (s *studio) pickModelExport() {
	name := s.core.Exportable()
	s.pick("export", ui.Picker{Title: "Export " + name, Verb: "Export", Saving: true, Name: name + ".glb", Ending: ".glb",
		Message: "The model with its skeleton, faces and clips, for Blender, Godot and other programs.",
		Shows:   ui.Ending(".glb"),
		OnPick:  func(path string) { s.core.ExportModel(name, path) }})
}

func (s *studio) pickResults() {
	name, save := s.core.Results()
	s.pick("results", ui.Picker{Title: "Save the results", Verb: "Save", Saving: true, Name: name + ".txt", OnPick: save,
		Message: "The outcome, the score and the transcript. End the name in .txt to read it, .csv for a spreadsheet, or .json.",
		Shows:   func(name string) bool { return slices.Contains(results.Endings, strings.ToLower(filepath.Ext(name))) }})
}

// dropped opens a project that is dropped on the window, and imports anything else.
func (s *studio) dropped(paths []string) {
	s.flush()
	if len(paths) == 1 && (store.HasEnding(paths[0]) || isProjectFolder(paths[0])) {
		s.leave(func() { s.core.Open(paths[0]) })
		return
	}
	s.core.Import(paths, true)
}
