package export

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"runtime"
	"slices"
	"testing"

	"troupe/projects/document"
)

// unseal reads an archive under a trailer that is right for it.
func unseal(archive []byte) (*Play, error) {
	sum := sha256.Sum256(archive)
	whole := slices.Concat(archive, binary.LittleEndian.AppendUint64(nil, uint64(len(archive))), sum[:], mark)
	return readPayload(bytes.NewReader(whole), int64(len(whole)))
}

func claiming(t testing.TB, name string, size uint64) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAPayloadsDirectoryIsNotTrusted(t *testing.T) {
	if _, err := unseal(claiming(t, "assets/a.bin", 0)); err != nil {
		t.Fatal(err)
	}
	for name, size := range map[string]uint64{"assets/a.bin": 500 << 20, "assets/b.bin": 1 << 63, "../a": 0, "/a": 0, `..\a`: 0, "C:a": 0, ".git/config": 0} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := unseal(claiming(t, name, size))
		if runtime.ReadMemStats(&after); !errors.Is(err, errSpoilt) || after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("%s of %d bytes gave %v, and took %d", name, size, err, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func FuzzPayload(f *testing.F) {
	var payload bytes.Buffer
	if err := writePayload(&payload, Play{document.Empty("Play"), "source"}); err != nil {
		f.Fatal(err)
	}
	f.Add(payload.Bytes())
	f.Add(payload.Bytes()[:payload.Len()-trailerBytes])
	f.Fuzz(func(t *testing.T, data []byte) {
		withoutPayload(data)
		play, err := unseal(data)
		if err != nil {
			return
		}
		for _, file := range play.Paths() {
			if err := document.CheckPath(file); err != nil {
				t.Error(err)
			}
		}
	})
}
