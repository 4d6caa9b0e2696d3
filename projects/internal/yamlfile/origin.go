package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"troupe/runtime/diag"
	"troupe/runtime/scene"
)

// Origin is where a value was written. A struct with a field of this type is told its own; through it, an item that
// is moved in a list keeps its comments. The zero Origin is that of a value not yet written.
type Origin struct {
	file  *File
	node  *yaml.Node
	under *Origin // asked for the keys that node lacks
}

// Over returns the origin of a value that takes its missing keys from another.
func (o Origin) Over(under Origin) Origin {
	o.under = &under
	return o
}

// Place is where the value begins.
func (o Origin) Place() diag.Place {
	if o.file == nil {
		return diag.Place{}
	}
	return o.file.place(o.node)
}

// Has reports whether a key is written in the value itself, soundly or not.
func (o Origin) Has(key string) bool { return lookup(o.node, key) != nil }

// Key is the origin of a key's value, or o itself if there is no such key.
func (o Origin) Key(key string) Origin {
	for at := &o; at != nil; at = at.under {
		if value := lookup(at.node, key); value != nil {
			return Origin{file: at.file, node: value}
		}
	}
	return o
}

// Item is the origin of an item of a list, or o itself if there is no such item.
func (o Origin) Item(i int) Origin {
	if n := Resolve(o.node); n != nil && n.Kind == yaml.SequenceNode && i < len(n.Content) {
		return Origin{file: o.file, node: n.Content[i]}
	}
	return o
}

// Text places the source that was read here at its first character, past any quote or block header.
func (o Origin) Text(source string) scene.Text {
	n := Resolve(o.node)
	if o.file == nil || n == nil || source == "" {
		return scene.Text{Source: source, Place: o.Place()}
	}
	at := o.file.place(n)
	if n.Anchor != "" {
		at.Column += len(n.Anchor) + len("& ")
	}
	switch {
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		at.Column++
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		for at.Line < len(o.file.lines) && strings.TrimSpace(o.file.lines[at.Line]) == "" {
			at.Line++
		}
		if at.Line < len(o.file.lines) {
			line := o.file.lines[at.Line]
			at.Line, at.Column = at.Line+1, len(line)-len(strings.TrimLeft(line, " "))+1
			source = strings.TrimLeft(source, "\n ")
		}
	}
	return scene.Text{Source: source, Place: at}
}
