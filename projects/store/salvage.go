package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"troupe/formats/limit"
	"troupe/projects/document"
	"troupe/runtime/diag"
)

// Damage is the error for a .troupe file that is spoilt, with all that can be had in its place.
type Damage struct {
	diag.Diagnostic
	Sound    []string // the files that pass their checksums
	Restored []string // those that do not, and that the backup has
	Lost     []string // the rest, as far as their names are known
	Backup   *Backup  // the newest that is sound; nil if there is none

	// Rescued is a project of the sound and restored files. It is nil if none is sound.
	Rescued *document.Snapshot
}

func (d *Damage) Unwrap() error { return d.Diagnostic }

// Tally says how much of the file is sound.
func (d *Damage) Tally() string {
	all := len(d.Sound) + len(d.Restored) + len(d.Lost)
	if len(d.Sound) == 1 {
		return fmt.Sprintf("1 of %d known files is sound", all)
	}
	return fmt.Sprintf("%d of %d known files are sound", len(d.Sound), all)
}

// assess finds what can be saved of a file that has a fault.
func assess(file string, fault diag.Diagnostic) *Damage {
	d := &Damage{Diagnostic: fault}
	files, names := soundRecords(file)
	d.Sound = document.NewSnapshot(files).Paths()
	var earlier map[string][]byte
	for _, b := range Backups(file) {
		var err error
		if earlier, err = readDatabase(b.Path); err == nil {
			d.Backup = &b
			break
		}
	}
	if names == nil {
		names = append(document.NewSnapshot(earlier).Paths(), document.ProjectPath)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if _, sound := files[name]; sound || !portable(name) {
			continue
		}
		if data, kept := earlier[name]; kept {
			files[name], d.Restored = data, append(d.Restored, name)
		} else {
			d.Lost = append(d.Lost, name)
		}
	}
	var remedies []string
	if len(d.Sound) > 0 {
		if !slices.ContainsFunc(document.NewSnapshot(files).Paths(), isProjectFile) {
			files[document.ProjectPath] = fmt.Appendf(nil, "format: %d\n", document.Format)
		}
		if d.Rescued, _ = document.Upgrade(document.NewSnapshot(files)); d.Rescued != nil { // nil for a newer format
			remedies = append(remedies, d.Tally()+", and studio recover makes a project of what is")
		}
	}
	if d.Backup != nil {
		remedies = append(remedies, "the backup of "+d.Backup.When()+" is "+d.Backup.Path)
	}
	if remedies != nil {
		d.Suggestion = strings.Join(remedies, "; ")
	}
	return d
}

// scan is a search for records that trusts nothing but their checksums, so it needs no page to lead to another.
type scan struct {
	file     io.ReaderAt
	size     int64
	budget   int64 // bytes that may yet be read, so that entries which overlap cannot make it slow
	reached  int64 // the end of the furthest sound record
	files    map[string][]byte
	manifest []string
}

// soundRecords returns the files that pass their checksums, and the names of all if that list does.
func soundRecords(file string) (files map[string][]byte, names []string) {
	s := scan{files: map[string][]byte{}}
	info, err := os.Stat(file)
	if err != nil || !info.Mode().IsRegular() {
		return s.files, nil
	}
	f, err := os.Open(file)
	if err != nil {
		return s.files, nil
	}
	defer func() { _ = f.Close() }()
	s.file, s.size = f, min(info.Size(), maxProjectBytes)
	s.budget = 3*s.size + 1<<20
	for at := int64(0); at < s.size; at += pageBytes {
		if at >= s.reached { // a project may hold another, whose records are not its own
			s.leaf(at, false)
		}
	}
	return s.files, s.manifest
}

func (s *scan) read(at, length int64) []byte {
	if length > s.budget || at+length > s.size {
		return nil
	}
	s.budget -= length
	data := make([]byte, length)
	if _, err := s.file.ReadAt(data, at); err != nil {
		return nil
	}
	return data
}

// leaf tries every entry that a page has room for, since its own count may be spoilt.
func (s *scan) leaf(start int64, inline bool) {
	page := make([]byte, pageBytes)
	length, _ := s.file.ReadAt(page, start) // it may be cut off
	for at := int64(pageHeader); at+entryBytes <= int64(length); at += entryBytes {
		field := func(i int64) int64 { return int64(order.Uint32(page[at+4*i:])) }
		keyAt, keySize, size := start+at+field(1), field(2), field(3)
		if field(1) < entryBytes || keySize == 0 || keySize > pageBytes || size < sha256.Size || size > limit.File+sha256.Size || keyAt+keySize+size > s.size {
			continue
		}
		key := s.read(keyAt, keySize)
		if !inline && field(0) == bucketEntry && (bytes.Equal(key, filesBucket) || bytes.Equal(key, headBucket)) {
			s.leaf(keyAt+keySize+bucketHeader, true)
		} else if portable(string(key)) && s.record(key, s.read(keyAt+keySize, size)) {
			s.reached = max(s.reached, keyAt+keySize+size)
			length = int(min(int64(length), keyAt-start)) // entries end where keys begin
		}
	}
}

func (s *scan) record(key, record []byte) bool {
	if record == nil || !bytes.Equal(record[:sha256.Size], checksum(key, record[sha256.Size:])) {
		return false
	}
	if content := record[sha256.Size:]; bytes.Equal(key, manifestKey) && bytes.HasSuffix(content, []byte{0}) {
		s.manifest = strings.Split(string(content[:len(content)-1]), "\x00")
	} else {
		s.files[string(key)] = content
	}
	return true
}
