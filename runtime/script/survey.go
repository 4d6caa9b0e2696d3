package script

import (
	"slices"

	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// Blocks lists a file's outermost blocks.
func Blocks(file *syntax.File) []syntax.Block {
	blocks := []syntax.Block{file.Opening}
	routine := func(r *syntax.Routine) {
		for _, part := range r.Parts() {
			blocks = append(blocks, *part)
		}
	}
	for _, t := range file.Tasks {
		routine(&t.Routine)
	}
	for _, p := range file.Plans {
		routine(&p.Routine)
	}
	for _, r := range file.Rules {
		blocks = append(blocks, r.Body)
	}
	return blocks
}

// NoteBelieved adds to believed the relations that a block believes.
func NoteBelieved(believed map[Key]diag.Place, b syntax.Block) {
	b.Walk(func(s *syntax.Stmt) {
		if s.Kind != syntax.Believe || !named(s.Expr) {
			return
		}
		if _, noted := believed[keyOf(s.Expr)]; !noted {
			believed[keyOf(s.Expr)] = s.Expr.Place
		}
	})
}

// NoteTold adds to told the relations that a block may say or send. Where a meaning is known only in play,
// that is any relation that it passes or assigns.
func NoteTold(told map[Key]bool, b syntax.Block, builtins []Signature) {
	b.Walk(func(s *syntax.Stmt) {
		if s.Kind == syntax.Assign && s.Extra.Kind == syntax.Relation {
			told[keyOf(s.Extra)] = true
		}
		if s.Expr == nil || !slices.Contains([]syntax.StmtKind{syntax.Call, syntax.Perform, syntax.Post, syntax.Believe}, s.Kind) {
			return
		}
		builtin := slices.IndexFunc(builtins, func(b Signature) bool { return b.Name == s.Expr.Text && b.Takes(len(s.Expr.Args)) })
		for i, arg := range s.Expr.Args {
			passed := arg.Kind == syntax.Relation || named(arg) && s.Kind != syntax.Believe // as in tell(bob, raining)
			if builtin < 0 && passed || builtin >= 0 && named(arg) && builtins[builtin].Param(i).Type == Told {
				told[keyOf(arg)] = true
			}
		}
	})
}
