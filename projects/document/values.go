package document

import (
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"go.yaml.in/yaml/v3"

	"troupe/projects/internal/yamlfile"
	"troupe/runtime/diag"
	"troupe/runtime/model"
	"troupe/runtime/scene"
)

// Colour is "#rrggbb", in sRGB.
type Colour string

var colourForm = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// Linear returns the colour as the renderer takes it; one that is not well formed is white.
func (c Colour) Linear() mgl32.Vec3 {
	linear := mgl32.Vec3{1, 1, 1}
	for i := 0; i < 3 && colourForm.MatchString(string(c)); i++ {
		level, _ := strconv.ParseUint(string(c[1+2*i:3+2*i]), 16, 8)
		linear[i] = float32(model.Linear(float64(level) / 255))
	}
	return linear
}

// NRGBA returns the colour as it is written, in sRGB; transparent if there is none.
func (c Colour) NRGBA() color.NRGBA {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(string(c), "#"), 16, 24)
	if err != nil {
		return color.NRGBA{}
	}
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// ReadYAML reads a colour.
func (c *Colour) ReadYAML(r *yamlfile.Reader, n *yaml.Node) bool {
	if !colourForm.MatchString(n.Value) {
		r.Fault(n, "colour should be # and six hexadecimal digits", `write it like "#3a7bd5", in quotes, as a bare # begins a comment`)
		return false
	}
	*c = Colour(n.Value)
	return true
}

// WriteYAML writes a colour.
func (c *Colour) WriteYAML() *yaml.Node { return yamlfile.Text(string(*c)) }

// The words that `knows` takes in place of a list.
const (
	KnowsAll     = "all"
	KnowsScenery = "scenery"
	KnowsNone    = "none"
)

// Knows is what a character knows at the start: a word, or else the entities named. The zero value means all.
type Knows struct {
	Word  string
	Names []string
}

// ReadYAML reads a word or a list of names.
func (k *Knows) ReadYAML(r *yamlfile.Reader, n *yaml.Node) bool {
	switch words := []string{KnowsAll, KnowsScenery, KnowsNone}; {
	case n.Kind == yaml.SequenceNode:
		k.Names = make([]string, len(n.Content))
		for i, item := range n.Content {
			k.Names[i], _ = r.Text(item, "each of knows")
		}
	case slices.Contains(words, n.Value):
		k.Word = n.Value
	case !yamlfile.IsNull(n):
		r.Fault(n, "knows should be all, scenery, none or a list of names", diag.DidYouMean(n.Value, words, "put names in [square brackets]"))
		return false
	}
	return true
}

// WriteYAML writes the word or the list.
func (k *Knows) WriteYAML() *yaml.Node {
	if k.Word != "" {
		return yamlfile.Text(k.Word)
	}
	list := yamlfile.List()
	for _, name := range k.Names {
		list.Content = append(list.Content, yamlfile.Text(name))
	}
	return list
}

// Attributes are named values, in the order written.
type Attributes []scene.Attribute

// maxNesting bounds lists and tables within one another.
const maxNesting = 32

// ReadYAML reads a table of values.
func (a *Attributes) ReadYAML(r *yamlfile.Reader, n *yaml.Node) bool {
	if n.Kind != yaml.MappingNode {
		if !yamlfile.IsNull(n) {
			r.Fault(n, "attributes should be names and values", "write them like {calm: 1}")
		}
		return false
	}
	*a = Attributes{}
	for _, e := range r.Entries(n) {
		*a = append(*a, scene.Attribute{Name: e.Key.Value, Value: readLiteral(r, e.Value, e.Key.Value, 0)})
	}
	return true
}

// WriteYAML writes the table.
func (a *Attributes) WriteYAML() *yaml.Node {
	table := yamlfile.Table()
	for _, attribute := range *a {
		table.Content = append(table.Content, yamlfile.Text(attribute.Name), writeLiteral(attribute.Value))
	}
	return table
}

func readLiteral(r *yamlfile.Reader, n *yaml.Node, name string, depth int) (value scene.Literal) {
	switch n = yamlfile.Resolve(n); {
	case depth > maxNesting:
		r.Fault(n, fmt.Sprintf("%s is nested more than %d deep", name, maxNesting), "")
	case n.Kind == yaml.SequenceNode:
		value.Kind = scene.List
		for _, item := range n.Content {
			value.Items = append(value.Items, readLiteral(r, item, name, depth+1))
		}
	case n.Kind == yaml.MappingNode:
		value.Kind = scene.Table
		for _, e := range r.Entries(n) {
			value.Keys, value.Items = append(value.Keys, e.Key.Value), append(value.Items, readLiteral(r, e.Value, name, depth+1))
		}
	case yamlfile.IsNull(n):
		r.Fault(n, name+" has no value", "write one after a colon and a space")
	case n.ShortTag() == "!!bool":
		value.Bool, _ = strconv.ParseBool(n.Value)
	case yamlfile.LooksNumeric(n):
		value.Kind = scene.Number
		value.Number, _ = r.Number(n, name)
	default:
		value.Kind = scene.Word
		value.Word, _ = r.Text(n, name)
	}
	return value
}

func writeLiteral(value scene.Literal) *yaml.Node {
	switch value.Kind {
	case scene.Bool:
		return yamlfile.Bool(value.Bool)
	case scene.Number:
		return yamlfile.Number(value.Number)
	case scene.Word:
		return yamlfile.Text(value.Word)
	}
	n := yamlfile.List()
	if value.Kind == scene.Table {
		n = yamlfile.Table()
	}
	for i, item := range value.Items {
		if value.Kind == scene.Table {
			n.Content = append(n.Content, yamlfile.Text(value.Keys[i]))
		}
		n.Content = append(n.Content, writeLiteral(item))
	}
	return n
}

// ParseLiteral reads an attribute's value as it would be typed in a scene: 3, true, gate, "two words" or [1, 2].
func ParseLiteral(typed string) (scene.Literal, error) {
	f, err := yamlfile.Parse("", []byte("attributes:\n  the value: "+typed))
	problems := diag.From(err, "")
	if err == nil {
		var e *Entity
		if e, problems = yamlfile.Read[Entity](f); len(problems) == 0 && len(e.Attributes) > 0 {
			return e.Attributes[0].Value, nil
		}
	}
	for i := range problems {
		problems[i].Place = diag.Place{}
	}
	return scene.Literal{}, problems
}

// FormatLiteral is the reverse of ParseLiteral.
func FormatLiteral(value scene.Literal) string {
	printed, _ := yaml.Marshal(yamlfile.List(writeLiteral(value))) // of plain values, which cannot fail
	return string(printed[len("[") : len(printed)-len("]\n")])
}

// Find returns the index of the attribute with a name, or -1.
func (a Attributes) Find(name string) int {
	return slices.IndexFunc(a, func(attribute scene.Attribute) bool { return attribute.Name == name })
}
