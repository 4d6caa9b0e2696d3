package verbs

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"troupe/formats/notation"
	"troupe/formats/text"
	"troupe/internal/console"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
	"troupe/runtime/script/syntax"
)

// convertScript writes a script in any notation as Troupe script.
func convertScript(cmd *cobra.Command, in, out string) error {
	if !document.IsAct(out) {
		return console.Misuse("a script is converted to Troupe script, so OUT should name an .act file")
	}
	data, err := safefile.Read(in)
	if err != nil {
		return err
	}
	if safefile.Same(in, out) {
		return diag.Errorf(diag.Place{File: out}, "the output would take the place of its own input").Suggest("to tidy a script, use studio fmt")
	}
	converted, problems := notation.Convert(in, text.Decode(data))
	if problems.HasErrors() {
		return problems
	}
	console.Report(cmd.ErrOrStderr(), problems)
	return safefile.WriteBytes(out, 0o666, text.Rewrite(data, converted))
}

// tidying is one run of studio fmt.
type tidying struct {
	check    bool
	changed  []string
	problems diag.List
	writes   []func() error // made only if every script parses
	projects []*store.Project
}

func fmtCommand() *cobra.Command {
	var check bool
	cmd := &cobra.Command{
		Use:   "fmt FILE|PROJECT...",
		Short: "Lay scripts out in the standard way",
		Long: `Tidies .act files, or every .act script of a project, and prints the name of each one that it changes.
Comments, blank lines and the order of things stay. If any script has a syntax error, nothing is changed.`,
		Example: "  studio fmt rounds.act\n  studio fmt yard.troupe --check",
		Args:    operands("FILE|PROJECT..."),
		RunE: console.Do(func(cmd *cobra.Command, args []string) error {
			t := &tidying{check: check}
			defer t.close()
			for i, where := range args {
				if !slices.ContainsFunc(args[:i], func(earlier string) bool { return safefile.Same(earlier, where) }) {
					t.problems.Add(diag.From(t.add(cmd, where), where)...)
				}
			}
			return t.finish(cmd.OutOrStdout())
		}),
	}
	cmd.Flags().BoolVar(&check, "check", false, "change nothing, and fail if any script is not tidy")
	return cmd
}

func (t *tidying) close() {
	for _, project := range t.projects {
		project.Close()
	}
}

func (t *tidying) finish(out io.Writer) error {
	if t.problems.HasErrors() {
		return t.problems
	}
	for _, write := range t.writes {
		if t.check {
			break
		} else if err := write(); err != nil {
			return err
		}
	}
	for _, file := range t.changed {
		fmt.Fprintln(out, file)
	}
	if t.check && len(t.changed) > 0 {
		return diag.Errorf(diag.Place{}, "%s would change", diag.Counted(len(t.changed), "script")).Suggest("run studio fmt without --check")
	}
	return nil
}

// tidy returns a script's new bytes, or nil if it stays as it is.
func (t *tidying) tidy(file string, data []byte) []byte {
	source := text.Decode(data)
	tidied, problems := syntax.Format(source, diag.Place{File: file})
	if t.problems.Add(problems...); tidied == source {
		return nil
	}
	t.changed = append(t.changed, file)
	return append([]byte{}, text.Rewrite(data, tidied)...)
}

func (t *tidying) add(cmd *cobra.Command, where string) error {
	if info, err := os.Stat(where); !document.ScriptFile.Matches(where) || (err == nil && info.IsDir()) {
		return t.addProject(cmd, where)
	} else if !document.IsAct(where) {
		return diag.Errorf(diag.Place{File: where}, "only Troupe script can be tidied").Suggest("studio convert writes this file as an .act script")
	}
	data, err := safefile.Read(where)
	if err != nil {
		return err
	}
	if tidied := t.tidy(where, data); tidied != nil {
		t.writes = append(t.writes, func() error { return safefile.WriteBytes(where, 0o666, tidied) })
	}
	return nil
}

// scripts returns the new bytes of each of a project's scripts that changes.
func (t *tidying) scripts(where string, project *document.Snapshot) map[string][]byte {
	files := map[string][]byte{}
	for _, file := range project.Paths() {
		if kind, _, ok := document.Identify(file); ok && kind == document.ScriptFile && document.IsAct(file) {
			data, _ := project.Bytes(file)
			if tidied := t.tidy(filepath.Join(where, file), data); tidied != nil {
				files[file] = tidied
			}
		}
	}
	return files
}

func (t *tidying) addProject(cmd *cobra.Command, where string) error {
	if t.check {
		source, err := read(cmd, where)
		if err == nil {
			t.scripts(source.Where, source.Snapshot)
		}
		return err
	}
	project, err := store.Open(where)
	if err != nil {
		return err
	}
	if t.projects = append(t.projects, project); project.Path() == "" {
		return diag.Errorf(diag.Place{File: where}, "an example cannot be changed").Suggest("make a project of it first: studio new OUT.troupe --from " + where)
	}
	if files := t.scripts(project.Path(), project.Doc.Snapshot()); len(files) > 0 {
		t.writes = append(t.writes, func() error { return putAll(project, files) })
	}
	return nil
}

func putAll(project *store.Project, files map[string][]byte) error {
	err := project.Doc.Edit("Tidy scripts", func(c *document.Change) error {
		for file, data := range files {
			if err := c.Put(file, data); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return project.Save(project.Doc.Snapshot())
}
