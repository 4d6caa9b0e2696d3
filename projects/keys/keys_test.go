package keys

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troupe/runtime/diag"
)

var head = ID{Target: "head"}

func clipOf(t *testing.T, text string) *Clip {
	t.Helper()
	read, problems := Parse(Turn, strings.ReplaceAll(text, ";", "\n"), diag.Place{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return &Clip{Tracks: []Track{{Target: head.Target, Keys: read}}}
}

func TestFaultsInKeysHaveALineAndARemedy(t *testing.T) {
	for line, want := range map[string]string{
		"1: 0 0":               "too few numbers",
		"1: 0 0 0 0":           "more than a key has",
		"1: 0 0 0 linaer":      "linear",
		"1,5: 0 0 0":           "with a point",
		"1: 0 NaN 0":           "should be a number",
		"0: 1 1 1":             "in order",
		"-1: 0 0 0":            "from 0 to 3600",
		"1: 0 0 0 in 1 1 1":    "add out",
		"1: 0 0 1e99 # a note": "a million at most",
	} {
		read, problems := Parse(Turn, "0: 0 0 0\n\n"+line+"\n2: 1 2 3 step # kept\n", diag.Place{Line: 10})
		if len(read) != 2 || len(problems) != 1 || problems[0].Place.Line != 12 || problems[0].Suggestion == "" || !strings.Contains(problems[0].Text(), want) {
			t.Errorf("%q gave %v and %v; want %q on line 12", line, read, problems, want)
		}
	}
}

func TestEdits(t *testing.T) {
	const three = "0: 0 0 0 step;1: 10 0 0 linear;2: 20 0 0 in 1 0 0 out 4 0 0"
	for name, c := range map[string]struct {
		from, to float64
		edit     func(*Clip, Selection)
		want     string
	}{
		"move past": {0, 0, func(c *Clip, s Selection) { c.Retime(s, 0, 1, 1.5, false) }, "1: 10 0 0 linear;1.5: 0 0 0 step;2: 20 0 0 in 1 0 0 out 4 0 0"},
		"move onto": {0, 0, func(c *Clip, s Selection) { c.Retime(s, 0, 1, 2, false) }, "1: 10 0 0 linear;2: 0 0 0 step"},
		"snap":      {1, 1, func(c *Clip, s Selection) { c.Retime(s, 0, 1, 0.04, true) }, "0: 0 0 0 step;1.0333: 10 0 0 linear;2: 20 0 0 in 1 0 0 out 4 0 0"},
		"stretch":   {0, 2, func(c *Clip, s Selection) { c.Retime(s, 0, 2, 0, false) }, "0: 0 0 0 step;2: 10 0 0 linear;4: 20 0 0 in 0.5 0 0 out 2 0 0"},
		"reverse":   {0, 2, func(c *Clip, s Selection) { c.Retime(s, 1, -1, 0, false) }, "0: 20 0 0 linear in -4 0 0 out -1 0 0;1: 10 0 0 step;2: 0 0 0"},
		"delete":    {1, 2, (*Clip).Delete, "0: 0 0 0 step"},
		"paste":     {0, 1, func(c *Clip, s Selection) { c.Paste(c.Extract(s), 2) }, "0: 0 0 0 step;1: 10 0 0 linear;2: 0 0 0 step;3: 10 0 0 linear"},
		"key":       {0, 0, func(c *Clip, _ Selection) { c.Set(head, 0.5, [3]float64{1, 2, 3}) }, strings.Replace(three, ";", ";0.5: 1 2 3 step;", 1)},
	} {
		original, s := clipOf(t, three), Selection{}
		edited := original.Copy()
		s.Mark(edited.Find(head), c.from, c.to, true)
		c.edit(edited, s)
		if got, want := edited.Text(), clipOf(t, c.want).Text(); got != want {
			t.Errorf("%s gave\n%swant\n%s", name, got, want)
		}
		if original.Text() != clipOf(t, three).Text() {
			t.Errorf("%s changed the clip that it was a copy of", name)
		}
		if again, err := ParseClip(edited.Text()); err != nil || !Same(again.Tracks[0].Keys, edited.Tracks[0].Keys) {
			t.Errorf("%s does not read back: %v", name, err)
		}
	}
}

func TestThinningStaysWithinItsTolerance(t *testing.T) {
	random, dense := rand.New(rand.NewPCG(1, 2)), &Clip{Tracks: []Track{{Target: head.Target}}}
	for i := range 1200 {
		time := float64(i) / 120
		dense.Tracks[0].Keys = append(dense.Tracks[0].Keys, Key{Time: Round(time), Ease: Linear, Value: [3]float64{40 * math.Sin(3*time), random.Float64() / 4, time}})
	}
	thin := dense.Copy()
	thin.Thin(thin.All(), func(ID) float64 { return 1 })
	if n := len(thin.Tracks[0].Keys); n > 120 {
		t.Errorf("%d keys of 1200 are left", n)
	}
	if slices.ContainsFunc(dense.Tracks[0].Keys, func(k Key) bool { return math.Abs(thin.Value(head, k.Time)[0]-k.Value[0]) > 1 }) {
		t.Error("the thinned curve is over a degree from a key")
	}
}

func TestOtherTextIsNotPasted(t *testing.T) {
	for _, text := range []string{"", "entities: []", "[turn]", "[spin] head\n0: 0 0 0", "[turn] head\n0: 0"} {
		if _, err := ParseClip(text); err == nil {
			t.Errorf("%q was taken for keys", text)
		}
	}
}
