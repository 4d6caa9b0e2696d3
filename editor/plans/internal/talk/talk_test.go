package talk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/script/syntax"
)

const script = `task more() { ask { "Deep" { main() } } }

task main() {
  ask {
    # the polite one
    "Hello" once {
      say("Hi.")
      more()
    } or "Tea?" when thirsty(?x) { log(?x) } # rarely
    or "Bye" { }
    # to do
  }
}

rule go when true { post perform main() }
`

func read(t *testing.T, source string) *Talk {
	t.Helper()
	talk, problems := Read("a.act", source)
	if talk == nil {
		t.Fatalf("%v\n%s", problems, source)
	}
	return talk
}

func TestTheTreeFollowsCallsAndEndsAtACycle(t *testing.T) {
	var got []string
	for _, r := range read(t, script).Rows {
		got = append(got, fmt.Sprint(r.Depth, " ", r.Text, "/", r.Note))
	}
	want := []string{"0 ask, in task main/", "1 Hello/once", `2 say("Hi."); more()/`, "2 ask, in task more/", "3 Deep/", "4 main()/", "4 goes on in task main/",
		"1 Tea?/when thirsty(?x)", "2 log(?x)/", "1 Bye/"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestAReplyMovesWithItsComments(t *testing.T) {
	talk := read(t, script)
	want := `  ask {
    "Tea?" when thirsty(?x) { log(?x) } # rarely
    # the polite one
    or "Hello" once {
      say("Hi.")
      more()
    } or "Bye" { }
    # to do
  }
`
	if edit := talk.Move(talk.Replies[1], 1); !strings.Contains(edit.Source, want) || !strings.HasPrefix(edit.Source[edit.At:], `"Hello"`) {
		t.Error(edit.Source)
	}
}

func TestTypedTextCannotSpillIntoTheScript(t *testing.T) {
	talk := read(t, script)
	const words = `a "b" } # \ {`
	edit, err := talk.SetWords(talk.Replies[1], words)
	now := read(t, edit.Source)
	if got, _ := now.Words(now.Replies[1]); err != nil || got != words {
		t.Errorf("%q, %v", got, err)
	}
	_, badTerms := talk.SetTerms(talk.Replies[1], `true { } or "x"`, false)
	if _, badSteps := talk.SetSteps(talk.Replies[1], `} or "x" {`); badTerms == nil || badSteps == nil {
		t.Errorf("%v, %v", badTerms, badSteps)
	}
}

func TestAnyRunOfEditsParsesAndKeepsTheReplyInHand(t *testing.T) {
	for seed := range uint64(50) {
		r, talk := rand.New(rand.NewPCG(seed, 0)), read(t, script)
		for range 20 {
			edit, grown := talk.Begin(), 1
			if len(talk.Replies) > 0 {
				switch reply := talk.Replies[r.IntN(len(talk.Replies))]; r.IntN(6) {
				case 0:
					edit = talk.Add(reply)
				case 1:
					edit = talk.AddUnder(reply)
				case 2:
					edit, grown = talk.Move(reply, r.IntN(5)-2), 0
				case 3:
					edit, _ = talk.SetTerms(reply, []string{"", "a or b"}[r.IntN(2)], r.IntN(2) == 0)
					grown = 0
				case 4:
					edit, _ = talk.SetSteps(reply, talk.Steps(reply)+"\nwait 1 # then")
					grown = 0
				default:
					edit, grown = talk.Delete(reply), -1
					reply.ask.Blocks[reply.index].Walk(func(s *syntax.Stmt) { grown -= len(s.Replies) })
				}
			}
			now := read(t, edit.Source)
			inHand := edit.At < 0 || slices.ContainsFunc(now.Replies, func(r *Reply) bool { return r.Span.Start == edit.At })
			if len(now.Replies) != len(talk.Replies)+grown || !inHand {
				t.Fatalf("seed %d:\n%s\nbecame\n%s", seed, talk.source, edit.Source)
			}
			talk = now
		}
	}
}
