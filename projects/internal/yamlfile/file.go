// Package yamlfile reads YAML into tagged structs, giving every fault its place, and writes a changed struct back
// into the text that it came from, so that comments, order and style survive.
//
// A field's tags are yaml (its key), range ("least,most"), unit, oneof (words, by commas) and flow (written on one line).
package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/runtime/diag"
)

// File is a parsed YAML file. It is read-only.
type File struct {
	path   string
	data   []byte
	lines  []string
	doc    *yaml.Node // nil if the file holds only comments
	values int
}

// Parse reads the syntax of a file. Its error is a diag.Diagnostic.
func Parse(path string, data []byte) (*File, error) {
	f := &File{path: path, data: data}
	if len(data) > limit.Typed {
		return nil, diag.Errorf(f.start(), "the file is over %d MB, too large for YAML", limit.Typed>>20)
	}
	source := text.Decode(data)
	if marks(source) > limit.YAMLValues {
		return nil, diag.Errorf(f.start(), "the file has more than %d values", limit.YAMLValues).Suggest("split it into several")
	}
	f.lines = strings.Split(source, "\n")
	docs, err := documents(source)
	if err != nil {
		return nil, f.syntaxFault(source, err)
	}
	if len(docs) > 1 {
		return nil, diag.Errorf(f.place(docs[1]), "a second YAML document begins here").Suggest("remove the line with ---")
	}
	if len(docs) == 1 {
		f.doc = docs[0]
		count := &expansion{sizes: map[*yaml.Node]int{}}
		if at := count.excess(f.doc); at != nil {
			return nil, diag.Errorf(f.place(at), "the alias *%s holds itself, or repeats too much", at.Value).
				Suggest("use a template to share fields")
		}
		f.values = count.total - count.keys
	}
	return f, nil
}

// marks counts the signs that can bring in a value. It bounds the parser's memory, which is a hundred times the text's.
func marks(source string) (count int) {
	for i := range len(source) {
		switch source[i] {
		case ',', '[', '{':
			count++
		case '-', '?', ':':
			if i+1 == len(source) || source[i+1] <= ' ' || source[i+1] >= utf8.RuneSelf { // some line breaks are not ASCII
				count++
			}
		}
	}
	return count
}

// Values counts those that the file has with its aliases written out.
func (f *File) Values() int { return f.values }

// documents returns those of a stream that are not empty.
func documents(source string) ([]*yaml.Node, error) {
	var docs []*yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(source))
	for {
		doc := new(yaml.Node)
		if err := decoder.Decode(doc); errors.Is(err, io.EOF) {
			return docs, nil
		} else if err != nil {
			return nil, err
		}
		if len(doc.Content) == 1 && !IsNull(doc.Content[0]) {
			docs = append(docs, doc)
		}
	}
}

// Bytes returns the file as it is stored.
func (f *File) Bytes() []byte { return f.data }

func (f *File) root() *yaml.Node {
	if f.doc == nil {
		return nil
	}
	return f.doc.Content[0]
}

func (f *File) start() diag.Place { return diag.Place{File: f.path, Line: 1, Column: 1} }

func (f *File) place(n *yaml.Node) diag.Place {
	if n == nil {
		return f.start()
	}
	return diag.Place{File: f.path, Line: n.Line, Column: n.Column}
}

// expansion counts the values that a tree would have with its aliases written out, without writing them out.
type expansion struct {
	sizes          map[*yaml.Node]int // of each anchored node that has ended
	total, aliased int
	keys           int // of the total, those that are written out
}

// excess returns the alias at which the count passes the limit, or nil.
func (e *expansion) excess(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		size, ended := e.sizes[n.Alias]
		e.total, e.aliased = e.total+size, e.aliased+size
		if !ended || e.aliased > limit.YAMLAliased {
			return n
		}
		return nil
	}
	before := e.total
	e.total += 1 + len(n.Value)/64 // long text is work for whoever reads it, each time
	if n.Kind == yaml.MappingNode {
		e.keys += len(n.Content) / 2
	}
	for _, child := range n.Content {
		if at := e.excess(child); at != nil {
			return at
		}
	}
	if n.Anchor != "" {
		e.sizes[n] = e.total - before
	}
	return nil
}

// Resolve returns what an alias stands for, and any other node as it is.
func Resolve(n *yaml.Node) *yaml.Node {
	if n != nil && n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether a value was left out.
func IsNull(n *yaml.Node) bool {
	n = Resolve(n)
	return n == nil || n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}

// Entry is a key of a mapping and its value.
type Entry struct{ Key, Value *yaml.Node }

// entries lists a mapping's own keys, repeats included, and then those that "<<" brings in.
func entries(n *yaml.Node) []Entry {
	if n = Resolve(n); n == nil || n.Kind != yaml.MappingNode {
		return nil
	}
	all := make([]Entry, 0, len(n.Content)/2)
	var bases []*yaml.Node
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		switch base := Resolve(value); {
		case key.Tag == "!!merge" && base.Kind == yaml.MappingNode:
			bases = append(bases, base)
		case key.Tag == "!!merge" && base.Kind == yaml.SequenceNode:
			bases = append(bases, base.Content...)
		default:
			all = append(all, Entry{Resolve(key), value})
		}
	}
	if bases == nil {
		return all
	}
	have := map[string]bool{}
	for _, e := range all {
		have[e.Key.Value] = true
	}
	for _, base := range bases {
		for _, e := range entries(base) {
			if !have[e.Key.Value] {
				all, have[e.Key.Value] = append(all, e), true
			}
		}
	}
	return all
}

// lookup returns the value of a key, or nil.
func lookup(n *yaml.Node, key string) *yaml.Node {
	for _, e := range entries(n) {
		if e.Key.Value == key {
			return e.Value
		}
	}
	return nil
}
