package export

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"

	"troupe/formats/limit"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// An exported file is a player, a zip archive of the project's folder, and a trailer:
// the archive's length (8 bytes, little-endian), its SHA-256, and the mark.
var mark = []byte("\x00Troupe play, 1\x00")

const trailerBytes = 8 + sha256.Size + 16

// The archive's comment is the Play's Source.
func writePayload(w io.Writer, s Play) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := archive.SetComment(s.Source); err != nil {
		return err
	}
	for _, file := range s.Paths() {
		if !document.Needed(file) { // the author's notes stay with the author
			continue
		}
		entry, err := archive.Create(file)
		if err != nil {
			return err
		}
		data, _ := s.Bytes(file)
		if _, err := entry.Write(data); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	sum := sha256.Sum256(packed.Bytes())
	packed.Write(slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(packed.Len())), sum[:], mark))
	_, err := packed.WriteTo(w)
	return err
}

var errSpoilt = errors.New("the project in it is damaged")

// findPayload returns a nil archive for a file with no trailer.
func findPayload(f io.ReaderAt, size int64) (archive *io.SectionReader, sum []byte, err error) {
	trailer := make([]byte, trailerBytes)
	if size < trailerBytes {
		return nil, nil, nil
	}
	if _, err := f.ReadAt(trailer, size-trailerBytes); err != nil || !bytes.HasSuffix(trailer, mark) {
		return nil, nil, err
	}
	length := binary.LittleEndian.Uint64(trailer)
	if length > uint64(size-trailerBytes) {
		return nil, nil, errSpoilt
	}
	return io.NewSectionReader(f, size-trailerBytes-int64(length), int64(length)), trailer[8 : 8+sha256.Size], nil
}

func withoutPayload(program []byte) []byte {
	if archive, _, _ := findPayload(bytes.NewReader(program), int64(len(program))); archive != nil {
		_, start, _ := archive.Outer()
		return program[:start]
	}
	return program
}

// Read returns the play that was appended to an executable or lies beside it, or nil if there is none.
func Read(executable string) (*Play, error) {
	play, err := read(executable)
	if play == nil && err == nil {
		beside := safefile.Target(executable) + besideEnding
		if info, err := os.Stat(beside); err == nil && info.Mode().IsRegular() {
			return read(beside)
		}
	}
	return play, err
}

func read(executable string) (*Play, error) {
	f, err := os.Open(executable)
	if err != nil {
		return nil, safefile.Fault(executable, "read", err)
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return nil, safefile.Fault(executable, "read", err)
	}
	play, err := readPayload(f, info.Size())
	if errors.Is(err, errSpoilt) {
		return nil, diag.Errorf(diag.Place{File: executable}, "%v", errSpoilt).Suggest("copy or export it again")
	}
	if play == nil {
		return nil, safefile.Fault(executable, "read", err)
	}
	play.Snapshot, err = document.Upgrade(play.Snapshot)
	return play, err
}

// credible reports whether an archive could hold what its directory claims, and a project could hold that.
func credible(archive *zip.Reader, size int64) bool {
	const tightest = 1032 // the most that one byte of deflate unpacks to
	room := uint64(min(limit.Project, size*tightest))
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room || document.CheckPath(entry.Name) != nil {
			return false
		}
		room -= entry.UncompressedSize64
	}
	return true
}

func readPayload(f io.ReaderAt, size int64) (*Play, error) {
	packed, wanted, err := findPayload(f, size)
	if packed == nil {
		return nil, err
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, packed); err != nil {
		return nil, err
	}
	if !bytes.Equal(sum.Sum(nil), wanted) {
		return nil, errSpoilt
	}
	archive, err := zip.NewReader(packed, packed.Size())
	if err != nil || !credible(archive, packed.Size()) {
		return nil, errSpoilt
	}
	files := map[string][]byte{}
	for _, entry := range archive.File {
		if files[entry.Name], err = safefile.ReadFS(archive, entry.Name); err != nil {
			return nil, errSpoilt
		}
	}
	return &Play{document.NewSnapshot(files), archive.Comment}, nil
}
