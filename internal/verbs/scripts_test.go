package verbs

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// logged plays a script or project, and returns its log, warnings and all, with "|" between lines.
func (s *studio) logged(where string) string {
	s.Helper()
	trace, _ := s.call(0, "run", where, "--seconds", "8", "--trace", "-")
	var lines []string
	for line := range strings.Lines(trace) {
		var event struct{ Kind, Text string }
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			s.Fatal(err)
		}
		if event.Kind == "log" || event.Kind == "warning" {
			lines = append(lines, event.Text)
		}
	}
	return strings.Join(lines, "|")
}

// plays tests that a script logs what it should, and that it does the same once converted.
func (s *studio) plays(file, source, want string) {
	s.Helper()
	s.write(file, source)
	s.call(0, "convert", file, "out.act")
	if got, converted := s.logged(file), s.logged("out.act"); got != want || converted != want {
		s.Errorf("got %q, and %q once converted; want %q\n%s", got, converted, want, s.read("out.act"))
	}
}

func TestPlayingTDL(t *testing.T) {
	for name, c := range map[string]struct{ rest, want string }{
		"initial values": {"#Variables\nBoolean b true\ninteger i -2\nfloat f\nstring s 'a b'\nvector v (1, 2, 3)\nlist of entities l ['x', 'y']\nrelation r age('Jo', 3)\n#Body\n" +
			"log b i f s y_of(v) length_of(l) r\n#end", "true -2 0 a b 2 2 age(Jo, 3)"},
		"attributes and names":   {"#Body set count 1; set count add(count, 1); log count [actor]count name nobody #end", "2 2 actor nobody"},
		"until cuts in":          {"#Body DO ( log 'a'; wait 5; log 'never' ) UNTIL gt(time(), 1); log round(time()) #end", "a|1"},
		"par":                    {"#body par(wait 2; log 2, wait 1; log 1, (log 0)); log 3 #END", "0|1|2|3"},
		"exists rebinds":         {"#Variables entity e 'old'\n#Body IF exists(e, ne(e, 'world')) THEN (log e); IF exists(e, eq(e, 'x')) THEN (log 1) ELSE (log e) #end", "actor|actor"},
		"beliefs":                {"#Body believe likes('tea'); IF likes('tea') THEN (log 1); forget likes(_); IF NOT(likes('tea')) THEN (log 2) #end", "1|2"},
		"relations as tests":     {"#Variables relation r age(3)\n#Body IF not(r) THEN (log 0); believe r; believe fed; IF and(r, fed) THEN (log 1) #end", "0|1"},
		"a statement's name":     {"#Body drop(1); start 2 #end\nTASK drop(integer n) #Body log n #end\nTASK start(integer n) #Body log n #end", "1|2"},
		"arguments go by value":  {"#Variables integer i 1\n#Body bump-it i; log i #end\nTASK bump-it(integer n) #Body set n 5 #end", "1"},
		"actions with no commas": {"#Body walk_to (0, 0, 2) 3; anim 'wave'; log round(z_of(position(self))) #end", "2"},
	} {
		t.Run(name, func(t *testing.T) { newStudio(t).plays("a.tdl", "TASK main()\n"+c.rest, c.want) })
	}
}

