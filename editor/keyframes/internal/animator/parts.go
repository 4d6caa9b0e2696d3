package animator

import (
	"errors"
	"slices"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/rig"
)

// moving lists the body parts in which a clip has keys that differ.
func (a *Animator) moving(c *keys.Clip) (parts []string) {
	for _, part := range a.Model.Rig.Parts {
		if slices.ContainsFunc(c.Tracks, func(t keys.Track) bool {
			return t.Channel < keys.Morph && slices.Contains(part.Joints, a.Model.Skeleton.Find(t.Target)) &&
				slices.ContainsFunc(t.Keys, func(k keys.Key) bool { return k.Value != t.Keys[0].Value })
		}) {
			parts = append(parts, part.Name)
		}
	}
	return parts
}

// claim makes a clip that lies over no other claim the body parts that it moves, until the user chooses others.
func (a *Animator) claim(edited *keys.Clip) {
	sorted := func(parts []string) []string { return slices.Sorted(slices.Values(parts)) }
	if a.File.From == "" && slices.Equal(edited.Parts, a.opened.Parts) && slices.Equal(sorted(edited.Parts), sorted(a.moving(a.opened))) && edited != a.opened {
		edited.Parts = a.moving(edited)
	}
}

// Claims reports whether the clip takes a body part from a walk.
func (a *Animator) Claims(part string) bool {
	return slices.Contains(a.Clip.Parts, part) || len(a.Clip.Parts) == 0 && part != rig.Legs
}

// Claim takes a body part from a walk, or leaves it.
func (a *Animator) Claim(name string, on bool) error {
	var parts []string
	for _, part := range a.Model.Rig.Parts {
		if part.Name == name && on || part.Name != name && a.Claims(part.Name) {
			parts = append(parts, part.Name)
		}
	}
	if parts == nil {
		return errors.New("a clip must claim something; tick another part first")
	}
	return a.EditFile("Change body parts of "+a.Name(), func(c *document.Clip) { c.Parts = parts })
}
