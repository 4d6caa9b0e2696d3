package document

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"troupe/runtime/sim"
)

// Where a project keeps its saved play-throughs, and their extension. Package rehearsal reads and writes them.
const (
	TestFolder = "tests/"
	TestEnding = ".replay"
)

// SceneRemark is a line at the head of a test that goes on to another scene. It tells whose names the later inputs use.
const SceneRemark = "# from tick %d, scene %q\n"

// IsTest reports whether a path is that of a saved play-through.
func IsTest(file string) bool {
	return strings.HasPrefix(file, TestFolder) && path.Ext(file) == TestEnding
}

// rewriteTests changes every test line by line. Begin is called for each test, and returns what changes its lines.
func (c *Change) rewriteTests(begin func() func(line string) string) error {
	for _, file := range c.Paths() {
		if !IsTest(file) {
			continue
		}
		var text strings.Builder
		rewrite := begin()
		for line := range strings.Lines(c.Text(file)) {
			bare := strings.TrimSuffix(line, "\n")
			text.WriteString(rewrite(bare) + line[len(bare):])
		}
		if text.String() != c.Text(file) {
			if err := c.PutText(file, text.String()); err != nil {
				return err
			}
		}
	}
	return nil
}

// redirectTests has a scene's tests follow it to another name. The remarks that have it end with it.
func (c *Change) redirectTests(old, name string) error {
	return c.rewriteTests(func() func(string) string {
		return func(line string) string {
			if start, its := strings.CutSuffix(line, fmt.Sprintf(" scene %q", old)); its && strings.HasPrefix(line, "#") {
				return fmt.Sprintf("%s scene %q", start, name)
			}
			return line
		}
	})
}

// EditTests lets each input of each test be changed, and says in which scene it is given. A line that is not changed,
// or cannot be read, stays as it is.
func (c *Change) EditTests(change func(scene string, input *sim.Input)) error {
	type entry struct {
		tick  int
		scene string
	}
	return c.rewriteTests(func() func(string) string {
		var entered []entry
		return func(line string) string {
			var e entry
			if _, err := fmt.Sscanf(line+"\n", SceneRemark, &e.tick, &e.scene); err == nil {
				entered = append(entered, e)
			}
			log, err := sim.ReadRecording("", []byte(line+"\n"))
			if err != nil {
				return line
			} else if log.Scene != "" {
				entered = append(entered, entry{0, log.Scene})
			}
			for _, input := range log.Inputs() {
				scene, before := "", input
				for _, e := range entered {
					if e.tick <= input.Tick {
						scene = e.scene
					}
				}
				if change(scene, &input); input != before {
					return inputLine(input)
				}
			}
			return line
		}
	})
}

func inputLine(input sim.Input) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(input) // its numbers were read from JSON, so all can be written
	return strings.TrimSuffix(line.String(), "\n")
}

// HoldsScript reports whether an input's Text is in the language, and not a reply's words or a key.
func HoldsScript(input *sim.Input) bool {
	return input.Kind == sim.InputDo || input.Kind == sim.InputRun || input.Kind == sim.InputRank
}

// EditBreakpoints lets each breakpoint be changed. A project's file that has none, or does not parse, is left alone.
func (c *Change) EditBreakpoints(change func(*Breakpoint)) error {
	if project, problems := c.Project(); problems.HasErrors() || len(project.Breakpoints) == 0 {
		return nil
	}
	return c.EditProject(func(p *Project) {
		for i := range p.Breakpoints {
			change(&p.Breakpoints[i])
		}
	})
}
