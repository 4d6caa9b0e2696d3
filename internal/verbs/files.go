package verbs

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/internal/shipping"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/export"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

// read reads a project, and says what was left out of it.
func read(cmd *cobra.Command, where string) (*store.Source, error) {
	source, err := store.Read(where)
	if err != nil {
		return nil, err
	}
	console.Report(cmd.ErrOrStderr(), source.Warnings)
	lent, _ := cmd.Flags().GetStringSlice(libraryFlag) // none, for a command without the flag
	return source, source.Lend(lent)
}

const libraryFlag = "library"

// withLibrary adds the flag that read looks for.
func withLibrary(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringSlice(libraryFlag, nil, "give a lone script's actor `std/NAME` from the standard library; may be repeated")
	return cmd
}

func newCommand() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:     "new OUT.troupe",
		Short:   "Make a project",
		Long:    "Makes a project, empty or from an example. A name that does not end in .troupe makes a folder. It never overwrites.",
		Example: "  studio new yard.troupe\n  studio new yard.troupe --from example:guard",
		Args:    operands("OUT.troupe"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			out := args[0]
			if strings.HasPrefix(out, store.ExamplePrefix) {
				return console.Misuse("an example goes after --from, and OUT is the project to make")
			}
			project := document.Empty(strings.TrimSuffix(filepath.Base(out), filepath.Ext(out)))
			if from != "" {
				source, err := read(cmd, from)
				if err != nil {
					return err
				}
				project = source.Snapshot
			}
			if store.HasEnding(out) {
				return store.Pack(project, out)
			}
			return store.Unpack(project, out)
		}),
	}
	cmd.Flags().StringVar(&from, "from", "", "start from a copy of `example:NAME`, or of any project")
	return cmd
}

const allowOutside = "allow-outside"

func addAllowOutside(cmd *cobra.Command, allowed *bool) {
	cmd.Flags().BoolVar(allowed, allowOutside, false, "let a model read files outside its own folder, such as ../textures/")
}

// withRemedy names the flag that would mend an error about files outside a model's folder.
func withRemedy(err error) error {
	if errors.Is(err, assets.ErrOutside) {
		return diag.From(err, "")[0].Suggest("if you trust the model, add --" + allowOutside)
	}
	return err
}

func importCommand() *cobra.Command {
	var outside bool
	cmd := &cobra.Command{
		Use:   "import PROJECT FILE...",
		Short: "Add models, motions, pictures and scripts to a project",
		Long: `Adds models and motions (glTF, VRM, BVH, OBJ and VRML97; with assimp installed, FBX and Collada), the files that they
name, pictures and scripts (.act, .tdl, .jam, .rules, .pddl): all of them, or none.
A file with the name of one that the project has replaces it, and a model keeps its settings.`,
		Example: "  studio import yard.troupe Knight.glb rounds.act",
		Args:    operands("PROJECT", "FILE..."),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			project, err := store.Open(args[0])
			if err != nil {
				return err
			}
			defer project.Close()
			if project.Path() == "" {
				return diag.Errorf(diag.Place{File: args[0]}, "nothing can be added to an example or a lone script").
					Suggest("make a project of it first: studio new OUT.troupe --from " + args[0])
			}
			batch, err := assets.Gather(args[1:], outside)
			if err != nil {
				return withRemedy(err)
			}
			before := project.Doc.Snapshot()
			if err := project.Doc.Edit("Import", batch.AddTo); err != nil {
				return err
			}
			if err := project.Save(project.Doc.Snapshot()); err != nil {
				return err
			}
			console.Report(cmd.ErrOrStderr(), batch.Warnings)
			for _, item := range batch.Items {
				done := "added"
				if before.Path(item.Kind, item.Name) != "" {
					done = "replaced"
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s the %s %s\n", done, item.Kind, item.Name)
			}
			return nil
		}),
	}
	addAllowOutside(cmd, &outside)
	return cmd
}

// copyTo makes the work of a command that reads a project and writes it in some form.
func copyTo(write func(*document.Snapshot, string) error) func(*cobra.Command, []string) error {
	return console.Do(func(cmd *cobra.Command, args []string) error {
		source, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		return write(source.Snapshot, args[1])
	})
}

func packCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "pack FOLDER OUT.troupe",
		Short:   "Make a .troupe file from a project folder",
		Long:    "Makes a .troupe file that holds every file of a project folder, except hidden ones such as .git. It never overwrites.",
		Example: "  studio pack yard yard.troupe",
		Args:    operands("FOLDER", "OUT.troupe"),
		RunE:    copyTo(store.Pack),
	}
}

func unpackCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "unpack PROJECT FOLDER",
		Short:   "Write a project out as a folder, for text editors and version control",
		Long:    "Writes a project's files into a folder, which must be new or hold nothing but hidden files such as .git.",
		Example: "  studio unpack yard.troupe yard\n  studio unpack example:guard guard",
		Args:    operands("PROJECT", "FOLDER"),
		RunE:    copyTo(store.Unpack),
	}
}

func exportCommand() *cobra.Command {
	var out, system string
	cmd := &cobra.Command{
		Use:   "export PROJECT -o OUT",
		Short: "Make one executable that plays a project",
		Long: `Makes one executable that plays a project. It opens a window; with --headless it takes the flags of run.
It is made from the players that come with the studio, or else from the studio itself. It holds only the files in use,
and its lines as speech. Its title, credits and options are in troupe.yaml. A project with errors is refused.`,
		Example: "  studio export yard.troupe -o yard\n  studio export yard.troupe -o yard.exe --os windows",
		Args:    operands("PROJECT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if out == "" {
				return console.Misuse("-o OUT is missing")
			}
			if !slices.Contains(export.Systems(), system) {
				return console.Misuse("--os should be %s, not %q", strings.Join(export.Systems(), " or "), system)
			}
			source, err := read(cmd, args[0])
			if err != nil {
				return err
			}
			if err := player.CheckOutput(source, out); err != nil {
				return err
			}
			receipt, err := shipping.Export(cmd.Context(), source.Snapshot, out, system, func(string, float64) {})
			if problems, ok := errors.AsType[diag.List](err); ok {
				return source.Locate(problems)
			} else if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "exported %s: %s\n", receipt.Program, receipt.Summary())
			}
			return err
		}),
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `FILE` to write")
	cmd.Flags().StringVar(&system, "os", runtime.GOOS, "the `SYSTEM` that it is for: "+strings.Join(export.Systems(), " or "))
	return cmd
}
