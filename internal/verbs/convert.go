package verbs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"troupe/formats/gltf"
	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

func convertCommand() *cobra.Command {
	var name string
	var outside bool
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a model, a motion or a project's character as GLB, or a script as Troupe script",
		Long: `Writes any model or motion that can be imported as one GLB file, standing on Y and facing +Z.
With --model, IN is a project, and that character or prop is written with its clips.
A .tdl, .jam, .rules or .pddl script is written as an .act file, with its comments.`,
		Example: "  studio convert walk.bvh walk.glb\n  studio convert yard.troupe farmer.glb --model farmer\n  studio convert sweep.jam sweep.act",
		Args:    operands("IN", "OUT"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			in, out := args[0], args[1]
			if document.ScriptFile.Matches(in) && name == "" {
				return convertScript(cmd, in, out)
			}
			if !strings.EqualFold(filepath.Ext(out), ".glb") {
				return console.Misuse("OUT should name a .glb file")
			}
			var m *model.Model
			var err error
			switch {
			case name != "":
				m, err = projectModel(cmd, in, name, out)
			case isProject(in):
				return console.Misuse("a project needs --model NAME, to say which character or prop to write")
			default:
				m, err = looseModel(cmd, in, out, outside)
			}
			if err != nil {
				return err
			}
			data, err := gltf.Write(m)
			if err != nil {
				return diag.Errorf(diag.Place{File: in}, "%v", err)
			}
			return safefile.WriteBytes(out, 0o666, data)
		}),
	}
	cmd.Flags().StringVar(&name, "model", "", "the `NAME` of the project's model, or of one of the gallery's")
	addAllowOutside(cmd, &outside)
	return cmd
}

func isProject(where string) bool {
	info, err := os.Stat(where)
	return store.HasEnding(where) || strings.HasPrefix(where, store.ExamplePrefix) || err == nil && info.IsDir()
}

func looseModel(cmd *cobra.Command, in, out string, outside bool) (*model.Model, error) {
	loose, err := assets.ReadModel(in, outside)
	if err != nil {
		return nil, withRemedy(err)
	}
	if slices.ContainsFunc(loose.Read, func(file string) bool { return safefile.Same(file, out) }) {
		return nil, diag.Errorf(diag.Place{File: out}, "the output would take the place of its own input").Suggest("choose another name")
	}
	console.Report(cmd.ErrOrStderr(), loose.Warnings)
	return loose.Model, nil
}

func projectModel(cmd *cobra.Command, where, name, out string) (*model.Model, error) {
	source, err := read(cmd, where)
	if err != nil {
		return nil, err
	}
	if err := player.CheckOutput(source, out); err != nil {
		return nil, err
	}
	compiler := compile.New()
	asset, problems := compiler.Asset(source.Snapshot, name)
	if problems = source.Locate(problems); problems.HasErrors() {
		return nil, problems
	}
	// A clip that cannot be read may be this model's, which would then lack it.
	for _, problem := range source.Locate(compiler.ClipProblems(source.Snapshot)) {
		problem.Severity = diag.Warning
		problems.Add(problem)
	}
	console.Report(cmd.ErrOrStderr(), problems.Sorted())
	return asset.Exported(), nil
}
