package rehearsal

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"troupe/formats/text"
	"troupe/runtime/diag"
)

// Format is a way of writing reports.
type Format struct{ Name, Title, Ending string }

// Formats lists them, the one for people first.
var Formats = []Format{{"text", "Text", ".txt"}, {"json", "JSON", ".json"}, {"csv", "CSV", ".csv"}, {"junit", "JUnit", ".xml"}}

// FormatOf finds a format by its name, or by a file's extension.
func FormatOf(nameOrFile string) (Format, bool) {
	for _, f := range Formats {
		if f.Name == nameOrFile || strings.EqualFold(f.Ending, filepath.Ext(nameOrFile)) {
			return f, true
		}
	}
	return Format{}, false
}

// Write returns one report, or else those of some stand-ins side by side.
func (f Format) Write(reports ...*Report) ([]byte, error) {
	var out bytes.Buffer
	var err error
	switch marks := reports[0].File != ""; {
	case f.Name == "json":
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		if encoder.SetIndent("", " "); marks {
			err = encoder.Encode(reports)
		} else {
			err = encoder.Encode(reports[0])
		}
	case f.Name == "junit":
		err = writeJUnit(&out, reports)
	case f.Name == "csv":
		out.WriteString("\ufeff") // without which Excel takes it for a local encoding
		rows := reportRows(reports[0])
		if marks {
			rows = markRows(reports)
		}
		err = csv.NewWriter(&out).WriteAll(rows)
	case marks:
		writeMarks(&out, reports)
	default:
		writeText(&out, reports[0])
	}
	return out.Bytes(), err
}

// cell keeps a user's words on one line, and from being taken for a formula.
func cell(words string) string { return text.Cell(diag.Printable(words)) }

func rate(share float64) string { return strconv.FormatFloat(share, 'g', 6, 64) }

func reportRows(r *Report) [][]string {
	rows := [][]string{{"kind", "name", "place", "runs", "rate", "run", "seconds", "score", "detail"}}
	add := func(kind, name, place string, runs int, run, seconds, score, detail string) {
		rows = append(rows, []string{kind, cell(name), cell(place), strconv.Itoa(runs), rate(float64(runs) / float64(max(len(r.Takes), 1))),
			run, seconds, score, cell(detail)})
	}
	one := func(kind, name string, take *Take, seconds float64, score, detail string) {
		rows = append(rows, []string{kind, cell(name), "", "", "", cell(take.Name()), figure(seconds), score, cell(detail)})
	}
	for i, result := range r.Results {
		median := ""
		if result.When != nil {
			median = figure(result.When.Median)
		}
		add("expectation", result.Text, result.Place.String(), result.Met, "", median, "", "")
		for _, run := range result.Failures {
			one("failure", result.Text, &r.Takes[run], r.Takes[run].Verdicts[i].Time, "", r.Takes[run].Verdicts[i].Note)
		}
	}
	for _, f := range r.Troubles {
		add(string(f.Kind), f.Who, "", len(f.Runs), cell(r.Takes[f.Runs[0]].Name()), figure(f.Time), "", f.Text)
	}
	for _, o := range r.Outcomes {
		mean := ""
		if o.Score != nil {
			mean = figure(o.Score.Mean)
		}
		add("outcome", o.Name, "", len(o.Runs), "", "", mean, "")
	}
	for _, b := range r.NeverRan {
		add("never ran", b.Name, b.Place.String(), 0, "", "", "", b.Kind)
	}
	for i := range r.Takes {
		take, mark, score := &r.Takes[i], "failed", ""
		if take.Passed() {
			mark = "passed"
		}
		detail := take.Fault
		if take.Ending != nil {
			if detail = take.Ending.Outcome; take.Ending.Score != nil {
				score = figure(*take.Ending.Score)
			}
		}
		one("run", mark, take, take.Seconds, score, detail)
	}
	return rows
}

func markRows(reports []*Report) [][]string {
	heading := []string{"file", "result", "runs passed", "runs"}
	for _, wish := range reports[0].Expectations {
		heading = append(heading, cell(wish.Text))
	}
	rows := [][]string{append(heading, "score", "never ran", "remarks")}
	for _, r := range reports {
		row := []string{cell(r.File), r.mark(), strconv.Itoa(r.Clean), strconv.Itoa(len(r.Takes))}
		for _, result := range r.Results {
			row = append(row, rate(result.Rate))
		}
		rows = append(rows, append(row, r.meanScore(), strconv.Itoa(len(r.NeverRan)), cell(r.remarks())))
	}
	return rows
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
	Out   string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// junitSuiteOf has a case for each expectation, and one in error for whatever could not be played.
func junitSuiteOf(r *Report) junitSuite {
	s := junitSuite{junitCounts: junitCounts{Name: strings.TrimSpace(r.Scene + " " + r.File)}}
	broken := func(name string, errors ...string) {
		s.Errors++
		s.Cases = append(s.Cases, junitCase{Name: name, Class: s.Name, Error: &junitProblem{errors[0], strings.Join(errors, "\n")}})
	}
	if len(r.Errors) > 0 {
		broken("it can be played", r.Errors...)
		s.Tests = 1
		return s
	}
	for i, result := range r.Results {
		c := junitCase{Name: result.Text, Class: s.Name}
		if len(result.Failures) > 0 {
			var lines []string
			for _, run := range result.Failures {
				lines = append(lines, r.Failure(run, i))
			}
			s.Failures++
			c.Failure = &junitProblem{fmt.Sprintf("failed in %d of %s", len(lines), diag.Counted(len(r.Takes), "run")), strings.Join(lines, "\n")}
		}
		s.Cases = append(s.Cases, c)
	}
	for i := range r.Takes {
		if take := &r.Takes[i]; take.Fault != "" {
			broken(take.Name(), take.Fault)
		}
	}
	var text strings.Builder
	writeText(&text, r)
	s.Tests, s.Out = len(s.Cases), text.String()
	return s
}

func writeJUnit(out *bytes.Buffer, reports []*Report) error {
	all := struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}{junitCounts: junitCounts{Name: "rehearsal"}}
	for _, r := range reports {
		s := junitSuiteOf(r)
		all.Suites, all.Tests, all.Failures, all.Errors = append(all.Suites, s), all.Tests+s.Tests, all.Failures+s.Failures, all.Errors+s.Errors
	}
	data, err := xml.MarshalIndent(all, "", " ")
	fmt.Fprintf(out, "%s%s\n", xml.Header, data)
	return err
}
