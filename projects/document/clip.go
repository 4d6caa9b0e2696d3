package document

import "troupe/runtime/diag"

// Clip is a file in clips/: an animation made from nothing, or the user's changes lying over another.
type Clip struct {
	Origin Origin
	Name   string `yaml:"name"` // that it answers to, if that is not its file's
	On     string `yaml:"on"`   // the model whose joints it names
	From   string `yaml:"from"` // the clip under it: never another in clips/
}

// Clip returns a clip, as Scene does.
func (s *Snapshot) Clip(name string) (*Clip, diag.List) { return view[Clip](s, ClipFile, name) }

// EditClip changes a clip.
func (c *Change) EditClip(name string, change func(*Clip)) error {
	return update(c, ClipFile, name, always(change))
}
