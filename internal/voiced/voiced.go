// Package voiced gives a project that is being exported the sound of its lines, for machines that have no espeak-ng.
package voiced

import (
	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/program"
	"troupe/stage/speech"
)

// Project returns a project with a file for each line that is written out whole. With nothing to add, it is the same one.
func Project(s *document.Snapshot) *document.Snapshot {
	if !speech.Installed() {
		return s
	}
	var lines []program.Line
	compiler := compile.New()
	for _, name := range s.Names(document.SceneFile) {
		if _, p, _ := compiler.Program(s, name); p != nil { // the export itself reports what is wrong
			lines = append(lines, program.Lines(p)...)
		}
	}
	files := map[string][]byte{}
	for name, data := range speech.Prepare(lines) {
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
