package verbs

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/spf13/cobra"

	"troupe/internal/console"
	"troupe/internal/player"
	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// printedPose is the output of `studio pose`.
type printedPose struct {
	Joints map[string]mgl32.Vec3 `json:"joints"`
	Bounds struct {
		Min mgl32.Vec3 `json:"min"`
		Max mgl32.Vec3 `json:"max"`
	} `json:"bounds"`
}

func poseCommand() *cobra.Command {
	var clip string
	var at float64
	var outside bool
	cmd := &cobra.Command{
		Use:   "pose FILE",
		Short: "Print where a model's joints are, as JSON",
		Long: `Prints where the joints of a model or motion are, and the box that holds it, in the file's own units and axes.
With no --clip it is at rest. A time past the clip's end gives its last pose.`,
		Example: "  studio pose Fox.glb\n  studio pose Fox.glb --clip 1 --time 0.25",
		Args:    operands("FILE"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("time") && clip == "" {
				return console.Misuse("--time needs --clip")
			}
			loose, err := assets.ReadModel(args[0], outside)
			if err != nil {
				return withRemedy(err)
			}
			console.Report(cmd.ErrOrStderr(), loose.Warnings)
			m := loose.Model
			pose := anim.NewPose(&m.Skeleton)
			if clip != "" {
				chosen, err := findClip(m, clip, args[0])
				if err != nil {
					return err
				}
				pose.Sample(chosen, float32(at))
			}
			printed := printedPose{Joints: m.JointPositions(pose)}
			box := m.Bounds(pose, nil)
			if len(m.Parts) == 0 {
				for _, joint := range printed.Joints {
					box = box.Add(joint)
				}
			}
			if !box.Empty() {
				printed.Bounds.Min, printed.Bounds.Max = box.Min, box.Max
			}
			line, err := json.Marshal(printed)
			if err != nil {
				return diag.Errorf(diag.Place{File: args[0]}, "the model's transforms give numbers too large to print").Suggest("check its scales")
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n", line)
			return err
		}),
	}
	cmd.Flags().StringVar(&clip, "clip", "", "the clip's `INDEX`, counted from 0, or its name")
	console.NumberFlag(cmd, &at, "time", player.MaxSeconds, "SECONDS", "the moment in the clip")
	addAllowOutside(cmd, &outside)
	return cmd
}

func findClip(m *model.Model, typed, file string) (*anim.Clip, error) {
	index, err := strconv.Atoi(typed)
	if err != nil {
		index = m.FindClip(typed)
	}
	if index >= 0 && index < len(m.Clips) {
		return &m.Clips[index], nil
	}
	names, listed := make([]string, len(m.Clips)), make([]string, len(m.Clips))
	for i, clip := range m.Clips {
		names[i], listed[i] = clip.Name, fmt.Sprintf("%d (%s)", i, clip.Name)
	}
	remedy := "it has none, so leave out --clip"
	if len(names) > 0 {
		remedy = diag.DidYouMean(typed, names, "choose from "+document.Listed(listed))
	}
	return nil, diag.Errorf(diag.Place{File: file}, "the model has no clip %s", typed).Suggest(remedy)
}
