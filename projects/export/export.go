// Package export makes one executable that plays a project, by appending the project to a player, and reads it back.
package export

import (
	"cmp"
	"io"
	"os"
	"runtime"
	"slices"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// Systems lists those for which a player can be asked for.
func Systems() []string {
	systems := []string{"linux", "windows"}
	if !slices.Contains(systems, runtime.GOOS) {
		systems = append(systems, runtime.GOOS)
	}
	return systems
}

// Write exports a project for a system; "" is this one. If any scene has an error, it returns those as a diag.List.
func Write(s *document.Snapshot, out, system string) error {
	studio, err := os.Executable()
	if err != nil {
		return safefile.Fault("the studio's own file", "find", err)
	}
	return write(s, out, cmp.Or(system, runtime.GOOS), safefile.Target(studio))
}

// Check returns the problems that would stop an export: those of every scene, but not those of files that none uses.
func Check(s *document.Snapshot) diag.List {
	c := compile.New()
	start, _, problems := c.Program(s, "")
	for _, name := range s.Names(document.SceneFile) {
		if name != start.Name {
			_, _, more := c.Program(s, name)
			problems.Add(more...)
		}
	}
	return problems.Sorted()
}

func write(s *document.Snapshot, out, system, studio string) error {
	if err := Check(s).Err(); err != nil {
		return err
	}
	player, err := findPlayer(system, studio)
	if err != nil {
		return err
	}
	if safefile.Same(out, studio) {
		return diag.Errorf(diag.Place{File: out}, "this is the studio itself").Suggest("choose another name")
	}
	return safefile.Write(out, 0o777, func(w io.Writer) error {
		if _, err := w.Write(player); err != nil {
			return err
		}
		return writePayload(w, s)
	})
}
