// Package readtest holds what the tests of the readers share.
package readtest

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/text/encoding/charmap"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Folder stands for the files beside a model.
type Folder map[string]string

// Open is what a reader takes.
func (f Folder) Open(path string) ([]byte, error) {
	if data, there := f[path]; there {
		return []byte(data), nil
	}
	return nil, fs.ErrNotExist
}

// SameHoweverSaved checks that a text reads the same as other systems would save it.
func SameHoweverSaved(t *testing.T, source string, read func([]byte) *model.Model) {
	t.Helper()
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+source)))
	windows, _ := charmap.Windows1252.NewEncoder().String(source)
	want := read([]byte(source))
	for form, saved := range map[string]string{
		"a mark": "\ufeff" + source, "UTF-16": string(wide), "Windows-1252": windows, "CRLF": strings.ReplaceAll(source, "\n", "\r\n"),
		"CR": strings.ReplaceAll(source, "\n", "\r"), "tabs": strings.ReplaceAll(source, " ", "\t"), "no last line end": strings.TrimSpace(source),
	} {
		if !reflect.DeepEqual(read([]byte(saved)), want) {
			t.Errorf("with %s it reads differently", form)
		}
	}
}

// Near reports whether two points are the same but for rounding.
func Near(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < 1e-4*(1+b.Len()) }

// Measure returns the area of a model's triangles, and the volume that they hold, which is negative if they face in.
func Measure(m *model.Model) (area, volume float32) {
	for _, c := range m.Triangles(nil, mgl32.Ident4()) {
		area += c[1].Sub(c[0]).Cross(c[2].Sub(c[0])).Len() / 2
		volume += c[0].Dot(c[1].Cross(c[2])) / 6
	}
	return area, volume
}

// Sound checks the result of reading anything at all: a diagnostic, or a model that can be posed, written and read back.
func Sound(t *testing.T, m *model.Model, err error) {
	t.Helper()
	if err != nil {
		if _, placed := errors.AsType[diag.Diagnostic](err); !placed {
			t.Fatalf("the error has no place: %v", err)
		}
		return
	}
	pose := anim.NewPose(&m.Skeleton)
	for i := range m.Clips {
		pose.Sample(&m.Clips[i], m.Clips[i].Duration/3)
	}
	m.PosedTriangles(pose, nil, mgl32.Ident4())
	// Numbers that overflow cannot be written, and that is said.
	if data, err := gltf.Write(m); err == nil {
		if _, _, err := gltf.Read("written.glb", data, nil); err != nil {
			t.Fatalf("what was written cannot be read: %v", err)
		}
	}
}
