package bench

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"troupe/formats/pddl"
	"troupe/runtime/diag"
)

// BenchmarkPlanning reads and solves each planning-competition problem, and sets the plan's length beside the shortest.
func BenchmarkPlanning(b *testing.B) {
	const corpus = "../../shared/corpus/pddl"
	table, err := os.ReadFile(filepath.Join(corpus, "optimal.tsv"))
	if err != nil {
		b.Skip("the corpus is not here")
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		b.Run(row[0], func(b *testing.B) {
			shortest, err := strconv.Atoi(row[3])
			if err != nil {
				b.Fatal(err)
			}
			steps := 0
			for b.Loop() {
				steps = solve(b, filepath.Join(corpus, row[1]), filepath.Join(corpus, row[0]))
			}
			b.ReportMetric(float64(steps), "steps")
			b.ReportMetric(float64(shortest), "shortest")
			if steps > 2*shortest {
				b.Errorf("%d steps, where %d will do", steps, shortest)
			}
		})
	}
}

func solve(b *testing.B, domainFile, problemFile string) (steps int) {
	read := func(file string) (string, diag.Place) {
		data, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		return string(data), diag.Place{File: file}
	}
	domain, problems := pddl.ReadDomain(read(domainFile))
	source, place := read(problemFile)
	problem, more := pddl.ReadProblem(source, place, domain)
	if problems.Add(more...); problems.HasErrors() {
		b.Fatal(problems)
	}
	solution, err := pddl.Solve(domain, problem, pddl.Limits(false))
	if err != nil {
		b.Fatal(err)
	}
	return len(solution.Actions)
}
