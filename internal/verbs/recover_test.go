package verbs

import (
	"os"
	"strings"
	"testing"

	"troupe/projects/store"
)

func TestADamagedFileIsNamedWithItsBackupAndRecovered(t *testing.T) {
	s := newStudio(t)
	put := func(file, text string) {
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	put("rounds.act", "task rounds() { wait 1 }\n")
	s.call(0, "new", "p.troupe", "--from", "example:guard")
	s.call(0, "import", "p.troupe", "rounds.act")
	_, said := s.call(1, "recover", "p.troupe", "out.troupe")
	s.want(said, "not damaged")

	damaged, backup := strings.ReplaceAll(s.read("p.troupe"), "task rounds()", "task r0unds()"), store.Backups("p.troupe")[0].Path
	put("p.troupe", damaged)
	_, said = s.call(1, "run", "p.troupe")
	for _, words := range []string{"p.troupe: error: the project file is damaged", "studio recover", backup} {
		s.want(said, words)
	}
	s.call(0, "check", backup)
	out, _ := s.call(0, "recover", "p.troupe", "mended")
	s.want(out, "took scripts/rounds.act from the backup")
	if s.read("mended/scripts/rounds.act") != s.read("rounds.act") || s.read("p.troupe") != damaged {
		t.Error("the script is wrong, or the damaged file was written to")
	}

	put("alone.troupe", damaged)
	_, said = s.call(0, "recover", "alone.troupe", "rest.troupe")
	s.want(said, "scripts/rounds.act is lost")
	s.call(0, "check", "rest.troupe")
}
