package verbs

import (
	"fmt"
	"io"
	"os"
	"time"

	"troupe/projects/rehearsal"
	"troupe/runtime/diag"
	"troupe/stage/film"
)

func isTerminal(w io.Writer) bool {
	file, is := w.(*os.File)
	if !is {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// meter shows progress: on one line of a terminal, and elsewhere as a line for each tenth.
type meter struct {
	to       io.Writer
	doing    string
	terminal bool
	began    time.Time
	percent  int
}

func newMeter(to io.Writer, doing string) *meter {
	return &meter{to: to, doing: doing, terminal: isTerminal(to), began: time.Now()}
}

func (m *meter) show(share float64) {
	percent := int(100 * share)
	if m.terminal && percent > m.percent {
		fmt.Fprintf(m.to, "\r%-48s", m.doing+": "+film.Progress(share, time.Since(m.began)))
	} else if percent/10 > m.percent/10 {
		fmt.Fprintf(m.to, "%s: %s\n", m.doing, film.Progress(share, time.Since(m.began)))
	}
	m.percent = percent
}

func (m *meter) end() {
	if m.terminal && m.percent > 0 {
		fmt.Fprintln(m.to)
	}
}

// progressOn keeps one line up to date if w is a terminal, and else writes nothing.
func progressOn(w io.Writer, all []*rehearsal.Rehearsal) (progress func(float64, int), erase func()) {
	if !isTerminal(w) {
		return nil, func() {}
	}
	const width, pause = 50, 100 * time.Millisecond
	runs, shown := 0, time.Now()
	for _, r := range all {
		runs += len(r.Runs)
	}
	return func(share float64, ended int) {
		if time.Since(shown) > pause {
			shown = time.Now()
			fmt.Fprintf(w, "\r%-*s", width, fmt.Sprintf("rehearsing: %s, %d of %s done", rehearsal.Percent(share), ended, diag.Counted(runs, "run")))
		}
	}, func() { fmt.Fprintf(w, "\r%*s\r", width, "") }
}
