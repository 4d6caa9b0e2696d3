package rehearsing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/projects/rehearsal"
	"troupe/runtime/diag"
)

// topic is a row on the left. Choosing it lists its links on the right.
type topic struct {
	ui.Row
	links []link
	empty string // what is said if it has none
	bad   bool
}

// link leads to a moment of a run, or else to a place in the project.
type link struct {
	ui.Row
	take    *rehearsal.Take
	seconds float64
	who     string
	place   rehearsal.Place
}

func (l *link) follow(c *core.Core) error {
	if l.take == nil {
		c.RevealPlace(l.place)
		return nil
	}
	if _, ok := c.Entity(l.who); ok {
		c.Select(core.OfEntity(l.who))
	}
	return c.OpenTake(l.take.Seed, l.take.Test, l.seconds)
}

func moment(take *rehearsal.Take, seconds float64, remark string) link {
	text := take.Name()
	if remark != "" {
		text += ": " + remark
	}
	shown := math.Floor(seconds*10+1e-6) / 10 // as the toolbar's clock will have it
	return link{Row: ui.Row{Text: text, Note: fmt.Sprintf("%.1f s", shown), Icon: ui.IconPlay, Colour: ui.Colours().Blue}, take: take, seconds: seconds}
}

// worst is the first topic that is bad news, or else the first.
func worst(topics []topic) int {
	return max(0, slices.IndexFunc(topics, func(t topic) bool { return t.bad }))
}

// topicsOf lists the expectations first, index for index.
func topicsOf(r *rehearsal.Report) []topic {
	if r == nil {
		return nil
	}
	topics := slices.Concat(expectations(r), troubles(r), outcomes(r), neverRan(r))
	for i := range topics {
		topics[i].Key = cmp.Or(topics[i].Key, fmt.Sprint(i))
	}
	return topics
}

func expectations(r *rehearsal.Report) (topics []topic) {
	colours := ui.Colours()
	for i, result := range r.Results {
		t := topic{Row: ui.Row{Text: result.Text, Icon: ui.IconTick, Colour: colours.Green}, empty: "It was met in every run.", bad: len(result.Failures) > 0}
		if t.Bar = (&ui.Bar{Share: result.Rate, Label: rehearsal.Percent(result.Rate), Ink: colours.Green, Rest: ui.Fade(colours.Red, 0x90)}); t.bad {
			t.Icon, t.Colour = ui.IconError, colours.Red
		}
		for _, run := range result.Failures {
			v := r.Takes[run].Verdicts[i]
			t.links = append(t.links, moment(&r.Takes[run], v.Time, cmp.Or(v.Note, "failed")))
		}
		topics = append(topics, t)
	}
	for i := range r.Takes {
		if take := &r.Takes[i]; take.Fault != "" {
			topics = append(topics, topic{Row: ui.Row{Text: take.Name() + " cannot be played through", Icon: ui.IconError, Colour: colours.Red},
				empty: take.Fault, bad: true})
		}
	}
	return topics
}

func troubles(r *rehearsal.Report) (topics []topic) {
	for _, f := range r.Troubles {
		t := topic{Row: ui.Row{Text: f.String(), Note: diag.Counted(len(f.Runs), "run"), Icon: ui.IconWarning, Colour: ui.Colours().Accent}, bad: true}
		for _, run := range f.Runs {
			for _, own := range r.Takes[run].Troubles {
				if own.Kind == f.Kind && own.Who == f.Who {
					l := moment(&r.Takes[run], own.Time, own.Text)
					l.who = own.Who
					t.links = append(t.links, l)
				}
			}
		}
		topics = append(topics, t)
	}
	return topics
}

func outcomes(r *rehearsal.Report) (topics []topic) {
	colours := ui.Colours()
	for _, o := range r.Outcomes {
		share := float64(len(o.Runs)) / float64(len(r.Takes))
		t := topic{Row: ui.Row{Text: o.String(), Icon: ui.IconMarker, Colour: colours.Blue,
			Bar: &ui.Bar{Share: share, Label: rehearsal.Percent(share), Ink: colours.Blue}}}
		for _, run := range o.Runs {
			take, score := &r.Takes[run], ""
			if take.Ending.Score != nil {
				score = "score " + ui.FormatNumber(*take.Ending.Score)
			}
			t.links = append(t.links, moment(take, take.Seconds, score))
		}
		topics = append(topics, t)
	}
	return topics
}

func neverRan(r *rehearsal.Report) (topics []topic) {
	colours := ui.Colours()
	for _, kind := range rehearsal.BranchKinds {
		ran, all := r.Coverage(kind)
		if all == 0 {
			continue
		}
		plural, icon := kind+"s", ui.IconScript
		switch kind {
		case "reply":
			plural = "replies"
		case "mode", "edge":
			icon = ui.IconGraph
		}
		t := topic{Row: ui.Row{Key: kind, Text: fmt.Sprintf("%d of the %s never ran", all-ran, plural), Icon: icon, Colour: colours.Dim,
			Bar: &ui.Bar{Share: float64(ran) / float64(all), Label: fmt.Sprintf("%d/%d", ran, all), Ink: colours.Purple}}, empty: "Each ran at least once."}
		if ran == all {
			t.Text = "All the " + plural + " ran"
		}
		for _, b := range r.NeverRan {
			if b.Kind == kind {
				t.links = append(t.links, link{Row: ui.Row{Text: b.Name, Note: b.Place.File, Icon: icon, Colour: colours.Blue}, place: b.Place})
			}
		}
		topics = append(topics, t)
	}
	return topics
}
