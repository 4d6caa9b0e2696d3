// Package player is the command line of an exported play, and the run with no window that the studio shares with it.
package player

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/export"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
	"troupe/runtime/sim"
	"troupe/stage/screening"
)

// Window shows a program playing until it is closed. It returns the last run.
type Window func(*sim.Program, screening.Screening) (*sim.Sim, error)

// Main plays the project that is appended to this executable. If there is none, it does nothing and played is false.
func Main(show Window) (status int, played bool) {
	self, err := os.Executable()
	if err != nil {
		return console.Fault, false
	}
	return Execute(self, os.Args[1:], os.Stdout, os.Stderr, show)
}

// Execute is Main for any exported file.
func Execute(exported string, args []string, stdout, stderr io.Writer, show Window) (status int, played bool) {
	project, err := export.Read(exported)
	if err != nil {
		console.Report(stderr, diag.From(err, exported))
		return console.Fault, true
	}
	if project == nil {
		return console.Fault, false
	}
	source := &store.Source{Snapshot: project.Snapshot, Form: store.File, Where: exported}
	header, _ := project.Project()
	name := filepath.Base(exported)
	var run Run
	var headless bool
	var log string
	cmd := &cobra.Command{
		Use:         "player [--headless]",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: name},
		Short:       header.Title + "\n\nA play made with Troupe. It opens a window, or with --headless prints what happens.",
		Example:     "  " + name + " --seed 7\n  " + name + " --headless --seconds 30 --trace run.jsonl",
		Args:        cobra.NoArgs,
		RunE: console.Do(func(cmd *cobra.Command, _ []string) error {
			if headless && log != "" {
				return console.Misuse("--save-inputs needs a window, in which to make them")
			} else if headless {
				return run.Play(source, stdout, stderr)
			}
			for _, flag := range append([]string{"seconds", "trace", "sample", "cost", "results"}, ListeningFlags...) {
				if cmd.Flags().Changed(flag) {
					return console.Misuse("--%s needs --headless", flag)
				}
			}
			program, err := run.Compile(source, stderr)
			if err != nil {
				return err
			}
			if log != "" {
				if err := CheckOutput(source, log); err != nil {
					return err
				}
			}
			played, err := show(program, screeningOf(project, &run.Take))
			if played != nil && log != "" {
				err = errors.Join(err, safefile.Write(log, 0o666, played.WriteInputs))
			}
			return err
		}),
	}
	cmd.CompletionOptions.DisableDefaultCmd = true
	cmd.Flags().BoolVar(&headless, "headless", false, "play with no window, as fast as possible")
	cmd.Flags().StringVar(&log, "save-inputs", "", "on closing, write what the user did to a `FILE`, for --inputs")
	run.AddFlags(cmd)
	return console.Execute(cmd, args, stdout, stderr), true
}