func TestPlayingJAM(t *testing.T) {
	const end = "\n}\n"
	for name, c := range map[string]struct{ body, more, want string }{
		"variables last":    {`WHEN : FACT n $x { ASSIGN $y (+ $x 1); }; OR { FAIL; } { ASSIGN $z 5; }; EXECUTE println $x $y $z;`, "", "125"},
		"fact and retrieve": {`FACT n $x; UPDATE (n) (n 2); WHEN : FACT n $x { FAIL; }; RETRIEVE n $x; EXECUTE print $x;`, "", "2"},
		"retract":           {`ASSERT n 2 3; RETRACT n 1; FACT n 2 $b; RETRACT n; TEST (! (FACT n $c $d)); EXECUTE println "gone";`, "", "gone"},
		"failure":           {`TEST 0; EXECUTE println "never"; FAILURE: EXECUTE println "failed";`, "", "failed"},
		"operators":         {`EXECUTE println (+ 1 2 3) (- 4) (% 7 4) (abs -2) (< 1 2 3) (|| 0 (== "a" "a"));`, "", "6-432truetrue"},
		"loops":             {`ASSIGN $i 0; DO { ASSIGN $i (+ $i 1); } WHILE : TEST (< $i 3); WHILE : TEST $i { EXECUTE print $i; ASSIGN $i (- $i 1); };`, "", "3|2|1"},
		"an action as test": {`WHEN : PERFORM no { FAIL; }; WHILE : PERFORM once { EXECUTE print "once"; };`,
			`PLAN: { GOAL: PERFORM no; BODY: FAIL; } PLAN: { GOAL: PERFORM once; BODY: FACT n 1; RETRACT n; }`, "once"},
		"do all": {`ASSIGN $s 0; DO_ALL { ASSIGN $s (+ $s 1); } { ASSIGN $s (+ $s 10); }; OR { DO_ALL { SUCCEED; } { FAIL; }; } { EXECUTE print $s; };`, "", "11"},
		"do any": {`DO_ANY { FAIL; } { EXECUTE print "a"; } { EXECUTE print "a"; }; OR { DO_ANY { FAIL; } { FAIL; }; } { EXECUTE print "none"; };`, "", "a|none"},
		"wait": {`PARALLEL { WAIT : ACHIEVE open; EXECUTE print "in"; } { WAIT : PERFORM try; EXECUTE print "tried"; } { WAIT 1; ASSERT open; WAIT 1; ASSERT n 9; };`,
			`PLAN: { GOAL: PERFORM try; BODY: FACT n 9; }`, "in|tried"},
		"both ways":        {`PERFORM double 4 $r; EXECUTE print $r;`, `PLAN: { GOAL: ACHIEVE double $a $b; BODY: ASSIGN $b (* $a 2); }`, "8"},
		"built-ins' names": {`ACHIEVE on "a" "b"; QUERY on "a" "b"; FACT on $x "b"; ASSERT add 1 2; FACT add $p $q; EXECUTE print $x $q;`, `PLAN: { GOAL: ACHIEVE on $a $b; BODY: EXECUTE print "stack"; }`, "stack|a2"},
		"context": {`OR { PERFORM work; } { EXECUTE print "stopped"; };`,
			`PLAN: { GOAL: PERFORM work; CONTEXT: FACT n $k; BODY: EXECUTE print $k; RETRACT n; WAIT 1; EXECUTE print "never"; }
			 PLAN: { GOAL: PERFORM work; CONTEXT: FACT n 7; UTILITY: 9; BODY: FAIL; FAILURE: EXECUTE print "never"; }`, "1|stopped"},
		"conclude": {`ASSERT hot 3; WAIT 1; ASSERT cold 4;`,
			`PLAN: { CONCLUDE: hot $t; PRECONDITION: (> $t 2); BODY: EXECUTE print "hot" $t; } PLAN: { CONCLUDE: cold $t; BODY: WAIT 1; EXECUTE print "cold" $t; }`, "hot3|cold4"},
		"observer": {`WAIT 1; ASSERT bell;`, `OBSERVER: { FACT bell; RETRACT bell; EXECUTE print "rang"; }`, "rang"},
		"post and unpost": {`POST PERFORM say_it "a"; POST PERFORM other :UTILITY -1; UNPOST PERFORM say_it; ATOMIC { EXECUTE print "first"; };`,
			`PLAN: { GOAL: PERFORM say_it $w; BODY: EXECUTE print $w; } PLAN: { GOAL: PERFORM other; BODY: EXECUTE print "other"; }`, "first|other"},
		"a command named like its plan": {`PERFORM turn_to 90; PERFORM turn_to 180; PERFORM moo;`,
			`PLAN: { GOAL: PERFORM turn_to $d; BODY: ASSIGN $c (+ "turn_to " $d); PERFORM send_action $c; EXECUTE print (facing self); }
			 PLAN: { GOAL: PERFORM moo; BODY: PERFORM send_action "moo" $s; EXECUTE print $s; }`, "90|180|unknown"},
		"send_action": {`PERFORM send_action (+ "turn_to " 90) $s; FACT ACTION_COMPLETED $s; ASSIGN $c "walk_to (0, 0, 1)"; PERFORM send_action $c $s; EXECUTE print $s (facing self);
			ASSIGN $c "face nobody"; PERFORM send_action $c $s; EXECUTE print $s;`, "", "completed0|unknown"},
	} {
		t.Run(name, func(t *testing.T) {
			newStudio(t).plays("a.jam", "GOALS: PERFORM main;\nFACTS: FACT n 1;\nPLAN: { GOAL: PERFORM main; BODY:\n"+c.body+end+c.more, c.want)
		})
	}
}

