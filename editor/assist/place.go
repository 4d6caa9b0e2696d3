package assist

import (
	"slices"
	"strings"

	"troupe/editor/code"
)

// Context is what is wanted at some point of a script.
type Context uint8

// What a whole text can be, and then what can be wanted only within one.
const (
	Declarations Context = iota // a script file
	Statements
	Condition
	Value
	Fact
	Posting // "perform rounds() priority 1"
	wantGoal
	wantArgument
	wantAttribute
	wantType
	wantHandler
	wantClause // a word that carries on from something complete
	wantNothing
)

var declarationWords = []string{"task", "define", "plan", "rule", "sentence", "share"}

// lookBack is how many lines above the caret its declaration may start.
const lookBack = 300

// spot is where the caret stands in the grammar. It is read from tokens, since text that is being typed seldom parses.
type spot struct {
	want     Context
	typed    string
	before   string   // the declaration, up to what is typed
	call     string   // whose brackets are open
	argument int      // of it
	clauses  []string // for wantClause
	words    []string // every name and variable of the declaration so far
}

// firstArgument is that of the call whose brackets are open, if it is followed by another.
func (s spot) firstArgument() string {
	at := strings.LastIndex(s.before, s.call+"(")
	first, _, _ := strings.Cut(s.before[max(at, 0):], ",")
	return strings.Trim(strings.TrimPrefix(first, s.call+"("), ` "`)
}

type bracket struct {
	open, call string
	commas     int
	replies    bool // it is an ask's
	head       bool // it holds the parameters of a declaration
}

// following gives what each keyword or sign is followed by.
var following = func() map[string]Context {
	after := map[string]Context{}
	for want, words := range map[Context]string{
		Condition: "if while for until require when needs gives achieve maintain and or not", Fact: "believe forget sentence",
		Value: "= < > + - * / % in wait every priority cost utility choose [ ,", wantGoal: "perform drop", Statements: "start { ;",
		Posting: "post", wantHandler: "on", wantType: ":", wantAttribute: ".", wantNothing: "task define plan rule share with fail do par try atomic finally ask once",
	} {
		for word := range strings.FieldsSeq(words) {
			after[word] = want
		}
	}
	return after
}()

// clausesOf gives the words that may carry on a declaration or statement, by its first word.
var clausesOf = map[string][]string{
	"task": {"with", "needs", "gives", "cost"}, "plan": {"for", "when", "while", "utility", "with"}, "rule": {"when", "priority", "every", "for", "with"},
	"sentence": {"when"}, "post": {"priority"}, "until": {"every"}, "}": {"else", "or", "and", "until", "on", "finally"},
}

func readSpot(b *code.Buffer, whole Context) spot {
	line := b.Line(b.Caret.Line)[:b.Caret.Byte]
	stem := strings.TrimRightFunc(line, func(r rune) bool { return code.InWord(r) || r == '-' && b.Language != code.Script })
	if strings.HasSuffix(stem, "?") || strings.HasSuffix(stem, "$") || b.Language == code.PDDL && strings.HasSuffix(stem, ":") {
		stem = stem[:len(stem)-1]
	}
	end, first := code.Pos{Line: b.Caret.Line, Byte: len(stem)}, b.Caret.Line
	for ; first > max(0, b.Caret.Line-lookBack); first-- {
		if word, _, more := strings.Cut(b.Line(first), " "); more && slices.Contains(declarationWords, word) {
			break
		}
	}
	s := spot{typed: line[len(stem):], before: b.Slice(code.Range{From: code.Pos{Line: first}, To: end})}
	var open []bracket
	var last, second, lead string // the last two tokens, and the first of their statement
	var lastStyle code.Style
	lastLine := -1
	if whole == Posting {
		lead = "post"
	}
	for n := first; n <= end.Line; n++ {
		for _, t := range b.Tokens(n) {
			text := b.Line(n)[t.Start:t.End]
			if t.Style == code.Comment || n == end.Line && t.Start >= end.Byte {
				continue
			}
			switch _, carries := following[last]; {
			case text == "}", text == "until" && last == "}":
				lead = text
			case whole != Posting && (last == "" || last == "{" || last == ";" || n > lastLine && !carries && t.Start == 0):
				lead = text
			case n > lastLine && !carries && len(open) > 0 && open[len(open)-1].open == "{":
				lead = text
			}
			switch top := len(open) - 1; {
			case text == "(" && lastStyle == code.Call:
				open = append(open, bracket{open: text, call: last, head: slices.Contains(declarationWords, second) && second != "sentence"})
			case text == "(" || text == "[" || text == "{":
				open = append(open, bracket{open: text, replies: text == "{" && last == "ask"})
			case top >= 0 && (text == ")" || text == "]" || text == "}"):
				open = open[:top]
			case top >= 0 && text == ",":
				open[top].commas++
			case t.Style <= code.Variable && t.Style != code.Keyword:
				s.words = append(s.words, text)
			}
			second, last, lastStyle, lastLine = last, text, t.Style, n
		}
	}
	var inner bracket
	if len(open) > 0 {
		inner = open[len(open)-1]
	}
	for _, o := range open {
		if o.call != "" && !o.head {
			s.call, s.argument = o.call, o.commas
		}
	}
	want, carries := following[last]
	carries = carries && (lastStyle == code.Keyword || lastStyle == code.Sign)
	switch fresh := lastLine < end.Line && !carries && (inner.open == "" || inner.open == "{"); {
	case inner.replies && (last == "{" || second == "}" && last == "or"):
		s.want = wantNothing
	case inner.replies && last == "}":
		s.want, s.clauses = wantClause, []string{"or"}
	case inner.replies && !carries:
		s.want, s.clauses = wantClause, []string{"when", "once", "and"}
	case last == "", inner.open == "" && (fresh || last == ";"):
		s.want, s.clauses = whole, clausesOf[lead]
	case fresh:
		s.want, s.clauses = Statements, clausesOf[lead]
	case inner.head && last != ":", last == "else", second == "}" && (last == "or" || last == "and"):
		s.want, s.clauses = wantClause, map[string][]string{"else": {"if"}}[last]
	case inner.call != "" && (last == "(" || last == ","):
		s.want = wantArgument
	case last == "(", last == "=" && lead == "define" && !strings.ContainsAny(second, "=!<>"):
		s.want = Condition
	case last == "for" && lead == "plan":
		s.want, s.clauses = wantClause, []string{"perform", "achieve"}
	case carries:
		s.want, s.clauses = want, map[string][]string{"wait": {"until"}}[last]
	case last == "}":
		s.want, s.clauses = wantClause, clausesOf[last]
	default:
		s.want, s.clauses = wantClause, slices.Concat(clausesOf[lead], []string{"and", "or", "in"})
	}
	return s
}
