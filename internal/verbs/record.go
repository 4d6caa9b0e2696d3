package verbs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/stage/film"
)

// Filming is the work on a take that is built on the renderer.
type Filming struct {
	Open func(draft bool) (draw film.Draw, shut func(), err error)
	Bake func(context.Context, *film.Take) (data []byte, warnings []string, err error) // needs no display
}

// filmFlags are those that record and bake share.
type filmFlags struct {
	player.Take
	film  film.Take
	size  size
	out   string
	quiet bool
}

func (f *filmFlags) add(cmd *cobra.Command, rates string) {
	f.film.Seconds = 10
	console.NumberFlag(cmd, &f.film.Seconds, "seconds", film.Longest, "N", "how long it lasts, unless the play finishes first")
	console.NumberFlag(cmd, &f.film.From, "from", film.Longest, "SECONDS", "the moment of the play at which it starts")
	cmd.Flags().StringVarP(&f.out, "output", "o", "", "the `FILE` to write")
	cmd.Flags().IntVar(&f.film.Rate, "fps", 0, "`N` frames a second (default "+rates+")")
	cmd.Flags().StringVar(&f.film.Camera, "camera", "", "the `NAME` of a camera to keep to, in place of the play's own")
	cmd.Flags().StringVar(&f.film.Subject, "subject", "", "the `NAME` of whom that camera goes with or frames")
	cmd.Flags().BoolVarP(&f.quiet, "quiet", "q", false, "show no progress")
	f.AddFlags(cmd)
}

// prepare completes the take, for a file of one of some formats.
func (f *filmFlags) prepare(cmd *cobra.Command, project string, formats ...film.Format) error {
	format, t := film.FormatOf(f.out), &f.film
	if !slices.Contains(formats, format) {
		return console.Misuse("-o should name a file that ends in %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(formats), "[]"), " ", " or "))
	}
	width, height, rate := format.Usual()
	if t.Width, t.Height = width, height; cmd.Flags().Changed("size") {
		t.Width, t.Height = f.size.width, f.size.height
	}
	if !cmd.Flags().Changed("fps") {
		t.Rate = rate
	}
	source, err := read(cmd, project)
	if err != nil {
		return err
	}
	if err := player.CheckOutput(source, f.out); err != nil {
		return err
	}
	if t.Program, err = f.Compile(source, cmd.ErrOrStderr()); err != nil {
		return err
	}
	t.Seed, t.Feed = f.Seed, f.Recording.Feed
	if err := format.Check(t); err != nil {
		return console.Misuse("%v", err)
	}
	return format.Ready()
}

// follow does the work with its progress shown. An interrupt ends it in good order, so that nothing is left behind.
func (f *filmFlags) follow(cmd *cobra.Command, doing string, work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if !f.quiet {
		m := newMeter(cmd.ErrOrStderr(), doing)
		defer m.end()
		f.film.Progress = m.show
	}
	err := work(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("it was interrupted, and nothing has been written")
	}
	return err
}

func recordCommand(display Display) *cobra.Command {
	f := filmFlags{size: size{1280, 720}}
	var draft bool
	cmd := &cobra.Command{
		Use:   "record PROJECT --seconds N -o OUT.mp4",
		Short: "Make a video of a play",
		Long: `Draws a play frame by frame, whatever the machine's speed, into an .mp4 with sound or a silent .gif.
An MP4 needs ffmpeg. Both need a display with OpenGL 3.3; xvfb-run gives one.`,
		Example: "  studio record example:farm --seconds 30 -o farm.mp4\n  studio record yard.troupe --from 12 --seconds 5 --camera auto -o yard.gif",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if err := f.prepare(cmd, args[0], film.MP4, film.GIF); err != nil {
				return err
			}
			draw, shut, err := display.Filming.Open(draft)
			if err != nil {
				return err
			}
			defer shut()
			var frames int
			err = f.follow(cmd, "recording", func(ctx context.Context) error {
				return safefile.Replace(f.out, func(temp string) (err error) {
					frames, err = film.Record(ctx, &f.film, draw, film.FormatOf(f.out), temp)
					return err
				})
			})
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "wrote %s: %s, %.1f s\n", f.out, diag.Counted(frames, "frame"), float64(frames)/float64(f.film.Rate))
			}
			return err
		}),
	}
	f.add(cmd, "30, or 20 for a GIF")
	cmd.Flags().Var(&f.size, "size", "the picture's size in pixels; for a GIF, 640x360 unless given")
	cmd.Flags().BoolVar(&draft, "draft", false, "draw a rougher picture, sooner")
	return cmd
}

func bakeCommand(display Display) *cobra.Command {
	var f filmFlags
	cmd := &cobra.Command{
		Use:     "bake PROJECT --seconds N -o OUT.glb",
		Short:   "Save a play as one animation, for Blender and other programs",
		Long:    "Plays a scene and saves the set, the cast, the lights and the camera, with all their motion, as one GLB file. It needs no display.",
		Example: "  studio bake example:farm --seconds 30 -o farm.glb\n  studio bake yard.troupe --inputs mine.jsonl --seconds 60 -o yard.glb",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if err := f.prepare(cmd, args[0], film.GLB); err != nil {
				return err
			}
			var warnings []string
			err := f.follow(cmd, "baking", func(ctx context.Context) error {
				return safefile.Write(f.out, 0o666, func(w io.Writer) (err error) {
					var data []byte
					if data, warnings, err = display.Filming.Bake(ctx, &f.film); err == nil {
						_, err = w.Write(data)
					}
					return err
				})
			})
			for _, warning := range warnings {
				fmt.Fprintln(cmd.ErrOrStderr(), diag.Warningf(diag.Place{File: f.out}, "%s", warning).Error())
			}
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "wrote", f.out)
			}
			return err
		}),
	}
	f.add(cmd, "30")
	return cmd
}
