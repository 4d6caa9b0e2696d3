package program

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// parseControls returns the line of each of a mind's controls.
func (c *compiler) parseControls(source *scene.Mind) []syntax.Block {
	lines := make([]syntax.Block, len(source.Controls))
	for i, text := range source.Controls {
		var problems diag.List
		lines[i], problems = syntax.ParseLine(text.Source, text.Place)
		c.problems.Add(problems...)
	}
	return lines
}

// checkCamera reports a cut to a camera that the scene does not have.
func (c *compiler) checkCamera(s *scene.Scene, m script.Mention) {
	if names := s.Cameras(); !slices.Contains(names, m.Name) && !c.entities[m.Name+script.Numbered] && (s.Find(m.Name) >= 0 || !c.entities[m.Name]) &&
		!strings.HasPrefix(m.Place.File, scene.LibraryFolder) {
		c.problems.Add(diag.Errorf(m.Place, "the scene has no camera named %s", m.Name).
			Suggest(diag.DidYouMean(m.Name, names, "name an entity that has prop: camera, or one of "+strings.Join(scene.CameraWords, ", "))))
	}
}
