package vrml

import (
	"maps"
	"strings"

	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/diag"
)

// parser reads one file. It stops at the first fault, which it leaves in the reader, and then sees only the end.
type parser struct {
	*reader
	scanner
	file, folder string
	token        token
	commas       int // so far, of those with a number hard by on each side

	names  map[string]*node
	protos map[string]*prototype
	within *prototype // whose declaration is being read
	first  *prototype // of the file
}

func (p *parser) place() diag.Place { return diag.Place{File: p.file, Line: p.token.line} }

func (p *parser) advance() token {
	was := p.token
	if p.token = p.next(); p.err != nil {
		p.token = token{}
	}
	return was
}

func (p *parser) accept(text string) bool {
	found := p.token.is(text)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) unexpected(wanted string) {
	if p.token.kind == end {
		p.fail(diag.Errorf(p.place(), "the file ends where %s belongs", wanted).Suggest("copy or download the file again"))
	} else {
		p.fail(diag.Errorf(p.place(), "found %q where %s belongs", reading.Short(p.token.text), wanted).Suggest(exportAgain))
	}
	p.token = token{}
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(text)
	}
}

// name also takes one that starts with a digit, which exporters write against the rules.
func (p *parser) name(wanted string) string {
	if p.token.kind != word && p.token.kind != number {
		p.unexpected(wanted)
	}
	return p.advance().text
}

// until reports whether there is more before a closing mark, and takes the mark.
func (p *parser) until(closing string) bool {
	if p.token.kind == end {
		p.unexpected(closing)
	}
	return p.err == nil && !p.accept(closing)
}

// statement = node | declaration
func (p *parser) statement(into []*node) []*node {
	if p.declaration() {
		return into
	}
	if n := p.node(); n != nil {
		return append(into, n)
	}
	return into
}

// declaration = proto | "ROUTE" node "." event "TO" node "." event
func (p *parser) declaration() bool {
	switch at := p.place(); {
	case p.token.is("PROTO"), p.token.is("EXTERNPROTO"):
		p.prototype(p.advance().is("EXTERNPROTO"))
	case p.accept("ROUTE"):
		from := p.port()
		p.expect("TO")
		switch to := p.port(); {
		case from.node == nil || to.node == nil:
			p.warnings.Add(at, "", "a ROUTE is skipped, as no DEF before it names its node")
		case p.within != nil:
			p.within.routes = append(p.within.routes, [2]port{from, to})
		default:
			p.connect(from, to)
		}
	default:
		return false
	}
	return true
}

func (p *parser) port() port {
	text := p.name("a node and its event")
	for p.token.kind == word && (strings.HasSuffix(text, ".") || p.token.text[0] == '.') {
		text += p.advance().text
	}
	dot := strings.LastIndexByte(text, '.')
	return portOf(p.names[text[:max(dot, 0)]], text[dot+1:])
}

// node = "NULL" | "USE" name | [ "DEF" name ] kind "{" { field | declaration } "}"
func (p *parser) node() *node {
	n := &node{at: p.place(), folder: p.folder, building: true}
	switch {
	case p.accept("NULL"):
		return nil
	case p.accept("USE"):
		name := p.name("a name")
		if used := p.names[name]; used == nil {
			p.warnings.Add(n.at, exportAgain, "USE %s is skipped, as no DEF before it gives that name", reading.Short(name))
		} else if !used.building {
			return used
		}
		return nil
	case p.accept("DEF"):
		n.name = p.name("a name")
		p.names[n.name] = n
	}
	if p.token.kind != word {
		p.unexpected("a node")
	}
	n.kind = p.advance().text
	n.proto = p.protos[n.kind]
	defer p.leave()
	if !p.enter(n.at, 1) {
		return nil
	}
	for p.expect("{"); p.until("}"); {
		if !p.declaration() {
			p.field(n)
		}
	}
	if n.building = false; p.within == nil {
		p.finish(n)
	}
	return n
}

