package yamlfile

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"troupe/formats/text"
)

// layouts yields the ways to print a new root, the most like the file first. The caller takes the first that reads back.
func (f *File) layouts(root *yaml.Node) iter.Seq[string] {
	return func(yield func(string) bool) {
		if printed, err := f.print(root); err == nil && (!yield(f.respace(printed)) || !yield(printed)) {
			return
		}
		unfold(root) // comments inside brackets can defeat the printer
		if printed, err := f.print(root); err == nil {
			yield(printed)
		}
	}
}

func unfold(n *yaml.Node) {
	n.Style &^= yaml.FlowStyle
	for _, child := range n.Content {
		unfold(child)
	}
}

func (f *File) print(root *yaml.Node) (string, error) {
	var out strings.Builder
	doc := yaml.Node{Kind: yaml.DocumentNode}
	if f.doc != nil {
		doc = *f.doc
	} else {
		for _, line := range f.lines {
			if strings.HasPrefix(strings.TrimSpace(line), "#") {
				out.WriteString(line + "\n")
			}
		}
	}
	doc.Content = []*yaml.Node{root}
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	for _, e := range entries(f.root()) {
		if e.Value.Kind == yaml.SequenceNode && e.Value.Style&yaml.FlowStyle == 0 && e.Value.Column == e.Key.Column {
			encoder.CompactSeqIndent()
		}
	}
	if err := encoder.Encode(&doc); err != nil {
		return "", err
	}
	err := encoder.Close()
	return accented.ReplaceAllStringFunc(out.String(), keepApart), err
}

var accented = regexp.MustCompile(`[A-Za-z]\pM+`)

// keepApart escapes accents that reading would join to the letter before them. All text is composed before it is
// printed, so such a letter is the end of an escape, as in "\n".
func keepApart(letterAndAccents string) string {
	if text.Compose(letterAndAccents) == letterAndAccents {
		return letterAndAccents
	}
	return letterAndAccents[:1] + strings.Trim(strconv.QuoteToASCII(letterAndAccents[1:]), `"`)
}

// respace gives back what the printer drops: each line that says what a line of the file said is replaced by that
// line, with its own spacing and the blank lines above it.
func (f *File) respace(printed string) string {
	written := map[string][]int{}
	for i, line := range f.lines {
		if key := squeeze(line); key != "" {
			written[key] = append(written[key], i)
		}
	}
	var out []string
	last := -1 // the line of the file that the last one printed stands for
	for line := range strings.SplitSeq(printed, "\n") {
		if key := squeeze(line); len(written[key]) > 0 {
			last, written[key] = written[key][0], written[key][1:]
			line = f.lines[last]
		} else if next := f.nextFilled(last); key != "" && next < len(f.lines) && lead(f.lines[next]) == lead(line) {
			last = next // the same line, changed
		} else {
			out = append(out, line)
			continue
		}
		if last > 0 && squeeze(f.lines[last-1]) == "" && len(out) > 0 && out[len(out)-1] != "" {
			out = append(out, "")
		}
		out = append(out, line)
	}
	return strings.Join(out, "\n")
}

func (f *File) nextFilled(after int) int {
	for after++; after < len(f.lines) && squeeze(f.lines[after]) == ""; after++ {
	}
	return after
}

// lead is a line up to its first colon.
func lead(line string) string {
	before, _, _ := strings.Cut(line, ":")
	return before
}

// squeeze is a line without the spaces that follow its indentation, or "" if it is blank.
func squeeze(line string) string {
	body := strings.TrimLeft(line, " \t")
	if body == "" {
		return ""
	}
	return line[:len(line)-len(body)] + strings.ReplaceAll(body, " ", "")
}
