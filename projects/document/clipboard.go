package document

import (
	"errors"
	"slices"

	"troupe/projects/internal/yamlfile"
)

// clip prints part of a file as a file of its own, with the comments of what it holds.
func clip[T any](fill func(*T) error) (string, error) {
	empty, _ := yamlfile.Parse("", nil)
	filled, err := yamlfile.Update(empty, fill)
	if err != nil {
		return "", err
	}
	return string(filled.Bytes()), nil
}

// unclip reads pasted text, and returns an empty T if it is something else.
func unclip[T any](pasted string) *T {
	f, err := yamlfile.Parse("", []byte(pasted))
	if err != nil {
		return new(T)
	}
	value, _ := yamlfile.Read[T](f)
	return value
}

// CopyEntities returns entities and everything under them as text, in the form of a scene.
// Those whose parents are not copied are given their places in the world.
func (s *Snapshot) CopyEntities(sceneName string, names ...string) (string, error) {
	sc, problems := s.Scene(sceneName)
	if sc == nil {
		return "", problems
	}
	return clip(func(copied *Scene) error {
		family, err := s.family(sc, names)
		for _, e := range sc.Entities {
			if !family[e.Name] {
				continue
			}
			if e.Parent != "" && !family[e.Parent] {
				position, facing := s.WorldPose(sc, e.Name)
				s.stand(sc, &e, "", position, facing)
				e.Parent = ""
			}
			copied.Entities = append(copied.Entities, e)
		}
		return err
	})
}

// HoldsEntities reports whether text is of the kind that CopyEntities returns.
func HoldsEntities(text string) bool { return len(unclip[Scene](text).Entities) > 0 }

// PasteEntities adds the entities in text from CopyEntities, and returns the names of those at the top.
func (c *Change) PasteEntities(sceneName, pasted string) (names []string, err error) {
	copies := unclip[Scene](pasted).Entities
	if len(copies) == 0 {
		return nil, errors.New("there are no entities to paste; copy some first")
	}
	err = update(c, SceneFile, sceneName, func(s *Scene) error {
		names, err = s.addCopies(copies)
		return err
	})
	return names, err
}

// DuplicateEntities copies entities with everything under them, in the same places, and returns the names of the
// copies at the top.
func (c *Change) DuplicateEntities(sceneName string, originals ...string) (names []string, err error) {
	err = update(c, SceneFile, sceneName, func(s *Scene) error {
		family, err := c.family(s, originals)
		if err != nil {
			return err
		}
		names, err = s.addCopies(slices.DeleteFunc(slices.Clone(s.Entities), func(e Entity) bool { return !family[e.Name] }))
		return err
	})
	return names, err
}

// addCopies gives copies free names, and makes them refer to each other as the originals did.
func (s *Scene) addCopies(copies []Entity) (tops []string, err error) {
	first, renamed := len(s.Entities), map[string]string{}
	for _, e := range copies {
		if err := CheckEntityName(e.Name); err != nil {
			return nil, err
		}
		renamed[e.Name] = s.UniqueName(e.Name)
		e.Name = renamed[e.Name]
		s.Entities = append(s.Entities, e)
	}
	for i := range copies {
		e := &s.Entities[first+i]
		if parent, copied := renamed[e.Parent]; copied {
			e.Parent = parent
		} else {
			tops = append(tops, e.Name)
		}
		if followed, copied := renamed[e.Follow]; copied {
			e.Follow = followed
		}
		// A copy made without its seat would have to share it.
		e.Seat = renamed[e.Seat]
		e.Knows.Names = slices.Clone(e.Knows.Names)
		for j, known := range e.Knows.Names {
			if name, copied := renamed[known]; copied {
				e.Knows.Names[j] = name
			}
		}
	}
	return tops, nil
}
