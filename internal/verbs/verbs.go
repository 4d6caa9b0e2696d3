// Package verbs is the studio's command line. What needs a display is handed to it, so it links neither Fyne nor OpenGL.
package verbs

import (
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/projects/rehearsal"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// Display is the work that needs one. Each function is called on the goroutine that called Execute.
type Display struct {
	Edit       func(project string, play bool, workspace, replay string) error
	Workspaces []string
	Shot       func(sc *scene.Scene, frame *scene.Frame, view camera.Camera, width, height int) (*image.RGBA, error)
	Filming    Filming
}

// Execute runs the studio's command line, and returns its exit status.
func Execute(args []string, stdout, stderr io.Writer, display Display) int {
	root := editCommand(display)
	root.AddCommand(newCommand(), importCommand(), packCommand(), unpackCommand(), recoverCommand(),
		withLibrary(checkCommand()), fmtCommand(), withLibrary(runCommand()), withLibrary(whyCommand()), mindCommand(),
		rehearseCommand(), workerCommand(), shotCommand(display), recordCommand(display), bakeCommand(display), poseCommand(), convertCommand(), solveCommand(), exportCommand())
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, args []string) error {
			if topic, _, _ := root.Find(args); len(args) > 0 && topic == root {
				return noSuchVerb(root, args[0])
			}
			return nil
		}
	}
	return console.Execute(root, args, stdout, stderr)
}

func init() { cobra.EnableCommandSorting = false } // they are listed in the order in which they are needed

func editCommand(display Display) *cobra.Command {
	var play bool
	var workspace, replay string
	cmd := &cobra.Command{
		Use: "studio [PROJECT]",
		Long: `Troupe is a studio for 3D characters that act on their own. With no command, it opens the editor.

A PROJECT is a .troupe file, a project folder, or example:NAME.
The exit status is 0 for success, 1 for a fault in the input, and 2 for a wrong call.`,
		Example: "  studio example:guard --play\n  studio yard.troupe --workspace modes",
		Args:    projectOrNothing,
		RunE: console.Do(func(_ *cobra.Command, args []string) error {
			if workspace != "" && !slices.Contains(display.Workspaces, workspace) {
				return console.Misuse("this version has no workspace named %q; choose from %s", workspace, strings.Join(display.Workspaces, ", "))
			}
			if err := checkReplay(replay, len(args) > 0); err != nil {
				return err
			}
			return display.Edit(strings.Join(args, ""), play, workspace, replay)
		}),
	}
	cmd.CompletionOptions.HiddenDefaultCmd = true
	cmd.Flags().BoolVar(&play, "play", false, "start playing at once")
	cmd.Flags().StringVar(&replay, "replay", "", "open a replay `FILE` of the project, paused at its moment")
	cmd.Flags().StringVar(&workspace, "workspace", "", "the `NAME` of the workspace to show: "+strings.Join(display.Workspaces, " or "))
	return cmd
}

// projectOrNothing tells a mistyped command from a project.
func projectOrNothing(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, err := os.Stat(args[0])
	if err != nil && !strings.ContainsAny(args[0], `.:/\`) && (len(args) > 1 || diag.Nearest(args[0], verbNames(cmd)) != "") {
		return noSuchVerb(cmd, args[0])
	}
	return operands("PROJECT")(cmd, args)
}

func verbNames(root *cobra.Command) []string {
	var names []string
	for _, verb := range root.Commands() {
		if verb.IsAvailableCommand() {
			names = append(names, verb.Name())
		}
	}
	return names
}

func noSuchVerb(root *cobra.Command, typed string) error {
	names := verbNames(root)
	return fmt.Errorf("there is no command %q; %s", typed, diag.DidYouMean(typed, names, "choose from "+strings.Join(names, ", ")))
}

// operands checks a command's arguments against their names. A last name that ends in ... may be repeated.
func operands(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing", strings.TrimSuffix(names[len(args)], "..."))
		case len(args) > len(names) && !strings.HasSuffix(names[len(names)-1], "..."):
			return fmt.Errorf("%q is one argument too many; put a path that has spaces in quotes", args[len(names)])
		case slices.Contains(args, ""):
			return fmt.Errorf("an argument is empty")
		}
		return nil
	}
}

// checkReplay reads the file of --replay, if one was given, so that a bad one is refused before any window opens.
func checkReplay(file string, hasProject bool) error {
	if file == "" {
		return nil
	} else if !hasProject {
		return console.Misuse("--replay needs the project in which it was saved")
	}
	data, err := safefile.Read(file)
	if err == nil {
		_, err = rehearsal.ReadReplay(file, data)
	}
	return err
}
