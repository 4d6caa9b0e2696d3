// Package syntax turns the text of the script language into a tree. It knows no names and no meanings.
package syntax

import "troupe/runtime/diag"

// File is a script.
type File struct {
	Tasks   []*Task
	Defines []*Define
}

// Head is the name and parameters of a task or definition.
type Head struct {
	Place  diag.Place
	Name   string
	Params []Param
}

// Param is a variable that a caller gives, with its type or class if it has one.
type Param struct {
	Place      diag.Place
	Name, Type string
}

// Task is a named block.
type Task struct {
	Head
	Body Block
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
	Post    // post perform Expr priority Extra
	Drop    // Expr
)

// Stmt is a statement.
type Stmt struct {
	Kind        StmtKind
	Place       diag.Place
	Operator    string // =, += or -=
	Expr, Extra *Expr
	Blocks      []Block
	Weights     []*Expr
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
