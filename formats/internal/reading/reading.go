// Package reading holds what the readers of model files have in common: a bounded list of warnings, names that are
// each different, numbers as exporters spell them, and colours.
package reading

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// Warnings keeps each message once, and only the first few, as one slip of an exporter repeats all through a file.
type Warnings struct{ List diag.List }

// Add keeps a warning. The remedy may be empty.
func (w *Warnings) Add(at diag.Place, remedy, format string, args ...any) {
	const most = 50
	if len(w.List) > most {
		return
	}
	warning := diag.Warningf(at, format, args...).Suggest(remedy)
	if slices.ContainsFunc(w.List, func(d diag.Diagnostic) bool { return d.Message == warning.Message }) {
		return
	}
	if len(w.List) == most {
		warning = diag.Warningf(diag.Place{File: at.File}, "there are more warnings than these %d", most)
	}
	w.List.Add(warning)
}

// Names hands out names that are each different.
type Names map[string]bool

// Claim returns name if it is free, kind and index if it is empty, and name#index if it is taken.
// Accents are composed, as they are in the scripts that use the name.
func (s Names) Claim(name, kind string, index int) string {
	const longest = 500 // bytes; one long name could else be copied for each of many nodes
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "")
	}
	if name = text.Compose(name); name == "" {
		name = fmt.Sprintf("%s%d", kind, index)
	}
	for s[name] {
		name = fmt.Sprintf("%s#%d", name, index)
	}
	s[name] = true
	return name
}

// Stem is a file's name without its folder or extension.
func Stem(file string) string {
	base := diag.Place{File: file}.Base()
	if dot := strings.LastIndexByte(base, '.'); dot > 0 {
		return base[:dot]
	}
	return base
}

// Absent returns an error for a file that is empty, or that only stands for one kept elsewhere.
func Absent(name string, data []byte) error {
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return diag.Errorf(diag.Place{File: name}, "the file is empty").Suggest("copy or download the file again")
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return diag.Errorf(diag.Place{File: name}, "this is a Git LFS pointer, not the file itself").Suggest("fetch it with git lfs pull")
	}
	return nil
}

// Text returns the text of a model's file, or an error if it is Absent or too large.
func Text(name string, data []byte) (string, error) {
	if err := Oversized(name, data); err != nil {
		return "", err
	} else if err := Absent(name, data); err != nil {
		return "", err
	}
	return text.Decode(data), nil
}

// Oversized returns an error for a model that is too large to be read as text.
func Oversized(name string, data []byte) error {
	if len(data) > limit.Text {
		return diag.Errorf(diag.Place{File: name}, "it is over %d MB, the most for a model that is text", limit.Text>>20).
			Suggest("simplify it, or export it as a .glb file")
	}
	return nil
}

// Minuses are what a word processor makes of a minus sign.
const Minuses = "−–"

var typed = strings.NewReplacer(",", ".", "−", "-", "–", "-")

// Number reads a number of a text format, in which an exporter may have used its language's decimal comma.
// One that is undefined or out of range is read as 0, and is not sound.
func Number(word string) (v float32, sound, ok bool) {
	const largest = 1e18 // its square is still a float32
	f, err := strconv.ParseFloat(word, 64)
	if err != nil {
		// The C library of Windows writes 1.#INF, -1.#IND and -nan(ind).
		if strings.Contains(word, "1.#") || strings.HasPrefix(word, "-nan") || strings.HasPrefix(word, "nan(") {
			return 0, false, true
		}
		if f, err = strconv.ParseFloat(typed.Replace(word), 64); err != nil {
			return 0, false, false
		}
	}
	if !(math.Abs(f) < largest) {
		return 0, false, true
	}
	return float32(f), true, true
}

// Short cuts a word from a file down to a length that suits a message.
func Short(word string) string {
	if letters := []rune(word[:min(len(word), 200)]); len(letters) > 40 {
		return string(letters[:40]) + "…"
	}
	return word
}

// Linear turns a colour as a screen shows it into linear light.
func Linear(shown mgl32.Vec3) mgl32.Vec3 {
	for i, c := range shown {
		shown[i] = float32(model.Linear(float64(mgl32.Clamp(c, 0, 1))))
	}
	return shown
}

// Roughness is that of a surface whose highlight is as tight as a Phong exponent's.
func Roughness(exponent float32) float32 {
	return float32(math.Pow(2/(float64(max(exponent, 0))+2), 0.25))
}
