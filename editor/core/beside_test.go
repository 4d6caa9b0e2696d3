package core_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
)

func TestACopyStandsBesideItsOriginal(t *testing.T) {
	const crate = "{name: a, prop: box, size: [1, 1, 1]"
	for _, test := range []struct{ scene, commands, want string }{
		{crate + "}", "duplicate", "[1.25 0 0]"},
		{crate + "}", "duplicate duplicate", "[2.5 0 0]"},
		{crate + "}", "copy paste paste", "[-1.25 0 0]"},
		{crate + "}", "cut paste", "[0 0 0]"},
		{crate + ", facing: 90}", "duplicate", "[0 0 -1.25]"},
		{crate + ", position: [4.5, 0, 0]}", "duplicate", "[3.25 0 0]"},
		{crate + "}, {name: b, prop: wall, position: [1, 0, 0], facing: 90}", "duplicate", "[-1.25 0 0]"},
		{"{name: a, prop: marker}", "duplicate", "[0.65 0 0]"},
		{"{name: a}, {name: b, prop: box, size: [2, 1, 1], parent: a}", "duplicate", "[2.4 0 0]"},
		{"{name: a, prop: box, size: [0.2, 0.2, 0.2], position: [0.4, 1, 0]}, {name: b, prop: box, size: [1, 1, 1]}", "duplicate", "[0.15 1 0]"},
	} {
		c := coretest.Yard(t)
		c.Replace("scenes/main.yaml", c.Snapshot().Text("scenes/main.yaml"), "floor: [10, 10]\nentities: ["+test.scene+"]\n")
		c.Select(core.OfEntity("a"))
		for id := range strings.FieldsSeq(test.commands) {
			c.Run(id)
		}
		if got := fmt.Sprint(c.Poses()[0].Position); strings.ReplaceAll(got, "-0 ", "0 ") != test.want || c.Failures != nil {
			t.Errorf("%s of %s lands at %s, want %s; failures %v", test.commands, test.scene, got, test.want, c.Failures)
		}
	}
}
