package document

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
)

// Change is a step being made. Any number of its edits make one step, and each sees those before it through the
// embedded Snapshot. An edit to a file that does not parse is refused with the reason.
// The value given to an edit's function is a copy of its own, to be changed freely.
type Change struct{ *Snapshot }

func (s *Snapshot) change() *Change {
	return &Change{&Snapshot{files: maps.Clone(s.files), index: s.index}}
}

// Put adds or replaces a file, and takes over data.
func (c *Change) Put(file string, data []byte) error {
	if err := limit.Size(file, int64(len(data))); err != nil && len(data) > limit.Text { // it could be saved, but not read again
		return fmt.Errorf("a project cannot hold %s: %w", file, err)
	}
	old := c.files[file]
	if old == nil {
		if err := c.checkNewPath(file); err != nil {
			return err
		}
		defer c.reindex()
	}
	if old == nil || !bytes.Equal(old.data, data) {
		c.files[file] = newFile(data)
	}
	return nil
}

// PutText adds or replaces a text file, keeping its line ends. Text need not parse.
func (c *Change) PutText(file, source string) error {
	old, there := c.Bytes(file)
	if there && text.Decode(old) == source {
		return nil
	}
	return c.Put(file, text.Rewrite(old, source))
}

// Remove takes files out of the project.
func (c *Change) Remove(files ...string) {
	for _, file := range files {
		delete(c.files, file)
	}
	c.reindex()
}

// Create adds a file of a kind, under name or else the next free name like it, which it returns.
func (c *Change) Create(kind Kind, name, source string) (string, error) {
	if err := CheckFileName(name); err != nil {
		return "", err
	}
	name = c.UniqueName(kind, name)
	return name, c.Put(kind.Folder()+name+kinds[kind].endings[0], []byte(source))
}

func update[T any](c *Change, kind Kind, name string, change func(*T) error) error {
	file := c.Path(kind, name)
	if file == "" {
		return c.Unknown(kind, name, diag.Place{})
	}
	r := read[T](c.Snapshot, file)
	if r.parsed == nil {
		fault := r.problems[0]
		fault.Message = fmt.Sprintf("the %s cannot be changed until this is mended: %s", kind, fault.Message)
		return fault
	}
	changed, err := yamlfile.Update(r.parsed, change)
	if err == nil && changed != r.parsed {
		c.files[file] = newFile(changed.Bytes())
		c.files[file].reading.Store(newReading[T](changed, nil))
	}
	return err
}

func always[T any](change func(*T)) func(*T) error {
	return func(value *T) error {
		change(value)
		return nil
	}
}

// EditProject changes troupe.yaml.
func (c *Change) EditProject(change func(*Project)) error {
	return update(c, ProjectFile, projectName, always(change))
}

// EditScene changes a scene. To rename, re-parent or delete entities, use the edits that see to their uses.
func (c *Change) EditScene(name string, change func(*Scene)) error {
	return update(c, SceneFile, name, always(change))
}

// EditGraph changes a mode graph.
func (c *Change) EditGraph(name string, change func(*Graph)) error {
	return update(c, GraphFile, name, always(change))
}

// EditTemplate changes a template.
func (c *Change) EditTemplate(name string, change func(*Entity)) error {
	return update(c, TemplateFile, name, always(change))
}

// EditSettings changes a model's settings. Their file comes with the first of them and goes with the last.
func (c *Change) EditSettings(model string, change func(*ModelSettings)) error {
	if c.Path(SettingsFile, model) == "" {
		if err := c.Put(SettingsFile.Folder()+model+yamlEndings[0], nil); err != nil {
			return err
		}
	}
	err := update(c, SettingsFile, model, func(s *ModelSettings) error {
		if change(s); len(s.Hidden) == 0 {
			s.Hidden = nil
		}
		return nil
	})
	if file := c.Path(SettingsFile, model); slices.Contains([]string{"", "{}\n"}, c.Text(file)) {
		c.Remove(file)
	}
	return err
}

// CreateScript adds a script, and returns the name that it was given.
func (c *Change) CreateScript(name, source string) (string, error) {
	return c.Create(ScriptFile, name, source)
}

// SetScript replaces a script's text.
func (c *Change) SetScript(name, source string) error {
	file := c.Path(ScriptFile, name)
	if file == "" {
		return c.Unknown(ScriptFile, name, diag.Place{})
	}
	return c.PutText(file, source)
}
