package yamlfile

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"troupe/formats/text"
	"troupe/runtime/diag"
)

// Update returns a file after a change to the T that it holds. What the change leaves alone stays as it was
// written, faults and unknown keys included. A change that would not read back, such as a number out of range, is refused.
func Update[T any](f *File, change func(*T) error) (*File, error) {
	value, before := Read[T](f)
	if err := change(value); err != nil {
		return nil, err
	}
	if f.doc != nil && f.root().Kind != yaml.MappingNode {
		return nil, before
	}
	wanted := reflect.ValueOf(value).Elem()
	root := f.mergeRecord(f.root(), wanted, false)
	if root == f.root() {
		return f, nil
	}
	fault := error(diag.Errorf(f.start(), "this change cannot be written into the file").Suggest("make it in a text editor"))
	for source := range f.layouts(settle(root, map[string]*yaml.Node{})) {
		written, err := Parse(f.path, text.Rewrite(f.data, source))
		if err != nil {
			continue
		}
		got, after := Read[T](written)
		if equal(reflect.ValueOf(got).Elem(), wanted) {
			return written, nil
		}
		for _, d := range after {
			if !slices.ContainsFunc(before, func(old diag.Diagnostic) bool { return old.Message == d.Message }) {
				d.Place = diag.Place{} // it is in text that was never kept
				fault = d
			}
		}
	}
	return nil, fault
}

// merge returns a node for v that has as much of old, which may be nil, as still holds. It changes no node.
func (f *File) merge(old *yaml.Node, v reflect.Value, tags field) *yaml.Node {
	v = reflect.Indirect(v)
	switch {
	case isRecord(v.Type()):
		return f.mergeRecord(old, v, tags.flow)
	case v.Kind() == reflect.Slice && !isCustom(v.Type()) && isRecord(v.Type().Elem()):
		return f.mergeRecords(old, v, tags.flow)
	}
	return overlay(old, write(v, tags))
}

func (f *File) mergeRecord(old *yaml.Node, v reflect.Value, flow bool) *yaml.Node {
	was := reflect.New(v.Type()).Elem()
	(&Reader{file: f}).record(old, was, "")
	if old != nil && equal(was, v) {
		return old
	}
	n := reshape(old, yaml.MappingNode, flow)
	after := 0 // where the next new key goes: behind the last one that the struct puts before it
	if len(n.Content) > 0 && n.Content[0].HeadComment != "" {
		after = 2 // and not above the file's heading
	}
	for _, tags := range fieldsOf(v.Type()) {
		now := v.Field(tags.index)
		changed := !equal(was.Field(tags.index), now)
		if changed && now.IsZero() {
			removeKey(n, tags.key)
			after = min(after, len(n.Content))
			continue
		}
		at := keyIndex(n, tags.key)
		switch {
		case changed && at >= 0:
			n.Content[at+1] = f.merge(n.Content[at+1], now, tags)
		case changed:
			at = after
			n.Content = slices.Insert(n.Content, at, Text(tags.key), f.merge(nil, now, tags))
		}
		if at >= 0 {
			after = at + 2
		}
	}
	return n
}

// mergeRecords matches items to nodes by their origins. A new item takes the style of the one before it.
func (f *File) mergeRecords(old *yaml.Node, v reflect.Value, flow bool) *yaml.Node {
	n := reshape(old, yaml.SequenceNode, false)
	n.Content = nil
	for i := range v.Len() {
		item := f.mergeRecord(originField(v.Index(i)).node, v.Index(i), flow)
		flow = item.Style&yaml.FlowStyle != 0
		n.Content = append(n.Content, item)
	}
	return n
}

// reshape returns a copy of old that may be changed, or else an empty node of a kind with old's comments.
func reshape(old *yaml.Node, kind yaml.Kind, flow bool) *yaml.Node {
	n := &yaml.Node{Kind: kind}
	if flow {
		n.Style = yaml.FlowStyle
	}
	if old == nil {
		return n
	}
	n.HeadComment, n.LineComment, n.FootComment = old.HeadComment, old.LineComment, old.FootComment
	if from := Resolve(old); from.Kind == kind && len(from.Content) > 0 {
		n.Style, n.Content = from.Style, slices.Clone(from.Content)
	}
	return n
}