func TestPlayingRulePlans(t *testing.T) {
	newStudio(t).plays("a.rules", `Plan:
name: begin
effects:
  Eval (limit.value = 2; served.value = 0;)
  Add (wants Ann 3 cups)
  Add (wants Bo 1 cups)
  Add (wants Cy 1 cups)
  Add (is Cy banned)
Plan:
name:
  serve-one
states:
  ?n <= limit.value
preconditions:
  not is ?who banned
  wants ?who ?n cups
effects:
  Del (wants ?n ?who)
  Eval (served.value += ?n;)
  Add (log "served ?who by ?self" served.value)
  Add (done-with ?who)
Plan:
preconditions:
  done-with ?who
  not wants ?who ?n cups
effects:
  Add (log ?who left)
`, "served Bo by actor 1|Bo left")
}

func TestTheFunctionsOfTheNotations(t *testing.T) {
	var source, want []string
	for _, c := range [][2]string{
		{`eq(1, 1), eq(a, b), ne(1, 2), ne(self.none, 1), lt(1, 1), le(1, 1), gt(b, a), ge(1, 2)`, `true false true false false true true false`},
		{`add(1, 2), add(a, 1), add([1], [2]) == [1, 2], sub((1, 1, 1), (0, 1, 2)) == (1, 0, -1), mul(2, 3), div(7, 2), to_bool(div(1, 0))`, `3 a1 true true 6 3.5 false`},
		{`ceil(1.2), signum(-3), sqrt(9), to_bool(sqrt(-1)), exp(0), ln(1), pow(2, 5), mod(-90, 360), clamp(5, 0, 2), lerp(0, 10, 0.5)`, `2 -1 3 false 1 0 32 270 2 5`},
		{`sin(90), cos(90), round(tan(45)), asin(1), acos(1), atan(1), atan2(1, 0), floor(random_between(4, 5))`, `1 0 1 90 0 45 90 4`},
		{`x_of((1, 2, 3)), y_of((1, 2, 3)), z_of((1, 2, 3)), magnitude((3, 0, 4)), normalized((0, 0, 2)).z, heading_of((-1, 0, 0))`, `1 2 3 5 1 270`},
		{`dot_product((1, 2, 3), (1, 1, 1)), cross_product((1, 0, 0), (0, 1, 0)).z, angle_between((1, 0, 0), (0, 0, 5)), turned_by((0, 0, 1), 90).x`, `6 1 90 1`},
		{`to_text(1) + 2, to_number(" 2.5") + 1, to_number(true), to_int(-2.7), to_bool(""), to_bool([0]), by_name(gate)`, `12 3.5 1 -2 false true gate`},
		{`to_relation("face cow") == make_relation("face", [cow]), to_relation("go-to (1, 0, 2) 3") == go_to((1, 0, 2), 3), to_relation("f(a, [1])") == f(a, [1])`, `true true true`},
		{`relation_name(job(a, 2)), relation_arguments(job(a, 2))[1], upper_case("é"), lower_case("É"), join_text(split_text("a  b"), "+"), split_text("a,b", ",")[1]`, `job 2 É é a+b b`},
		{`length_of("né"), length_of([1]), index_of("née", "e"), index_of([1], 2), slice_of("abc", 1, 9), item_at([4, 5], 1), first_of([4, 5]), last_of([4, 5])`, `2 1 2 -1 bc 5 4 5`},
		{`rest_of([1, 2]) == [2], with_item([1], 2) == reversed_list([2, 1]), without_item([1, 2, 1], 1) == [2], sorted_list(shuffled([3, 1, 2])) == [1, 2, 3]`, `true true true true`},
	} {
		source, want = append(source, "log("+c[0]+")"), append(want, c[1])
	}
	newStudio(t).plays("a.act", "task main() {\n"+strings.Join(source, "\n")+"\n}", strings.Join(want, "|"))
}

