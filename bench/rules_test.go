package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	"troupe/runtime/program"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

// A thousand pairs go through a greeting, a question, an answer and a goodbye: six firings each.
const (
	pairs   = 1000
	firings = 6 * pairs
)

// talk is the rules for minds of their own, which send each other messages. Whoever hears goodbye begins the next round.
const talk = `
rule greet when wants(?x) and not talking(?x) { forget wants(?x); believe talking(?x); send(?x, hello(self)) }
rule greet_back when hello(?x) and not talking(?x) { forget hello(?x); believe talking(?x); send(?x, hello(self)) }
rule inquire when hello(?x) and talking(?x) { forget hello(?x); send(?x, question(self)) }
rule answer when question(?x) and talking(?x) { forget question(?x); send(?x, answer(self)) }
rule leave when answer(?x) and talking(?x) { forget answer(?x); forget talking(?x); send(?x, bye(self)) }
rule leave_too when bye(?x) and talking(?x) { forget bye(?x); forget talking(?x); believe wants(?x) }
`

// talkInOne is the same in one mind, where a message is a fact, as it is for CLIPS.
const talkInOne = `
rule greet when wants(?me, ?x) and not talking(?me, ?x) { forget wants(?me, ?x); believe talking(?me, ?x); believe hello(?x, ?me) }
rule greet_back when hello(?me, ?x) and not talking(?me, ?x) { forget hello(?me, ?x); believe talking(?me, ?x); believe hello(?x, ?me) }
rule inquire when hello(?me, ?x) and talking(?me, ?x) { forget hello(?me, ?x); believe question(?x, ?me) }
rule answer when question(?me, ?x) and talking(?me, ?x) { forget question(?me, ?x); believe answer(?x, ?me) }
rule leave when answer(?me, ?x) and talking(?me, ?x) { forget answer(?me, ?x); forget talking(?me, ?x); believe bye(?x, ?me) }
rule leave_too when bye(?me, ?x) and talking(?me, ?x) { forget bye(?me, ?x); forget talking(?me, ?x) }
rule begin every 0.16 when true { ?n = 0; while ?n < 1000 { ?n += 1; believe wants(?n, -?n) } }
`

const talkInCLIPS = `
(defrule greet ?f <- (wants ?me ?x) (not (talking ?me ?x)) => (retract ?f) (assert (talking ?me ?x) (hello ?x ?me)))
(defrule greet-back ?f <- (hello ?me ?x) (not (talking ?me ?x)) => (retract ?f) (assert (talking ?me ?x) (hello ?x ?me)))
(defrule inquire ?f <- (hello ?me ?x) (talking ?me ?x) => (retract ?f) (assert (question ?x ?me)))
(defrule answer ?f <- (question ?me ?x) (talking ?me ?x) => (retract ?f) (assert (answer ?x ?me)))
(defrule leave ?f <- (answer ?me ?x) ?t <- (talking ?me ?x) => (retract ?f ?t) (assert (bye ?x ?me)))
(defrule leave-too ?f <- (bye ?me ?x) ?t <- (talking ?me ?x) => (retract ?f ?t))
(deffunction once () (loop-for-count (?n 1000) (assert (wants ?n (- 0 ?n)))) (run))
(watch statistics)
(once)
(unwatch statistics)
(loop-for-count %d (once))
(exit)
`

// rounds are so many that starting CLIPS is under a hundredth of its time.
const rounds = 100

// clips returns how many firings CLIPS makes in a second of processor time, or 0 if it is not installed.
func clips(b *testing.B) float64 {
	if _, err := exec.LookPath("clips"); err != nil {
		return 0
	}
	file := filepath.Join(b.TempDir(), "talk.clp")
	if err := os.WriteFile(file, fmt.Appendf(nil, talkInCLIPS, rounds), 0o600); err != nil {
		b.Fatal(err)
	}
	peer := exec.Command("clips", "-f2", file)
	out, err := peer.Output()
	found := regexp.MustCompile(`(\d+) rules fired`).FindSubmatch(out)
	if err != nil || found == nil || string(found[1]) != fmt.Sprint(firings) {
		b.Fatalf("CLIPS: %v: %s", err, out)
	}
	return firings * (1 + rounds) / (peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()).Seconds()
}

