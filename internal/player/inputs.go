package player

import (
	"cmp"
	"io"
	"os"

	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/projects/safefile"
	"troupe/runtime/sim"
)

// readLog takes a pipe as well as a file.
func readLog(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, int64(limit.Text)+1))
	return data, cmp.Or(err, limit.Size(".replay", int64(len(data))))
}

// readInputs reads the file of --inputs, if there is one. The seed and the scene that it names hold unless flags give others.
func (t *Take) readInputs() error {
	if t.Recording = (&sim.Recording{}); t.Inputs == "" {
		return nil
	}
	data, err := readLog(t.Inputs)
	if err != nil {
		return safefile.Fault(t.Inputs, "read", err)
	}
	if t.Recording, err = sim.ReadRecording(t.Inputs, []byte(text.Decode(data))); err != nil {
		return err
	}
	if t.Scene = cmp.Or(t.Scene, t.Recording.Scene); t.Recording.Seed != nil && (t.given == nil || !t.given("seed")) {
		t.Seed = *t.Recording.Seed
	}
	return nil
}
