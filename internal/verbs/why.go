package verbs

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/store"
	"troupe/runtime/sim"
	"troupe/runtime/why"
)

func whyCommand() *cobra.Command {
	var take player.Take
	var who, not string
	var at float64
	cmd := &cobra.Command{
		Use:   "why PROJECT --who NAME --at SECONDS [--not NAME]",
		Short: "Explain what a character is doing, or is not",
		Long: `Plays a scene up to a moment, and explains what a character is doing then.
With --not it explains why it is not in a mode, taking an edge (FROM>TO), following a plan, firing a rule or pursuing a goal.`,
		Example: "  studio why example:guard --who guard --at 12\n  studio why example:guard --who guard --at 5 --not chase",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if who == "" || !cmd.Flags().Changed("at") {
				return console.Misuse("--who and --at are both needed")
			}
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			s, past, err := playUpTo(&take, source, at, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			var answer why.Explanation
			if not == "" {
				answer, err = why.Doing(cmd.Context(), s, past, who)
			} else {
				answer, err = why.NotDoing(cmd.Context(), s, past, who, why.Subject{Name: not})
			}
			if err != nil {
				return err
			}
			return printExplanation(cmd.OutOrStdout(), source, answer)
		}),
	}
	take.AddFlags(cmd)
	cmd.Flags().StringVar(&who, "who", "", "the `NAME` of the character")
	cmd.Flags().StringVar(&not, "not", "", "the `NAME` of a mode, edge, plan, rule or goal")
	console.NumberFlag(cmd, &at, "at", player.MaxSeconds, "SECONDS", "the moment to explain")
	return cmd
}

// playUpTo plays at least one tick, and keeps snapshots that lie closer together towards the end.
func playUpTo(take *player.Take, source *store.Source, seconds float64, stderr io.Writer) (*sim.Sim, why.Past, error) {
	program, err := take.Compile(source, stderr)
	if err != nil {
		return nil, nil, err
	}
	s, last := sim.New(program, take.Seed), max(player.Ticks(seconds), 1)
	s.Terse = true
	var ticks []int
	var snapshots []*sim.Snapshot
	for next := 0; s.Tick() < last; s.Step() {
		if s.Tick() == next {
			ticks, snapshots = append(ticks, next), append(snapshots, s.Snapshot())
			next += max((last-next)/3, 5*sim.TicksPerSecond)
		}
		if err := take.Recording.Feed(s); err != nil {
			return nil, nil, err
		}
	}
	return s, func(tick int) *sim.Snapshot {
		i := len(ticks) - 1
		for i > 0 && ticks[i] > tick {
			i--
		}
		return snapshots[i]
	}, nil
}

// printExplanation ends each sentence with the first line that it leads to.
func printExplanation(w io.Writer, source *store.Source, answer why.Explanation) error {
	var out strings.Builder
	for _, line := range answer {
		out.WriteString(strings.Repeat("  ", line.Depth) + line.String())
		for _, part := range line.Parts {
			if part.Link == why.ToLine {
				place := source.Place(part.Place)
				fmt.Fprintf(&out, "  [%s:%d]", place.File, place.Line)
				break
			}
		}
		out.WriteByte('\n')
	}
	_, err := io.WriteString(w, out.String())
	return err
}
