package outline

import (
	"slices"
	"strings"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script/syntax"
)

// The sorts of a tree's nodes besides those of items.
const (
	Section Sort = "section"
	Aim     Sort = "goal"
	Mode    Sort = "mode"
	Planner Sort = "planner"
	Nothing Sort = "nothing" // in place of a goal's plans
)

// Node is one line of a goal tree.
type Node struct {
	Sort       Sort
	Depth      int
	Text, Note string
	Place      diag.Place
	Item       *Item  // for a task, plan or rule
	Goal       string // the name of an Aim's
}

// tree is one being made.
type tree struct {
	nodes []Node
	items []*Item
	shown map[*Item]bool // each is opened once, so that recursion ends and the tree stays as small as the scripts
}

// Tree lists, from the top down, the goals that a mind starts with or that its modes and rules give it, the plans for
// each, and their subgoals. Last come the project's plans and tasks to which nothing leads.
func Tree(scripts []*Script, mind *scene.Mind) []Node {
	t := &tree{shown: map[*Item]bool{}}
	var opening syntax.Block
	var own []*Item
	for _, s := range scripts {
		opening = append(opening, s.Opening...)
		for i := range s.Items {
			if t.items = append(t.items, &s.Items[i]); !s.Library {
				own = append(own, &s.Items[i])
			}
		}
	}
	for _, text := range mind.Goals {
		if goal, problems := syntax.ParseGoal(text.Source, text.Place); len(problems) == 0 {
			opening = append(opening, goal)
		}
	}
	t.section("At the start", func() { t.block(opening, 0) })
	t.section("From modes", func() { t.graph(mind.Graph, nil) })
	t.section("From rules", func() {
		for _, item := range t.items {
			if item.Sort == Rule {
				t.ifFruitful(Node{Sort: Rule, Text: item.Name, Note: item.When, Place: item.Place, Item: item}, func() { t.block(item.Body, 1) })
			}
		}
	})
	t.section("Nothing leads to", func() {
		for _, item := range own {
			switch {
			case t.shown[item]:
			case item.Sort == Plan:
				t.goal(item.Goal, item.Purpose(), item.Place, 0)
			case item.Sort == Task:
				t.open(item, item.Title(), 0)
			}
		}
	})
	return t.nodes
}

// ifFruitful adds a node, unless nothing comes under it.
func (t *tree) ifFruitful(n Node, under func()) {
	at := len(t.nodes)
	t.nodes = append(t.nodes, n)
	if under(); len(t.nodes) == at+1 {
		t.nodes = t.nodes[:at]
	}
}

func (t *tree) section(title string, under func()) {
	t.ifFruitful(Node{Sort: Section, Text: title}, under)
}

func (t *tree) graph(g *scene.Graph, within []*scene.Graph) {
	if g == nil || slices.Contains(within, g) {
		return
	}
	depth := len(within)
	for _, mode := range g.Modes {
		t.ifFruitful(Node{Sort: Mode, Depth: depth, Text: mode.Name, Note: "mode", Place: mode.Place}, func() {
			lines := []scene.Text{mode.Enter, mode.Exit}
			for _, b := range mode.Behaviours {
				lines = append(lines, b.Do)
			}
			for _, line := range lines {
				block, _ := syntax.ParseLine(line.Source, line.Place)
				t.block(block, depth+1)
			}
			t.graph(mode.Graph, append(within, g))
		})
	}
}

func (t *tree) block(b syntax.Block, depth int) {
	b.Walk(func(s *syntax.Stmt) {
		kind := s.Kind
		if kind == syntax.Post {
			kind = s.Goal
		}
		verb, isGoal := map[syntax.StmtKind]string{syntax.Perform: "perform ", syntax.Achieve: "achieve ", syntax.Maintain: "maintain "}[kind]
		if !isGoal && kind != syntax.Call || s.Expr == nil {
			return
		}
		goal, e := goalOf(isGoal && kind != syntax.Perform, s.Expr)
		if isGoal {
			t.goal(goal, verb+e.String(), s.Place, depth)
		} else if task := t.find(Task, goal); task != nil {
			t.open(task[0], e.String(), depth)
		}
	})
}

func (t *tree) find(sort Sort, goal Goal) (found []*Item) {
	for _, item := range t.items {
		if item.Sort == sort && item.Goal == goal {
			found = append(found, item)
		}
	}
	return found
}

func (t *tree) goal(goal Goal, words string, place diag.Place, depth int) {
	t.nodes = append(t.nodes, Node{Sort: Aim, Depth: depth, Text: words, Place: place, Goal: goal.Name})
	ways := slices.Concat(t.find(Plan, goal), t.find(Task, goal))
	if ways == nil && !goal.Achieve {
		ways = t.find(Plan, Goal{true, goal.Name, goal.Arity})
	}
	for _, way := range ways {
		t.open(way, way.Title(), depth+1)
	}
	steps := slices.DeleteFunc(slices.Clone(t.items), func(item *Item) bool { return !item.Step })
	switch {
	case ways != nil || strings.HasPrefix(goal.Name, "?"):
	case goal.Achieve && len(steps) > 0:
		t.nodes = append(t.nodes, Node{Sort: Planner, Depth: depth + 1, Text: "the planner", Note: "works out the steps", Place: place})
		for _, step := range steps {
			if !t.shown[step] {
				t.open(step, step.Title(), depth+2)
			}
		}
	case goal.Achieve:
		t.nodes = append(t.nodes, Node{Sort: Nothing, Depth: depth + 1, Text: "no plan", Note: "it succeeds only if it holds already", Place: place})
	}
}

func (t *tree) open(item *Item, words string, depth int) {
	n := Node{Sort: item.Sort, Depth: depth, Text: words, Note: item.When, Place: item.Place, Item: item}
	if t.shown[item] {
		n.Note = "as above"
		t.nodes = append(t.nodes, n)
		return
	}
	t.shown[item], t.nodes = true, append(t.nodes, n)
	t.block(item.Body, depth+1)
}
