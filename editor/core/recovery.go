package core

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

// Answer is one way to settle a question. Do may be nil.
type Answer struct {
	Label string
	Do    func()
}

// recovering is what keeps unsaved work through a crash.
type recovering struct {
	journals  string // the folder that all studios share
	unsaved   *recovery.Journal
	draft     recovery.Draft
	abandoned *document.Snapshot // what the user has chosen not to save
	copyName  string             // of a project with no file that was made from one
}

// KeepJournal has every edit from now on written to a recovery journal in a folder.
func (c *Core) KeepJournal(folder string) {
	c.journals = folder
	c.unsaved = recovery.Start(folder, func(err error) {
		c.Post(func() {
			c.Fail("Unsaved work is not being kept safe", append(diag.From(err, folder),
				diag.Errorf(diag.Place{}, "a crash would lose it, so save often; the studio will keep trying")))
		})
	})
	c.keepWork()
}

func (c *Core) keepWork() {
	if c.unsaved == nil {
		return
	}
	work := recovery.Work{Name: c.Name(), Saved: c.doc.Saved(), Now: c.Snapshot(), Draft: c.draft}
	if whole, err := filepath.Abs(c.path); c.path != "" && err == nil {
		work.Where = whole
	} else if c.example != "" {
		work.Where = store.ExamplePrefix + c.example
	}
	c.unsaved.Record(work)
}

// Draft tells the journal of a file's text as it is being typed, before that is an edit; and when it no longer is.
func (c *Core) Draft(file, text string, pending bool) {
	if c.draft = (recovery.Draft{}); pending {
		c.draft = recovery.Draft{File: file, Text: text}
	}
	c.keepWork()
}

// Abandon notes that the user does not want the project's present state, so that closing will not keep it.
func (c *Core) Abandon() { c.abandoned = c.Snapshot() }

// LeftWork lists the unsaved work of studios that have gone: the open project's first, and then the newest.
func (c *Core) LeftWork() ([]*recovery.Left, diag.List) {
	if c.journals == "" {
		return nil, nil
	}
	var own, others []*recovery.Left
	found, unreadable := recovery.Find(c.journals)
	for _, left := range found {
		if safefile.Same(left.Where, c.path) || left.Where == store.ExamplePrefix+c.example {
			own = append(own, left)
		} else {
			others = append(others, left)
		}
	}
	return slices.Concat(own, others), unreadable
}

// OfferWork asks what to do with work that was left. Leave is given what would give up the open project.
func (c *Core) OfferWork(left *recovery.Left, leave func(then func())) {
	place := "It had not been saved anywhere."
	if left.Where != "" && !strings.HasPrefix(left.Where, store.ExamplePrefix) {
		place = "It belongs to " + left.Where + ", which stays as it is until you save."
	}
	c.Choose("Recover the unsaved work on "+left.Name+"?",
		fmt.Sprintf("The studio closed without saving it. The last edit was on %s, and these files had changed: %s.\n\n%s",
			left.Time.Local().Format("2 January at 15:04"), document.Listed(left.Changed), place),
		Answer{"Recover", func() { leave(func() { c.Recover(left) }) }},
		Answer{"Discard…", func() {
			c.Confirm("Discard the unsaved work on "+left.Name+"?", "This cannot be undone.", "Discard", func() { c.Try("Discarding", left.Discard()) })
		}},
		Answer{"Later", func() { c.Say("File › Recover unsaved work offers it again") }})
}

// Recover gives up the project, saved or not, for work that was left.
func (c *Core) Recover(left *recovery.Left) {
	var found *recovery.Recovered
	c.open("recovering "+left.Name, left.Where, left.Name, func() (_ *store.Project, err error) {
		if found, err = left.Open(); err != nil {
			return nil, err
		}
		return found.Project, nil
	}, func() {
		// The old journal goes only once this studio's own holds the work, and all of it.
		if c.unsaved != nil && c.unsaved.Flush() == nil && found.Missing == nil {
			c.Try("Clearing the old journal", left.Discard())
		}
		c.Say("recovered")
		if found.Missing != nil {
			c.Fail("Some of the work could not be recovered", fmt.Errorf("the journal has no sound copy of %s; "+
				"where the saved project has such a file, that is used", document.Listed(found.Missing)))
		}
		if found.Apart != nil {
			why := diag.From(found.Apart, left.Where)[0]
			c.Choose("The work is open as a copy", fmt.Sprintf("It could not be put back in %s: %s.\n\nSave will ask for a name.", left.Where, why.Message),
				Answer{Label: "OK"})
		}
	})
}

// OpenBackup gives up the project, saved or not, for a copy of a backup of the one at a path.
func (c *Core) OpenBackup(of string, backup store.Backup) {
	c.open("opening a backup", "", copyName(of, "backup"), func() (*store.Project, error) {
		source, err := store.Read(backup.Path)
		if err != nil {
			return nil, err
		}
		return store.Unsaved(source.Snapshot), nil
	}, func() { c.Say("this is a copy of the backup of " + backup.When()) })
}

// copyName keeps Save from suggesting the name of the original.
func copyName(of, what string) string { return nameOf(of) + " " + what }

func nameOf(path string) string {
	whole, _ := filepath.Abs(path)
	return strings.TrimSuffix(filepath.Base(cmp.Or(whole, path)), store.Ending)
}

// Mendable returns the damage in an error, if there is anything to offer in place of the project.
func Mendable(err error) *store.Damage {
	if d, ok := errors.AsType[*store.Damage](err); ok && (d.Rescued != nil || d.Backup != nil) {
		return d
	}
	return nil
}

// OfferMending offers a damaged project's sound files and its backup, in place of the open project, saved or not.
func (c *Core) OfferMending(d *store.Damage) {
	file := d.Place.File
	details := []string{fmt.Sprintf("%s%s. What you choose opens as a copy, and %s is left as it is.", strings.ToUpper(d.Message[:1]), d.Message[1:], file)}
	var answers []Answer
	if d.Rescued != nil {
		sound := d.Tally() + "."
		if d.Restored != nil {
			sound += " The backup would stand in for " + document.Listed(d.Restored) + "."
		}
		if d.Lost != nil {
			sound += " Nothing is left of " + document.Listed(d.Lost) + "."
		}
		details = append(details, sound)
		answers = append(answers, Answer{"Open what is sound", func() {
			c.open("opening what is sound", "", copyName(file, "mended"), func() (*store.Project, error) { return store.Unsaved(d.Rescued), nil }, func() {})
		}})
	}
	if d.Backup != nil {
		details = append(details, "There is a whole backup from "+d.Backup.When()+".")
		answers = append(answers, Answer{"Open the backup", func() { c.OpenBackup(file, *d.Backup) }})
	}
	c.Choose(filepath.Base(file)+" is damaged", strings.Join(details, "\n\n"), append(answers, Answer{Label: "Cancel"})...)
}
