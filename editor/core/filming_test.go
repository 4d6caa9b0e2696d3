package core_test

import (
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/stage/film"
)

func TestTheLastTakeIsThePlayWithItsEdits(t *testing.T) {
	c := coretest.Yard(t)
	if _, played := c.LastTake(); played {
		t.Error("there is a last play before any")
	}
	steps(c, 10)
	c.Replace("modes/patrol.yaml", "walk_to(gate)", "wait 99")
	steps(c, 49)
	want := c.CopyOfRun().Hash()
	check := func(when string) {
		take, _ := c.LastTake()
		take.Width, take.Height, take.Rate = film.GLB.Usual()
		var got string
		if err := take.Play(t.Context(), func(m *film.Moment) error { got = m.Run.Hash(); return nil }); err != nil || got != want {
			t.Errorf("%s, a take of %v s is another run: %v", when, take.Seconds, err)
		}
	}
	c.Seek(5)
	check("rewound")
	c.Seek(59)
	c.Run("stop")
	check("stopped")
}
