package verbs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troupe/internal/player"
	"troupe/projects/store"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
	"troupe/stage/screening"
)

// studio is the command line in an empty folder, with a display that only remembers what it was asked.
type studio struct {
	*testing.T
	model  string // a small glTF file
	opened string
	frame  scene.Frame
	view   camera.Camera
}

func newStudio(t *testing.T) *studio {
	model, err := filepath.Abs("../../projects/store/testdata/format1/assets/flag.gltf")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	return &studio{T: t, model: model}
}

func (s *studio) call(status int, args ...string) (stdout, stderr string) {
	s.Helper()
	var out, messages bytes.Buffer
	got := Execute(args, &out, &messages, Display{
		Workspaces: []string{"scene", "modes"},
		Edit: func(project string, play bool, workspace, _ string) error {
			s.opened = fmt.Sprintln(project, play, workspace)
			return nil
		},
		Shot: func(_ *scene.Scene, frame *scene.Frame, view camera.Camera, width, height int) (*image.RGBA, error) {
			s.frame, s.view = *frame, view
			return image.NewRGBA(image.Rect(0, 0, width, height)), nil
		},
	})
	if got != status {
		s.Errorf("%q gave the status %d, want %d: %s", args, got, status, &messages)
	}
	return out.String(), messages.String()
}

func (s *studio) write(file, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		s.Fatal(err)
	}
}

func (s *studio) read(file string) string {
	s.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		s.Fatal(err)
	}
	return string(data)
}

func (s *studio) want(got, words string) {
	s.Helper()
	if !strings.Contains(got, words) {
		s.Errorf("got %q, want %q in it", got, words)
	}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	s := newStudio(t)
	for _, verb := range []string{"", "new", "import", "pack", "unpack", "check", "run", "shot", "pose", "export"} {
		help, _ := s.call(0, strings.Fields(verb+" --help")...)
		s.want(help, "Examples:\n  studio "+verb)
	}
	version, _ := s.call(0, "--version")
	s.want(version, "Troupe 0.")
}

func TestTheBareCommandOpensTheEditor(t *testing.T) {
	s := newStudio(t)
	s.call(0)
	s.want(s.opened, " false \n")
	s.call(0, "example:guard", "--play", "--workspace", "modes")
	s.want(s.opened, "example:guard true modes")
}

func TestWrongCalls(t *testing.T) {
	s := newStudio(t)
	for call, want := range map[string]string{
		"help exprot": "did you mean export?", "chekc p": "did you mean check?", "--workspace plans": "scene, modes", "a.troupe b.troupe": "too many", "--nonsense": "unknown flag",
		"new": "OUT.troupe is missing", "import p": "FILE is missing", "pack a b c": "too many", "export p": "-o OUT", "export p -o x --os dos": "--os",
		"run p --seconds -1": "from 0 to", "run p --seconds NaN": "from 0 to", "run p --seconds 1,5": "decimal point", "run p --seed -1": "whole number",
		"run example:guard --sample 5": "needs --trace", "shot p -o a.jpg": ".png", "shot p -o a.png --size 9x9": "1280x720", "pose f --time 1": "needs --clip",
	} {
		out, said := s.call(2, strings.Fields(call)...)
		if s.want(said, want); out != "" {
			t.Errorf("%s printed %q as a result", call, out)
		}
	}
}

func TestFaultsInTheInputChangeNothing(t *testing.T) {
	s := newStudio(t)
	s.call(0, "new", "p.troupe")
	s.call(0, "new", "bad")
	s.write("bad/scenes/main.yaml", "entities:\n  - {name: a, character: humn}\n")
	s.write("typo.act", "task main() {\n  wlak_to((1, 0, 1))\n}\n")
	s.write("cut.glb", "glTF\x02")
	s.write("m/up.bin", "1")
	s.write("m/in/up.gltf", `{"asset": {"version": "2.0"}, "buffers": [{"uri": "../up.bin", "byteLength": 1}]}`)
	before, placed := s.read("p.troupe"), filepath.FromSlash("bad/scenes/main.yaml:2:26: error: ")
	for call, want := range map[string]string{
		"new p.troupe": "already exists", "pack bad p.troupe": "already exists", "unpack p.troupe bad": "not empty", "new bad": "not empty",
		"new x.troupe --from example:guad": "did you mean guard?", "run gone.troupe": "gone.troupe: error: there is no such file", "run m": "no troupe.yaml",
		"check bad": placed, "run bad": placed, "shot bad -o x.png": placed, "export bad -o x": placed, "check typo.act": "typo.act:2:3: error: ",
		"run p.troupe --scene mian": "did you mean main?", "import p.troupe typo.act cut.glb": "cut.glb: error", "import example:guard typo.act": "--from",
		"import p.troupe m/in/up.gltf": "add --allow-outside", "pose cut.glb": "cut.glb: error", "pose typo.act": ".act files",
		"export p.troupe -o ./p.troupe": "take the place", "run p.troupe --trace p.troupe": "take the place", "run p.troupe --trace no/t": "folder does not exist",
	} {
		_, said := s.call(1, strings.Fields(call)...)
		s.want(said, want)
	}
	if left, _ := filepath.Glob("*"); s.read("p.troupe") != before || len(left) != 5 {
		t.Errorf("the project changed, or something was left: %q", left)
	}
}

