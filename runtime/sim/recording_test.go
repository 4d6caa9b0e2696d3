package sim

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

const typedLog = `# seed 7, scene "main"
{"time": 0.5, "kind": "put", "who": "crate", "position": [1.5, 0, -3], "facing": 45}
{"tick": 30, "kind": "order", "who": "a", "order": {}}
`

func TestALogReadsTheSameAsItIsTyped(t *testing.T) {
	for _, typed := range []string{
		typedLog, "\ufeff" + typedLog, "\n\n  " + typedLog, strings.ReplaceAll(typedLog, "\n", " \r\n"), strings.Replace(typedLog, `"main"`, "“main”", 1),
	} {
		r, err := ReadRecording("a", []byte(typed))
		want := Input{Tick: 15, Kind: InputPut, Who: "crate", Position: [3]float64{1.5, 0, -3}, Facing: 45}
		if err != nil || r.Seed == nil || *r.Seed != 7 || r.Scene != "main" || len(r.inputs) != 2 || !reflect.DeepEqual(r.inputs[0], want) {
			t.Errorf("%q gave %+v and %v", typed, r, err)
		}
	}
}

func TestASlipInALogIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		`{“time”: 1, “kind”: “join”}`:                         "curly",
		`{"time": 1, "kind": "join”}`:                         "curly",
		`{'time': 1}`:                                         "single quotes",
		`{"time": 1,5, "kind": "join"}`:                       "decimal comma",
		`{"time": 1, "kind": "put", "position": [1,5, 0, 2]}`: "decimal comma",
		`{"time": 1, "kind": "steer", "facing": −90}`:         "minus",
		"{\"time\":\u00a01}":                                  "non-breaking",
		`{"time": 1, "kind": "join",}`:                        "remove the comma",
		`{"time": 1, "kind": "join"},`:                        "remove the comma",
		`{"time": 1, "kind": "steer", "facign": 90}`:          "did you mean facing?",
		"```json": "Markdown", "// by hand": "with #", "[": "not a JSON list", `{"time": 1`: "not one JSON object",
	} {
		if _, err := ReadRecording("a", []byte("\n"+line)); err == nil || !strings.HasPrefix(err.Error(), "a:2:1:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", line, err, want)
		}
	}
}

func FuzzRecording(f *testing.F) {
	f.Add([]byte(typedLog))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadRecording("a", data)
		if err == nil && !slices.IsSortedFunc(append([]Input{{}}, r.inputs...), func(a, b Input) int { return a.Tick - b.Tick }) {
			t.Errorf("the inputs are out of order, or before the start: %+v", r.inputs)
		}
	})
}
