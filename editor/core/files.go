package core

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
)

func (c *Core) replace(project *store.Project, where, copyName string, compiler *compile.Compiler) {
	c.Flush()
	c.stop()
	c.project.Close()
	c.adopt(project, where, copyName, compiler)
	c.notice = ""
	c.notify(Opened | DocumentChanged | SelectionChanged | Logged)
}

// NewProject gives up the project, saved or not, for an empty one.
func (c *Core) NewProject() {
	c.WhenIdle(func() { c.replace(store.New(), "", "", compile.New()) })
}

// Open gives up the project, saved or not, for another. If that cannot be opened, nothing changes.
func (c *Core) Open(where string) {
	c.open("opening "+filepath.Base(where), where, "", func() (*store.Project, error) { return store.Open(where) }, func() {})
}

// open is Open for any way of getting a project, which load does in the background. One with no file takes a name.
func (c *Core) open(doing, where, copyName string, load func() (*store.Project, error), opened func()) {
	c.queue(&job{doing: doing, cancellable: true, start: func() slowPart {
		before := c.Snapshot()
		if c.path != "" && safefile.Same(c.path, where) {
			c.project.Close() // or our own lock would keep us out
		}
		return func() lastPart {
			project, err := load()
			compiler := compile.New()
			if err == nil {
				_ = compiler.Check(project.Doc.Snapshot()) // reads the models here, and not in front of the user
			}
			return func(cancelled bool) {
				c.Flush()
				switch {
				case Mendable(err) != nil:
					c.OfferMending(Mendable(err))
				case err != nil:
					c.Fail("The project could not be opened", err)
				case cancelled:
					project.Close()
				case c.Snapshot() != before:
					project.Close()
					c.Fail("The project was not opened", errors.New("you changed this one meanwhile; open the other again"))
				default:
					c.replace(project, where, copyName, compiler)
					opened()
				}
			}
		}
	}})
}

// Save writes the project to a path, or with "" to its own, and then calls then if that worked.
func (c *Core) Save(path string, then func()) {
	c.queue(&job{doing: "saving", start: func() slowPart {
		now, project := c.Snapshot(), c.project
		return func() lastPart {
			var err error
			if path == "" {
				err = project.Save(now)
			} else {
				err = project.SaveAs(now, path)
			}
			var theirs *store.Source
			if errors.Is(err, store.ErrChanged) {
				theirs, _ = project.Outside() // or else the save's own error will do
			}
			noBackup := project.BackupFault()
			return func(bool) {
				if theirs != nil {
					c.reconcile(theirs, func() { c.Save(path, then) })
					return
				} else if err != nil {
					c.Fail("The project was not saved", err)
					return
				}
				c.path, c.unread = project.Path(), nil
				if c.doc.MarkSaved(now); noBackup != nil {
					c.notice = "no backup was kept: " + noBackup.Error()
				}
				c.WhenIdle(then)
			}
		}
	}})
}

// Import adds models and scripts to the project as one step: all of them, or none.
// With place, each model that no entity shows yet is also put in the scene.
func (c *Core) Import(paths []string, place bool) { c.gather(paths, place, false) }

func (c *Core) gather(paths []string, place, outside bool) {
	what := fmt.Sprintf("%d files", len(paths))
	if len(paths) == 1 {
		what = filepath.Base(paths[0])
	}
	slow := func() lastPart {
		batch, err := assets.Gather(paths, outside)
		return func(cancelled bool) {
			if err == nil && !cancelled {
				err = c.add("Import "+what, batch, place)
			}
			switch {
			case cancelled:
			case errors.Is(err, assets.ErrOutside):
				c.Ask("Read a file outside the model's folder?", err, "Import", func() { c.gather(paths, place, true) })
			case err != nil:
				c.Fail("Nothing was imported", err)
			}
		}
	}
	c.queue(&job{doing: "importing " + what, cancellable: true, start: func() slowPart { return slow }})
}

func (c *Core) add(name string, batch *assets.Batch, place bool) error {
	var replaced []string
	err := c.Make(name, func(ch *document.Change) (last Selection, err error) {
		if err := batch.AddTo(ch); err != nil {
			return last, err
		}
		for _, item := range batch.Items {
			if c.Snapshot().Path(item.Kind, item.Name) != "" {
				replaced = append(replaced, item.Name)
			}
			last = OfFile(ch.Path(item.Kind, item.Name))
			// A newer file of a model that is on the stage already is not another actor.
			if place && item.Kind == document.ModelFile && !item.Motion && len(ch.Uses(item.Kind, item.Name)) == 0 {
				if last, err = c.place(ch, entityOf(item.Name, item.Figure)); err != nil {
					return last, err
				}
			}
		}
		return last, nil
	})
	if err != nil {
		return err
	}
	if c.selection.Kind == Model && c.motion(document.ModelFile, c.selection.Name) != nil {
		c.Select(c.OfAsset(c.Snapshot().Path(document.ModelFile, c.selection.Name)))
	}
	if replaced != nil {
		c.notice = "replaced " + strings.Join(replaced, ", ")
	}
	c.Show(Source{Selection: c.selection})
	return nil
}
