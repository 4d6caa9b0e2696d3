// Package preferences keeps Fyne's preferences in a file. Fyne would do that itself, but it empties the file before each
// writing, so a crash could lose them all and a second studio could find none.
package preferences

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"troupe/projects/safefile"
)

// NewApp makes an app whose preferences Fyne holds only in memory, and returns the path at which it would have kept them.
func NewApp(about fyne.AppMetadata) (fyne.App, string) {
	nameless := about
	nameless.ID = ""
	app.SetMetadata(nameless) // Fyne decides as the app is made, by whether that has an ID
	a := app.NewWithID("")
	app.SetMetadata(about)
	// Fyne saves preferences as it stops, by a call that it passes through another goroutine to the loop that is ending.
	// About once in a thousand times that comes too late, and the process waits for it for ever.
	if life, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		life.SetOnStoppedHookExecuted(nil)
	}
	return a, filepath.Join(a.Storage().RootURI().Path(), "preferences.json")
}

// memory is what Fyne's preferences have besides their interface, in which there is no way to list them.
type memory interface {
	ReadValues(func(map[string]any))
	WriteValues(func(map[string]any))
}

// written is each preference as the file has it.
type written map[string]json.RawMessage

// File is where some preferences are kept. Several studios can share one, as each writes only what it has changed.
type File struct {
	path    string
	memory  memory
	settled written // as they were when last read or written
}

// Keep reads a file into some preferences, and writes each later change to it. Failed is told of one that cannot be.
func Keep(prefs fyne.Preferences, path string, failed func(error)) (*File, error) {
	m, ok := prefs.(memory)
	if !ok {
		return nil, errors.New("this version of Fyne does not list its preferences")
	}
	f := &File{path: path, memory: m, settled: written{}}
	f.Read()
	prefs.AddChangeListener(func() {
		if err := f.write(); err != nil {
			failed(err)
		}
	})
	return f, nil
}

// Read takes in what other studios have changed.
func (f *File) Read() {
	kept, _ := f.onDisk() // with none, the usual ones do; the next change reports why
	f.memory.WriteValues(func(values map[string]any) {
		for key, raw := range kept {
			if value := decode(raw); value != nil && !bytes.Equal(raw, f.settled[key]) {
				values[key] = value
				f.settled[key], _ = json.Marshal(value) // it came from JSON
			}
		}
	})
}

// decode gives a list of texts the type that Fyne looks for.
func decode(raw json.RawMessage) (value any) {
	var texts []string
	if json.Unmarshal(raw, &texts) == nil && texts != nil {
		return texts
	}
	_ = json.Unmarshal(raw, &value) // the whole file has parsed
	return value
}

// onDisk moves aside a file that does not parse, so that writing a new one loses nothing.
func (f *File) onDisk() (written, error) {
	data, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return written{}, nil
	} else if err != nil {
		return nil, safefile.Fault(f.path, "read", err)
	}
	var kept written
	if json.Unmarshal(data, &kept) != nil || kept == nil {
		return written{}, os.Rename(f.path, f.path+".damaged")
	}
	return kept, nil
}

func (f *File) changes() written {
	changed := written{}
	f.memory.ReadValues(func(values map[string]any) {
		for key, value := range values {
			if raw, err := json.Marshal(value); err == nil && !bytes.Equal(raw, f.settled[key]) {
				changed[key] = raw
			}
		}
	})
	return changed
}

func (f *File) write() error {
	changed := f.changes()
	if len(changed) == 0 {
		return nil
	}
	kept, err := f.onDisk()
	if err != nil {
		return err
	}
	maps.Copy(kept, changed)
	data, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return safefile.Fault(f.path, "write", err)
	}
	if err := safefile.WriteBytes(f.path, 0o600, data); err != nil {
		return err
	}
	maps.Copy(f.settled, changed)
	return nil
}
