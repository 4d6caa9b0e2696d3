package recovery

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"troupe/projects/document"
)

// format is the version of a journal's layout. A journal of a later one is left alone.
const format = 1

const lockEnding = ".lock"

// stateNames are the state and its copy, in the order in which they are written.
var stateNames = []string{"state", "state.copy"}

// state is stored as a line with the SHA-256 of the rest, and then JSON.
type state struct {
	Format      int
	Where, Name string
	Time        time.Time
	Files       []file
}

// file gives the sums of a file's contents, now and as it was saved. Either is "" if there was no such file.
type file struct{ Path, Sum, Saved string }

func sumOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func sumIn(s *document.Snapshot, path string) string {
	if _, there := s.Bytes(path); !there {
		return ""
	}
	return fmt.Sprintf("%x", s.Sum(path))
}

func describe(w *Work, now *document.Snapshot) state {
	s := state{Format: format, Where: w.Where, Name: w.Name, Time: time.Now()}
	paths := slices.Concat(w.Saved.Paths(), now.Paths())
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		s.Files = append(s.Files, file{path, sumIn(now, path), sumIn(w.Saved, path)})
	}
	return s
}

func (s state) encode() ([]byte, error) {
	body, err := json.Marshal(s)
	return append([]byte(sumOf(body)+"\n"), body...), err
}

func decode(data []byte) (s state, err error) {
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	if string(sum) != sumOf(body) {
		return s, errors.New("it fails its checksum")
	}
	if err := json.Unmarshal(body, &s); err != nil {
		return s, err
	} else if s.Format != format {
		return s, fmt.Errorf("it has format %d, and this version reads format %d", s.Format, format)
	}
	for _, f := range s.Files {
		if err := document.CheckPath(f.Path); err != nil {
			return s, err
		}
		if _, err := hex.DecodeString(f.Sum); err != nil { // it is used as a name
			return s, err
		}
	}
	return s, nil
}

// describes reports whether a project has just the files that one of the state's two sums gives.
func (s state) describes(project *document.Snapshot, sum func(file) string) bool {
	count := 0
	for _, f := range s.Files {
		if sumIn(project, f.Path) != sum(f) {
			return false
		} else if sum(f) != "" {
			count++
		}
	}
	return count == len(project.Paths())
}
