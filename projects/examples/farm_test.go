package examples_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

var loadFarm = sync.OnceValues(func() (*sim.Program, error) { return projects.Load("example:farm", "") })

// farm is a run of the play, with the user's part taken from a file in testdata.
type farm struct {
	*sim.Sim
	t         *testing.T
	recording *sim.Recording
	events    []sim.Event
}

func openFarm(t *testing.T, inputs string) *farm {
	t.Helper()
	t.Parallel()
	program, err := loadFarm()
	if err != nil {
		t.Fatal(err)
	}
	var data []byte
	if inputs != "" {
		if data, err = os.ReadFile("testdata/farm/" + inputs + ".jsonl"); err != nil {
			t.Fatal(err)
		}
	}
	recording, err := sim.ReadRecording(inputs, data)
	if err != nil {
		t.Fatal(err)
	}
	return &farm{Sim: sim.New(program, 1), t: t, recording: recording}
}

// until plays up to a time, and returns what happened on the way.
func (f *farm) until(seconds float64) []sim.Event {
	f.t.Helper()
	from := len(f.events)
	for f.Time() < seconds {
		if err := f.recording.Feed(f.Sim); err != nil {
			f.t.Fatal(err)
		}
		f.events = append(f.events, f.Step()...)
	}
	if faults := texts(f.events[from:], sim.KindWarning, ""); len(faults) > 0 {
		f.t.Fatal(faults)
	}
	return f.events[from:]
}

func (f *farm) holds(condition string) bool {
	f.t.Helper()
	q, err := f.Query("world", condition)
	if err != nil {
		f.t.Fatal(err)
	}
	return f.Ask(q).Holds
}

// nextMode plays until the cow enters one of some modes, and returns which.
func (f *farm) nextMode(modes ...string) string {
	f.t.Helper()
	for limit := f.Time() + 400; f.Time() < limit; {
		for _, mode := range texts(f.until(f.Time()+1), sim.KindMode, "cow") {
			if slices.Contains(modes, mode) {
				return mode
			}
		}
	}
	f.t.Fatalf("by %.0f s the cow has entered none of %v", f.Time(), modes)
	return ""
}

// nextWinner plays through the next main fight.
func (f *farm) nextWinner() string {
	f.t.Helper()
	f.nextMode("fight")
	f.nextMode("failure", "default")
	for winner, loser := range map[string]string{"farmer": "cow", "cow": "farmer"} {
		if f.holds(winner + ".status == high and " + loser + ".status == low") {
			return winner
		}
	}
	return "nobody"
}

// toSheep is how far someone is from the sheep, and by how many degrees they face away from it.
func (f *farm) toSheep(who string) (metres, degrees float64) {
	all := f.Entities()
	a, sheep := all[f.Scene().Find(who)], all[f.Scene().Find("sheep")]
	x, z := sheep.Position[0]-a.Position[0], sheep.Position[2]-a.Position[2]
	return math.Hypot(x, z), math.Abs(math.Remainder(math.Atan2(x, z)*180/math.Pi-a.Facing, 360))
}

func texts(events []sim.Event, kind, who string) (all []string) {
	for _, e := range events {
		if e.Kind == kind && (who == "" || e.Who == who) {
			all = append(all, e.Text)
		}
	}
	return all
}

func TestTheFarmGoesRoundBothCyclesAndIsNeverLongSilent(t *testing.T) {
	f := openFarm(t, "")
	for _, want := range []string{"farmer", "cow"} {
		began := f.Time()
		if winner := f.nextWinner(); winner != want || f.Time()-began < 240 || f.Time()-began > 360 {
			t.Errorf("%s wins after %.0f s; want %s, after about five minutes", winner, f.Time()-began, want)
		}
	}
	var changes []string
	var spoken float64
	for _, e := range f.events {
		if e.Kind == sim.KindAttribute && e.Time > 0 && (e.Name == "status" || e.Name == "attitude") {
			changes = append(changes, e.Who+" "+e.Text)
		} else if e.Kind == sim.KindSay {
			if e.Time-spoken > 13 {
				t.Errorf("nobody speaks from %.0f s to %.0f s", spoken, e.Time)
			}
			spoken = e.Time
		}
	}
	const table1 = "A negative, A high, B negative, B low, B positive, A positive"
	want := strings.NewReplacer("A", "farmer", "B", "cow").Replace(table1) + ", " + strings.NewReplacer("A", "cow", "B", "farmer").Replace(table1)
	if got := strings.Join(changes, ", "); got != want {
		t.Errorf("the changes are\n%s; want\n%s", got, want)
	}
}