func TestAProjectGoesThroughEveryForm(t *testing.T) {
	s := newStudio(t)
	s.write("draft.act", "task oops( {\r\n")
	s.call(0, "new", "p.troupe", "--from", "example:guard")
	out, _ := s.call(0, "import", "p.troupe", s.model)
	s.want(out, "added the model flag")
	out, _ = s.call(0, "check", "p.troupe")
	s.want(out, "0 errors, 0 warnings")
	s.call(0, "unpack", "p.troupe", "a")
	out, said := s.call(0, "import", "a", s.model, "draft.act")
	s.want(out, "replaced the model flag\nadded the script draft")
	s.want(said, "draft.act:1:")
	s.call(0, "pack", "a", "b.troupe")
	s.call(0, "unpack", "b.troupe", "b")
	if s.read("b/scripts/draft.act") != s.read("draft.act") || s.read("b/assets/flag.gltf") != s.read(s.model) {
		t.Error("an imported file changed")
	}
	s.call(1, "check", "b")
	s.call(0, "run", "b", "--seconds", "1")
	_, said = s.call(1, "run", "b", "--trace", "b/troupe.yaml")
	s.want(said, "take the place")
}

func TestAnOpenProjectCanBeReadButNotChanged(t *testing.T) {
	s := newStudio(t)
	s.call(0, "new", "p.troupe")
	held, err := store.Open("p.troupe")
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	_, said := s.call(1, "import", "p.troupe", s.model)
	s.want(said, "p.troupe: error: the project is open in another studio")
	s.call(0, "check", "p.troupe")
	s.call(0, "run", "p.troupe")
}

func TestALoneScriptIsPlayedByAnActor(t *testing.T) {
	s := newStudio(t)
	s.write("Mein Stück.ACT", "\ufefftask main() {\r\n  wait 1; log(\"hello\")\r\n}")
	out, _ := s.call(0, "run", "Mein Stück.ACT", "--seconds", "2")
	s.want(out, "actor: hello")
	s.write("library.act", "task other() { wait 1 }")
	out, _ = s.call(0, "run", "library.act", "--seconds", "2", "--trace", "-")
	if lines := strings.Split(strings.TrimSpace(out), "\n"); !json.Valid([]byte(lines[0])) || !strings.Contains(lines[len(lines)-1], `"end"`) {
		t.Errorf("the trace is %q", out)
	}
}

func TestShotTakesTheMomentAndSize(t *testing.T) {
	s := newStudio(t)
	s.call(0, "shot", "example:guard", "--at", "2.5", "--size", "64x48", "-o", "a.png")
	picture, err := png.DecodeConfig(strings.NewReader(s.read("a.png")))
	if err != nil || picture.Width != 64 || picture.Height != 48 || s.frame.Time != 2.5 {
		t.Errorf("got %+v at %v s: %v", picture, s.frame.Time, err)
	}
}

func TestPose(t *testing.T) {
	s := newStudio(t)
	out, _ := s.call(0, "pose", s.model)
	s.want(out, `{"joints":{},"bounds":{"min":[0,0,0],"max":[1,1,0]}}`)
	_, said := s.call(1, "pose", s.model, "--clip", "0")
	s.want(said, "no clip 0")
}

func TestAnExportedPlayerGivesTheSameTrace(t *testing.T) {
	s := newStudio(t)
	flags := []string{"--seconds", "5", "--seed", "3", "--sample", "2", "--trace"}
	printed, _ := s.call(0, append([]string{"run", "example:guard"}, append(flags, "studio.jsonl")...)...)
	s.call(0, "export", "example:guard", "-o", "play")

	var shown uint64
	play := func(want int, args ...string) string {
		var out bytes.Buffer
		status, played := player.Execute("play", args, &out, &out, func(p *sim.Program, how screening.Screening) (*sim.Sim, error) {
			shown = how.Seed
			return sim.New(p, how.Seed), nil
		})
		if status != want || !played {
			t.Errorf("%q gave the status %d: %s", args, status, &out)
		}
		return out.String()
	}
	if play(0, append([]string{"--headless"}, append(flags, "player.jsonl")...)...) != printed || s.read("player.jsonl") != s.read("studio.jsonl") || shown != 0 {
		t.Error("the player's run differs")
	}
	if play(0, "--seed", "9"); shown != 9 {
		t.Error("no window was opened")
	}
	s.want(play(2, "--seconds", "1"), "needs --headless")
	s.want(play(1, "--headless", "--trace", "play"), "take the place")
}

func TestRunTellsTheCostOfATick(t *testing.T) {
	s := newStudio(t)
	plainOut, plainErr := s.call(0, "run", "example:guard", "--seconds", "2")
	out, told := s.call(0, "run", "example:guard", "--seconds", "2", "--cost")
	if strings.Contains(plainOut+plainErr, "a tick took") {
		t.Error("it tells the cost without being asked")
	}
	var mean, worst float64
	_, figures, _ := strings.Cut(out+told, "a tick took ")
	if _, err := fmt.Sscanf(figures, "%f ms on average, and %f ms at worst", &mean, &worst); err != nil || worst <= 0 || mean > worst {
		t.Errorf("it says %q: %v", out+told, err)
	}
}
