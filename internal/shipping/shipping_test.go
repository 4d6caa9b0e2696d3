package shipping_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troupe/formats/wav"
	"troupe/internal/player"
	"troupe/internal/shipping"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/examples"
	"troupe/projects/export"
	"troupe/projects/rehearsal"
	"troupe/projects/store"
	"troupe/runtime/sim"
	"troupe/runtime/wave"
	"troupe/stage/screening"
	"troupe/stage/speech"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ship(t *testing.T, s *document.Snapshot) (shipping.Receipt, *export.Play) {
	t.Helper()
	last := 0.0
	receipt, err := shipping.Export(t.Context(), s, filepath.Join(t.TempDir(), "play"), "", func(step string, share float64) {
		if share < last || share > 1 {
			t.Errorf("%s: the progress went from %v to %v", step, last, share)
		}
		last = share
	})
	must(t, err)
	play, err := export.Read(receipt.Program)
	must(t, err)
	if info, err := os.Stat(receipt.Program); err != nil || info.Size() != receipt.Bytes {
		t.Errorf("the receipt's %d bytes are not the file's", receipt.Bytes)
	}
	return receipt, play
}

func wantSameTrace(t *testing.T, s *document.Snapshot, program string, seconds float64) {
	t.Helper()
	var wanted, got bytes.Buffer
	run := player.Run{Take: player.Take{Seed: 7}, Seconds: seconds, Sample: 2, Trace: "-"}
	must(t, run.Play(&store.Source{Snapshot: s}, &wanted, io.Discard))
	player.Execute(program, []string{"--headless", "--seed", "7", "--seconds", fmt.Sprint(seconds), "--sample", "2", "--trace", "-"}, &got, os.Stderr, nil)
	if wanted.Len() == 0 || !bytes.Equal(got.Bytes(), wanted.Bytes()) {
		t.Errorf("the export's trace of %d bytes is not the studio's of %d", got.Len(), wanted.Len())
	}
}

func TestTheExportedFarmGivesTheStudiosTrace(t *testing.T) {
	farm, err := store.Read("example:farm")
	must(t, err)
	receipt, _ := ship(t, farm.Snapshot)
	wantSameTrace(t, farm.Snapshot, receipt.Program, 90)
	if speech.Installed() == (receipt.Lines == 0) || speech.Installed() == receipt.Babbles {
		t.Errorf("the receipt says: %s", receipt.Summary())
	}
}

func TestTheExamplesStillCompileWithOnlyWhatIsInUse(t *testing.T) {
	for _, name := range examples.Names() {
		source, err := store.Read(store.ExamplePrefix + name)
		must(t, err)
		if trimmed, _ := export.Trim(t.Context(), source.Snapshot); export.Check(trimmed).HasErrors() {
			t.Errorf("%s: %v", name, export.Check(trimmed))
		}
	}
}

// cluttered has a used and an unused file of each kind. Those that are not used have spare in their names.
func cluttered(t *testing.T, header string) *document.Snapshot {
	const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"
	const motion = "HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 3 Zrotation Xrotation Yrotation\nEnd Site\n{\nOFFSET 0 1 0\n}\n}\nMOTION\nFrames: 2\nFrame Time: 0.5\n0 0 0\n0 9 0\n"
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	sound := string(wav.WriteSmall(wave.Wave{Rate: 8000, Channels: 1, Samples: make([]float32, 800)}))
	files := map[string][]byte{}
	for file, text := range map[string]string{
		"troupe.yaml": "format: 1\ntitle: Clutter\ncredits: The spare_rock is by us.\n" + header,
		"scenes/main.yaml": "entities:\n- {name: a, like: stone, scripts: [act], goals: [perform act()], sounds: [{name: zzz}]}\n" +
			"- {name: b, character: human, attributes: {dance: Odd Jig}}",
		"templates/stone.yaml": "prop: slab", "templates/spare.yaml": "prop: spare_rock",
		"scripts/act.act":   `task act() { texture(a, zebra); ?n = "2"; sound("knell" + ?n); say("Tap " + ?n) }`,
		"scripts/spare.act": "task other() { sound(spare_bang) }", "modes/spare.yaml": "modes: [{name: m}]",
		"assets/slab/slab.obj": "mtllib slab.mtl\nusemtl m\n" + triangle, "assets/slab/slab.mtl": "newmtl m\nmap_Kd skin.png\n",
		"assets/slab/skin.png": picture.String(), "assets/slab/spare.blend": "source", "models/slab.yaml": "scale: 2",
		"assets/spare_rock.obj": triangle, "models/spare_rock.yaml": "scale: 2",
		"assets/zebra.png": picture.String(), "assets/spare_photo.png": picture.String(),
		"assets/knell2.wav": sound, "assets/zzz.wav": sound, "assets/spare_bang.wav": sound,
		"assets/odd_jig.bvh": motion, "assets/my_walk.bvh": motion, "assets/spare_hop.bvh": motion,
	} {
		files[file] = []byte(text)
	}
	return document.NewSnapshot(files)
}

