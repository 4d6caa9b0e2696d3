package verbs

import (
	"fmt"
	"image/png"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/compile"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/director"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check PROJECT",
		Short:   "Print every problem in a project or script",
		Long:    "Prints every problem in a project, in its unused files too, or in one script. It fails if any is an error.",
		Example: "  studio check yard.troupe\n  studio check rounds.act",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			problems := source.Locate(compile.New().Check(source.Snapshot))
			console.Report(cmd.ErrOrStderr(), problems)
			count := map[diag.Severity]int{diag.Warning: len(source.Warnings)}
			for _, d := range problems {
				count[d.Severity]++
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s, %s\n", diag.Counted(count[diag.Error], "error"), diag.Counted(count[diag.Warning], "warning"))
			if problems.HasErrors() {
				return console.ErrReported
			}
			return nil
		}),
	}
}

func runCommand() *cobra.Command {
	var run player.Run
	cmd := &cobra.Command{
		Use:   "run PROJECT",
		Short: "Play with no window, and print what happens",
		Long: `Plays a scene with no window, as fast as it can, and prints what happens.
A lone script is played by a human named actor, with the goal main() if it has that task.`,
		Example: "  studio run example:guard --seconds 30\n  studio run yard.troupe --seed 7 --trace run.jsonl --sample 10",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			return run.Play(source, cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
	run.AddFlags(cmd)
	return cmd
}

// size is a flag of the form 1280x720.
type size struct{ width, height int }

func (s *size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }
func (s *size) Type() string   { return "WxH" }

func (s *size) Set(typed string) error {
	const least, most = 16, 8192 // pixels
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(typed), "x")
	s.width, _ = strconv.Atoi(width)
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < least || max(s.width, s.height) > most {
		return fmt.Errorf("it should be like 1280x720, with each side from %d to %d pixels", least, most)
	}
	return nil
}

func shotCommand(display Display) *cobra.Command {
	var take player.Take
	var at float64
	var out string
	pixels := size{1280, 720}
	cmd := &cobra.Command{
		Use:     "shot PROJECT --at SECONDS -o OUT.png",
		Short:   "Save a picture of one moment",
		Long:    "Plays a scene up to a moment, and saves a picture of it. It needs a display with OpenGL 3.3; xvfb-run gives one.",
		Example: "  studio shot example:guard --at 5 -o guard.png\n  xvfb-run -a studio shot yard.troupe --at 12 --size 1920x1080 -o yard.png",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if !strings.EqualFold(filepath.Ext(out), ".png") {
				return console.Misuse("-o should name a .png file")
			}
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			if err := player.CheckOutput(source, out); err != nil {
				return err
			}
			program, err := take.Compile(source, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			s, frame := sim.New(program, take.Seed), &scene.Frame{}
			var cameras director.Director
			aspect := float64(pixels.width) / float64(pixels.height)
			for left := player.Ticks(at); left > 0; left-- {
				if err := take.Recording.Feed(s); err != nil {
					return err
				}
				if s.Step(); left%3 == 0 && left <= player.Ticks(director.Memory) && (s.Cut().Camera != "" || s.Scene().StartCamera != "") {
					s.Frame(1, frame)
					cameras.View(s, frame, aspect)
				}
			}
			s.Frame(1, frame)
			picture, err := display.Shot(s.Scene(), frame, cameras.View(s, frame, aspect), pixels.width, pixels.height)
			if err != nil {
				return err
			}
			return safefile.Write(out, 0o666, func(w io.Writer) error { return png.Encode(w, picture) })
		}),
	}
	console.NumberFlag(cmd, &at, "at", player.MaxSeconds, "SECONDS", "the moment, in simulated time")
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `FILE` to write")
	cmd.Flags().Var(&pixels, "size", "the picture's size in pixels")
	take.AddFlags(cmd)
	return cmd
}
