package plans

import (
	"errors"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/document"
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

type symbol struct {
	Kind  assist.Kind
	Name  string
	Arity int
}

func rename(*document.Change, symbol, string) error { return errors.New("not yet") }