func TestOnlyWhatIsInUseIsShipped(t *testing.T) {
	whole := cluttered(t, "")
	receipt, play := ship(t, whole)
	for _, file := range whole.Paths() {
		data, _ := play.Bytes(file)
		if spare := strings.Contains(file, "spare"); spare != (len(data) == 0) || spare != slices.Contains(receipt.LeftOut, file) {
			t.Errorf("%s has %d bytes in the export", file, len(data))
		}
	}
	wantSameTrace(t, whole, receipt.Program, 5)
}

func TestNothingIsLeftOutIfThatWouldChangeThePlay(t *testing.T) {
	d := document.New(cluttered(t, ""))
	must(t, d.Edit("hide a name", func(c *document.Change) error {
		return c.PutText("scripts/act.act", `task act() { ?a = "spare_b"; ?b = "ang"; sound(?a + ?b) }`)
	}))
	receipt, _ := ship(t, d.Snapshot())
	if len(receipt.LeftOut) > 0 {
		t.Errorf("it left out %q", receipt.LeftOut)
	}
	wantSameTrace(t, d.Snapshot(), receipt.Program, 5)
}

func TestAPlayersReplayOpensInTheAuthorsProject(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("USERPROFILE", t.TempDir())
	whole := cluttered(t, "player: {size: [800, 600], replays: true, minds: true}")
	receipt, _ := ship(t, whole)
	var files []string
	player.Execute(receipt.Program, []string{"--seed", "4"}, os.Stdout, os.Stderr, func(p *sim.Program, how screening.Screening) (*sim.Sim, error) {
		if how.Size != [2]int{800, 600} || !how.Minds || how.SkipTitle || how.Title != "Clutter" || !strings.Contains(how.Credits, "by us") {
			t.Errorf("it is shown as %+v", how)
		}
		run := sim.New(p, how.Seed)
		must(t, run.Give(sim.Input{Kind: sim.InputDo, Who: "b", Text: "walk_to((3, 0, 3))"}))
		for range 40 {
			run.Step()
		}
		for range 2 {
			file, err := how.SaveReplay(run)
			must(t, err)
			files = append(files, file)
		}
		return run, nil
	})
	if len(files) != 2 || files[0] == files[1] {
		t.Fatalf("it saved %q", files)
	}
	data, err := os.ReadFile(files[0])
	must(t, err)
	replay, err := rehearsal.ReadReplay(files[0], data)
	must(t, err)
	_, program, _ := compile.New().Program(whole, replay.Scene)
	if must(t, replay.Check(t.Context(), program)); replay.Project != rehearsal.Fingerprint(whole) || replay.Tick != 40 || replay.Seed != 4 {
		t.Errorf("the replay is %+v", replay)
	}
}

func TestRefusedAndCancelledExportsWriteNothing(t *testing.T) {
	folder := t.TempDir()
	out := filepath.Join(folder, "out")
	d := document.New(document.Empty("Play"))
	must(t, d.Edit("spoil", func(c *document.Change) error { return c.PutText("scenes/later.yaml", "flor: 1") }))
	if _, err := shipping.Export(t.Context(), d.Snapshot(), out, "", func(string, float64) {}); err == nil || !strings.HasPrefix(err.Error(), "scenes/later.yaml:1:1: error") {
		t.Errorf("got %v", err)
	}
	for _, at := range []float64{0, 0.1, 0.9} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := shipping.Export(ctx, cluttered(t, ""), out, "", func(_ string, share float64) {
			if share >= at {
				cancel()
			}
		})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %v, it gave %v", at, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v was written", left)
	}
}
