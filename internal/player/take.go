package player

import (
	"errors"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/compile"
	"troupe/projects/store"
	"troupe/runtime/sim"
)

// Take is the choice of what to play.
type Take struct {
	Scene  string
	Seed   uint64
	Inputs string // a file of them to play back, or ""
	// Recording is what Compile has read from that.
	Recording *sim.Recording

	given func(flag string) bool
}

type seedFlag struct{ value *uint64 }

func (s seedFlag) String() string { return strconv.FormatUint(*s.value, 10) }

func (s seedFlag) Type() string { return "N" }

func (s seedFlag) Set(typed string) (err error) {
	if *s.value, err = strconv.ParseUint(typed, 10, 64); err != nil {
		return errors.New("it should be a whole number, 0 or more")
	}
	return nil
}

// AddFlags adds --scene, --seed and --inputs.
func (t *Take) AddFlags(cmd *cobra.Command) {
	t.Seed, t.given = 1, cmd.Flags().Changed
	cmd.Flags().StringVar(&t.Scene, "scene", "", "the `NAME` of the scene to play, if not the project's start")
	cmd.Flags().Var(seedFlag{&t.Seed}, "seed", "the same seed gives the same run")
	cmd.Flags().StringVar(&t.Inputs, "inputs", "", "play back the user's inputs from a `FILE` of JSON Lines")
}

// Compile reads the inputs, compiles the scene, and prints its problems.
func (t *Take) Compile(source *store.Source, stderr io.Writer) (*sim.Program, error) {
	if err := t.readInputs(); err != nil {
		return nil, err
	}
	_, program, problems := compile.New().Program(source.Snapshot, t.Scene)
	if console.Report(stderr, source.Locate(problems)); program == nil {
		return nil, console.ErrReported
	}
	return program, nil
}
