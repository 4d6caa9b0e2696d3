package core

import (
	"slices"

	"troupe/projects/assets"
	"troupe/projects/document"
	"troupe/projects/gallery/cast"
)

// OfAsset is OfFile, but that a file of clips/ or of motion is selected as its clip on a character that can play it.
func (c *Core) OfAsset(path string) Selection {
	kind, name, _ := document.Identify(path)
	models := []string{c.Subject(), cast.Presets()[0]}
	var stands func(*assets.Clip) bool
	if kind == document.ClipFile {
		file, _ := c.Snapshot().Clip(name)
		if file == nil {
			return OfFile(path)
		}
		models = slices.Insert(models, 0, file.On)
		stands = func(clip *assets.Clip) bool { return clip.File == name }
	} else if motion := c.motion(kind, name); motion != nil {
		stands = func(clip *assets.Clip) bool {
			first := motion.Model.Clips[0].Name
			return clip.Source != assets.Own && clip.Source != assets.Gallery && slices.Contains([]string{name, name + "/" + name, first, name + "/" + first}, clip.From)
		}
	} else {
		return OfFile(path)
	}
	for _, model := range models {
		if a, _ := c.Asset(model); a != nil {
			if i := slices.IndexFunc(a.Clips, stands); i >= 0 {
				return Selection{Kind: Clip, Model: model, Clip: a.Clips[i].Name}
			}
		}
	}
	return OfFile(path)
}

// motion returns a file that holds only clips, or nil if it is any other.
func (c *Core) motion(kind document.Kind, name string) *assets.Asset {
	if kind != document.ModelFile {
		return nil
	}
	if a, _ := c.Asset(name); a != nil && a.OnlyClips() && len(a.Model.Clips) > 0 {
		return a
	}
	return nil
}

// IsMotion reports whether a model's file has clips and nothing to see.
func (c *Core) IsMotion(model string) bool { return c.motion(document.ModelFile, model) != nil }
