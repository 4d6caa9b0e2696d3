package assets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"troupe/projects/document"
	"troupe/projects/gallery/cast"
	"troupe/runtime/model"
)

// usage is what a project's scenes lead to, so far.
type usage struct {
	*document.Snapshot
	library *Library
	used    map[string]bool // files
	text    strings.Builder // of those
	loose   map[string]bool // its words and quotations, as names of clips
	pieces  []string        // the quotations that it joins to something else
	stock   []string        // the gallery's clips, loosely, which built-ins and the standard library ask for by themselves
}

var (
	quotation = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'|: [^\n"',}]+`)
	piece     = regexp.MustCompile(`"([^"\n]+)"\s*\+|\+\s*"([^"\n]+)"`)
)

// Unused lists the files that play could read but has no way to come to. A name anywhere in a file that is in use counts,
// as does one that a script could put together, so it errs on the side of too few.
func (l *Library) Unused(s *document.Snapshot) []string {
	u := &usage{Snapshot: s, library: l, used: map[string]bool{}, loose: map[string]bool{}}
	if standard, _ := l.Asset(document.Empty(""), cast.Presets()[0]); standard != nil {
		u.stock = names(standard.Clips, func(c *Clip) string { return model.Loose(c.Name) })
	}
	for known := -1; known < len(u.used); {
		known = len(u.used)
		for _, file := range s.Paths() {
			if kind, name, ok := document.Identify(file); ok && !u.used[file] && u.wants(kind, name) {
				u.take(kind, file)
			}
		}
	}
	return slices.DeleteFunc(s.Paths(), func(file string) bool {
		return u.used[file] || !document.Needed(file) || strings.HasPrefix(file, SpeechFolder)
	})
}

func (u *usage) load(file string) *loaded {
	u.library.mu.Lock()
	defer u.library.mu.Unlock()
	return u.library.load(u.Snapshot, file)
}

func (u *usage) take(kind document.Kind, file string) {
	switch u.used[file] = true; kind {
	case document.ModelFile:
		for companion := range u.load(file).sums {
			u.used[companion] = true
		}
	case document.ProjectFile, document.PictureFile, document.SoundFile: // to credit a model is not to use it
	default:
		text := strings.ReplaceAll(u.Text(file), `\"`, `"`)
		u.text.WriteString(text + "\n")
		apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
		for _, word := range append(strings.FieldsFunc(text, apart), quotation.FindAllString(text, -1)...) {
			u.loose[model.Loose(word)] = true
		}
		for _, found := range piece.FindAllStringSubmatch(text, -1) {
			if part := found[1] + found[2]; strings.ContainsFunc(part, unicode.IsLetter) {
				u.pieces = append(u.pieces, part)
			}
		}
	}
}

func (u *usage) names(name string) bool {
	return Says(u.text.String(), name) ||
		slices.ContainsFunc(u.pieces, func(part string) bool { return strings.HasPrefix(name, part) || strings.HasSuffix(name, part) })
}

// plays reports whether a clip is named, or has a name by which it may be chosen without that.
func (u *usage) plays(clip string) bool {
	loose := model.Loose(clip)
	return u.names(clip) || u.loose[loose] || slices.ContainsFunc(u.stock, func(stock string) bool { return strings.Contains(loose, stock) })
}

// standsAlone reports whether a name is not that of a model's file, or is that of one in use.
func (u *usage) standsAlone(name string) bool {
	file := u.Path(document.ModelFile, name)
	return file == "" || u.used[file]
}

func (u *usage) wants(kind document.Kind, name string) bool {
	switch kind {
	case document.ProjectFile, document.SceneFile:
		return true
	case document.SettingsFile:
		return u.standsAlone(name)
	case document.SoundFile:
		return u.names(name) || isGallerySound(name)
	case document.ClipFile:
		clip := document.Or(first(u.Clip(name)), document.Clip{})
		return u.plays(name) || clip.Name != "" && u.plays(clip.Name)
	case document.ModelFile:
		if u.names(name) {
			return true
		}
		// A character lends its clips only under its own name.
		m := u.load(u.Path(kind, name)).model
		if m == nil || len(m.Parts) > 0 {
			return false
		}
		for i := range m.Clips {
			if u.plays(m.Clips[i].Name) {
				return true
			}
		}
		return u.plays(name)
	}
	return u.names(name)
}

// Says reports whether a name stands in a text, and is not a part of a longer one.
func Says(text, name string) bool {
	within := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
	parts := strings.Split(text, name)
	for i := 1; i < len(parts) && name != ""; i++ {
		if strings.TrimRightFunc(parts[i-1], within) == parts[i-1] && strings.TrimLeftFunc(parts[i], within) == parts[i] {
			return true
		}
	}
	return false
}
