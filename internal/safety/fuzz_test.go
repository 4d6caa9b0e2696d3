package safety

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/projects/rehearsal"
	"troupe/projects/store"
	"troupe/runtime/sim"
)

// small is a sound project with a YAML file of every kind, and no character, which would take long to build.
var small = [][2]string{
	{"troupe.yaml", "format: 1\ntitle: Yard\nstart: main\n"},
	{"scenes/main.yaml", "floor: [8, 8]\nmodes: day\nattributes: {calm: 0.5}\nentities:\n- {name: crate, like: thing, position: [1, 0, 2]}\n- {name: flag, prop: flat, parent: crate}\n"},
	{"templates/thing.yaml", "prop: box\nsize: [1, 1, 2]\nmass: 3\ncolour: '#ff0000'\nbeliefs: [heavy(self)]\nattributes: {tags: [a, {b: 1}]}\n"},
	{"modes/day.yaml", "start: a\nmodes:\n- {name: a, enter: log(1), behaviours: [{do: wait(1), when: world.calm > 0, weight: 2}]}\n- {name: b, priority: 1}\nedges:\n- {from: a, to: b, after: 0.1}\n"},
	{"models/flat.yaml", "scale: 2\nturn: 90\nup: z\nsockets: [{name: top, joint: flat}]\nlimits: [{joint: flat, x: [-30, 60]}]\n"},
	{"clips/tip.yaml", "on: flat\nlength: 1\nloop: true\ntracks:\n- turn: flat\n  keys: |\n    0: 0 0 0\n    1: 0 90 0 linear\n"},
	{"assets/flat.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"},
}

func smallWith(file int, text string) *document.Snapshot {
	all := map[string][]byte{}
	for _, f := range small {
		all[f[0]] = []byte(f[1])
	}
	all[small[file][0]] = []byte(text)
	return document.NewSnapshot(all)
}

func TestTheSeedOfTheFuzzersIsSound(t *testing.T) {
	if problems := compile.New().Check(smallWith(0, small[0][1])); len(problems) > 0 {
		t.Error(problems)
	}
}

func FuzzEveryYAMLFile(f *testing.F) {
	kinds := len(small) - 1
	for i := range kinds {
		f.Add(uint8(i), small[i][1])
	}
	compiler := compile.New()
	f.Fuzz(func(t *testing.T, file uint8, text string) {
		for _, problem := range compiler.Check(smallWith(int(file)%kinds, text)) {
			if problem.Message == "" || problem.Place.File == "" {
				t.Errorf("a problem has no words or no place: %+v", problem)
			}
		}
	})
}

const replay = `# seed 7, scene "main"
# tick 20, hash "a", project "b"
{"tick": 0, "kind": "run", "who": "world", "text": "log(\"é\")"}
{"tick": 1, "kind": "put", "who": "crate", "position": [1.5, 0, -3], "facing": 45}
`

func wide(text string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

// savedForms are a text as other systems save it.
func savedForms(text string) []string {
	return []string{wide(text), "\ufeff" + text, "\n" + text, strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "é", "\xe9")}
}

func TestAReplayReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, saved := range savedForms(replay) {
		r, err := rehearsal.ReadReplay("a", []byte(saved))
		if err != nil || r.Seed != 7 || r.Tick != 20 || r.Project != "b" || r.Inputs().Inputs()[0].Text != `log("é")` {
			t.Errorf("%q gave %+v and %v", saved, r, err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(replay))
	_, program, problems := compile.New().Program(smallWith(0, small[0][1]), "")
	if program == nil {
		f.Fatal(problems)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := rehearsal.ReadReplay("a", data)
		if err != nil {
			return
		}
		var hashes [2]string
		for i := range hashes {
			s, inputs := sim.New(program, r.Seed), r.Inputs()
			for s.Tick() < 3 && inputs.Feed(s) == nil {
				s.Step()
			}
			hashes[i] = s.Hash()
		}
		if hashes[0] != hashes[1] {
			t.Error("it played in two ways")
		}
	})
}

func FuzzKeys(f *testing.F) {
	f.Add("[turn] head\n0: 0 0 0\n1: 0 90 0 linear in 1 2 3 out 4 5 6\n[morph] smile\n0.5: 1 step\n")
	f.Fuzz(func(t *testing.T, text string) {
		clip, err := keys.ParseClip(text)
		if err != nil {
			return
		}
		for _, track := range clip.Tracks {
			if again, problems := keys.Parse(track.Channel, track.Text(), document.Origin{}.Place()); len(problems) > 0 || len(again) != len(track.Keys) {
				t.Errorf("what was written cannot be read: %v", problems)
			}
		}
	})
}

func FuzzProjectFile(f *testing.F) {
	want, seed := smallWith(0, small[0][1]), filepath.Join(f.TempDir(), "seed.troupe")
	if err := store.Pack(want, seed); err != nil {
		f.Fatal(err)
	}
	data, err := os.ReadFile(seed)
	if err != nil {
		f.Fatal(err)
	}
	// The file is mostly empty pages, so the fuzzer says where to write over it.
	f.Add(uint32(0), []byte{})
	f.Add(uint32(len(data)/2), []byte{0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		changed := append([]byte{}, data...)
		copy(changed[int(at)%len(changed):], patch)
		if err := os.WriteFile(seed, changed, 0o666); err != nil {
			t.Fatal(err)
		}
		if source, err := store.Read(seed); len(patch) == 0 && (err != nil || !reflect.DeepEqual(source.Paths(), want.Paths())) {
			t.Errorf("the whole file does not read: %v", err)
		}
	})
}