// minds compiles a scene of minds with no bodies, which all have one script. Each may have beliefs of its own.
func minds(b testing.TB, source string, count int, beliefs func(i int) []string) *sim.Program {
	s, scripts := &scene.Scene{}, []*scene.Script{{Text: scene.Text{Source: source}}}
	for i := range count {
		e := scene.Entity{Name: fmt.Sprint("m", i), Kind: scene.Marker, Parent: -1, Mind: scene.Mind{Scripts: scripts}}
		for _, belief := range beliefs(i) {
			e.Mind.Beliefs = append(e.Mind.Beliefs, scene.Text{Source: belief})
		}
		s.Entities = append(s.Entities, e)
	}
	p, problems := program.Compile(s)
	if p == nil {
		b.Fatal(problems)
	}
	return p
}

func nothing(int) []string { return nil }

func firstOfEachPair(i int) []string {
	if i%2 == 1 {
		return nil
	}
	return []string{fmt.Sprintf("wants(m%d)", i+1)}
}

// converse returns a way to time rounds of talk, one after another in one run as for CLIPS, on one thread that also
// collects the garbage. That gives the firings in a second of processor time.
func converse(b *testing.B, p *sim.Program) func() float64 {
	run := sim.New(p, 1)
	round := func() (fired int) {
		const ticks = 5
		for range ticks {
			for _, e := range run.Step() {
				if e.Kind == sim.KindRule && e.Text != "begin" {
					fired++
				}
			}
		}
		return fired
	}
	round()
	if fired := round(); fired != firings {
		b.Fatalf("%d rules fired in a round", fired)
	}
	run.Terse = true
	return func() float64 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		began := processorTime()
		for range rounds {
			round()
		}
		return firings * rounds / (processorTime() - began)
	}
}

// quickest has two rates measured by turns, and returns the best of each. A shared machine's speed changes from one
// second to the next.
func quickest(b *testing.B, one, other func() float64) (first, second float64) {
	const turns = 5
	for b.Loop() {
		for range turns {
			first, second = max(first, one()), max(second, other())
		}
	}
	b.ReportMetric(0, "ns/op")
	return first, second
}

func BenchmarkRules(b *testing.B) {
	for _, work := range []struct {
		name    string
		program *sim.Program
	}{{"2000 minds", minds(b, talk, 2*pairs, firstOfEachPair)}, {"one mind", minds(b, talkInOne, 1, nothing)}} {
		b.Run(work.name, func(b *testing.B) {
			own, peer := quickest(b, converse(b, work.program), func() float64 { return clips(b) })
			if b.ReportMetric(own, "firings/s"); peer > 0 {
				b.ReportMetric(peer, "CLIPS-firings/s")
				b.ReportMetric(own/peer, "×CLIPS")
			}
		})
	}
}

// BenchmarkUnrelatedBeliefs is the work of one mind, with 2,000 and with 20,000 beliefs that no firing needs. Half are
// of a relation that the rules look at.
func BenchmarkUnrelatedBeliefs(b *testing.B) {
	with := func(count int) func() float64 {
		fill := fmt.Sprintf("rule fill when true { ?n = 0; while ?n < %d { ?n += 1; believe talking(?n + 0.5, ?n + 0.25); believe trivia(?n) } }", count/2)
		return converse(b, minds(b, talkInOne+fill, 1, nothing))
	}
	few, many := quickest(b, with(2000), with(20000))
	b.ReportMetric(100*(few/many-1), "%longer")
}

// BenchmarkWaitingMinds is one tick of 10,000 minds, each of which has the six rules and waits.
func BenchmarkWaitingMinds(b *testing.B) {
	for name, waiting := range map[string]string{"for a belief": "wait until talking(?_)", "a few seconds at a time": "while true { wait 1 + 4 * random() }"} {
		b.Run(name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			run := sim.New(minds(b, talk+"post perform main()\ntask main() { "+waiting+" }", 10_000, nothing), 1)
			for range 300 {
				run.Step()
			}
			for b.Loop() {
				run.Step()
			}
		})
	}
}
