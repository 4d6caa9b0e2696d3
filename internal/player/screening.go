package player

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/rehearsal"
	"troupe/projects/safefile"
	"troupe/runtime/sim"
	"troupe/stage/results"
	"troupe/stage/screening"
)

// screeningOf reads a project's settings for its player.
func screeningOf(play *export.Play, take *Take) screening.Screening {
	header, _ := play.Project()
	options := document.Or(header.Player, document.Player{})
	size := document.Or(options.Size, document.UsualWindow)
	s := screening.Screening{Seed: take.Seed, Inputs: take.Recording, Title: header.Title, About: header.About, Credits: header.Credits,
		Size: [2]int{int(size[0]), int(size[1])}, FullScreen: options.FullScreen, SkipTitle: options.SkipTitle || take.Inputs != "", Minds: options.Minds}
	if options.Replays {
		s.SaveReplay = func(run *sim.Sim) (string, error) { return saveReplay(run, play.Source, results.Folder(), time.Now()) }
	}
	return s
}

// saveReplay writes a new file in a folder. Source is the fingerprint of the author's project.
func saveReplay(run *sim.Sim, source, folder string, now time.Time) (string, error) {
	data, err := rehearsal.RecordAs(run, source)
	if err != nil {
		return "", err
	}
	stem := filepath.Join(folder, results.Of(run).Name(now))
	file := stem + rehearsal.ReplayEnding
	for n := 2; exists(file); n++ {
		file = fmt.Sprintf("%s (%d)%s", stem, n, rehearsal.ReplayEnding)
	}
	return file, safefile.Create(file, func(temp string) error { return os.WriteFile(temp, data, 0o666) })
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}
