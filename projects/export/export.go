// Package export makes one executable that plays a project, by appending the project to a player, and reads it back.
package export

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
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

// Play is a project as it is shipped.
type Play struct {
	*document.Snapshot
	Source string // the fingerprint of the project that it was made from, for replays
}

// Written is an export on the disk.
type Written struct {
	Program string // the file to run
	Bytes   int64
}

// besideEnding ends the name of a payload that lies beside its player.
const besideEnding = ".play"

// Write makes the file out, unless the context has ended. For macOS, where appending would break the player's signature,
// out is a folder with the player and the play side by side.
func (p *Player) Write(ctx context.Context, play Play, out string) (Written, error) {
	var payload bytes.Buffer
	if err := writePayload(&payload, play); err != nil {
		return Written{}, err
	} else if err := ctx.Err(); err != nil {
		return Written{}, err
	}
	written := Written{Program: out, Bytes: p.Size() + int64(payload.Len())}
	if p.system == "darwin" {
		written.Program = filepath.Join(out, filepath.Base(out))
	}
	if safefile.Same(written.Program, p.studio) {
		return Written{}, diag.Errorf(diag.Place{File: written.Program}, "this is the studio itself").Suggest("choose another name")
	}
	if p.system != "darwin" {
		return written, writeParts(out, 0o777, p.program, payload.Bytes())
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return Written{}, safefile.Fault(out, "make the folder", err)
	} else if err := writeParts(written.Program+besideEnding, 0o666, payload.Bytes()); err != nil {
		return Written{}, err
	}
	return written, writeParts(written.Program, 0o777, p.program)
}

func writeParts(file string, mode os.FileMode, parts ...[]byte) error {
	return safefile.Write(file, mode, func(w io.Writer) error {
		for _, part := range parts {
			if _, err := w.Write(part); err != nil {
				return err
			}
		}
		return nil
	})
}
