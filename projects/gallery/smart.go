package gallery

import (
	"embed"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

//go:embed smart
var smart embed.FS

// Settings returns a prop's spots, moving parts and interactions, in the form of a file in a project's models/.
// It is nil for a prop that has none.
func Settings(prop string) []byte {
	data, _ := smart.ReadFile("smart/" + prop + ".yaml") // the only error is that there is none
	return data
}

// Everyday returns the script of the steps that every character can plan with.
func Everyday() *scene.Script {
	const file = "everyday.act"
	source, _ := smart.ReadFile("smart/" + file) // it is compiled in
	return &scene.Script{Name: scene.GalleryFolder + "everyday", Text: scene.Text{Source: string(source), Place: diag.Place{File: scene.GalleryFolder + file, Line: 1, Column: 1}}}
}
