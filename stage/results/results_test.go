package results

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

var sample = Results{Title: `../A: "ward"`, Seed: 3, Finished: true, Outcome: "=1+1", Score: new(-2.5), Seconds: 65, Transcript: []Line{
	{1, "choice", "user", "Hello, \"you\"\nthere"}, {1.1, "say", "doctor", "Hello, \"you\"\nthere"}, {2, "say", "@ann", " \t+SUM(A1)"}, {3, "card", "world", "- Привет"},
}}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	data, _ := sample.As("a.CSV")
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	want := [][]string{{"time", "kind", "who", "text", "score"}, {"1", "choice", "user", "Hello, \"you\"\nthere", ""}, {"1.1", "say", "doctor", "Hello, \"you\"\nthere", ""},
		{"2", "say", "'@ann", "' \t+SUM(A1)", ""}, {"3", "card", "world", "'- Привет", ""}, {"65", "finish", "", "'=1+1", "-2.5"}}
	if err != nil || !reflect.DeepEqual(rows, want) {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestJSONKeepsAllAndTextSaysAReplyOnce(t *testing.T) {
	var back Results
	data, _ := sample.As("a.json")
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, sample) {
		t.Errorf("%s, %v", data, err)
	}
	if text, _ := sample.As("a.txt"); strings.Count(string(text), "Hello") != 1 || !strings.Contains(string(text), "Outcome: =1+1\nScore: -2.5\nTime: 1:05\n") {
		t.Errorf("%s", text)
	}
	if _, err := sample.As("a.doc"); err == nil {
		t.Error("a .doc was written")
	}
}

func TestSavingKeepsToItsFolderAndReplacesNothing(t *testing.T) {
	folder, now := t.TempDir(), time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	for _, want := range []string{"A ward 2030-01-02 03.04.05", "A ward 2030-01-02 03.04.05 (2)"} {
		if stem, err := sample.SaveAll(folder, now); err != nil || stem != filepath.Join(folder, want) {
			t.Errorf("%s, %v", stem, err)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 6 {
		t.Errorf("there are %v", files)
	}
	if _, err := sample.SaveAll(filepath.Join(folder, "gone"), now); err == nil || !strings.Contains(err.Error(), "could not be saved in") {
		t.Error(err)
	}
}