// field = name ( "IS" name | value ). A Script declares its own, as a prototype does.
func (p *parser) field(n *node) {
	event := p.token.is("eventIn") || p.token.is("eventOut")
	if event || p.token.is("field") || p.token.is("exposedField") {
		p.advance()
		p.name("a type")
	}
	if p.token.kind != word {
		p.unexpected("a field of " + reading.Short(n.kind) + ", or },")
	}
	if name := p.advance().text; p.accept("IS") {
		n.is = append(n.is, [2]string{name, p.name("a name")})
	} else if !event {
		at, commas := p.place(), p.commas
		v := p.value()
		// Commas are spaces, so 0,5 is two numbers. Only their count shows that one was meant.
		if width := widths[name]; width > 0 && len(v.numbers) > width && p.commas > commas && n.kind != "Extrusion" && n.kind != "ElevationGrid" && n.proto == nil {
			p.fail(diag.Errorf(at, "%s has %d numbers, so it seems to have decimal commas", name, len(v.numbers)).Suggest("write the numbers with points"))
		}
		n.set(name, v)
		p.enter(at, 1)
		p.leave()
	}
}

// widths gives the most numbers in the fields that nearly every file has some of.
var widths = map[string]int{
	"translation": 3, "rotation": 4, "scale": 3, "center": 3, "size": 3, "radius": 1, "bottomRadius": 1, "height": 1,
	"diffuseColor": 3, "emissiveColor": 3, "specularColor": 3, "ambientIntensity": 1, "shininess": 1, "transparency": 1, "creaseAngle": 1,
}

// value = "[" { item } "]" | { number } | item
func (p *parser) value() (v value) {
	if p.accept("[") {
		for p.until("]") {
			p.item(&v)
		}
		return v
	}
	for p.item(&v); p.token.kind == number; {
		p.item(&v)
	}
	return v
}

// item = number | string | "TRUE" | "FALSE" | statement
func (p *parser) item(v *value) {
	if p.values++; p.values > limit.TextNumbers {
		p.fail(diag.Errorf(p.place(), "the model has more than %d million numbers", limit.TextNumbers/1_000_000).Suggest("simplify it"))
	}
	switch t := p.token; {
	case t.kind == number:
		if t.joined {
			p.commas++
		}
		v.numbers = append(v.numbers, p.advance().number)
	case t.kind == quoted:
		v.strings = append(v.strings, p.advance().text)
	case t.kind != word:
		p.unexpected("a value")
	case strings.IndexAny(t.text, "“”„‘’«»") == 0:
		p.fail(diag.Errorf(p.place(), "curly quotes do not quote text").Suggest(`type straight ones, ", in their place`))
	case p.accept("TRUE"), p.accept("true"):
		v.numbers = append(v.numbers, 1)
	case p.accept("FALSE"), p.accept("false"):
		v.numbers = append(v.numbers, 0)
	default:
		v.nodes = p.statement(v.nodes)
	}
}

// proto = "PROTO" name "[" { access type field } "]" "{" { statement } "}" | "EXTERNPROTO" name "[" { access type name } "]" value
func (p *parser) prototype(external bool) {
	at, name, made := p.place(), p.name("a name"), &prototype{}
	defer p.leave()
	if !p.enter(at, 1+len(p.protos)) {
		return
	}
	names, protos, within := p.names, p.protos, p.within
	p.names, p.protos, p.within = map[string]*node{}, maps.Clone(protos), made
	for p.expect("["); p.until("]"); {
		if external {
			p.name("field, exposedField, eventIn or eventOut")
		} else {
			p.field(&made.defaults)
		}
	}
	if external {
		made = p.fetchPrototype(at, p.folder, p.value().strings)
	} else {
		for p.expect("{"); p.until("}"); {
			made.body = p.statement(made.body)
		}
	}
	p.names, p.protos, p.within = names, protos, within
	if p.protos[name] = made; p.first == nil && !external && within == nil {
		p.first = made
	}
}
