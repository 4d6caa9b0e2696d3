// Package beside gets the files that a model names: buffers, materials, other models and textures.
// It reaches them only through the function that it is given, and never fetches an address.
package beside

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	"troupe/runtime/diag"
)

// Open returns a file by its clean path from the model's folder, with forward slashes. It may be nil.
type Open func(path string) ([]byte, error)

// Keep is the remedy for a file that cannot be had.
const Keep = "put the file beside the model, and import the model again"

var (
	elsewhere = regexp.MustCompile(`^([A-Za-z]:|(?i:file):|/)`) // a path on the machine that made the model
	address   = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:`)
)

// Unescape reads the escapes of a URI. Some exporters write names unescaped, so a stray per cent sign stands for itself.
func Unescape(uri string) string {
	if plain, err := url.PathUnescape(uri); err == nil {
		return plain
	}
	return uri
}

// Path returns the path from the model's folder of a file that is named in one in folder.
// Of an absolute path only the last name is kept, since the rest means nothing on this machine.
func Path(folder, named string) (string, error) {
	named = strings.ReplaceAll(strings.TrimSpace(named), `\`, "/")
	switch {
	case elsewhere.MatchString(named):
		if named = path.Base(elsewhere.ReplaceAllString(named, "")); named == ".." {
			named = "."
		}
	case address.MatchString(named):
		return "", fmt.Errorf("%q is an address, and only files kept with the model are read", named)
	}
	return path.Clean(path.Join(folder, named)), nil
}

// Load returns a file that is named in one in folder, and its Path. The error is worded for users.
func (open Open) Load(folder, named string) (file string, data []byte, err error) {
	if file, err = Path(folder, named); err != nil {
		return "", nil, err
	}
	if err = fs.ErrNotExist; open != nil {
		data, err = open(file)
	}
	var refusal diag.Diagnostic
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("the file %q is missing", file)
	case errors.As(err, &refusal):
		err = fmt.Errorf("the file %q cannot be read: %s", file, refusal.Message)
	case err != nil:
		err = fmt.Errorf("the file %q cannot be read: %w", file, err)
	}
	return file, data, err
}
