package gallery

import "embed"

// SettingsFolder begins the paths of the files that make the gallery's props work, in places and messages.
const SettingsFolder = "gallery/"

//go:embed smart/*.yaml
var settings embed.FS

// Settings returns a prop's spots, moving parts and interactions, in the form of a file in a project's models/.
// It is nil for a prop that has none.
func Settings(prop string) []byte {
	data, _ := settings.ReadFile("smart/" + prop + ".yaml") // the only error is that there is none
	return data
}
