package rehearsal

import (
	"cmp"
	"slices"

	"troupe/runtime/scene"
)

// Report sums up a rehearsal. Every run that it names is an index among its Takes.
type Report struct {
	Bill
	Passed   bool      `json:"passed"`
	Clean    int       `json:"runs_passed"`
	Results  []Result  `json:"expectations"`
	Troubles []Finding `json:"troubles"`
	Outcomes []Outcome `json:"outcomes"`
	NeverRan []Branch  `json:"never_ran"`
	Takes    []Take    `json:"runs"`
}

// Result is how one expectation fared over all the runs.
type Result struct {
	Wish
	Met      int     `json:"met"`
	Rate     float64 `json:"rate"`           // from 0 to 1
	When     *Spread `json:"when,omitempty"` // an `eventually` came true, in seconds
	Failures []int   `json:"failures"`
}

// Spread is the range of some numbers.
type Spread struct {
	Least  float64 `json:"least"`
	Median float64 `json:"median"`
	Mean   float64 `json:"mean"`
	Most   float64 `json:"most"`
}

// Finding is one entity's trouble of one kind, as it was in the first of the runs that had it.
type Finding struct {
	Trouble
	Runs []int `json:"runs"`
}

// Outcome is one way in which runs finished.
type Outcome struct {
	Name  string  `json:"outcome"`
	Runs  []int   `json:"runs"`
	Score *Spread `json:"score,omitempty"`
}

// Summarise makes the report of some takes. It depends on nothing else, and not on their order.
func Summarise(bill Bill, takes []Take) *Report {
	r := &Report{Bill: bill, Takes: append([]Take{}, takes...), Results: []Result{}, Troubles: []Finding{}, Outcomes: []Outcome{}, NeverRan: []Branch{}}
	slices.SortFunc(r.Takes, func(a, b Take) int { return cmp.Or(cmp.Compare(a.Test, b.Test), cmp.Compare(a.Seed, b.Seed)) })
	for i, wish := range bill.Expectations {
		r.Results = append(r.Results, r.result(i, wish))
	}
	ran := make([]bool, len(bill.Branches))
	for i := range r.Takes {
		take := &r.Takes[i]
		if take.Passed() {
			r.Clean++
		}
		for _, branch := range take.Ran {
			ran[branch] = true
		}
		r.gather(i, take)
	}
	for i, branch := range bill.Branches {
		if !ran[i] {
			r.NeverRan = append(r.NeverRan, branch)
		}
	}
	slices.SortStableFunc(r.Outcomes, func(a, b Outcome) int { return len(b.Runs) - len(a.Runs) })
	for i := range r.Outcomes {
		r.Outcomes[i].Score = r.scores(r.Outcomes[i].Name, false)
	}
	r.Passed = len(bill.Errors) == 0 && r.Clean == len(r.Takes)
	return r
}

func (r *Report) result(index int, wish Wish) Result {
	result := Result{Wish: wish, Failures: []int{}}
	var times []float64
	for i := range r.Takes {
		if v := r.Takes[i].Verdicts[index]; v.Met {
			times = append(times, v.Time)
		} else {
			result.Failures = append(result.Failures, i)
		}
	}
	result.Met, result.Rate = len(times), float64(len(times))/float64(max(len(r.Takes), 1))
	if wish.Demand == scene.Eventually {
		result.When = spreadOf(times)
	}
	return result
}

// gather files a run under its troubles and its outcome.
func (r *Report) gather(run int, take *Take) {
	for _, t := range take.Troubles {
		i := slices.IndexFunc(r.Troubles, func(f Finding) bool { return f.Kind == t.Kind && f.Who == t.Who })
		if i < 0 {
			i, r.Troubles = len(r.Troubles), append(r.Troubles, Finding{Trouble: t})
		}
		r.Troubles[i].Runs = append(r.Troubles[i].Runs, run)
	}
	if take.Ending != nil {
		i := slices.IndexFunc(r.Outcomes, func(o Outcome) bool { return o.Name == take.Ending.Outcome })
		if i < 0 {
			i, r.Outcomes = len(r.Outcomes), append(r.Outcomes, Outcome{Name: take.Ending.Outcome})
		}
		r.Outcomes[i].Runs = append(r.Outcomes[i].Runs, run)
	}
}

// scores are those of the runs with one outcome, or with any.
func (r *Report) scores(outcome string, all bool) *Spread {
	var scores []float64
	for i := range r.Takes {
		if e := r.Takes[i].Ending; e != nil && e.Score != nil && (all || e.Outcome == outcome) {
			scores = append(scores, *e.Score)
		}
	}
	return spreadOf(scores)
}

func spreadOf(values []float64) *Spread {
	n := len(values)
	if n == 0 {
		return nil
	}
	slices.Sort(values)
	s := &Spread{Least: values[0], Median: values[(n-1)/2]/2 + values[n/2]/2, Most: values[n-1]}
	for _, v := range values {
		s.Mean += v / float64(n)
	}
	s.Mean = min(max(s.Mean, s.Least), s.Most) // rounding may have taken it outside
	return s
}

// Histogram counts, in so many equal spans of time up to an end, the runs in which an expectation was met and those in
// which it failed. The end is the last of those moments.
func (r *Report) Histogram(expectation, spans int) (met, failed []int, end float64) {
	met, failed = make([]int, spans), make([]int, spans)
	for i := range r.Takes {
		end = max(end, r.Takes[i].Verdicts[expectation].Time)
	}
	for i := range r.Takes {
		v, span := r.Takes[i].Verdicts[expectation], 0
		if end > 0 {
			span = min(int(v.Time/end*float64(spans)), spans-1)
		}
		if v.Met {
			met[span]++
		} else {
			failed[span]++
		}
	}
	return met, failed, end
}
