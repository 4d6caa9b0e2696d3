package export

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

var signatures = map[string]string{"linux": "\x7fELF", "windows": "MZ"}

// Ending is that of a program's name on a system.
func Ending(system string) string { return map[string]string{"windows": ".exe"}[system] }

// Player is a program that plays what is appended to it, with nothing appended.
type Player struct {
	program        []byte
	system, studio string
}

// Size is in bytes.
func (p *Player) Size() int64 { return int64(len(p.program)) }

// FindPlayer returns the one for a system; "" is this one, for which the studio itself will do.
func FindPlayer(system string) (*Player, error) {
	studio, err := os.Executable()
	if err != nil {
		return nil, safefile.Fault("the studio's own file", "find", err)
	}
	return findPlayer(cmp.Or(system, runtime.GOOS), studio)
}

func findPlayer(system, studio string) (*Player, error) {
	studio = safefile.Target(studio)
	folder, name := filepath.Dir(studio), "player"+Ending(system)
	shipped := filepath.Join(folder, "players", system, name)
	for _, file := range []string{shipped, filepath.Join(folder, name)} {
		// Some other program may be called player, and only ours know the trailer's mark.
		if data, err := safefile.Read(file); err == nil && bytes.HasPrefix(data, []byte(signatures[system])) {
			if data = withoutPayload(data); bytes.Contains(data, mark) {
				return &Player{data, system, studio}, nil
			}
		}
	}
	if system != runtime.GOOS {
		return nil, diag.Errorf(diag.Place{File: shipped}, "there is no Troupe player for %s here", system).
			Suggest("use the studio from a package, which has one; or build ./cmd/player for that system, and put it here")
	}
	data, err := safefile.Read(studio)
	return &Player{withoutPayload(data), system, studio}, err
}
