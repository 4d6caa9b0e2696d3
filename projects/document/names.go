package document

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"troupe/formats/text"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

const maxNameBytes = 200

func checkName(name string, reserved ...string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("a name cannot be empty")
	case len(name) > maxNameBytes:
		return fmt.Errorf("the name %.20q… is too long; keep it under %d bytes", name, maxNameBytes)
	case strings.TrimSpace(name) != name:
		return fmt.Errorf("the name %q begins or ends with a space; remove it", name)
	case strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a tab or line break; remove it", name)
	case slices.Contains(reserved, name):
		return fmt.Errorf("the name %s has a meaning of its own; choose another", name)
	}
	return nil
}

// CheckEntityName says why no entity can have a name, or returns nil.
func CheckEntityName(name string) error { return checkName(name, "self", "world") }

// CheckModeName says why no mode can have a name, or returns nil.
func CheckModeName(name string) error { return checkName(name, scene.AnyMode) }

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// CheckFileName says why a new scene, graph or script cannot have a name on every system, or returns nil.
func CheckFileName(name string) error {
	switch {
	case strings.ContainsAny(name, `/\:*?"<>|`), strings.HasPrefix(name, "."):
		return fmt.Errorf(`%q cannot name a file; leave out / \ : * ? " < > | and any dot at the start`, name)
	case deviceName.MatchString(name):
		return fmt.Errorf("%q cannot name a file on Windows; choose another name", name)
	}
	return checkName(name)
}

var drive = regexp.MustCompile(`^[a-zA-Z]:`)

// CheckPath says why a project cannot hold a file at a path: it must stay inside the folder, and not be hidden.
func CheckPath(file string) error {
	if !fs.ValidPath(file) || strings.Contains("/"+file, "/.") || strings.ContainsAny(file, "\\\x00") || drive.MatchString(file) {
		return fmt.Errorf("a project cannot hold a file named %q: it is hidden, or would lie outside the project's folder", file)
	}
	return nil
}

// checkNewPath also refuses a path that some system could not tell from one that the project has.
func (s *Snapshot) checkNewPath(file string) error {
	added := strings.ToLower(file) + "/"
	for other := range s.files {
		if held := strings.ToLower(other) + "/"; strings.HasPrefix(added, held) || strings.HasPrefix(held, added) {
			return fmt.Errorf("%s is too like %s, which the project has; choose another name", file, other)
		}
	}
	return CheckPath(file)
}

var numbered = regexp.MustCompile(`^(.+)_(\d{1,9})$`)

// unique returns name if it is free, and else the first that is of crate_2, crate_3, ….
func unique(name string, taken func(string) bool) string {
	name = text.Compose(name)
	stem, n := name, 1
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		stem = parts[1]
		n, _ = strconv.Atoi(parts[2])
	}
	for taken(name) {
		n++
		name = stem + "_" + strconv.Itoa(n)
	}
	return name
}

// UniqueName returns name, or the next like it that no file of a kind has in any case.
func (s *Snapshot) UniqueName(kind Kind, name string) string {
	names := s.Names(kind)
	return unique(name, func(name string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(name, other) })
	})
}

// UniqueName returns name, or the next like it that an entity may take.
func (s *Scene) UniqueName(name string) string {
	return unique(name, func(name string) bool { return s.Find(name) >= 0 || name == "self" || name == "world" })
}

// UniqueName returns name, or the next like it that a mode may take.
func (g *Graph) UniqueName(name string) string {
	return unique(name, func(name string) bool { return g.Find(name) >= 0 || name == scene.AnyMode })
}

// Word makes a name that scripts can use without quotes from any other: "Box With Spaces" gives Box_With_Spaces.
func Word(name string) string {
	word := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
	if syntax.IsWord(word) {
		return word
	}
	return strings.TrimSuffix("thing_"+word, "_")
}

// Listed joins the first few of some names, for a message.
func Listed(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
