package rehearsal

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/scene"
	"troupe/runtime/script"
)

// Bill is what a rehearsal's takes are about.
type Bill struct {
	File         string   `json:"file,omitempty"`   // that stands in for a script
	Errors       []string `json:"errors,omitempty"` // that keep it from being played
	Scene        string   `json:"scene"`
	Seconds      float64  `json:"seconds"`
	Expectations []Wish   `json:"expectations"` // in a Report, its Results stand for these
	Branches     []Branch `json:"branches"`
}

// Wish is an expectation, in words.
type Wish struct {
	Text   string       `json:"text"`
	Demand scene.Demand `json:"demand"`
	Place  Place        `json:"place"`
}

// Prepare compiles a scene and lists its runs: the seeds, and then its tests. It returns the scene's problems too.
func Prepare(c *compile.Compiler, project *document.Snapshot, o Options) (*Rehearsal, diag.List) {
	const usualSeconds = 60
	sc, p, problems := c.Program(project, o.Scene)
	r := &Rehearsal{Bill: Bill{Scene: cmp.Or(o.Scene, project.StartScene()), Seconds: cmp.Or(o.Seconds, usualSeconds)}, Program: p, Project: project, Options: o}
	for _, e := range sc.Expect {
		if o.Seconds == 0 {
			r.Seconds = max(r.Seconds, e.Within)
		}
		who := ""
		if e.Who >= 0 {
			who = sc.Entities[e.Who].Name
		}
		r.Expectations = append(r.Expectations, Wish{Words(e.Demand, e.Condition.Source, who, e.Within), e.Demand, Place(e.Condition.Place)})
	}
	if p == nil {
		r.refuse(problems)
		return r, problems
	}
	r.Branches = Branches(p)
	for i := range o.Seeds {
		r.Runs = append(r.Runs, Run{Seed: o.First + uint64(i), Ticks: script.Ticks(r.Seconds)})
	}
	for _, test := range Tests(project, r.Scene) {
		r.Runs = append(r.Runs, Run{test.Seed, test.Tick, test})
	}
	return r, problems
}

func (r *Rehearsal) refuse(problems diag.List) {
	r.Program, r.Runs, r.Branches, r.Errors = nil, nil, nil, nil
	for _, d := range problems {
		if d.Severity == diag.Error {
			r.Errors = append(r.Errors, d.Error())
		}
	}
}

// Words puts an expectation as reports do. Who may be "", and within 0.
func Words(demand scene.Demand, condition, who string, within float64) string {
	text := strings.Replace(string(demand), "at_end", "at the end", 1) + " " + oneLine(condition)
	if who != "" {
		text += ", to " + who
	}
	if within > 0 {
		text += fmt.Sprintf(", within %v s", within)
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// PrepareWith is Prepare with a file from the disk in the place of one of the project's scripts. It may be in any notation.
func PrepareWith(c *compile.Compiler, project *document.Snapshot, o Options, name, file string) *Rehearsal {
	own := document.ScriptFile.Folder() + name + strings.ToLower(path.Ext(file))
	data, err := safefile.Read(file)
	if err == nil && !document.ScriptFile.Matches(file) {
		err = diag.Errorf(diag.Place{File: file}, "this is not a script").Suggest("its name should end in one of " + document.ScriptFile.Endings())
	}
	if err == nil {
		draft := document.New(project)
		err = draft.Edit("Stand in", func(ch *document.Change) error {
			ch.Remove(project.Path(document.ScriptFile, name))
			return ch.Put(own, data)
		})
		project = draft.Snapshot()
	}
	r, problems := Prepare(c, project, o)
	if err != nil {
		problems = diag.From(err, file)
	}
	var its, rest diag.List // the file's own faults are the cause of the others
	for _, d := range problems {
		if d.Place.File != own {
			rest.Add(d)
			continue
		}
		d.Place.File = file
		its.Add(d)
	}
	if r.File = file; problems.HasErrors() {
		r.refuse(append(its, rest...))
	}
	return r
}
