package rehearsal

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"troupe/runtime/diag"
)

// Percent writes a share, rounded so that only all is 100% and only none is 0%.
func Percent(share float64) string {
	if share > 0 && share < 1 {
		share = min(max(share, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func figure(v float64) string {
	if math.Abs(v) < 1e12 {
		v = math.Round(v*100) / 100
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

func (s *Spread) String() string {
	if s.Least == s.Most {
		return figure(s.Least)
	}
	return fmt.Sprintf("%s to %s, median %s", figure(s.Least), figure(s.Most), figure(s.Median))
}

// Headline says in one line how the rehearsal went.
func (r *Report) Headline() string {
	switch {
	case len(r.Errors) > 0:
		return "it cannot be played"
	case len(r.Results) == 0 && r.Passed:
		return diag.Counted(len(r.Takes), "run") + " played; the scene has no expectations"
	}
	return fmt.Sprintf("%d of %s passed", r.Clean, diag.Counted(len(r.Takes), "run"))
}

// Failure words one run's failing of one expectation.
func (r *Report) Failure(run, expectation int) string {
	v := r.Takes[run].Verdicts[expectation]
	text := fmt.Sprintf("%s at %.1f s", r.Takes[run].Name(), v.Time)
	if v.Note != "" {
		text += ": " + v.Note
	}
	return text
}

func (t Trouble) String() string {
	if t.Kind == Faulty {
		return fmt.Sprintf("%s has a fault: %s", t.Who, t.Text)
	}
	return fmt.Sprintf("%s is %s: %s", t.Who, t.Kind, t.Text)
}

// Whereabouts says how many runs had a finding, and where it is first seen.
func (r *Report) Whereabouts(f *Finding) string {
	return fmt.Sprintf("%s, first %s at %.1f s", diag.Counted(len(f.Runs), "run"), r.Takes[f.Runs[0]].Name(), f.Time)
}

func (o *Outcome) String() string {
	text := o.Name + ": " + diag.Counted(len(o.Runs), "run")
	if o.Score != nil {
		text += ", score " + o.Score.String()
	}
	return text
}

// Coverage says how many of a kind of branch have run, and how many there are.
func (r *Report) Coverage(kind string) (ran, all int) {
	other := func(b Branch) bool { return b.Kind != kind }
	all = len(slices.DeleteFunc(slices.Clone(r.Branches), other))
	return all - len(slices.DeleteFunc(slices.Clone(r.NeverRan), other)), all
}

func writeText(w io.Writer, r *Report) {
	const listed = 5 // failures of one expectation
	line := func(format string, args ...any) { fmt.Fprintln(w, diag.Printable(fmt.Sprintf(format, args...))) }
	heading := func(title string, count int) {
		if count > 0 {
			fmt.Fprintf(w, "\n%s\n", title)
		}
	}
	line("Scene %s, up to %s s a seed", r.Scene, figure(r.Seconds))
	heading("Expectations", len(r.Results))
	for i, result := range r.Results {
		word := "ok  "
		if len(result.Failures) > 0 {
			word = "FAIL"
		}
		if line("  %s %4s  %s", word, Percent(result.Rate), result.Text); result.When != nil {
			line("             met after (s): %s", result.When)
		}
		for _, run := range result.Failures[:min(listed, len(result.Failures))] {
			line("             failed in %s", r.Failure(run, i))
		}
		if more := len(result.Failures) - listed; more > 0 {
			line("             and in %d more", more)
		}
	}
	broken := slices.DeleteFunc(slices.Clone(r.Takes), func(t Take) bool { return t.Fault == "" })
	heading("Tests that cannot be played through", len(broken))
	for _, take := range broken {
		line("  %s", take.Fault)
	}
	heading("Troubles", len(r.Troubles))
	for _, f := range r.Troubles {
		line("  %s (%s)", f.Trouble, r.Whereabouts(&f))
	}
	heading("Outcomes", len(r.Outcomes))
	for _, o := range r.Outcomes {
		line("  %s", &o)
	}
	heading(fmt.Sprintf("Never ran (%d of %d)", len(r.NeverRan), len(r.Branches)), len(r.NeverRan))
	for _, b := range r.NeverRan {
		line("  %-5s %s  (%s)", b.Kind, b.Name, b.Place)
	}
	fmt.Fprintf(w, "\n%s\n", r.Headline())
}

// writeMarks gives each stand-in a row, with a numbered column for each expectation.
func writeMarks(w io.Writer, reports []*Report) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "file\tresult\truns")
	for i, wish := range reports[0].Expectations {
		fmt.Fprintf(w, "%d: %s\n", i+1, diag.Printable(wish.Text))
		fmt.Fprintf(table, "\t%d", i+1)
	}
	fmt.Fprintln(table, "\tscore\tremarks")
	fmt.Fprintln(w)
	passed := 0
	for _, r := range reports {
		fmt.Fprintf(table, "%s\t%s\t%d/%d", diag.Printable(r.File), r.mark(), r.Clean, len(r.Takes))
		for _, result := range r.Results {
			fmt.Fprint(table, "\t", Percent(result.Rate))
		}
		if fmt.Fprintf(table, "\t%s\t%s\n", r.meanScore(), diag.Printable(r.remarks())); r.Passed {
			passed++
		}
	}
	_ = table.Flush() // into memory
	fmt.Fprintf(w, "\n%d of %s passed\n", passed, diag.Counted(len(reports), "file"))
}

func (r *Report) mark() string {
	switch {
	case len(r.Errors) > 0:
		return "broken"
	case r.Passed:
		return "passed"
	}
	return "failed"
}

func (r *Report) meanScore() string {
	if s := r.scores("", true); s != nil {
		return figure(s.Mean)
	}
	return ""
}

// remarks is the first of what is wrong beside the expectations, and how much more there is.
func (r *Report) remarks() string {
	all := slices.Clone(r.Errors)
	for i := range r.Takes {
		if r.Takes[i].Fault != "" {
			all = append(all, r.Takes[i].Fault)
		}
	}
	for _, f := range r.Troubles {
		all = append(all, f.String())
	}
	if len(all) > 1 {
		return fmt.Sprintf("%s (and %d more)", all[0], len(all)-1)
	}
	return strings.Join(all, "")
}
