package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// container is the version of the layout below. The files within have their own, document.Format.
//
//	troupe/format    the version, in decimal digits; the one thing that no later version may move
//	troupe/manifest  a record: every file's path, sorted, each ended by a zero byte
//	files/PATH       a record: the file
//
// A record is the SHA-256 of its key, a zero byte and its content, and then the content.
const container = 1

var (
	headBucket, filesBucket = []byte("troupe"), []byte("files")
	formatKey, manifestKey  = []byte("format"), []byte("manifest")
)

const pageBytes = 4096

const lockWait = 2 * time.Second // for another program that has the database open to write

func checksum(key, content []byte) []byte {
	sum := sha256.New()
	sum.Write(key)
	sum.Write([]byte{0})
	sum.Write(content)
	return sum.Sum(nil)
}

func putRecord(b *bbolt.Bucket, key, content []byte) error {
	return b.Put(key, append(checksum(key, content), content...))
}

func getRecord(b *bbolt.Bucket, key []byte) ([]byte, error) {
	record := b.Get(key)
	if record == nil {
		return nil, damage(fmt.Sprintf("its record of %s is lost", key))
	}
	if len(record) < sha256.Size || !bytes.Equal(record[:sha256.Size], checksum(key, record[sha256.Size:])) {
		return nil, damage(fmt.Sprintf("its record of %s fails its checksum", key))
	}
	return bytes.Clone(record[sha256.Size:]), nil
}

func damage(what string) *Damage {
	return &Damage{Diagnostic: diag.Errorf(diag.Place{}, "the project file is damaged: %s", what).Suggest("use another copy of it")}
}

// newerError is for a project that a later version saved, which nothing here may write over.
type newerError struct{ error }

func (e newerError) Unwrap() error { return e.error }

var errNotProject = diag.Errorf(diag.Place{}, "this is not a Troupe project").
	Suggest("give a " + Ending + " file, a folder with " + document.ProjectPath + ", or " + ExamplePrefix + "NAME")

// Pack writes a project to a new .troupe file. It never replaces one.
func Pack(s *document.Snapshot, file string) error {
	return safefile.Create(file, func(temp string) error { return writeFile(s, temp) })
}

func replaceFile(s *document.Snapshot, file string) error {
	return safefile.ReplaceThrough(file, aside(file, "saving"), func(temp string) error {
		err := writeFile(s, temp)
		if old, missing := os.Stat(file); err == nil && missing == nil {
			_ = os.Chmod(temp, old.Mode().Perm()) // not every disk has permissions
		}
		return err
	})
}

func writeFile(s *document.Snapshot, file string) error {
	var db *bbolt.DB
	err := mishap.Do(func() (err error) {
		db, err = bbolt.Open(file, 0o666, &bbolt.Options{Timeout: lockWait, PageSize: pageBytes})
		return err
	})
	if err != nil {
		return err
	}
	db.AllocSize = 0 // the file never grows again, so it needs no room to spare
	err = mishap.Do(func() error { return db.Update(func(tx *bbolt.Tx) error { return writeRecords(tx, s) }) })
	return cmp.Or(err, db.Close())
}

func writeRecords(tx *bbolt.Tx, s *document.Snapshot) error {
	head, err := tx.CreateBucket(headBucket)
	if err != nil {
		return err
	}
	files, err := tx.CreateBucket(filesBucket)
	if err != nil {
		return err
	}
	files.FillPercent = 1 // nothing will be put between them
	var manifest []byte
	for _, file := range s.Paths() {
		data, _ := s.Bytes(file)
		if err := putRecord(files, []byte(file), data); err != nil {
			return err
		}
		manifest = append(append(manifest, file...), 0)
	}
	return errors.Join(putRecord(head, manifestKey, manifest), head.Put(formatKey, []byte(strconv.Itoa(container))))
}

func readFile(file string) (map[string][]byte, error) {
	files, err := readDatabase(file)
	fault, ours := errors.AsType[diag.Diagnostic](err)
	if !ours {
		return files, safefile.Fault(file, "read", err)
	}
	fault.Place.File = file
	if _, newer := errors.AsType[newerError](err); newer {
		return nil, newerError{fault}
	} else if _, damaged := errors.AsType[*Damage](err); damaged {
		return nil, assess(file, fault)
	}
	if errors.Is(err, errNotProject) && HasEnding(file) { // it may have been one, before its beginning was spoilt
		spoilt := diag.Errorf(fault.Place, "the file is damaged, and as it stands is not a Troupe project")
		if d := assess(file, spoilt); d.Rescued != nil || d.Backup != nil {
			return nil, d
		}
	}
	return nil, fault
}

func readDatabase(file string) (files map[string][]byte, err error) {
	if info, err := os.Stat(file); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errNotProject
	}
	// The file has been checked by the time bbolt maps it, but another program may yet cut it short.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			files, err = nil, damage("its pages cannot be read")
		}
	}()
	db, err := bbolt.Open(file, 0, &bbolt.Options{ReadOnly: true, Timeout: lockWait, OpenFile: openChecked})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, diag.Errorf(diag.Place{}, "another program has the file locked").Suggest("close that program")
	} else if errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || errors.Is(err, bolterrors.ErrVersionMismatch) {
		return nil, damage("its first pages are spoilt")
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	err = db.View(func(tx *bbolt.Tx) error {
		files, err = readRecords(tx)
		return err
	})
	return files, err
}

func readRecords(tx *bbolt.Tx) (map[string][]byte, error) {
	head := tx.Bucket(headBucket)
	if head == nil {
		return nil, errNotProject
	}
	switch version, err := strconv.Atoi(string(head.Get(formatKey))); {
	case err != nil || version < 1:
		return nil, damage("it does not say which format it has")
	case version > container:
		return nil, newerError{diag.Errorf(diag.Place{}, "the file has format %d, and this version reads up to format %d", version, container).
			Suggest("open it with a newer Troupe")}
	}
	manifest, err := getRecord(head, manifestKey)
	if err != nil {
		return nil, err
	}
	records, files := tx.Bucket(filesBucket), map[string][]byte{}
	if records == nil {
		return nil, damage("its files are lost")
	}
	for file := range strings.FieldsFuncSeq(string(manifest), func(r rune) bool { return r == 0 }) {
		if err := document.CheckPath(file); err != nil {
			return nil, damage(err.Error())
		}
		if _, repeated := files[file]; repeated {
			return nil, damage("it lists " + file + " twice")
		}
		if files[file], err = getRecord(records, []byte(file)); err != nil {
			return nil, err
		}
	}
	return files, nil
}
