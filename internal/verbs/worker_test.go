package verbs

import (
	"strings"
	"testing"
)

func TestWrongCallsForWorkersShowNoPassword(t *testing.T) {
	s := newStudio(t)
	const url = "nats://ann:secret@127.0.0.1:1"
	for call, want := range map[string]string{
		"worker":                                     "--nats is missing",
		"worker " + url:                              "goes after --nats",
		"worker -nats=" + url:                        "goes after --nats",
		"worker --cores " + url:                      "goes after --nats",
		"worker --cores -1 --nats " + url:            "--cores should be",
		"worker --nats " + url + "/x":                "should be like",
		"rehearse example:guard " + url:              "goes after --nats",
		"rehearse example:guard --nats=":             "needs a URL",
		"rehearse example:guard --wait 5":            "needs --nats",
		"rehearse example:guard --nats=" + url + "x": "should be like",
	} {
		if _, said := s.call(2, strings.Fields(call)...); !strings.Contains(said, want) || strings.Contains(said, "secret") {
			t.Errorf("%s said %s", call, said)
		}
	}
}
