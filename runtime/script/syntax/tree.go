// Package syntax turns the text of the script language into a tree. It knows no names and no meanings.
package syntax

import "troupe/runtime/diag"

// File is a script.
type File struct {
	Tasks     []*Task
	Defines   []*Define
	Plans     []*Plan
	Rules     []*Rule
	Sentences []*Sentence
	Shares    []*Head // share alarm(?zone): every mind in the scene holds the same facts of this relation
	Opening   Block   // Believe and Post statements that stand outside any block: whoever has the script starts with them

	Source   string    // the text that it was read from, which spans count in; it may be in another notation
	Comments []Comment // in order
	Native   bool      // Source is Troupe script, so the printer keeps its line breaks
}

// Span is a range of bytes in a file's source. It is empty for what has no text of its own.
type Span struct{ Start, End int }

// Comment is a remark that ends with its line.
type Comment struct {
	Span Span
	Text string // what follows the #
}

// Head is the name and parameters of a task or definition.
type Head struct {
	Place  diag.Place
	Span   Span // of the whole declaration
	Name   string
	Params []Param
}

// Param is a variable that a caller gives, with its type or class if it has one.
type Param struct {
	Place      diag.Place
	Span       Span
	Name, Type string
}

// Routine is a block with what surrounds it. A handler that is not written is nil.
type Routine struct {
	With []Param // with ?a, ?b: variables that last for the whole of it, and have no value at first
	Body Block

	OnSuccess, OnFail, OnSuspend, OnResume, Finally Block

	Braces [len(partLabels)]Span // of each of its Parts
}

// partLabels are the words that stand before each part of a routine.
var partLabels = [...]string{"", "on success", "on fail", "on suspend", "on resume", "finally"}

// Parts returns the body and then each handler.
func (r *Routine) Parts() [len(partLabels)]*Block {
	return [...]*Block{&r.Body, &r.OnSuccess, &r.OnFail, &r.OnSuspend, &r.OnResume, &r.Finally}
}

// Task is a named routine. With Gives, it is a step that the planner can take.
type Task struct {
	Head
	Needs, Gives, Cost *Expr // each may be nil
	Routine
}

// Plan is one way to reach a goal: plan NAME for perform GOAL, or for achieve GOAL.
type Plan struct {
	Place                diag.Place
	Span                 Span
	Name                 string
	Kind                 StmtKind // Perform or Achieve
	Goal                 *Expr
	When, While, Utility *Expr // each may be nil
	Routine
}

// Rule is a block that runs for each new match of a condition: rule NAME priority 1 every 0.2 when C for 2.
type Rule struct {
	Place                diag.Place
	Span                 Span
	Name                 string
	When                 *Expr
	Priority, Every, For *Expr // each may be nil
	With                 []Param
	Body                 Block
	Braces               Span
}

// Sentence is how a meaning is put into words: sentence hello(?who) when C = "Hello, " + ?who.
type Sentence struct {
	Place   diag.Place
	Span    Span
	Meaning *Expr
	When    *Expr // may be nil
	Words   *Expr
}

// Define is a named condition.
type Define struct {
	Head
	Condition *Expr
}

// Block is statements that run in order.
type Block []*Stmt

// StmtKind says what a statement is, and so which of its fields count.
type StmtKind uint8

// The statements.
const (
	Call      StmtKind = iota // Expr
	Start                     // Blocks[0]
	Assign                    // Expr Operator Extra
	Believe                   // Expr
	Forget                    // Expr
	If                        // Expr, Blocks[0], and Blocks[1] if there is an else
	While                     // Expr, Blocks[0]
	For                       // Expr, Blocks[0]
	Until                     // do Blocks[0] until Expr, every Extra
	Par                       // Blocks
	Try                       // Blocks
	Choose                    // Blocks, each with its entry in Weights, which may be nil
	Wait                      // Expr
	WaitUntil                 // Expr
	Require                   // Expr
	Fail                      // Expr, which may be nil
	Return
	Atomic  // Blocks[0]
	Perform // Expr
	Post    // post Goal Expr priority Extra
	Drop    // Expr
	Achieve // Expr
	Ask     // Blocks, each with its entry in Replies
	// Maintain is no statement, only the Goal of a Post.
	Maintain
)

// Stmt is a statement.
type Stmt struct {
	Kind        StmtKind
	Place       diag.Place
	Span        Span
	Operator    string   // =, += or -=
	Goal        StmtKind // of a Post: Perform, Achieve or Maintain
	Expr, Extra *Expr
	Blocks      []Block
	Weights     []*Expr
	Replies     []Reply
	Braces      []Span // of each of Blocks, if it was read from text; empty for the blocks in "else if" and "start CALL"
}

// ExprKind says what an expression is, and so which of its fields count.
type ExprKind uint8

// The expressions. A condition is an expression too; where it stands decides how it is read.
const (
	Broken    ExprKind = iota // did not parse, and has been reported
	Number                    // Number
	Quoted                    // Text
	Word                      // Text: true, false, self, or any other bare word
	Variable                  // Text, with its question mark
	Vector                    // Args
	List                      // Args
	Relation                  // Text(Args)
	Attribute                 // Args[0].Text
	Index                     // Args[0][Args[1]]
	Unary                     // Text Args[0]
	Binary                    // Args[0] Text Args[1]
)

// Wildcard is the variable that matches anything and is never bound.
const Wildcard = "?_"

// Expr is an expression. Its place is where it starts.
type Expr struct {
	Kind   ExprKind
	Place  diag.Place
	Text   string
	Number float64
	Args   []*Expr

	Span      Span
	Bracketed bool // it was written in round brackets, which Span includes
}

// Walk calls visit for every statement in the block, at any depth.
func (b Block) Walk(visit func(*Stmt)) {
	for _, s := range b {
		visit(s)
		for _, inner := range s.Blocks {
			inner.Walk(visit)
		}
	}
}
