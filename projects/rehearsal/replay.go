package rehearsal

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"troupe/formats/text"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
)

// ReplayEnding is the extension of a replay's file.
const ReplayEnding = document.TestEnding

// moment is a replay's second line. The rest is an input log, so whatever plays those plays a replay too.
const moment = "# tick %d, hash %q, project %q\n"

// Replay is a play-through up to a tick. One that is kept in the project is a test.
type Replay struct {
	Name    string // of its file, with no folder or extension
	Scene   string
	Seed    uint64
	Tick    int
	Hash    string // of the run at that tick
	Project string // the Fingerprint of the one that it was played in
	Fault   string // why a test's file cannot be played

	inputs sim.Recording
}

// Inputs returns its inputs, ready to be played back from the start.
func (r *Replay) Inputs() *sim.Recording { return new(r.inputs) }

// Fingerprint is the same for projects that play alike, in either saved form and with either kind of line end.
func Fingerprint(s *document.Snapshot) string {
	sum := sha256.New()
	for _, file := range s.Paths() {
		if !document.Needed(file) || file == document.ProjectPath { // whose title and breakpoints change no run
			continue
		}
		content := s.Sum(file)
		if !strings.HasPrefix(file, document.ModelFile.Folder()) {
			content = sha256.Sum256([]byte(s.Text(file)))
		}
		fmt.Fprintf(sum, "%q %x\n", file, content)
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// Record returns the file of a replay that leads to a run's present moment.
func Record(s *sim.Sim, project *document.Snapshot) ([]byte, error) {
	return RecordAs(s, Fingerprint(project))
}

// RecordAs is Record for a project of which only the fingerprint is at hand.
func RecordAs(s *sim.Sim, fingerprint string) ([]byte, error) {
	var log bytes.Buffer
	if err := s.WriteInputs(&log); err != nil {
		return nil, err
	}
	heading, inputs, _ := bytes.Cut(log.Bytes(), []byte("\n"))
	return slices.Concat(heading, fmt.Appendf(nil, "\n"+moment, s.Tick(), s.Hash(), fingerprint), inputs), nil
}

// ReadReplay reads a file that Record has written.
func ReadReplay(file string, data []byte) (*Replay, error) {
	const latest = 1e7 * sim.TicksPerSecond // as for an input
	r := &Replay{Name: strings.TrimSuffix(diag.Place{File: file}.Base(), path.Ext(file))}
	data = []byte(text.Decode(data))
	_, rest, _ := bytes.Cut(bytes.TrimSpace(data), []byte("\n"))
	_, err := fmt.Fscanf(bytes.NewReader(bytes.TrimSpace(rest)), moment, &r.Tick, &r.Hash, &r.Project)
	notOne := diag.Errorf(diag.Place{File: file}, "this is not a replay").Suggest("save one during play, with File › Save a replay")
	if err != nil || r.Tick < 0 || r.Tick > latest {
		return nil, notOne
	}
	inputs, err := sim.ReadRecording(file, data)
	if err != nil {
		return nil, err
	} else if inputs.Seed == nil {
		return nil, notOne
	}
	r.Scene, r.Seed, r.inputs = inputs.Scene, *inputs.Seed, *inputs
	return r, nil
}

// ErrStrayed is what Check finds if a replay's inputs lead somewhere else than they did.
var ErrStrayed = errors.New("playing its inputs again leads to another state")

// Check plays a replay, and makes sure that it comes to the state in which it was saved.
func (r *Replay) Check(ctx context.Context, p *sim.Program) error {
	return r.check(ctx, p, func(*sim.Sim) {})
}

// Signposted is Check, and returns the replay's file with a remark for each scene that it goes on to.
// By those a rename knows which of its inputs to follow.
func (r *Replay) Signposted(ctx context.Context, p *sim.Program, file []byte) ([]byte, error) {
	var remarks []byte
	scene := r.Scene
	err := r.check(ctx, p, func(s *sim.Sim) {
		if s.Scene().Name != scene {
			scene, remarks = s.Scene().Name, fmt.Appendf(remarks, document.SceneRemark, s.Tick(), s.Scene().Name)
		}
	})
	lines := bytes.SplitAfterN(file, []byte("\n"), 3)
	return bytes.Join(slices.Insert(lines, min(2, len(lines)), remarks), nil), err
}

func (r *Replay) check(ctx context.Context, p *sim.Program, visit func(*sim.Sim)) error {
	s, inputs := sim.New(p, r.Seed), r.Inputs()
	for s.Terse = true; ; s.Step() {
		visit(s)
		if err := inputs.Feed(s); err != nil {
			return err
		} else if err := ctx.Err(); err != nil {
			return err
		} else if s.Tick() == r.Tick {
			break
		}
	}
	if s.Hash() != r.Hash {
		return ErrStrayed
	}
	return nil
}

// Tests returns those of a scene. Any that cannot be read, or whose scene is gone, is among them with its Fault, so that
// none is passed over in silence.
func Tests(s *document.Snapshot, scene string) (tests []*Replay) {
	for _, file := range s.Paths() {
		if !document.IsTest(file) {
			continue
		}
		test, err := ReadReplay(file, []byte(s.Text(file)))
		switch {
		case err != nil:
			test = &Replay{Fault: oneLine(err.Error())}
		case s.Path(document.SceneFile, test.Scene) == "":
			test.Fault = diag.Errorf(diag.Place{File: file, Line: 1, Column: 1}, "the project has no scene named %s", test.Scene).
				Suggest("name its scene there, or delete the test").Error()
		case test.Scene != scene:
			continue
		}
		test.Name = strings.TrimSuffix(strings.TrimPrefix(file, document.TestFolder), ReplayEnding)
		tests = append(tests, test)
	}
	return tests
}
