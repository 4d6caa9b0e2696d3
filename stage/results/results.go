// Package results writes out how a play went: its outcome, its score and its transcript, as text, JSON or CSV.
package results

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"

	"troupe/formats/text"
	"troupe/runtime/sim"
)

// Results is how a play has gone so far.
type Results struct {
	Title      string   `json:"title"`
	Seed       uint64   `json:"seed"`
	Finished   bool     `json:"finished"`
	Outcome    string   `json:"outcome"`
	Score      *float64 `json:"score"`
	Seconds    float64  `json:"seconds"`
	Transcript []Line   `json:"transcript"`
}

// Line is something that was said, chosen or shown.
type Line struct {
	Time float64 `json:"time"` // seconds since the play began
	Kind string  `json:"kind"` // as in a trace: say, choice, card or scene
	Who  string  `json:"who"`  // of a choice, user or seed
	Text string  `json:"text"`
}

// Of takes the results of a run.
func Of(s *sim.Sim) Results {
	hundredths := func(n float64) float64 { return math.Round(n*100) / 100 }
	r := Results{Title: cmp.Or(s.Scene().Title, s.Scene().Name), Seed: s.Seed(), Seconds: hundredths(s.Played()), Transcript: []Line{}}
	if e := s.Ending(); e != nil {
		if r.Finished, r.Outcome, r.Seconds = true, e.Outcome, hundredths(e.Time); e.Scored {
			r.Score = new(e.Score)
		}
	}
	for _, e := range s.Transcript() {
		line := Line{hundredths(e.Time), e.Kind, e.Who, e.Text}
		if e.Kind == sim.KindChoice {
			line.Who = e.Status
		} else if e.Name != "" {
			line.Text = e.Name + "\n" + e.Text
		}
		r.Transcript = append(r.Transcript, line)
	}
	return r
}

// Endings are those of the files that can be written.
var Endings = []string{".txt", ".json", ".csv"}

// As returns the contents of a file, by how its name ends.
func (r Results) As(file string) ([]byte, error) {
	switch strings.ToLower(filepath.Ext(file)) {
	case ".txt":
		return r.text(), nil
	case ".json":
		data, err := json.MarshalIndent(r, "", "  ")
		return append(data, '\n'), err
	case ".csv":
		return r.table()
	}
	return nil, fmt.Errorf("results are saved as .txt, .json or .csv, and %s is none of those", filepath.Base(file))
}

func figure(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func clock(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

func (r Results) text() []byte {
	var out bytes.Buffer
	if fmt.Fprintf(&out, "%s\n\n", r.Title); r.Finished {
		fmt.Fprintf(&out, "Outcome: %s\n", r.Outcome)
	} else {
		out.WriteString("Not finished\n")
	}
	if r.Score != nil {
		fmt.Fprintf(&out, "Score: %s\n", figure(*r.Score))
	}
	fmt.Fprintf(&out, "Time: %s\nSeed: %d\n\n", clock(math.Round(r.Seconds)), r.Seed)
	for i, line := range r.Transcript {
		lead := line.Who + ":"
		switch line.Kind {
		case sim.KindChoice:
			lead = ">"
		case sim.KindCard, sim.KindScene:
			lead = "[" + line.Kind + "]"
		default:
			if i > 0 && r.Transcript[i-1].Kind == sim.KindChoice && r.Transcript[i-1].Text == line.Text {
				continue // the reply, spoken aloud
			}
		}
		fmt.Fprintf(&out, "%5s  %s %s\n", clock(line.Time), lead, strings.ReplaceAll(line.Text, "\n", "\n         "))
	}
	return out.Bytes()
}

// table has a row for each line, and one for the ending. It starts with the mark by which Excel knows UTF-8.
func (r Results) table() ([]byte, error) {
	rows := [][]string{{"time", "kind", "who", "text", "score"}}
	for _, line := range r.Transcript {
		rows = append(rows, []string{figure(line.Time), line.Kind, text.Cell(line.Who), text.Cell(line.Text), ""})
	}
	if score := ""; r.Finished {
		if r.Score != nil {
			score = figure(*r.Score)
		}
		rows = append(rows, []string{figure(r.Seconds), sim.KindFinish, "", text.Cell(r.Outcome), score})
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return out.Bytes(), err
}

// Name is one for the files, without an ending, that any system accepts.
func (r Results) Name(now time.Time) string {
	const longest = 40 // letters
	words := strings.FieldsFunc(r.Title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
	title := []rune(cmp.Or(strings.Join(words, " "), "Play"))
	return string(title[:min(len(title), longest)]) + now.Format(" 2006-01-02 15.04.05")
}

// Folder is where a player saves: the user's Documents, or else their home, or else the working folder.
func Folder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	if info, err := os.Stat(filepath.Join(home, "Documents")); err == nil && info.IsDir() {
		return filepath.Join(home, "Documents")
	}
	return home
}

// SaveAll writes a file of each kind into a folder, in place of none, and returns their path without its ending.
func (r Results) SaveAll(folder string, now time.Time) (stem string, err error) {
	stem = filepath.Join(folder, r.Name(now))
	for n, first := 2, stem; taken(stem); n++ {
		stem = fmt.Sprintf("%s (%d)", first, n)
	}
	for _, ending := range Endings {
		data, err := r.As(ending)
		if err == nil {
			err = create(stem+ending, data)
		}
		var fault *fs.PathError
		if errors.As(err, &fault) {
			err = fault.Err
		}
		if err != nil {
			return "", fmt.Errorf("the results could not be saved in %s: %w", folder, err)
		}
	}
	return stem, nil
}

func taken(stem string) bool {
	for _, ending := range Endings {
		if _, err := os.Lstat(stem + ending); err == nil {
			return true
		}
	}
	return false
}

func create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Close()); err != nil {
		_ = os.Remove(path) // half a file is worse than none
	}
	return err
}
