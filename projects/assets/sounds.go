package assets

import (
	"crypto/sha256"
	"maps"
	"slices"
	"strings"

	"troupe/formats/audio"
	"troupe/projects/document"
	"troupe/projects/gallery/sounds"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/wave"
)

// soundRange is how many metres an imported sound carries, unless it takes the place of one of the gallery's.
const soundRange = 15

// measured is one reading of a sound's file.
type measured struct {
	sum      [sha256.Size]byte
	sound    scene.Sound
	problems diag.List
}

// Sounds returns the project's own, and then those of the gallery that they do not hide. One that cannot be read is silent.
func (l *Library) Sounds(s *document.Snapshot) (all []scene.Sound, problems diag.List) {
	names := s.Names(document.SoundFile)
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.sounds, func(file string, known *measured) bool { return s.Sum(file) != known.sum })
	if len(names) == 0 {
		return sounds.All(), nil
	} else if l.sounds == nil {
		l.sounds = map[string]*measured{}
	}
	for _, name := range names {
		file := s.Path(document.SoundFile, name)
		if l.sounds[file] == nil {
			l.sounds[file] = measure(s, name, file)
		}
		all, problems = append(all, l.sounds[file].sound), append(append(problems, l.sounds[file].problems...), s.Clash(document.SoundFile, name)...)
	}
	for _, sound := range sounds.All() {
		if s.Path(document.SoundFile, sound.Name) == "" {
			all = append(all, sound)
		}
	}
	return all, problems
}

func isGallerySound(name string) bool {
	return slices.ContainsFunc(sounds.All(), func(s scene.Sound) bool { return s.Name == name })
}

func measure(s *document.Snapshot, name, file string) *measured {
	data, _ := s.Bytes(file)
	seconds, err := audio.Measure(file, data)
	m := &measured{sum: s.Sum(file), sound: scene.Sound{Name: name, About: "The project's own.", Seconds: seconds, Range: soundRange}}
	if err != nil {
		m.problems = diag.From(err, file)
	}
	for _, hidden := range sounds.All() {
		if hidden.Name == name {
			m.sound.Range, m.sound.Vocal = hidden.Range, hidden.Vocal
		}
	}
	m.sound.Source = &scene.Source{Own: true, Samples: func(float64) wave.Wave {
		w, _, _ := audio.Read(file, data) // what is wrong with it was told on import, or has just been
		return w
	}}
	return m
}

// SpeechFolder is where an exported project has the lines that were made for it.
const SpeechFolder = "assets/speech/"

// PreparedSpeech returns the files in SpeechFolder, by their names.
func PreparedSpeech(s *document.Snapshot) map[string][]byte {
	prepared := map[string][]byte{}
	for _, file := range s.Paths() {
		if name, within := strings.CutPrefix(file, SpeechFolder); within {
			prepared[name], _ = s.Bytes(file)
		}
	}
	return prepared
}
