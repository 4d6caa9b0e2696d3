package player

import (
	"os"

	"troupe/projects/safefile"
	"troupe/runtime/sim"
)

// ReadInputs reads the file of --inputs. With no file, there are none.
func (t *Take) ReadInputs() (*sim.Recording, error) {
	if t.Inputs == "" {
		return &sim.Recording{}, nil
	}
	data, err := os.ReadFile(t.Inputs)
	if err != nil {
		return nil, safefile.Fault(t.Inputs, "read", err)
	}
	return sim.ReadRecording(t.Inputs, data)
}
