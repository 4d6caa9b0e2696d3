package plans

import (
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/runtime/diag"
)

// pending stands where a view will be.
type pending struct {
	ui.Surface
	OnPlace func(diag.Place)
}

func newPending() *pending {
	p := &pending{}
	p.Init(p, func(*ui.Painter) {})
	return p
}

func (*pending) Open(string)              {}
func (*pending) GoTo(diag.Place)          {}
func (*pending) Light([]diag.Place)       {}
func (*pending) Commands() []core.Command { return nil }
