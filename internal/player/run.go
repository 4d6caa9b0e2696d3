package player

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/remote/outside"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
	"troupe/stage/results"
)

// MaxSeconds is a year, which bounds a run.
const MaxSeconds = 365 * 24 * 3600

// Ticks is the count nearest to a time.
func Ticks(seconds float64) int { return int(math.Round(seconds * sim.TicksPerSecond)) }

// Run is a run with no window.
type Run struct {
	Take
	Seconds, Sample float64
	Trace, Results  string
	Cost            bool

	listening listening
	host      *outside.Host // nil unless it listens
}

// AddFlags adds the flags that `studio run` and a player's --headless share.
func (r *Run) AddFlags(cmd *cobra.Command) {
	r.Take.AddFlags(cmd)
	r.Seconds = 60
	console.NumberFlag(cmd, &r.Seconds, "seconds", MaxSeconds, "N", "how long to play, in simulated time")
	console.NumberFlag(cmd, &r.Sample, "sample", 1000, "HZ", "how many times a second the trace gives everyone's place, up to once a tick")
	cmd.Flags().StringVar(&r.Trace, "trace", "", "write every event to a `FILE` as JSON Lines; - is standard output")
	cmd.Flags().StringVar(&r.Results, "results", "", "write the outcome, score and transcript to a `FILE`: .txt, .json or .csv")
	cmd.Flags().BoolVar(&r.Cost, "cost", false, "say at the end how much real time a tick took")
	r.listening.addFlags(cmd)
}

// CheckOutput refuses to write where that would destroy a project.
func CheckOutput(source *store.Source, file string) error {
	if source.Holds(file) || store.HasEnding(file) || document.ScriptFile.Matches(file) {
		return diag.Errorf(diag.Place{File: file}, "the output would take the place of a project, or of one of its files").Suggest("choose another name")
	}
	return nil
}

// Play plays as fast as it can, and prints what happens.
func (r *Run) Play(source *store.Source, stdout, stderr io.Writer) error {
	if r.Sample > 0 && r.Trace == "" {
		return console.Misuse("--sample needs --trace")
	}
	if r.Results != "" {
		if _, err := (results.Results{}).As(r.Results); err != nil {
			return console.Misuse("%v", err)
		} else if err := CheckOutput(source, r.Results); err != nil {
			return err
		}
	}
	program, err := r.Compile(source, stderr)
	if err != nil {
		return err
	}
	if r.host, err = r.listen(program, stderr); err != nil {
		return err
	} else if r.host != nil {
		defer r.host.Close("the play is over")
	}
	play := func(trace io.Writer) error { return r.play(source, program, trace, stdout, stderr) }
	switch r.Trace {
	case "":
		return play(nil)
	case "-", "/dev/stdout": // which may lead to a file that the shell has open
		return r.play(source, program, stdout, io.Discard, stderr)
	}
	if err := CheckOutput(source, r.Trace); err != nil {
		return err
	}
	if info, err := os.Stat(r.Trace); err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeCharDevice) != 0 {
		pipe, err := os.OpenFile(r.Trace, os.O_WRONLY, 0)
		if err == nil {
			err = cmp.Or(play(pipe), pipe.Close())
		}
		return safefile.Fault(r.Trace, "write", err)
	}
	return safefile.Write(r.Trace, 0o666, play)
}

func (r *Run) play(source *store.Source, program *sim.Program, traced, stdout, stderr io.Writer) error {
	s, out := sim.New(program, r.Seed), bufio.NewWriter(stdout)
	s.Terse = traced == nil
	buffered := bufio.NewWriter(traced)
	trace := sim.NewTrace(buffered, r.Sample)
	record := func(events []sim.Event) error {
		if traced == nil {
			return nil
		}
		return trace.Record(s, events)
	}
	ctx := context.Background()
	if r.host != nil { // a play that listens may go on for long, and Ctrl+C should leave its trace whole
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
		defer stop()
	}
	var spent cost
	err := record(nil)
	for tick := 0; tick < Ticks(r.Seconds) && err == nil && s.Ending() == nil; tick++ {
		if err := r.Recording.Feed(s); err != nil {
			return err
		}
		if r.host != nil && !r.host.Await(ctx, s) {
			break
		}
		events := spent.step(s)
		if r.host != nil {
			r.host.Tell(s, events)
		}
		err = cmp.Or(tell(source, events, out, stderr), record(events))
	}
	if err == nil && traced != nil {
		err = cmp.Or(trace.End(s), buffered.Flush())
	}
	if err == nil && r.Results != "" {
		var data []byte
		if data, err = results.Of(s).As(r.Results); err == nil {
			err = safefile.WriteBytes(r.Results, 0o666, data)
		}
	}
	if err != nil {
		return err
	}
	if r.Cost {
		fmt.Fprintln(stderr, &spent)
	}
	fmt.Fprintf(out, "%7.2f  end, state %s\n", s.Time(), s.Hash())
	return out.Flush()
}

// tell prints the events that a person would follow; the trace has them all.
func tell(source *store.Source, events []sim.Event, out *bufio.Writer, stderr io.Writer) error {
	for _, e := range events {
		switch {
		case e.Kind == sim.KindWarning:
			_ = out.Flush() // to keep the order; an error stays for the next flush
			fmt.Fprintln(stderr, diag.Warningf(source.Place(e.Place), "%s, at %.2f s: %s", e.Who, e.Time, e.Text).Error())
		case e.Kind == sim.KindBelief, e.Kind == sim.KindRule, e.Kind == sim.KindAttribute, e.Kind == sim.KindPlan && e.Status == "completed",
			e.Kind == sim.KindAction && (e.Status == "completed" || e.Status == "superseded"):
		default:
			fmt.Fprintf(out, "%7.2f  %s\n", e.Time, e)
		}
	}
	return out.Flush()
}
