// Package projects loads a Troupe project for package sim to play.
//
// Load and runtime/sim are the Go API that other programs can rely on. The packages below this one are the
// studio's own, and may change in any release.
package projects

import (
	"troupe/projects/compile"
	"troupe/projects/store"
	"troupe/runtime/sim"
)

// Load compiles one scene of a project; the scene "" is the one that the project starts with.
// The path is a .troupe file, a project folder, example:NAME or a lone .act script. It is only read, so it may be open
// in a studio. An error lists every fault of the scene, one a line, as "file:line:column: error: text".
func Load(path, scene string) (*sim.Program, error) {
	source, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	_, program, problems := compile.New().Program(source.Snapshot, scene)
	return program, source.Locate(problems).Err()
}
