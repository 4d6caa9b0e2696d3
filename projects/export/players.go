package export

import (
	"bytes"
	"path/filepath"
	"runtime"

	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

var signatures = map[string]string{"linux": "\x7fELF", "windows": "MZ"}

// Ending is that of a program's name on a system.
func Ending(system string) string { return map[string]string{"windows": ".exe"}[system] }

// findPlayer returns a program that plays what is appended to it, with nothing appended. The studio's path has no links in it.
func findPlayer(system, studio string) ([]byte, error) {
	folder, name := filepath.Dir(studio), "player"+Ending(system)
	shipped := filepath.Join(folder, "players", system, name)
	for _, file := range []string{shipped, filepath.Join(folder, name)} {
		// Some other program may be called player, and only ours know the trailer's mark.
		if data, err := safefile.Read(file); err == nil && bytes.HasPrefix(data, []byte(signatures[system])) {
			if data = withoutPayload(data); bytes.Contains(data, mark) {
				return data, nil
			}
		}
	}
	if system != runtime.GOOS {
		return nil, diag.Errorf(diag.Place{File: shipped}, "there is no Troupe player for %s here", system).
			Suggest("use the studio from a package, which has one; or build ./cmd/player for that system, and put it here")
	}
	data, err := safefile.Read(studio)
	return withoutPayload(data), err
}
