package yamlfile

import (
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"troupe/formats/text"
)

// Text makes a node of text, in quotes if it would be misread without.
func Text(value string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text.Compose(strings.ToValidUTF8(value, "\ufffd"))}
	switch {
	case strings.Contains(value, `"`) && !strings.ContainsAny(value, "'\n"):
		n.Style = yaml.SingleQuotedStyle
	case strings.ContainsAny(value, "(#\n"+curlyQuotes), value == "<<", LooksNumeric(n):
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// Number makes a node of a number.
func Number(number float64) *yaml.Node {
	if number == 0 {
		number = 0 // not -0
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatFloat(number, 'f', -1, 64)}
}

// Bool makes a node of true or false.
func Bool(truth bool) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatBool(truth)}
}

// List makes a list on one line.
func List(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: items}
}

// Table makes a mapping on one line, from keys and values in turn.
func Table(pairs ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle, Content: pairs}
}

// write makes a new node for a value that is not a record or a list of them.
func write(v reflect.Value, f field) *yaml.Node {
	if isCustom(v.Type()) {
		return v.Addr().Interface().(Custom).WriteYAML()
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		list := List()
		for i := range v.Len() {
			list.Content = append(list.Content, write(v.Index(i), f))
		}
		return list
	case reflect.Float64:
		return Number(v.Float())
	case reflect.Bool:
		return Bool(v.Bool())
	}
	return Text(v.String())
}
