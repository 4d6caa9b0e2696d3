package sim

import (
	"bytes"
	"cmp"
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

// MostInputs bounds a log that is read: it is nine hours of steering on every tick.
const MostInputs = 1_000_000

// ReadRecording reads a log in UTF-8. A line may give a "time" in seconds in place of its tick, and those that are blank or
// begin with # are skipped. The error is a diag.List of every bad line.
func ReadRecording(file string, data []byte) (*Recording, error) {
	const mostProblems = 20
	r, number, begun := &Recording{}, 0, false
	var problems diag.List
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	for line := range bytes.Lines(data) {
		number++
		line = bytes.TrimSpace(line)
		if len(line) > 0 && !begun {
			r.readHeading(line)
			begun = true
		}
		if len(line) == 0 || line[0] == '#' || len(problems) == mostProblems {
			continue
		}
		place := diag.Place{File: file, Line: number, Column: 1}
		if len(r.inputs) == MostInputs {
			return nil, append(problems, diag.Errorf(place, "the log has more than %d inputs", MostInputs).Suggest("cut it short"))
		}
		input, err := readInput(line)
		if last := len(r.inputs) - 1; err != nil {
			fault := diag.From(err, file)[0]
			fault.Place, fault.Suggestion = place, cmp.Or(fault.Suggestion, inputExample)
			problems.Add(fault)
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

var straight = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)

// readHeading takes the seed and the scene from the first line, if it gives them.
func (r *Recording) readHeading(line []byte) {
	const longest = 1000 // bytes
	written := string(line[:min(len(line), longest)])
	if !strings.Contains(written, `"`) {
		written = straight.Replace(written)
	}
	var seed uint64
	if count, _ := fmt.Sscanf(written+"\n", heading, &seed, &r.Scene); count > 0 {
		r.Seed = &seed
	}
}

var inputFields = strings.Fields("tick time kind who text thing position facing pace turn priority order")

func slip(cause, remedy string) error { return diag.Errorf(diag.Place{}, "%s", cause).Suggest(remedy) }

// brokenLine says why a line is not JSON, where that is something that people type.
func brokenLine(text []byte, err error) error {
	at := 0
	if broken, is := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); is && err != nil {
		at = max(int(broken.Offset)-1, 0)
	}
	before, rest := bytes.TrimSpace(text[:at]), text[at:]
	switch afterComma := bytes.HasSuffix(before, []byte(",")); {
	case bytes.HasPrefix(text, []byte("```")):
		return slip("this line is Markdown", "remove the lines with ```")
	case bytes.HasPrefix(text, []byte("//")):
		return slip("this is not an input", "start a comment with #")
	case text[0] == '[' || text[0] == ']':
		return errors.New("a log is not a JSON list")
	case bytes.IndexAny(rest, "“”„‘’«»'") == 0, errors.Is(err, io.ErrUnexpectedEOF) && bytes.ContainsAny(text, "“”"):
		return slip("curly or single quotes do not quote text", `type straight ones, ", in their place`)
	case bytes.HasPrefix(rest, []byte("\u00a0")):
		return slip("the line has a non-breaking space", "type an ordinary space in its place")
	case bytes.IndexAny(rest, "−–") == 0:
		return slip("a number has a word processor's minus", "write a plain one: -")
	case afterComma && len(before) == at && bytes.IndexAny(rest, "0123456789") == 0:
		return slip("a number has a decimal comma", "write it with a point")
	case afterComma && bytes.IndexAny(rest, "]}") == 0, err == nil && bytes.HasSuffix(text, []byte(",")):
		return slip("a comma has nothing after it", "remove the comma")
	}
	return errors.New("the line is not one JSON object")
}

func readInput(text []byte) (Input, error) {
	const latest = 1e7      // seconds, so that a tick fits 32 bits
	const longest = 1 << 20 // bytes
	if len(text) > longest {
		return Input{}, errors.New("the line is over 1 MB long")
	}
	var line struct {
		Input
		Tick *int     `json:"tick"`
		Time *float64 `json:"time"`
		// As an array, it would take any count of numbers.
		Position []float64 `json:"position"`
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&line)
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped) && mistyped.Field != "":
		wanted := map[reflect.Kind]string{reflect.Int: "a whole number", reflect.Float64: "a number", reflect.String: "text in quotes", reflect.Array: "like [1, 0, 2]", reflect.Slice: "like [1, 0, 2]"}
		return Input{}, fmt.Errorf("%s should be %s", strings.TrimPrefix(mistyped.Field, "Input."), wanted[mistyped.Type.Kind()])
	case err != nil && strings.HasPrefix(err.Error(), "json: unknown field "):
		field := strings.TrimPrefix(err.Error(), "json: unknown field ")
		return Input{}, slip("an input has no field "+field, diag.DidYouMean(strings.Trim(field, `"`), inputFields, ""))
	case err != nil || decoder.InputOffset() < int64(len(text)):
		return Input{}, brokenLine(text, err)
	case len(line.Position) > len(line.Input.Position):
		return Input{}, slip(fmt.Sprintf("position has %d numbers, and should have 3", len(line.Position)), "if one has a decimal comma, write it with a point")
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
	copy(line.Input.Position[:], line.Position)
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
