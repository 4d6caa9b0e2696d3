package assets

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"troupe/formats/bvh"
	"troupe/formats/gltf"
	"troupe/formats/obj"
	"troupe/formats/text"
	"troupe/formats/vrml"
	"troupe/projects/document"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// reader turns a model's file into a model. Open gets the files that it names, by their paths from its folder.
type reader func(file string, data []byte, open func(named string) ([]byte, error)) (*model.Model, diag.List, error)

// readerOf picks by a file's extension, among the readers that run no other program.
func readerOf(file string) reader {
	switch strings.ToLower(path.Ext(file)) {
	case ".bvh":
		return func(file string, data []byte, _ func(string) ([]byte, error)) (*model.Model, diag.List, error) {
			return bvh.Read(file, data)
		}
	case ".obj":
		return obj.Read
	case ".wrl", ".wrz", ".vrml":
		return vrml.Read
	}
	return gltf.Read
}

// convertedName is that of the GLB kept beside a file that needs assimp. It holds a digest of that file, so that it never
// stands for another version; line ends are left out of it, since version control may change them.
func convertedName(file string, data []byte) string {
	sum := sha256.Sum256(bytes.ReplaceAll(data, []byte{'\r'}, nil))
	return fmt.Sprintf("%s.%x%s", file, sum[:4], document.Converted)
}

// inlined ends the name of a model that is kept only as a piece of another, so that it does not count as one of the project's.
const inlined = ".inlined"

// locate finds a file that a model names, as another system or an artist's own folders may have it: in any case, or
// by its last name alone, beside the model or in textures/. List gives the names in a folder, by its path from the model's.
func locate(named string, list func(folder string) []string) (found string, ok bool) {
	base := path.Base(named)
	for _, guess := range []string{named, base, path.Join(path.Base(path.Dir(named)), base), "textures/" + base} {
		found, ok = ".", true
		for step := range strings.SplitSeq(guess, "/") {
			if step != ".." && ok {
				step, ok = closest(step, list(found))
			}
			found = path.Join(found, step)
		}
		if ok {
			return found, true
		}
	}
	return "", false
}

func closest(wanted string, names []string) (string, bool) {
	if slices.Contains(names, wanted) {
		return wanted, true
	}
	for _, name := range names {
		if strings.EqualFold(text.Compose(strings.TrimSuffix(name, inlined)), text.Compose(wanted)) {
			return name, true
		}
	}
	return "", false
}
