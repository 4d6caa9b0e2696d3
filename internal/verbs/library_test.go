package verbs

import (
	"strings"
	"testing"
)

func TestALoneScriptUsesTheLibrary(t *testing.T) {
	s := newStudio(t)
	s.write("mood.act", "task main() { feel(joy, 0.5); log(self.emotion, self.status) }")
	s.write("fault.act", "task main() { self.cheer = [1]; feel(joy, 1) }")
	for _, test := range []struct {
		status     int
		call, want string
	}{
		{0, "run mood.act --seconds 1 --library std/emotion --library std/status", "joy low"},
		{0, "check mood.act --library std/emotion,std/idle", "0 errors, 0 warnings"},
		{1, "check mood.act", "feel"},
		{1, "run mood.act --library emotion", "write std/emotion"},
		{1, "run example:guard --library std/idle", "list std/idle among a character's scripts"},
		{0, "run fault.act --seconds 1 --library std/emotion", "\nstd/emotion.act:"},
	} {
		if out, complaints := s.call(test.status, strings.Fields(test.call)...); !strings.Contains(out+"\n"+complaints, test.want) {
			t.Errorf("%s printed\n%s%s", test.call, out, complaints)
		}
	}
}
