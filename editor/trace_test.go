package editor

import (
	"bytes"
	"path/filepath"

	"troupe/projects"
	"troupe/runtime/sim"
)

// trace plays a saved project with no window, as the studio's run command does by default.
func (d *desk) trace(project string, seconds int) []byte {
	program, err := projects.Load(filepath.Join(d.dir, project), "")
	d.must(err)
	var out bytes.Buffer
	s, trace := sim.New(program, 1), sim.NewTrace(&out, 0)
	d.must(trace.Record(s, nil))
	for range seconds * sim.TicksPerSecond {
		d.must(trace.Record(s, s.Step()))
	}
	d.must(trace.End(s))
	return out.Bytes()
}
