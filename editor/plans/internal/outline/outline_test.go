package outline_test

import (
	"fmt"
	"strings"
	"testing"

	"troupe/editor/plans/internal/outline"
	"troupe/projects/document"
	"troupe/runtime/scene"
)

const chores = `post maintain warm
plan stoke for achieve warm when has(wood) { achieve lit; rest() }
plan wait_it_out for achieve warm utility -1 { achieve warm }
task strike() gives lit { wait 1 }
task rest() {
  wait 1
}
rule shiver when cold { post perform rest() }
rule idle when bored { log("so") }
task unused() { achieve rich }
`

func read() []*outline.Script {
	return new(outline.Shelf).Scripts(document.NewSnapshot(map[string][]byte{"scripts/chores.act": []byte(chores)}))
}

func TestTheTreeGoesFromGoalsToPlansToSubgoals(t *testing.T) {
	graph := &scene.Graph{Modes: []scene.Mode{{Name: "lazy"}, {Name: "nap", Behaviours: []scene.Behaviour{{Do: scene.Text{Source: "rest()"}}}}}}
	var got strings.Builder
	for _, n := range outline.Tree(read()[:1], &scene.Mind{Graph: graph}) {
		fmt.Fprintf(&got, "%s%s|%s\n", strings.Repeat(" ", n.Depth), n.Text, n.Note)
	}
	const want = `At the start|
maintain warm|
 stoke|when has(wood)
  achieve lit|
   the planner|works out the steps
    strike()|gives lit
  rest()|
 wait_it_out|utility -1
  achieve warm|
   stoke|as above
   wait_it_out|as above
From modes|
nap|mode
 rest()|as above
From rules|
shiver|when cold
 perform rest()|
  rest()|as above
Nothing leads to|
unused()|
 achieve rich|
  the planner|works out the steps
`
	if got.String() != want {
		t.Errorf("got\n%s", got.String())
	}
}

func TestALineLiesInItsItem(t *testing.T) {
	scripts := read()
	for line, want := range map[int]string{2: "stoke", 5: "rest", 7: "rest", 8: "shiver"} {
		if item := scripts[0].At(line); item == nil || item.Name != want {
			t.Errorf("line %d is in %v, want %s", line, item, want)
		}
	}
	if scripts[0].At(1) != nil || !scripts[1].Library || len(scripts[1].Items) == 0 {
		t.Error("a goal is no item, and the standard library comes after the project")
	}
}
