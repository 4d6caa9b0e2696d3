// Package store reads and saves projects, as .troupe files and as folders, and keeps two studios from editing one.
// A save is all or nothing, keeps a backup, and never writes over what another program has changed.
package store

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"troupe/formats/notation"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/projects/gallery"
	"troupe/projects/safefile"
	"troupe/projects/std"
	"troupe/runtime/diag"
	"troupe/runtime/program"
	"troupe/runtime/scene"
)

// Ending is the extension of a project file.
const Ending = ".troupe"

// ExamplePrefix begins the name of a built-in project.
const ExamplePrefix = "example:"

// Form is what a project was read from.
type Form uint8

// Only a File or Folder can be saved again.
const (
	File Form = iota
	Folder
	Example
	Script // a lone one
)

// Source is a project as it was read.
type Source struct {
	*document.Snapshot
	Form     Form
	Where    string    // the path or example, as given
	Warnings diag.List // about files that were left out, at their paths on disk

	stored *document.Snapshot // before any upgrade
}

// Read reads a .troupe file, a folder, example:NAME or a lone script. It takes no lock and writes nothing.
func Read(where string) (*Source, error) {
	src := &Source{Where: where}
	files, err := src.read()
	if err != nil {
		return nil, err
	}
	src.stored = document.NewSnapshot(files)
	if src.Form == Script {
		src.Snapshot, err = stage(src.stored)
	} else {
		src.Snapshot, err = document.Upgrade(src.stored)
		if p, _ := src.stored.Project(); err != nil && p.Format > float64(document.Format) {
			return nil, newerError{src.Locate(diag.From(err, ""))}
		}
	}
	if err != nil {
		return nil, src.Locate(diag.From(err, ""))
	}
	return src, nil
}

func (s *Source) read() (map[string][]byte, error) {
	if name, ok := strings.CutPrefix(s.Where, ExamplePrefix); ok {
		s.Form = Example
		folder, ok := examples.FS(name)
		if !ok {
			return nil, diag.Errorf(diag.Place{File: s.Where}, "there is no such example").
				Suggest(diag.DidYouMean(name, examples.Names(), "choose from "+document.Listed(examples.Names())))
		}
		return s.readTree(folder)
	}
	info, err := os.Stat(s.Where)
	switch base := filepath.Base(s.Where); {
	case err != nil:
		return nil, safefile.Fault(s.Where, "read", err)
	case info.IsDir():
		s.Form = Folder
		return s.readFolder()
	case isProjectFile(base): // a file picker can choose this more easily than its folder
		s.Form, s.Where = Folder, filepath.Dir(s.Where)
		return s.readFolder()
	case document.ScriptFile.Matches(base):
		s.Form = Script
		data, err := safefile.Read(s.Where)
		return map[string][]byte{document.ScriptFile.Folder() + base: data}, err
	}
	return readFile(s.Where)
}

func isProjectFile(name string) bool {
	kind, _, ok := document.Identify(name)
	return ok && kind == document.ProjectFile
}

const actorName = "actor"

// stage puts a lone script in a project: a human plays it on an empty floor.
func stage(alone *document.Snapshot) (*document.Snapshot, error) {
	file := alone.Paths()[0]
	_, name, _ := document.Identify(file)
	doc := document.New(document.Empty(name))
	err := doc.Edit("Stage", func(c *document.Change) error {
		data, _ := alone.Bytes(file)
		if document.CheckPath(file) != nil {
			name, file = "script", document.ScriptFile.Folder()+"script"+path.Ext(file)
		}
		if err := c.Put(file, data); err != nil {
			return err
		}
		actor := document.Entity{Name: actorName, Character: gallery.Human, Scripts: []string{name}}
		if script, _ := notation.Script(name, file, c.Text(file)); program.HasMain(script) {
			actor.Goals = []string{"perform main()"}
		}
		_, err := c.AddEntity(c.StartScene(), actor)
		return err
	})
	return doc.Snapshot(), err
}

// Lend gives scripts of the standard library to the actor of a lone script.
func (s *Source) Lend(names []string) error {
	if len(names) == 0 {
		return nil
	} else if s.Form != Script {
		return diag.Errorf(diag.Place{File: s.Where}, "only a lone script is given the library in this way").
			Suggest("list " + names[0] + " among a character's scripts")
	}
	for _, name := range names {
		if std.Script(name) == nil {
			return std.Unknown(name, diag.Place{File: s.Where})
		}
	}
	doc := document.New(s.Snapshot)
	err := doc.Edit("Lend", func(c *document.Change) error {
		return c.EditEntity(c.StartScene(), actorName, func(e *document.Entity) { e.Scripts = slices.Concat(e.Scripts, names) })
	})
	s.Snapshot = doc.Snapshot()
	return err
}

// Place turns a place within the project into one that the user can find.
func (s *Source) Place(at diag.Place) diag.Place {
	switch {
	case std.At(at.File) != nil, strings.HasPrefix(at.File, scene.GalleryFolder): // which are on no disk
	case at.File == "", s.Form == Script && !strings.HasPrefix(at.File, document.ScriptFile.Folder()):
		return diag.Place{File: s.Where}
	case s.Form == Script:
		at.File = s.Where
	default:
		at.File = filepath.Join(s.Where, filepath.FromSlash(at.File))
	}
	return at
}

// Locate applies Place to problems.
func (s *Source) Locate(problems diag.List) diag.List {
	located := slices.Clone(problems)
	for i := range located {
		located[i].Place = s.Place(located[i].Place)
	}
	return located
}

// Holds reports whether writing to a path would destroy the project's file, or one in its folder that it needs.
func (s *Source) Holds(file string) bool {
	if s.Form != Folder {
		return safefile.Same(s.Where, file)
	}
	return slices.ContainsFunc(s.Paths(), func(own string) bool {
		return document.Needed(own) && safefile.Same(filepath.Join(s.Where, filepath.FromSlash(own)), file)
	})
}
