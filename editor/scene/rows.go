package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/assist"
	"troupe/editor/core"
	"troupe/editor/phrase"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/projects/document"
)

// changing returns a copy of an optional value to change, and puts the copy in its place.
func changing[T any](field **T) *T {
	*field = new(document.Or(*field, *new(T)))
	return *field
}

// slider adds a number that is chosen between two ends.
func slider[T any](s *workspace.Sheet[T], id, label, unit string, low, high, step, value float64, set func(*T, float64)) *ui.Property {
	p := s.Number(id, label, unit, step, value, set)
	p.Control, p.Min, p.Max = ui.Slider, low, high
	return p
}

func centimetres(v mgl64.Vec3) *mgl64.Vec3 {
	for i := range v {
		v[i] = math.Round(v[i]*100)/100 + 0
	}
	return &v
}

func with(names []string, name string) []string { return append(slices.Clone(names), name) }

func without[E any](list []E, i int) []E {
	return workspace.OrNil(slices.Delete(slices.Clone(list), i, i+1))
}

// assisted gives a row of script its chips, and completion for when it is typed.
func assisted(p *ui.Property, c *core.Core, kind phrase.Kind, at assist.Where) {
	whole := assist.Condition
	if kind == phrase.Line {
		whole = assist.Statements
	}
	p.Complete = workspace.Completer(c, at, whole)
	phrase.Offer(p, c, kind, func() *assist.Vocabulary { return assist.New(c.Snapshot(), c.Compiled(), at) })
}