func keyIndex(n *yaml.Node, key string) int {
	for i := 0; i < len(n.Content); i += 2 {
		if Resolve(n.Content[i]).Value == key {
			return i
		}
	}
	return -1
}

func removeKey(n *yaml.Node, key string) {
	for at := keyIndex(n, key); at >= 0; at = keyIndex(n, key) {
		// A comment above the key may be about all that follows.
		if above := n.Content[at].HeadComment; above != "" && at+2 < len(n.Content) {
			next := *n.Content[at+2]
			next.HeadComment = strings.TrimSpace(above + "\n" + next.HeadComment)
			n.Content[at+2] = &next
		}
		n.Content = slices.Delete(n.Content, at, at+2)
	}
	if lookup(n, key) != nil { // it comes by "<<", which must then be written out
		all := entries(n)
		n.Content = nil
		for _, e := range all {
			if e.Key.Value != key {
				n.Content = append(n.Content, e.Key, e.Value)
			}
		}
	}
}

// overlay returns fresh with the comments and style of old.
func overlay(old, fresh *yaml.Node) *yaml.Node {
	if old == nil {
		return fresh
	}
	if sameNodes(old, fresh) {
		return old
	}
	n := reshape(old, fresh.Kind, true)
	was := n.Content
	n.Content = slices.Clone(fresh.Content)
	switch fresh.Kind {
	case yaml.ScalarNode:
		n.Tag, n.Value, n.Style = fresh.Tag, fresh.Value, fresh.Style
		block := old.Style&yaml.LiteralStyle != 0 && strings.TrimLeft(n.Value, " \t\n") == n.Value
		quoted := old.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 && !strings.ContainsAny(n.Value, "\"'\n")
		if n.Tag == "!!str" && (block || quoted) {
			n.Style = old.Style
		}
	case yaml.SequenceNode:
		for i, item := range n.Content {
			if j := slices.IndexFunc(was, func(w *yaml.Node) bool { return sameNodes(w, item) }); j >= 0 && len(was) != len(n.Content) {
				n.Content[i] = was[j]
			} else if len(was) == len(n.Content) {
				n.Content[i] = overlay(was[i], item)
			}
		}
	case yaml.MappingNode:
		for i := 0; i < len(n.Content); i += 2 {
			if j := keyIndex(&yaml.Node{Content: was}, n.Content[i].Value); j >= 0 {
				n.Content[i], n.Content[i+1] = was[j], overlay(was[j+1], n.Content[i+1])
			}
		}
	}
	return n
}

// settle copies a tree for printing. It writes out each alias whose anchor was changed, moved behind it or removed,
// so that an edit to one value never changes another.
func settle(n *yaml.Node, anchors map[string]*yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode && anchors[n.Value] != n.Alias {
		return settle(n.Alias, anchors)
	}
	out := *n
	if n.Anchor != "" {
		anchors[n.Anchor] = n
	}
	if n.Tag == "!!merge" {
		out.Tag = "" // or the tag is printed
	}
	out.Content = make([]*yaml.Node, len(n.Content))
	for i, child := range n.Content {
		out.Content[i] = settle(child, anchors)
	}
	// The printer puts the comment that ends a line in the wrong place if it is on a block, and not on the block's key.
	for i := 1; i < len(out.Content) && n.Kind == yaml.MappingNode; i += 2 {
		key, value := out.Content[i-1], out.Content[i]
		switch block := len(value.Content) > 0 && value.Style&yaml.FlowStyle == 0; {
		case block && key.LineComment == "":
			key.LineComment, value.LineComment = value.LineComment, ""
		case !block && value.LineComment == "":
			key.LineComment, value.LineComment = "", key.LineComment
		}
	}
	return &out
}
