package editor

import (
	"errors"
	"fmt"
	"time"

	"troupe/editor/ui"
	"troupe/projects/document"
	"troupe/projects/recovery"
	"troupe/projects/store"
)

// guard begins to keep the user's work safe, and makes the offers that are due: of a damaged project, if the editor was
// started with one, and of work that a crash left.
func (s *studio) guard(damage *store.Damage) {
	c := s.core
	if folder, err := recovery.Folder(); err != nil {
		s.fail("Unsaved work is not being kept safe", fmt.Errorf("there is no folder for a journal: %w; save often", err))
	} else {
		c.KeepJournal(folder)
	}
	if left, _ := c.LeftWork(); damage != nil {
		c.OfferMending(damage)
	} else if len(left) > 0 {
		c.OfferWork(left[0], s.leave)
	}
	go func() {
		for range time.Tick(time.Second) {
			ui.Post(func() {
				if s.window.Canvas().Overlays().Top() == nil { // a dialog or menu is about the project as it is
					c.LookOutside()
				}
			})
		}
	}()
}

func (s *studio) pickLeftWork() {
	left, unreadable := s.core.LeftWork()
	var rows []ui.Row
	for _, l := range left {
		rows = append(rows, ui.Row{Text: l.Name + ": " + document.Listed(l.Changed), Note: l.Time.Local().Format("2 January, 15:04")})
	}
	for _, fault := range unreadable {
		rows = append(rows, ui.Row{Text: fault.Message, Icon: ui.IconWarning})
	}
	s.pickRow(ui.SearchList{Name: "left", Title: "Recover unsaved work", Hint: "Type part of a project's name",
		Empty: "Nothing is waiting. Work that a crash leaves unsaved is listed here."}, rows, func(i int) {
		if i < len(left) {
			s.core.OfferWork(left[i], s.leave)
		} else {
			s.fail("The work cannot be recovered", unreadable[i-len(left)])
		}
	})
}

func (s *studio) pickBackup() error {
	own := s.core.Path()
	if own == "" {
		return errors.New("this project has never been saved, and so has no backups; open the one whose backups you want")
	}
	backups := store.Backups(own)
	rows := make([]ui.Row, len(backups))
	for i, b := range backups {
		rows[i] = ui.Row{Text: b.When(), Note: fmt.Sprintf("%d kB", b.Bytes/1000)}
	}
	s.pickRow(ui.SearchList{Name: "backups", Title: "Open a copy of a backup of " + s.core.Name(), Hint: "Type part of a date",
		Empty: "There is no such backup. Each save makes one."}, rows, func(i int) {
		s.leave(func() { s.core.OpenBackup(own, backups[i]) })
	})
	return nil
}
