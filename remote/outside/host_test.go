package outside

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"time"

	"troupe/runtime/builtins"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

func TestAnAddressIsLoopbackUnlessItSaysOtherwise(t *testing.T) {
	for typed, want := range map[string]string{"7410": "127.0.0.1:7410", ":0": "127.0.0.1:0", "0.0.0.0:1": "0.0.0.0:1", "[::1]:2": "[::1]:2", "": "", "host": "", "70000": "", "a:b:c": ""} {
		if got, err := Address(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	if _, err := Listen(Options{Address: "0", Token: "short"}); err == nil {
		t.Error("a short token was taken")
	}
	h, err := Listen(Options{Address: "0"})
	if err != nil || len(h.Token) < 20 || !strings.HasPrefix(h.Address, "127.0.0.1:") {
		t.Fatalf("%+v, %v", h, err)
	}
	h.Close("")
}

func TestOnlyAGoodHelloIsLetIn(t *testing.T) {
	p := start(t, build(t, quiet), Options{}, nil)
	for line, want := range map[string]string{
		`{"type": "hello", "version": 1, "role": "controller"}`:                                   "token is wrong",
		`{"type": "hello", "version": 1, "role": "controller", "token": "another token"}`:         "token is wrong",
		`{"type": "hello", "version": 2, "role": "controller", "token": "` + token + `"}`:         "speaks version 1",
		`{"type": "hello", "version": 1, "role": "king", "token": "` + token + `"}`:               "the role should be",
		`{"type": "hello", "version": 1, "role": "mind", "who": "bob", "token": "` + token + `"}`: "those that are: ann",
		`{"type": "quit"}`: "a hello should come first",
		"POST / HTTP/1.1":  "one JSON object",
	} {
		conn, err := net.Dial("tcp", p.Address)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintln(conn, line)
		if answer, _ := io.ReadAll(conn); !strings.Contains(string(answer), want) || strings.Contains(string(answer), "gate") {
			t.Errorf("%s is answered with %s", line, answer)
		}
		_ = conn.Close()
	}
}

func TestARudeClientIsToldWhyAndDroppedAndCanComeBack(t *testing.T) {
	p := start(t, build(t, quiet), Options{LockStep: true, Patience: time.Second}, nil)
	v := p.visit(annsMind)
	for line, want := range map[string]string{`nonsense`: "one JSON object", `{"type": "orders", "ordres": []}`: `unknown field "ordres"`, `{"type": "quit"}`: "only orders",
		`{"type": "orders", "turn": "one"}`: "turn cannot be this string", `{"type": "orders", "orders": [{"args": [{"x": 1}]}]}`: "an object should be"} {
		if m := v.line("%s", line); m.Type != "error" || !strings.Contains(m.Text, want) {
			t.Errorf("%s is answered with %+v", line, m)
		}
	}
	for want, rudeness := range map[string]string{
		"a line is at most": strings.Repeat("x", MostLineBytes+1),
		"lines in a row":    strings.Repeat("x\n", mostFaults+1),
		"orders a tick":     `{"type": "orders", "orders": [` + strings.Repeat(`{"type": "claim"},`, mostOrders) + `{"type": "claim"}]}`,
		"has not answered":  "",
	} {
		v = p.visit(annsMind)
		v.until(`{"type": "do", "name": "wander"}`, `"type":"tick"`)
		for m := v.line("%s", rudeness); !strings.Contains(m.Text, want); {
			m = v.next()
		}
		if _, err := v.Receive(); err == nil {
			t.Errorf("after %q it is still connected", want)
		}
	}
	p.visit(annsMind).until(`{"type": "do", "id": 1, "name": "walk_to", "args": ["gate"]}`, `{"id":1,"status":"completed"}`)
}

func TestTheBodyOfAMindThatVanishesStopsAndThePlayGoesOn(t *testing.T) {
	p := start(t, build(t, quiet), Options{LockStep: true}, nil)
	v := p.visit(annsMind)
	v.until(`{"type": "claim", "args": ["lamp"]}, {"type": "do", "id": 1, "name": "walk_to", "args": [{"vector": [15, 0, 0]}]}`, `"claims"`)
	left := v.last.Tick
	_ = v.Close()
	c := p.visit(Request{Role: RoleController})
	if m := c.line(`{"type": "step", "ticks": 300}`); m.Tick < left+300 {
		t.Fatalf("%+v", m)
	}
	if things := c.line(`{"type": "state"}`).Things; things[0].Position[0] > 3 || things[3].UsedBy != "" {
		t.Errorf("she is at %v, and %q has the lamp", things[0].Position, things[3].UsedBy)
	}
}

func TestAClientThatReadsNothingHoldsNothingUp(t *testing.T) {
	p := start(t, build(t, quiet), Options{Held: true}, nil)
	deaf, c := p.visit(Request{Role: RoleController}), p.visit(Request{Role: RoleController})
	c.line(`{"type": "run", "text": "world.essay = \"%s\""}`, strings.Repeat("words ", 30_000))
	c.line(`{"type": "step"}`)
	for err := error(nil); err == nil; {
		_, err = fmt.Fprintln(deaf.conn, `{"type": "state"}`)
	}
	if m := c.line(`{"type": "step", "ticks": 5}`); m.Tick != 6 {
		t.Errorf("%+v", m)
	}
	if p.end(); !strings.Contains(strings.Join(p.news, "|"), "does not read") {
		t.Errorf("the news is %v", p.news)
	}
}

func TestAFreePlayWaitsForNoMind(t *testing.T) {
	p := start(t, build(t, quiet), Options{}, nil)
	v := p.visit(annsMind)
	for began := v.last.Tick; v.next().Tick < began+5; {
		if v.last.Type != "tick" {
			t.Fatalf("%+v", v.last)
		}
	}
	second := p.visit(annsMind)
	for v.last.Type == "tick" {
		v.next()
	}
	if second.next().Type != "tick" || !strings.Contains(v.last.Text, "another connection") {
		t.Errorf("the second has %+v, and the first %+v", second.last, v.last)
	}
}

func TestAControllerHasTheConsolesPowersAndCostasBusMovesAnOutsideFigure(t *testing.T) {
	p := start(t, build(t, quiet), Options{Held: true}, nil)
	c, bus := p.visit(Request{Role: RoleController}), p.visit(Request{Role: RoleBus, Clock: 0.5})
	figure := bus.last.Things[1].Position
	for _, step := range [][2]string{
		{`{"type": "input", "input": {"kind": "put", "who": "bob", "position": [-3, 0, -3]}}`, "ok []"},
		{`{"type": "run", "who": "bob", "text": "believe late; walk_to(gate)"}`, "ok []"},
		{`{"type": "step", "ticks": 300}`, "ok []"},
		{`{"type": "ask", "who": "bob", "text": "late and near(self, gate)"}`, "ok [true]"},
		{`{"type": "ask", "text": "count(is(?who, human))"}`, "ok [2]"},
		{`{"type": "run", "text": "wakl_to(gate)"}`, "did you mean walk_to"},
		{`{"type": "ask", "who": "eve", "text": "1"}`, `nothing named "eve"`},
		{`{"type": "input", "input": {"kind": "edit"}}`, "error"},
		{`{"type": "step", "ticks": -1}`, "a step is from"},
		{`{"type": "dance"}`, "nothing that a controller can ask"},
	} {
		if m := c.line("%s", step[0]); !strings.Contains(fmt.Sprint(m.Type, " ", m.Answers, m.Text), step[1]) {
			t.Errorf("%s is answered with %+v", step[0], m)
		}
	}
	truth := c.line(`{"type": "state"}`)
	c.line(`{"type": "quit"}`)
	for bus.next().Type == "motions" {
		for _, m := range bus.last.Motions {
			for i := 0; i < 3 && m.Who == "bob"; i++ {
				figure[i] += m.Move[i]
			}
		}
		if bus.last.Tick%15 != 0 {
			t.Errorf("the bus beat at tick %d", bus.last.Tick)
		}
	}
	if bob := truth.Things[1].Position; truth.Tick != 300 || math.Hypot(bob[0]-figure[0], bob[2]-figure[2]) > 1e-6 || bus.last.Type != "end" {
		t.Errorf("at tick %d he is at %v, and the figure at %v", truth.Tick, bob, figure)
	}
}

func TestNoOrderCrashesThePlay(t *testing.T) {
	random, run := rand.New(rand.NewPCG(3, 2)), sim.New(build(t, quiet), 1)
	text := value.Text
	values := value.Exactly([]value.Value{{}, value.Nothing, value.Bool(true), value.Number(0), value.Number(1), value.Number(-3), value.Number(1e9), value.Number(1e300),
		text(""), text("ann"), text("bob"), text("world"), text("all"), text("gate"), text("lamp"), text("crate"), text("bob.head"), text("wave"), text("switch_off"),
		value.Vector([3]float64{}), value.Vector([3]float64{1e8, -1e8, 0}), value.Vector([3]float64{1e300, 1e300, 0}), value.List(nil),
		value.List([]value.Value{text("gate"), value.Number(1), value.Nothing, value.Vector([3]float64{1e300, 0, 0})}), value.Table(), value.Relation("hello", []value.Value{text("nobody")})})
	types := []string{"run", "offer", "cancel", "suspend", "resume", "abandon", "set", "share", "withdraw", "claim", "note", ""}
	taken := 0
	for i := range 40_000 {
		o := sim.Order{Type: "do", ID: random.Uint32N(4), Group: random.Uint32N(3), Name: builtins.Table[random.IntN(len(builtins.Table))].Name,
			Value: values[random.IntN(len(values))], Start: i%3 == 0, Achieving: i%5 == 0, Add: i%2 == 0}
		if i%40 == 0 {
			o.Type, o.Text = types[random.IntN(len(types))], o.Name+"()"
		}
		for range random.IntN(4) {
			o.Args = append(o.Args, values[random.IntN(len(values))])
		}
		if run.Ending() != nil || run.Entities()[0].Gone || i%3000 == 0 {
			run = sim.New(sim.Opening(run), 1)
		}
		if sim.OutsideMind(run, 0) == nil {
			_ = run.Give(sim.Input{Kind: sim.InputOutside, Who: "ann"})
		}
		if run.Give(sim.Input{Kind: sim.InputOrder, Who: "ann", Order: &o}) == nil {
			taken++
			run.Step()
		}
	}
	if taken < 1000 {
		t.Errorf("only %d orders were taken", taken)
	}
}

func FuzzRequest(f *testing.F) {
	f.Add([]byte(`{"type": "orders", "orders": [{"type": "do", "name": "say", "args": ["bob", {"relation": "a", "args": [{"vector": [1, 2, 3]}, {"table": {"k": [null]}}]}]}]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		r := decode(line)
		for i := 0; r.fault == nil && i < len(r.Orders); i++ {
			for _, v := range value.Exactly(value.Plain(r.Orders[i].Args)) {
				var back value.Exact
				if written, err := v.MarshalJSON(); err != nil || back.UnmarshalJSON(written) != nil || !back.Equal(v.Value) {
					t.Errorf("%s comes back as %s: %v", v, back, err)
				}
			}
		}
	})
}
