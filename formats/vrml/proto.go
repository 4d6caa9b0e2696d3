package vrml

import (
	"strings"

	"troupe/formats/internal/beside"
	"troupe/runtime/diag"
)

// prototype is a kind of node that a file declares.
type prototype struct {
	defaults node // its fields
	body     []*node
	routes   [][2]port
}

// port is where events enter or leave a node: set_rotation, rotation and rotation_changed are one.
type port struct {
	node  *node
	field string
}

func portOf(n *node, event string) port {
	return port{n, strings.TrimSuffix(strings.TrimPrefix(event, "set_"), "_changed")}
}

func (r *reader) connect(from, to port) { r.routes[from] = append(r.routes[from], to) }

// finish takes a node into the scene. An instance of a prototype gets the defaults, and its own copy of the body.
func (r *reader) finish(n *node) {
	if n.kind == "TimeSensor" {
		r.clocks = append(r.clocks, n)
	}
	if n.proto == nil {
		return
	}
	e := expansion{r, n, map[*node]*node{}}
	for _, field := range n.proto.defaults.order {
		if !n.get(field).given {
			n.set(field, e.value(n.proto.defaults.fields[field]))
		}
	}
	n.body = e.value(value{nodes: n.proto.body}).nodes
	r.enter(n.at, len(n.proto.routes)+len(n.fields))
	r.leave()
	for _, route := range n.proto.routes {
		r.connect(port{e.copies[route[0].node], route[0].field}, port{e.copies[route[1].node], route[1].field})
	}
}

// expansion copies a prototype's nodes for one instance.
type expansion struct {
	*reader
	instance *node
	copies   map[*node]*node
}

func (e expansion) value(v value) value {
	from := v.nodes
	v.nodes = nil
	for _, n := range from {
		if copied := e.node(n); copied != nil {
			v.nodes = append(v.nodes, copied)
		}
	}
	return v
}

func (e expansion) node(from *node) *node {
	defer e.leave()
	if !e.enter(e.instance.at, 1+len(from.order)+len(from.is)) || e.copies[from] != nil {
		return e.copies[from]
	}
	n := &node{kind: from.kind, name: from.name, at: from.at, folder: from.folder, proto: from.proto}
	for _, field := range from.order {
		n.set(field, e.value(from.fields[field]))
	}
	for _, is := range from.is {
		if v := e.instance.get(is[1]); v.given {
			if n.set(is[0], v); is[0] == "url" {
				n.folder = e.instance.folder
			}
		}
		inner, outer := portOf(n, is[0]), portOf(e.instance, is[1])
		e.connect(inner, outer)
		e.connect(outer, inner)
	}
	e.copies[from] = n
	e.finish(n)
	return n
}

// fetchPrototype returns the first that an EXTERNPROTO names and that is kept with the model, or nil.
func (r *reader) fetchPrototype(at diag.Place, folder string, urls []string) *prototype {
	var first error
	for _, url := range urls {
		named, name, _ := strings.Cut(url, "#")
		p, err := r.parseNamed(folder, beside.Unescape(named))
		switch {
		case err == nil && name == "":
			return p.first
		case err == nil && p.protos[name] != nil:
			return p.protos[name]
		case first == nil:
			first = err
		}
	}
	if first != nil {
		r.warnings.Add(at, beside.Keep, "%v, so a prototype is not read", first)
	}
	return nil
}
