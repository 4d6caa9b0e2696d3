package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"

	"troupe/runtime/diag"
)

// Recording is a log of inputs that is being played back.
type Recording struct {
	Seed  *uint64 // that it was made with, if it says
	Scene string  // in which it began, if it says

	inputs []Input
	places []diag.Place
	next   int
}

// heading is the first line of a log that a run has written.
const heading = "# seed %d, scene %q\n"

// WriteInputs writes the run's Inputs as JSON Lines, which ReadRecording reads, under a remark with its seed and first scene.
func (s *Sim) WriteInputs(w io.Writer) error {
	if _, err := fmt.Fprintf(w, heading, s.story.seed, s.story.opening.Scene().Name); err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, input := range s.inputs {
		if input.Kind == InputEdit {
			if _, err := fmt.Fprintf(w, "# the project was edited at tick %d, so what follows may not play as it did\n", input.Tick); err != nil {
				return err
			}
		} else if err := encoder.Encode(input); err != nil {
			return err
		}
	}
	return nil
}

const inputExample = `write one input a line, such as {"time": 2, "kind": "steer", "facing": 90, "pace": 1}`

// ReadRecording reads a log. A line may give a "time" in seconds in place of its tick, and those that are blank or
// begin with # are skipped. The error is a diag.List of every bad line.
func ReadRecording(file string, data []byte) (*Recording, error) {
	const mostProblems = 20
	r, number := &Recording{}, 0
	var problems diag.List
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var seed uint64
	if count, _ := fmt.Fscanf(bytes.NewReader(data), heading, &seed, &r.Scene); count > 0 {
		r.Seed = &seed
	}
	for line := range bytes.Lines(data) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' || len(problems) == mostProblems {
			continue
		}
		place := diag.Place{File: file, Line: number, Column: 1}
		input, err := readInput(line)
		if last := len(r.inputs) - 1; err != nil {
			problems.Add(diag.Errorf(place, "%v", err).Suggest(inputExample))
		} else if last >= 0 && input.Tick < r.inputs[last].Tick {
			problems.Add(diag.Errorf(place, "this input comes before the one on line %d", r.places[last].Line).Suggest("put the lines in order of time"))
		} else {
			r.inputs, r.places = append(r.inputs, input), append(r.places, place)
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return r, nil
}

func readInput(text []byte) (Input, error) {
	const latest = 1e7 // seconds, so that a tick fits 32 bits
	var line struct {
		Input
		Tick *int     `json:"tick"`
		Time *float64 `json:"time"`
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&line)
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped) && mistyped.Field != "":
		wanted := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.Float64: "a number", reflect.String: "text in quotes", reflect.Array: "like [1, 0, 2]"}
		return Input{}, fmt.Errorf("%s should be %s", strings.TrimPrefix(mistyped.Field, "Input."), wanted[mistyped.Type.Kind()])
	case err != nil && strings.HasPrefix(err.Error(), "json: unknown field "):
		return Input{}, fmt.Errorf("an input has no field %s", strings.TrimPrefix(err.Error(), "json: unknown field "))
	case err != nil || decoder.InputOffset() < int64(len(text)):
		return Input{}, errors.New("the line is not one JSON object")
	case line.Kind == "":
		return Input{}, errors.New("the input has no kind")
	case (line.Tick == nil) == (line.Time == nil):
		return Input{}, errors.New("an input needs a tick or a time, and not both")
	case line.Tick != nil:
		line.Time = new(float64(*line.Tick) / TicksPerSecond)
	}
	if *line.Time < 0 || *line.Time > latest {
		return Input{}, fmt.Errorf("an input's time is from 0 to %.0f seconds", latest)
	}
	line.Input.Tick = int(math.Round(*line.Time * TicksPerSecond))
	return line.Input, nil
}

// Feed gives a run the inputs that are due before its next Step. The error is of one that it has refused, which a
// later Feed goes on from.
func (r *Recording) Feed(s *Sim) error {
	for r.next < len(r.inputs) && r.inputs[r.next].Tick <= s.Tick() {
		input, place := r.inputs[r.next], r.places[r.next]
		r.next++
		var problems diag.List
		if err := s.Give(input); errors.As(err, &problems) {
			return diag.Errorf(place, "in its text: %s", problems[0].Message).Suggest(problems[0].Suggestion)
		} else if err != nil {
			return diag.Errorf(place, "%v", err)
		}
	}
	return nil
}

// Inputs lists them all, oldest first.
func (r *Recording) Inputs() []Input { return slices.Clone(r.inputs) }

// Done reports whether every input has been given.
func (r *Recording) Done() bool { return r.next == len(r.inputs) }
