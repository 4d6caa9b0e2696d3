package verbs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"troupe/formats/limit"
	"troupe/formats/pddl"
	"troupe/formats/text"
	"troupe/internal/console"
	"troupe/runtime/diag"
)

func solveCommand() *cobra.Command {
	var optimal bool
	cmd := &cobra.Command{
		Use:   "solve DOMAIN.pddl PROBLEM.pddl",
		Short: "Print a plan for a PDDL problem",
		Long: `Prints a plan, one (action argument …) a line, found by the planner that characters use.
It reads :strips, :typing, :negative-preconditions, :equality and :action-costs.
With no plan, it names a fact that cannot be reached or says that it gave up, and the exit status is 1.`,
		Example: "  studio solve ferry.pddl two-cars.pddl\n  studio solve ferry.pddl two-cars.pddl --optimal > plan.txt",
		Args:    operands("DOMAIN.pddl", "PROBLEM.pddl"),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			domainText, err := readPDDL(args[0])
			if err != nil {
				return err
			}
			problemText, err := readPDDL(args[1])
			if err != nil {
				return err
			}
			domain, problems := pddl.ReadDomain(domainText, diag.Place{File: args[0]})
			if problems.HasErrors() {
				domain = nil
			}
			problem, more := pddl.ReadProblem(problemText, diag.Place{File: args[1]}, domain)
			if problems.Add(more...); problems.HasErrors() {
				return problems
			}
			console.Report(cmd.ErrOrStderr(), problems)
			solution, err := pddl.Solve(domain, problem, pddl.Limits(optimal))
			if err != nil {
				return err
			}
			for _, action := range solution.Actions {
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), action); err != nil {
					return err
				}
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "%s, at a cost of %.12g\n", diag.Counted(len(solution.Actions), "step"), solution.Cost)
			return nil
		}),
	}
	cmd.Flags().BoolVar(&optimal, "optimal", false, "find the cheapest plan there is, which can take far longer")
	return cmd
}

func readPDDL(file string) (string, error) {
	if info, err := os.Stat(file); err == nil && info.Size() > int64(limit.Typed) {
		return "", diag.Errorf(diag.Place{File: file}, "it is over %d MB, the most that such a file may be", limit.Typed>>20)
	}
	data, err := os.ReadFile(file)
	if cause := (*fs.PathError)(nil); errors.As(err, &cause) {
		return "", diag.Errorf(diag.Place{File: file}, "the file cannot be read: %v", cause.Err).Suggest("give the path of a .pddl file")
	}
	return text.Decode(data), err
}
