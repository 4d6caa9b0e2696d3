package store

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"troupe/projects/compile"
	"troupe/projects/document"
)

var update = flag.Bool("update", false, "add a fixture of the present format, if there is none")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustRead(t testing.TB, where string) *Source {
	t.Helper()
	source, err := Read(where)
	must(t, err)
	return source
}

func wantError(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want %q", err, word)
		}
	}
}

// sample has enough files for bbolt to need a branch page.
func sample() *document.Snapshot {
	files := map[string][]byte{document.ProjectPath: []byte("format: 1\n"), "empty": {}, "assets/für Zoë/big.bin": bytes.Repeat([]byte{1, 2, 3}, 5000)}
	for i := range 12 {
		files[fmt.Sprintf("scripts/s%d.act", i)] = bytes.Repeat([]byte{'#', byte(i)}, 400)
	}
	return document.NewSnapshot(files)
}

func packed(t testing.TB) (file string, data []byte) {
	file = filepath.Join(t.TempDir(), "p.troupe")
	must(t, Pack(sample(), file))
	data, err := os.ReadFile(file)
	must(t, err)
	return file, data
}

// The fixtures are never made again: each is what an earlier release saved.
func TestEveryFormatStillOpens(t *testing.T) {
	for format := 1; format <= document.Format; format++ {
		folder := fmt.Sprintf("testdata/format%d", format)
		if _, err := os.Stat(folder + Ending); err != nil && *update && format == document.Format {
			must(t, Pack(mustRead(t, folder).Snapshot, folder+Ending))
		}
		source := mustRead(t, folder+Ending)
		if !source.Equal(mustRead(t, folder).Snapshot) {
			t.Errorf("the two forms of format %d differ", format)
		}
		must(t, compile.New().Check(source.Snapshot).Err())
	}
}

func TestPackLosesNothingAndReplacesNothing(t *testing.T) {
	file, data := packed(t)
	if !mustRead(t, file).Equal(sample()) {
		t.Error("the files changed")
	}
	wantError(t, Pack(document.Empty(""), file), file, "already exists")
	if after, _ := os.ReadFile(file); !bytes.Equal(after, data) {
		t.Error("the file was replaced")
	}
	if entries, _ := os.ReadDir(filepath.Dir(file)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestDamageIsNoticedOrHarmless(t *testing.T) {
	file, whole := packed(t)
	rapid.Check(t, func(r *rapid.T) {
		data := bytes.Clone(whole)
		if rapid.Bool().Draw(r, "cut") {
			data = data[:rapid.IntRange(0, len(data)-1).Draw(r, "length")]
		} else {
			// The beginnings of pages hold the structure, where a change does most harm.
			at := rapid.IntRange(0, len(data)/4096-1).Draw(r, "page")*4096 + rapid.IntRange(0, 200).Draw(r, "offset")
			data[at] = rapid.Byte().Draw(r, "byte")
		}
		must(t, os.WriteFile(file, data, 0o666))
		source, err := Read(file)
		if err == nil && !source.Equal(sample()) || err != nil && !strings.HasPrefix(err.Error(), file+": error: ") {
			r.Fatalf("got %v", err)
		}
		if after, _ := os.ReadFile(file); !bytes.Equal(after, data) {
			r.Fatal("the file was written to")
		}
	})
}

func TestAPageThatLeadsToItselfIsRefused(t *testing.T) {
	file, data := packed(t)
	for at := 0; at < len(data); at += 4096 {
		if page := data[at:]; order.Uint64(page) == uint64(at/4096) && order.Uint16(page[8:]) == branchPage {
			order.PutUint64(page[pageHeader+8:], uint64(at/4096))
		}
	}
	must(t, os.WriteFile(file, data, 0o666))
	_, err := Read(file)
	wantError(t, err, "do not fit together")
}

func TestWrongFilesAreRefusedByName(t *testing.T) {
	file := filepath.Join(t.TempDir(), "wrong.troupe")
	_, err := Open(file)
	wantError(t, err, file, "no such file")
	for data, want := range map[string]string{"": "is empty", "x": "not a Troupe project", strings.Repeat("text\n", 9000): "not a Troupe project"} {
		must(t, os.WriteFile(file, []byte(data), 0o666))
		_, err := Open(file)
		wantError(t, err, file, want)
	}
}

func TestSoundDatabasesWithWrongRecords(t *testing.T) {
	for want, spoil := range map[string]func(*bbolt.Tx) error{
		"not a Troupe project": func(tx *bbolt.Tx) error { return tx.DeleteBucket(headBucket) },
		"has format 2":         func(tx *bbolt.Tx) error { return tx.Bucket(headBucket).Put(formatKey, []byte("2")) },
		"has format 7": func(tx *bbolt.Tx) error {
			return putRecord(tx.Bucket(filesBucket), []byte("troupe.yaml"), []byte("format: 7"))
		},
		"record of empty is lost": func(tx *bbolt.Tx) error { return tx.Bucket(filesBucket).Delete([]byte("empty")) },
		"empty fails its checksum": func(tx *bbolt.Tx) error {
			return tx.Bucket(filesBucket).Put([]byte("empty"), bytes.Clone(tx.Bucket(filesBucket).Get([]byte("troupe.yaml"))))
		},
		`named "../x"`: func(tx *bbolt.Tx) error { return putRecord(tx.Bucket(headBucket), manifestKey, []byte("../x\x00")) },
		`named ".git/config"`: func(tx *bbolt.Tx) error {
			return putRecord(tx.Bucket(headBucket), manifestKey, []byte(".git/config\x00"))
		},
	} {
		file, _ := packed(t)
		db, err := bbolt.Open(file, 0, nil)
		must(t, err)
		must(t, db.Update(spoil))
		must(t, db.Close())
		_, err = Read(file)
		wantError(t, err, file, want)
	}
}
