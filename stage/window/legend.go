package window

import (
	"slices"
	"strings"

	"troupe/runtime/scene"
	"troupe/stage/control"
	"troupe/stage/screen"
)

// legend lists the controls, without the keys that the scene has taken for something else.
func (p *player) legend() (uses []screen.Use) {
	sc := p.playback.Sim.Scene()
	add := func(key, does string) { uses = append(uses, screen.Use{Key: key, Does: does}) }
	free := func(key, does string) {
		if !slices.ContainsFunc(sc.Controls, func(c scene.Control) bool { return c.Key == key }) {
			add(capital(key), does)
		}
	}
	if sc.Avatar != "" {
		add("W A S D, arrows", "Walk; with Shift, run")
		add("Click", "Go there, or use that")
		free(control.UseKey, "Use what is nearest")
	}
	const mostOwn = 6 // any with a label is on the screen as well
	for _, c := range sc.Controls {
		if c.Key != "" && c.Label != "" && len(uses) < 3+mostOwn {
			add(capital(c.Key), c.Label)
		}
	}
	add("Drag, wheel", "Look round, zoom")
	free(control.CameraKey, "Another camera")
	add("Esc", "This menu")
	free("p", "Pause")
	free("r", "Restart")
	add("F11", "Full screen")
	if p.Minds {
		add("Tab", "Show what each is doing")
	}
	if p.SaveReplay != nil {
		add("F9", "Save a replay for the author")
	}
	if p.padded {
		add("Gamepad", map[bool]string{true: "Stick walks, A uses, Start pauses", false: "Right stick looks, Start pauses"}[sc.Avatar != ""])
	}
	return uses
}

func capital(key string) string { return strings.ToUpper(key[:1]) + key[1:] }
