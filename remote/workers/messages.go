package workers

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"troupe/projects/rehearsal"
)

// call is what a rehearsal says to all workers, once a beat. It and answer are read by other versions: only add to them.
type call struct {
	ID      string        `json:"id"`
	Version string        `json:"version"`
	Scene   string        `json:"scene"`
	Lease   time.Duration `json:"lease"` // for which a silent worker keeps a run
	Over    bool          `json:"over,omitempty"`
}

// beat is the time between calls, and between a worker's signs that it still has a run.
func (c call) beat() time.Duration { return max(c.Lease/10, 10*time.Millisecond) }

// answer is a worker's reply to a call.
type answer struct {
	ID      string `json:"id"` // names need not differ
	Name    string `json:"name"`
	Refusal string `json:"refusal,omitempty"` // why it takes no part
}

// job is one message of the queue: a run of one of the parts of an order, both by index.
type job struct {
	Part int `json:"part"`
	Run  int `json:"run"`
}

// result is a job done, or the reason why no worker can do it.
type result struct {
	job
	Worker  string         `json:"worker"`
	Take    rehearsal.Take `json:"take"`
	Failure string         `json:"failure,omitempty"`
}

// encode is for the messages that hold only text and whole numbers, and so cannot fail.
func encode[T call | answer | job](message T) []byte {
	data, _ := json.Marshal(message)
	return data
}

// check makes sure that a result is of a run that was asked for, and can be summed up.
func (r *result) check(all []*rehearsal.Rehearsal) error {
	if r.Part < 0 || r.Part >= len(all) || r.Run < 0 || r.Run >= len(all[r.Part].Runs) {
		return errors.New("it sent a run that was not asked for")
	}
	of := all[r.Part]
	asked := rehearsal.Take{Seed: of.Runs[r.Run].Seed}
	if test := of.Runs[r.Run].Test; test != nil {
		asked.Test = test.Name
	}
	switch {
	case r.Failure != "":
		return errors.New(asked.Name() + " could not be played: " + r.Failure)
	case r.Take.Name() != asked.Name() || len(r.Take.Verdicts) != len(of.Expectations) ||
		slices.ContainsFunc(r.Take.Ran, func(i int) bool { return i < 0 || i >= len(of.Branches) }):
		return errors.New("what it sent for " + asked.Name() + " does not fit the scene")
	}
	return nil
}
