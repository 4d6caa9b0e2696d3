// Package console holds what the studio and the player share as commands: exit statuses, how errors are printed,
// and flags that check their own values.
package console

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"troupe/runtime/diag"
)

// The exit statuses.
const (
	Success   = 0
	Fault     = 1 // in the input, or a failed check
	WrongCall = 2
)

// fault marks an error that a command met in its work. Every other error is in how it was called.
type fault struct{ error }

type misuse struct{ error }

// Misuse makes an error, for Do, in how a command was called.
func Misuse(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

// ErrReported fails a command that has said why already.
var ErrReported = errors.New("failed")

// Do makes a command's RunE from its work.
func Do(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := work(cmd, args)
		if _, wrong := errors.AsType[misuse](err); err == nil || wrong {
			return err
		}
		return fault{err}
	}
}

// On Windows, cobra would otherwise refuse to start from a double click.
func init() { cobra.MousetrapHelpText = "" }

// Execute runs a command, prints any error, and returns the exit status.
func Execute(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	root.SilenceErrors, root.SilenceUsage = true, true
	addVersion(root)
	root.SetArgs(append([]string{}, args...)) // for nil, cobra reads os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	if err == nil {
		return Success
	}
	if failure, ok := errors.AsType[fault](err); ok {
		if !errors.Is(failure.error, ErrReported) {
			Report(stderr, diag.From(failure.error, ""))
		}
		return Fault
	}
	fmt.Fprintf(stderr, "error: %v\nusage: %s\nSee '%s --help'.\n", err, cmd.UseLine(), cmd.CommandPath())
	return WrongCall
}

// addVersion does without cobra's own flag, whose wording takes a template. With templates in a program, the linker
// must keep every method of every type, which is megabytes of each export.
func addVersion(root *cobra.Command) {
	asked, run := root.Flags().BoolP("version", "v", false, "version for "+root.DisplayName()), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*asked {
			return run(cmd, args)
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), "Troupe", Version())
		return err
	}
}

// Report prints problems, one a line.
func Report(w io.Writer, problems diag.List) {
	for _, d := range problems {
		fmt.Fprintln(w, d.Error())
	}
}

const release = "0.1.0"

// commit is set by the linker for the packages, so that theirs does not depend on how Go is set up.
var commit string

// Version is the release, with the commit that it was built from if that is known.
func Version() string {
	if commit != "" {
		return fmt.Sprintf("%s (%.7s)", release, commit)
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.7s)", release, setting.Value)
			}
		}
	}
	return release
}

// number is a flag with a range.
type number struct {
	value *float64
	most  float64
	unit  string
}

// NumberFlag adds a flag that takes a number from 0 to most. Its default is what value holds.
func NumberFlag(cmd *cobra.Command, value *float64, name string, most float64, unit, usage string) {
	cmd.Flags().Var(number{value, most, unit}, name, usage)
}

func (n number) String() string { return strconv.FormatFloat(*n.value, 'f', -1, 64) }
func (n number) Type() string   { return n.unit }

func (n number) Set(typed string) error {
	value, err := strconv.ParseFloat(typed, 64)
	switch {
	case err != nil && strings.Contains(typed, ","):
		return errors.New("write it with a decimal point, not a comma")
	case err != nil || !(value >= 0 && value <= n.most):
		return fmt.Errorf("it should be a number from 0 to %.0f", n.most)
	}
	*n.value = value
	return nil
}