func TestSpatialRelations(t *testing.T) {
	s := newStudio(t)
	s.write("p/troupe.yaml", "format: 1\nstart: main\n")
	s.write("p/scenes/main.yaml", `entities:
  - {name: me, character: human, position: [0, 0, -4], scripts: [look], goals: ["perform main()"]}
  - {name: table, prop: box, size: [2, 0.75, 1], position: [0, 0, 0], facing: 90}
  - {name: a, prop: box, size: [0.15, 0.15, 0.15], position: [0, 0.75, 0]}
  - {name: b, prop: box, size: [0.15, 0.15, 0.15], position: [0.02, 0.9, 0]}
  - {name: c, prop: box, size: [0.15, 0.15, 0.15], position: [0.02, 1.05, 0]}
  - {name: d, prop: box, size: [0.15, 0.15, 0.15], position: [-0.15, 0.75, 0]}
  - {name: sunk, prop: box, size: [0.15, 0.15, 0.15], position: [0, 0.3, 0.8]}
  - {name: east, prop: box, size: [0.2, 0.2, 0.2], position: [1, 0, 0.9]}
  - {name: hearer, character: human, position: [5, 0, 5], scripts: [hear]}
`)
	s.write("p/scripts/hear.act", `rule r when add(?a, ?b) and eq(?a, ?c) and length(?l) { log(?a, ?b, ?c, ?l) }`)
	s.write("p/scripts/look.act", `task main() {
  for on(?x, ?y) { log(?x, ?y) }
  log(above(c, a), above(c, table), above(c, d), below(a, c), intersects(sunk, table), intersects(a, b), intersects(a, d))
  log(front_of(east, table), behind(table, east), left_of(me, table), right_of(me, table), front_of(a, table), front_of(table, me), right_of(east, me))
  log(round(point_front_of(table).x), round(point_behind(table, 2.5).x), point_left_of(table).z, point_right_of(table).z, point_beside(table).z)
  log(point_on(table).y, point_above(table).y, point_below(table, 1).y, point_left_of((0, 0, 0), 2).x)
  send(hearer, add(1, 2)); send(hearer, eq(1, 3)); send(hearer, length(4))
}`)
	const want = "a table|b a|c b|d table|true true false true true false false|true false true false false true false|1 -3 -1.5 1.5 -1.5|0.75 1.25 -1 2|1 2 3 4"
	if got := s.logged("p"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFmt(t *testing.T) {
	const messy, tidy = "task  main{\r\nlog( 1 ) # one\r\n}", "task main() {\r\n  log(1) # one\r\n}\r\n"
	s := newStudio(t)
	s.write("a.act", messy)
	s.write("bad.act", "task (")
	s.call(0, "new", "p.troupe")
	s.call(0, "import", "p.troupe", "a.act")
	_, said := s.call(1, "fmt", "a.act", "bad.act")
	s.want(said, "bad.act:1:6")
	listed, _ := s.call(1, "fmt", "--check", "a.act", "p.troupe")
	if s.want(listed, "scripts"); s.read("a.act") != messy || s.read("bad.act") != "task (" {
		t.Error("a run that failed changed a file")
	}
	s.call(0, "fmt", "a.act", "p.troupe")
	s.call(0, "fmt", "--check", "a.act", "p.troupe")
	s.call(0, "unpack", "p.troupe", "p")
	if s.read("a.act") != tidy || s.read("p/scripts/a.act") != tidy {
		t.Errorf("got %q and %q", s.read("a.act"), s.read("p/scripts/a.act"))
	}
}

func TestAScriptWithMistakesIsImportedButNotConverted(t *testing.T) {
	s := newStudio(t)
	s.write("a.jam", "GOALS:\n  ACHIEV x;")
	_, said := s.call(1, "convert", "a.jam", "a.act")
	s.want(said, "a.jam:2:3: error")
	if _, err := os.Stat("a.act"); err == nil {
		t.Error("a.act was written")
	}
	s.call(2, "convert", "a.jam", "a.tdl")
	s.call(0, "new", "p")
	_, said = s.call(0, "import", "p", "a.jam")
	s.want(said, "a.jam:2:3: warning")
	_, said = s.call(1, "check", "p")
	s.want(said, "did you mean ACHIEVE?")
}
