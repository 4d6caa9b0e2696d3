package sim_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// Each script in the manual shows, in comments after an arrow, what it logs.
func TestTheManualsScripts(t *testing.T) {
	for _, name := range []string{"language.md", "minds.md", "bodies.md", "conversations.md"} {
		page, err := os.ReadFile("../../docs/" + name)
		scripts := regexp.MustCompile("(?s)```act\n(.*?)```").FindAllStringSubmatch(string(page), -1)
		if err != nil || len(scripts) == 0 {
			t.Fatalf("no scripts in %s: %v", name, err)
		}
		for _, script := range scripts {
			var want []string
			for _, line := range regexp.MustCompile("# → (.*)").FindAllStringSubmatch(script[1], -1) {
				want = append(want, line[1])
			}
			play(t, sceneOf(human("actor", vec{}, script[1])), 10).expect(t, strings.Join(want, "|"))
		}
	}
}
