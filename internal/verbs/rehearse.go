package verbs

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

// rehearse is the flags of that command.
type rehearse struct {
	rehearsal.Options
	format, nats  string
	wait          float64 // seconds
	with, outputs []string
}

func rehearseCommand() *cobra.Command {
	r := rehearse{wait: 60}
	cmd := &cobra.Command{
		Use:   "rehearse PROJECT",
		Short: "Play many seeds against the scene's expectations",
		Long: `Plays many seeds of a scene, and its saved tests, on all cores. It reports how often each expectation was met,
who was stuck, and what never ran. It fails if any expectation does.`,
		Example: "  studio rehearse example:guard --seeds 100\n  studio rehearse yard.troupe --seeds 20 --with guard=class/*.act -o marks.csv",
		Args: noStrayAddress(func(cmd *cobra.Command, args []string) error {
			if len(r.with) > 0 {
				return operands("PROJECT...")(cmd, args)
			}
			return operands("PROJECT")(cmd, args)
		}),
		RunE: console.Do(r.run),
	}
	flags := cmd.Flags()
	flags.IntVar(&r.Seeds, "seeds", 10, "play `N` seeds; with 0, only the tests")
	flags.Uint64Var(&r.First, "seed", 1, "begin with seed `N`")
	console.NumberFlag(cmd, &r.Seconds, "seconds", player.MaxSeconds, "N", "how long to play each, in simulated time (default 60, or the longest within)")
	flags.StringVar(&r.Scene, "scene", "", "the `NAME` of the scene to play, if not the project's start")
	flags.StringArrayVar(&r.with, "with", nil, "try each of the files in a script's place, a row each: `SCRIPT=FILE...`")
	flags.StringVar(&r.format, "format", "text", "the `FORM` of what is printed: text, json, csv or junit")
	flags.StringArrayVarP(&r.outputs, "output", "o", nil, "also write the report to a `FILE`: .txt, .json, .csv or .xml (JUnit); may be repeated")
	natsFlag(cmd, &r.nats, "have the runs played by the workers of the NATS server at this `URL`")
	console.NumberFlag(cmd, &r.wait, "wait", 1e6, "SECONDS", "with --nats, give up after so long with no worker; 0 waits for ever")
	return cmd
}

func (r *rehearse) run(cmd *cobra.Command, args []string) error {
	printed, known := rehearsal.FormatOf(r.format)
	switch {
	case !known:
		return console.Misuse("--format should be text, json, csv or junit")
	case r.Seeds < 0 || r.Seeds > rehearsal.MostSeeds:
		return console.Misuse("--seeds should be from 0 to %d", rehearsal.MostSeeds)
	case cmd.Flags().Changed("seconds") && r.Seconds == 0:
		return console.Misuse("--seconds should be more than 0")
	case cmd.Flags().Changed("nats") && r.nats == "":
		return console.Misuse("--nats needs a URL")
	case cmd.Flags().Changed("wait") && r.nats == "":
		return console.Misuse("--wait needs --nats")
	}
	source, err := read(cmd, args[0])
	if err != nil {
		return err
	}
	for _, file := range r.outputs {
		if _, known := rehearsal.FormatOf(filepath.Ext(file)); !known {
			return console.Misuse("-o should name a .txt, .json, .csv or .xml file")
		} else if err := player.CheckOutput(source, file); err != nil {
			return err
		}
	}
	all, err := r.prepare(source, args[1:], cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	progress, erase := progressOn(cmd.ErrOrStderr(), all)
	var reports []*rehearsal.Report
	if r.nats == "" {
		reports, err = rehearsal.Rehearse(cmd.Context(), progress, all...)
	} else {
		reports, err = r.onWorkers(cmd, progress, erase, all)
	}
	if erase(); err != nil {
		return err
	}
	return r.write(cmd.OutOrStdout(), printed, reports)
}

func (r *rehearse) prepare(source *store.Source, more []string, stderr io.Writer) (all []*rehearsal.Rehearsal, err error) {
	compiler := compile.New()
	if len(r.with) == 0 {
		one, problems := rehearsal.Prepare(compiler, source.Snapshot, r.Options)
		if console.Report(stderr, source.Locate(problems)); one.Program == nil {
			return nil, console.ErrReported
		} else if len(one.Runs) == 0 {
			return nil, console.Misuse("the scene has no tests, so with no seeds there is nothing to play")
		}
		return append(all, one), nil
	}
	name, files, err := standIns(r.with, more)
	if err != nil {
		return nil, err
	}
	if source.Path(document.ScriptFile, name) == "" {
		return nil, source.Unknown(document.ScriptFile, name, diag.Place{File: source.Where})
	}
	if _, problems := compiler.Scene(source.Snapshot, r.Scene); source.Path(document.SceneFile, r.Scene) == "" && r.Scene != "" {
		return nil, source.Locate(problems)
	}
	for _, file := range files {
		all = append(all, rehearsal.PrepareWith(compiler, source.Snapshot, r.Options, name, file))
	}
	return all, nil
}

// standIns reads the values of --with, and the arguments into which a shell may have spread them.
func standIns(with, more []string) (script string, files []string, err error) {
	script, _, ok := strings.Cut(with[0], "=")
	for _, value := range with {
		if !ok || script == "" || !strings.HasPrefix(value, script+"=") {
			return "", nil, console.Misuse("--with takes one script and its stand-ins, such as guard=class/*.act")
		}
	}
	for _, value := range append(with, more...) {
		file := strings.TrimPrefix(value, script+"=")
		// A shell leaves a pattern alone when SCRIPT= stands before it, and Windows always does.
		matches, _ := filepath.Glob(file)
		if _, err := os.Lstat(file); err != nil && len(matches) > 0 {
			files = append(files, matches...)
		} else if file != "" {
			files = append(files, file)
		}
	}
	if len(files) == 0 {
		return "", nil, console.Misuse("--with %s= needs at least one file", script)
	}
	if script = filepath.Base(script); document.ScriptFile.Matches(script) {
		script = strings.TrimSuffix(script, filepath.Ext(script))
	}
	return script, files, nil
}

func (r *rehearse) write(stdout io.Writer, printed rehearsal.Format, reports []*rehearsal.Report) error {
	to := func(format rehearsal.Format) func(io.Writer) error {
		return func(w io.Writer) error {
			data, err := format.Write(reports...)
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		}
	}
	if err := to(printed)(stdout); err != nil {
		return err
	}
	for _, file := range r.outputs {
		format, _ := rehearsal.FormatOf(file)
		if err := safefile.Write(file, 0o666, to(format)); err != nil {
			return err
		}
	}
	for _, report := range reports {
		if !report.Passed {
			return console.ErrReported
		}
	}
	return nil
}
