package diag

import (
	"errors"
	"fmt"
	"testing"
)

func TestNearest(t *testing.T) {
	known := []string{"walk_to", "wander", "wait", "Gate"}
	for word, want := range map[string]string{
		"": "", "x": "", "wlak_to": "walk_to", "walkto": "walk_to", "gate": "Gate", "wonder": "wander", "explode": "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestFormat(t *testing.T) {
	for want, d := range map[string]Diagnostic{
		"error: bad":                     Errorf(Place{}, "bad"),
		"a.glb: warning: odd":            Warningf(Place{File: "a.glb"}, "odd"),
		"a.act:3:4: error: bad; mend it": Errorf(Place{"a.act", 3, 4}, "bad").Suggest("mend it"),
	} {
		if d.Error() != want {
			t.Errorf("got %q, want %q", d.Error(), want)
		}
	}
}

func TestFromKeepsThePlaceOfAWrappedDiagnostic(t *testing.T) {
	d := Errorf(Place{"a.act", 1, 2}, "bad")
	if got := From(fmt.Errorf("reading: %w", d), "other"); len(got) != 1 || got[0] != d {
		t.Errorf("got %v", got)
	}
	if got := From(errors.New("gone"), "b.glb").Error(); got != "b.glb: error: gone" {
		t.Errorf("got %q", got)
	}
}

func TestSortedDropsRepeats(t *testing.T) {
	late, early := Warningf(Place{"a", 9, 1}, "late"), Warningf(Place{"a", 2, 1}, "early")
	got := List{late, early, late}.Sorted()
	if len(got) != 2 || got[0] != early || got.Err() != nil {
		t.Errorf("got %v", got)
	}
}
