package player

import (
	"cmp"
	"os"

	"troupe/projects/safefile"
	"troupe/runtime/sim"
)

// readInputs reads the file of --inputs, if there is one. The seed and the scene that it names hold unless flags give others.
func (t *Take) readInputs() error {
	if t.Recording = (&sim.Recording{}); t.Inputs == "" {
		return nil
	}
	data, err := os.ReadFile(t.Inputs)
	if err != nil {
		return safefile.Fault(t.Inputs, "read", err)
	}
	if t.Recording, err = sim.ReadRecording(t.Inputs, data); err != nil {
		return err
	}
	if t.Scene = cmp.Or(t.Scene, t.Recording.Scene); t.Recording.Seed != nil && (t.given == nil || !t.given("seed")) {
		t.Seed = *t.Recording.Seed
	}
	return nil
}
