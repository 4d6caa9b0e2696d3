package editor

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/internal/player"
	"troupe/stage/window"
)

// optionsVariable makes the test binary be the editor. It holds the Options as JSON.
const optionsVariable = "TROUPE_TEST_EDITOR"

// report is what the editor tells a test about itself, for each line that it is sent.
type report struct {
	Spots            []ui.Spot
	Size             fyne.Size
	Scale            float32
	Focused          string
	Frames           int
	Showing, Settled bool
	Figures          map[string]figure

	Process, Tick int
	Heap          uint64 // in bytes; only in the answer to weighing, as is the next
	Goroutines    int
}

const weighing = "weigh"

type figure struct {
	Position [3]float64
	Clips    []string // those that have weight
}

func TestMain(m *testing.M) {
	if status, played := player.Main(window.Play); played { // with no player beside it, an export is made of the studio
		os.Exit(status)
	}
	encoded := os.Getenv(optionsVariable)
	if encoded == "" {
		os.Exit(m.Run())
	}
	var options Options
	err := json.Unmarshal([]byte(encoded), &options)
	if err == nil {
		err = run(options, answerQuestions)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func answerQuestions(s *studio) {
	addPanic(s)
	frames, onFrame := 0, s.view.OnFrame
	s.view.OnFrame = func() { frames++; onFrame() }
	describe := func(question string) {
		canvas := s.window.Canvas()
		r := report{Spots: ui.Spots(canvas), Size: canvas.Size(), Scale: canvas.Scale(), Frames: frames, Showing: s.view.Showing(), Settled: s.view.Settled(), Figures: map[string]figure{}}
		switch focused := canvas.Focused().(type) {
		case *ui.Field:
			r.Focused = focused.Name
		case *ui.Editor:
			r.Focused = focused.Name
		}
		if r.Process = os.Getpid(); s.core.Playing() {
			r.Tick = s.core.Tick()
		}
		if question == weighing {
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC() // which empties the pools
			runtime.ReadMemStats(&memory)
			r.Heap, r.Goroutines = memory.HeapAlloc, runtime.NumGoroutine()
		}
		sc, frame := s.core.Stage()
		for i, e := range sc.Entities {
			f := figure{Position: frame.Figures[i].Position}
			for _, layer := range slices.Concat(frame.Figures[i].Gaits[:], frame.Figures[i].Over[:]) {
				if layer.Weight > 0.1 {
					f.Clips = append(f.Clips, layer.Clip.Name)
				}
			}
			r.Figures[e.Name] = f
		}
		if err := json.NewEncoder(os.Stdout).Encode(r); err != nil {
			panic(err)
		}
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			question := lines.Text()
			ui.Post(func() { describe(question) })
		}
		os.Exit(1) // the test has gone
	}()
}
