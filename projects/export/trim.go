package export

import (
	"context"
	"slices"

	"troupe/projects/assets"
	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/sim"
)

// Trim returns a project without what its scenes do not use, and lists what that was. Each scene is then played for a
// while in both. If any goes differently, nothing is left out.
func Trim(ctx context.Context, whole *document.Snapshot) (*document.Snapshot, []string) {
	unused := new(assets.Library).Unused(whole)
	if len(unused) == 0 {
		return whole, nil
	}
	if trimmed := without(whole, unused); playAlike(ctx, whole, trimmed) {
		return trimmed, unused
	}
	return whole, nil
}

func without(s *document.Snapshot, unused []string) *document.Snapshot {
	files := map[string][]byte{}
	for _, file := range s.Paths() {
		if kind, _, known := document.Identify(file); !slices.Contains(unused, file) {
			files[file], _ = s.Bytes(file)
		} else if known && kind == document.PictureFile {
			files[file] = nil // a run's hash has each picture's place among them all
		}
	}
	return document.NewSnapshot(files)
}

// Trial is how many ticks of a scene an export plays, at most so many seconds. A crowd is given fewer.
func Trial(p *sim.Program, seconds int) int {
	const usualMinds = 8
	minds := 0
	for i := range p.Scene().Entities {
		if !p.Scene().Entities[i].Mind.Empty() {
			minds++
		}
	}
	return seconds * sim.TicksPerSecond * usualMinds / max(minds, usualMinds)
}

func playAlike(ctx context.Context, whole, trimmed *document.Snapshot) bool {
	first, second := compile.New(), compile.New()
	for _, name := range whole.Names(document.SceneFile) {
		_, p, _ := first.Program(whole, name)
		_, q, _ := second.Program(trimmed, name)
		if p == nil || q == nil {
			return false
		}
		a, b := sim.New(p, 1), sim.New(q, 1)
		a.Terse, b.Terse = true, true
		for range Trial(p, 30) {
			if ctx.Err() != nil || len(a.Step()) != len(b.Step()) {
				return false
			}
		}
		if a.Hash() != b.Hash() {
			return false
		}
	}
	return true
}
