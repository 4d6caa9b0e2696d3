// Package voiced gives a project that is being exported the sound of its lines, for machines that have no espeak-ng.
package voiced

import (
	"context"
	"slices"

	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/rehearsal"
	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/speech"
)

// Lines that are put together in play are found by playing: each scene on some seeds, and each saved test.
const (
	seeds        = 3
	seconds      = 120
	mostComposed = 200 // about 8 MB; a play that counts aloud would never run out
)

// programs leaves out a scene with errors, which the export itself reports.
func programs(s *document.Snapshot) (all []*sim.Program) {
	compiler := compile.New()
	for _, name := range s.Names(document.SceneFile) {
		if _, p, _ := compiler.Program(s, name); p != nil {
			all = append(all, p)
		}
	}
	return all
}

// Babbles reports whether a project has lines to be read out, and there is nothing here to do it.
func Babbles(s *document.Snapshot) bool {
	return !speech.Installed() && slices.ContainsFunc(programs(s), func(p *sim.Program) bool { return len(program.Lines(p)) > 0 })
}

// Project returns a project with a file for each line that is written out whole, or is heard in a short rehearsal. With
// nothing to add, it is the same one. Progress, which any goroutine may call, is told the step and the share that is done.
func Project(ctx context.Context, s *document.Snapshot, progress func(step string, share float64)) *document.Snapshot {
	if !speech.Installed() {
		return s
	}
	scenes, heard := programs(s), script{known: map[reading]bool{}}
	for _, p := range scenes {
		for _, line := range program.Lines(p) {
			heard.add(line)
		}
	}
	heard.most = len(heard.lines) + mostComposed
	for i, p := range scenes {
		takes := slices.DeleteFunc(rehearsal.Tests(s, p.Scene().Name), func(test *rehearsal.Replay) bool { return test.Fault != "" })
		for seed := uint64(1); seed <= seeds && program.Speaks(p); seed++ {
			takes = append(takes, &rehearsal.Replay{Seed: seed, Tick: export.Trial(p, seconds)})
		}
		for k, take := range takes {
			progress("Listening for lines", 0.5*(float64(i)+float64(k)/float64(len(takes)))/float64(len(scenes)))
			heard.listen(ctx, p, take)
		}
	}
	files := map[string][]byte{}
	for name, data := range speech.Prepare(ctx, heard.lines, func(share float64) { progress("Reading the lines out", 0.5+share/2) }) {
		files[assets.SpeechFolder+name] = data
	}
	if len(files) == 0 {
		return s
	}
	for _, file := range s.Paths() {
		files[file], _ = s.Bytes(file)
	}
	return document.NewSnapshot(files)
}

// reading is all that a line's file depends on.
type reading struct{ like, language, words string }

// script is the lines that have been found, each once.
type script struct {
	lines []program.Line
	known map[reading]bool
	most  int
}

func (sc *script) add(line program.Line) {
	if key := (reading{line.Voice.Like, line.Voice.Language, line.Words}); !sc.known[key] && line.Voice.Recorded(line.Words) < 0 {
		sc.known[key], sc.lines = true, append(sc.lines, line)
	}
}

func (sc *script) listen(ctx context.Context, p *sim.Program, take *rehearsal.Replay) {
	run, inputs := sim.New(p, take.Seed), take.Inputs()
	run.Terse = true
	var frame scene.Frame
	for run.Tick() < take.Tick && run.Ending() == nil && len(sc.lines) < sc.most && ctx.Err() == nil && inputs.Feed(run) == nil {
		if slices.ContainsFunc(run.Step(), func(e sim.Event) bool { return e.Kind == sim.KindSay }) {
			run.Frame(1, &frame)
			for _, line := range frame.Lines {
				sc.add(program.Line{Voice: run.Scene().VoiceOf(line.Entity), Words: line.Words})
			}
		}
	}
}