func TestAllTwelveReactionsToTheSheep(t *testing.T) {
	const nearer, level, further = -1, 0, 1
	f := openFarm(t, "reactions")
	for i, want := range []struct {
		who, thought string
		moves        float64
		action       string
	}{
		{"cow", "look at it", level, "face"}, {"cow", "follow it", nearer, "follow"}, {"cow", "back away", further, "back_away"},
		{"cow", "sing to it", level, "say"}, {"cow", "a little nearer", nearer, "walk"}, {"cow", "scrape my hoof", level, "play"},
		{"farmer", "look at it", level, "face"}, {"farmer", "follow it", nearer, "follow"}, {"farmer", "back away", further, "back_away"},
		{"farmer", "mumble at it", level, "face"}, {"farmer", "a little nearer", nearer, "walk"}, {"farmer", "point at it", level, "play"},
	} {
		call := 70.5 + 6*float64(i) // as in the recording
		f.until(call)
		before, _ := f.toSheep(want.who)
		events := f.until(call + 0.5)
		for f.Time() < call+5.4 && len(texts(events, sim.KindResume, want.who)) == 0 {
			events = slices.Concat(events, f.until(f.Time()+0.01))
		}
		after, aside := f.toSheep(want.who)
		thoughts, actions := texts(events, sim.KindThink, want.who), texts(events, sim.KindAction, want.who)
		if len(thoughts) == 0 || !strings.Contains(thoughts[0], want.thought) || !slices.Contains(actions, want.action) || !slices.Contains(actions, "sound") {
			t.Errorf("at %v s, the %s thinks %q and does %v; want %q and %s, with a sound", call, want.who, thoughts, actions, want.thought, want.action)
		}
		if moved := after - before; want.moves == level && math.Abs(moved) > 0.3 || want.moves != level && moved*want.moves < 0.3 || aside > 25 {
			t.Errorf("at %v s, the %s goes from %.1f m to %.1f m, and faces %.0f° away", call, want.who, before, after, aside)
		}
	}
}

func TestASheepThatOnlyStaresGetsAGlance(t *testing.T) {
	f := openFarm(t, "stare")
	for _, stare := range []struct {
		who string
		at  float64
	}{{"farmer", 1}, {"cow", 72}} {
		f.until(stare.at)
		thoughts := texts(f.until(stare.at+4), sim.KindThink, stare.who)
		if !slices.ContainsFunc(thoughts, func(s string) bool { return strings.Contains(s, "staring") }) {
			t.Errorf("the %s thinks %q", stare.who, thoughts)
		}
	}
}

func TestTheSheepIsIgnoredInTheMainFightAndOnlyThen(t *testing.T) {
	f := openFarm(t, "fight")
	f.nextMode("fight")
	began, from := f.Time(), len(f.events)
	f.until(245)
	during := f.events[from:]
	if calls := texts(during, sim.KindAction, "sheep"); began > 225 || !f.holds("farmer.attitude == negative") || !slices.Contains(calls, "sound") {
		t.Fatalf("the recording misses the fight, from %.0f s to %.0f s", began, f.Time())
	}
	if slices.Contains(texts(during, sim.KindMode, ""), "sheep") || !f.holds("farmer.courage == 3 and cow.courage == 3") {
		t.Errorf("the modes are %v", texts(during, sim.KindMode, ""))
	}
	f.until(282)
	if after := texts(f.until(284), sim.KindMode, "farmer"); !slices.Contains(after, "sheep") {
		t.Errorf("after the fight, the farmer's modes are %v", after)
	}
}

// With no sheep, the farmer wins the first fight and the cow the second.
func TestTheSheepCanChangeWhoWinsAFight(t *testing.T) {
	for inputs, winners := range map[string][]string{"cheer_cow": {"cow"}, "cheer_farmer": {"farmer", "farmer"}} {
		t.Run(inputs, func(t *testing.T) {
			f := openFarm(t, inputs)
			for i, want := range winners {
				if winner := f.nextWinner(); winner != want {
					t.Errorf("%s wins fight %d", winner, i+1)
				}
			}
		})
	}
}

// With no sheep, a cow of high status always gets through, and one of low status never does.
func TestTheSheepCanChangeHowAnOutingEnds(t *testing.T) {
	for _, test := range []struct {
		inputs       string
		from         float64
		status, want string
	}{{"scold_cow", 0, "high", "failure"}, {"distract_farmer", 284, "low", "success"}} {
		t.Run(test.inputs, func(t *testing.T) {
			f := openFarm(t, test.inputs)
			f.until(test.from)
			if end := f.nextMode("success", "failure"); end != test.want || !f.holds("cow.status == "+test.status) {
				t.Errorf("it ends in %s at %.0f s", end, f.Time())
			}
		})
	}
}
