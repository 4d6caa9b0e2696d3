package window

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/camera"
	"troupe/stage/render"
)

// mindTags say, at the feet of the characters nearest to what is being looked at, which mode each is in and what it is doing.
func mindTags(run *sim.Sim, frame *scene.Frame, view camera.Camera) (tags []render.Label) {
	const most = 12
	sc := run.Scene()
	var cast []int
	for i := range min(len(sc.Entities), len(frame.Figures)) {
		if sc.Entities[i].Kind == scene.Character && !frame.Figures[i].Unseen {
			cast = append(cast, i)
		}
	}
	apart := func(i int) float64 { return frame.Figures[i].Position.Sub(view.Target).LenSqr() }
	slices.SortStableFunc(cast, func(a, b int) int { return cmp.Compare(apart(a), apart(b)) })
	for _, i := range cast[:min(len(cast), most)] {
		text := sc.Entities[i].Name
		var modes []string
		for _, mode := range run.Modes(i) {
			if !mode.Interrupted {
				modes = append(modes, mode.Name)
			}
		}
		if len(modes) > 0 {
			text += ": " + strings.Join(modes, " › ")
		}
		text = strings.ReplaceAll(text+"\n"+doing(run.Actions(i), &frame.Figures[i]), "_", " ")
		tags = append(tags, render.Label{Text: text, At: frame.Figures[i].Position, Offset: [2]float64{0, 46}, Size: 12, Colour: paper, Plate: color.NRGBA{R: 0x1c, G: 0x1f, B: 0x26, A: 0xd0}})
	}
	return tags
}

// doing names the newest action that is under way, and what it is about.
func doing(actions []sim.ActionStatus, figure *scene.Figure) string {
	for _, a := range actions {
		if a.Covered || a.Suspended {
			continue
		}
		for _, motor := range a.Motors {
			if motor.Target != "" {
				return a.Name + " " + motor.Target
			}
		}
		return a.Name
	}
	if figure.Saying != "" {
		return "speaking"
	}
	return "waiting"
}
