// Package shipping is the whole of an export, as the editor and the command line both do it.
package shipping

import (
	"context"
	"fmt"

	"troupe/internal/voiced"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/rehearsal"
	"troupe/runtime/diag"
)

// Receipt says what an export came to.
type Receipt struct {
	export.Written
	LeftOut []string // the files that no scene uses
	Lines   int      // that were read out beforehand
	Babbles bool     // there are lines, and nothing here to read them out
}

// Export checks a project, leaves out what it does not use, reads out its lines and writes it for a system; "" is this one.
// Progress, which any goroutine may call, is told each step and the share of the whole that is done.
// If the context ends first, nothing is written.
func Export(ctx context.Context, whole *document.Snapshot, out, system string, progress func(step string, share float64)) (r Receipt, err error) {
	progress("Checking the scenes", 0)
	if err := export.Check(whole).Err(); err != nil {
		return r, err
	}
	player, err := export.FindPlayer(system)
	if err != nil {
		return r, err
	}
	progress("Finding what is in use", 0.05)
	trimmed, left := export.Trim(ctx, whole)
	spoken := voiced.Project(ctx, trimmed, func(step string, share float64) { progress(step, 0.15+0.75*share) })
	progress("Writing the program", 0.9)
	r = Receipt{LeftOut: left, Lines: len(spoken.Paths()) - len(trimmed.Paths()), Babbles: voiced.Babbles(trimmed)}
	r.Written, err = player.Write(ctx, export.Play{Snapshot: spoken, Source: rehearsal.Fingerprint(whole)}, out)
	return r, err
}

// Size words a count of bytes.
func Size(bytes int64) string {
	if bytes < 1e6 {
		return fmt.Sprintf("%d KB", (bytes+999)/1000)
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

// Summary is one sentence, or two.
func (r Receipt) Summary() string {
	text := Size(r.Bytes)
	if r.Lines > 0 {
		text += ", with " + diag.Counted(r.Lines, "line") + " of speech"
	}
	if len(r.LeftOut) > 0 {
		text += ", and without " + diag.Counted(len(r.LeftOut), "unused file")
	}
	if r.Babbles {
		text += ". Its voices babble: install espeak-ng and export again to give them words"
	}
	return text + "."
}
