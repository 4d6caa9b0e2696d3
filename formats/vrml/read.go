// Package vrml reads the shapes, joints and simple animations of VRML97 files into models. It runs no script, and
// reaches other files only through the function that it is given.
package vrml

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const exportAgain = "export the model again as VRML97 (VRML 2.0)"

// Read turns the bytes of a .wrl file, plain or packed by gzip, into a model; name is for messages. For each file that
// the model names, open gets its relative path with forward slashes; it may be nil.
// The list holds warnings about what was skipped, and the error is a diag.Diagnostic.
func Read(name string, data []byte, open func(path string) ([]byte, error)) (*model.Model, diag.List, error) {
	r := &reader{
		name: name, model: &model.Model{}, files: map[string]*parsed{}, routes: map[port][]port{}, placements: map[*node][]placement{},
		shapes: map[*node]*model.Mesh{}, materials: map[look]int{}, parts: map[owner]int{}, jointNames: reading.Names{}, partNames: reading.Names{},
	}
	r.textures = beside.Textures{Model: r.model, Open: open}
	top := r.parse(diag.Place{File: name}.Base(), data)
	r.traceRoutes()
	root := frame{owner: owner{joint: -1}, matrix: mgl32.Ident4()}
	r.walk(top.nodes, root)
	r.traceRoutes() // again, for the files that were inlined
	r.buildClips()
	r.buildSkeleton()
	if r.err == nil && len(r.model.Parts) == 0 && len(r.figure) == 0 {
		fault := diag.Errorf(diag.Place{File: name}, "the file has no shapes that can be shown").Suggest("export the model again with faces, not lines or text")
		if len(r.warnings.List) > 0 {
			fault.Message += ": " + r.warnings.List[0].Message
		}
		r.fail(fault)
	}
	if r.err != nil {
		return nil, nil, r.err
	}
	return r.model, r.warnings.List, nil
}

// reader is the state of one Read.
type reader struct {
	name     string
	model    *model.Model
	textures beside.Textures
	warnings reading.Warnings
	err      error // the first

	files  map[string]*parsed // by path, in lower case
	routes map[port][]port
	clocks []*node // every TimeSensor
	drives []drive
	driven map[*node]bool

	shapes                map[*node]*model.Mesh // by Shape; nil for one that shows nothing
	materials             map[look]int
	parts                 map[owner]int
	placements            map[*node][]placement
	figure                []int     // the joints that are Joint nodes
	skinning              *skinning // of the Humanoid that is being walked
	skinned               []skinnedPart
	robot                 bool // its joints are those of OpenHRP
	jointNames, partNames reading.Names

	depth, nodes, corners, values, bytes int
}

// parsed is one file. It is not whole while it is being read.
type parsed struct {
	*parser
	nodes []*node
	whole bool
}

func (r *reader) fail(fault diag.Diagnostic) {
	if r.err == nil {
		r.err = fault
	}
}

// enter counts some nodes, a level further down, and reports whether to go on: USE and PROTO let a few lines stand for any number.
// Each call needs a leave.
func (r *reader) enter(at diag.Place, nodes int) bool {
	if r.depth, r.nodes = r.depth+1, r.nodes+nodes; r.depth > limit.NodeDepth {
		r.fail(diag.Errorf(at, "nodes lie more than %d deep", limit.NodeDepth).Suggest(exportAgain))
	} else if r.nodes > limit.Nodes {
		r.fail(diag.Errorf(at, "the model has more than %d million nodes, with its copies", limit.Nodes/1_000_000).Suggest("simplify it"))
	}
	return r.err == nil
}

func (r *reader) leave() { r.depth-- }

// spend counts corners before they are allocated, and reports whether to go on.
func (r *reader) spend(n *node, corners int) bool {
	if r.corners += corners; r.corners > limit.Corners {
		r.fail(diag.Errorf(n.at, "the model has more than %d million corners, with its copies", limit.Corners/1_000_000).Suggest("simplify it"))
	}
	return r.err == nil
}

// parse reads a file, by its path from the model's folder.
func (r *reader) parse(file string, data []byte) *parsed {
	at := diag.Place{File: strings.TrimSuffix(r.name, diag.Place{File: r.name}.Base()) + file}
	p := &parser{reader: r, file: at.File, folder: path.Dir(file), names: map[string]*node{}, protos: map[string]*prototype{}}
	out := &parsed{parser: p}
	r.files[strings.ToLower(file)] = out
	p.scanner = scanner{rest: r.source(at, data), line: 1}
	for p.advance(); p.token.kind != end && r.err == nil; {
		out.nodes = p.statement(out.nodes)
	}
	out.whole = true
	return out
}

// parseNamed reads a file that one in folder names, once however often it is named.
func (r *reader) parseNamed(folder, named string) (*parsed, error) {
	file, err := beside.Path(folder, named)
	if known := r.files[strings.ToLower(file)]; known != nil && known.whole {
		return known, nil
	} else if known != nil {
		return nil, fmt.Errorf("the file %q names itself", file)
	}
	var data []byte
	if err == nil {
		_, data, err = r.textures.Open.Load(folder, named)
	}
	if err != nil {
		return nil, err
	}
	return r.parse(file, data), nil
}

// source unpacks a file, and checks its header.
func (r *reader) source(at diag.Place, data []byte) string {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		packed, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			packed.Multistream(false)
			data, err = io.ReadAll(io.LimitReader(packed, int64(limit.Text-r.bytes)+1))
		}
		if err != nil {
			r.fail(diag.Errorf(at, "it is packed by gzip, but cut off or damaged").Suggest("copy or download the file again"))
		}
	}
	if r.bytes += len(data); r.bytes > limit.Text {
		r.fail(diag.Errorf(at, "unpacked, and with the files that it names, it is over %d MB", limit.Text>>20).Suggest("simplify it"))
	}
	if err := reading.Absent(at.File, data); err != nil {
		r.fail(diag.From(err, "")[0])
	}
	if r.err != nil {
		return ""
	}
	source := text.Decode(data)
	header, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	switch plain := strings.ToUpper(strings.Join(strings.Fields(reading.Short(header)), "")); {
	case strings.HasPrefix(plain, "#VRMLV1"), strings.HasPrefix(plain, "#INVENTOR"), strings.HasPrefix(plain, "#X3D"), strings.HasPrefix(plain, "<"):
		at.Line = 1
		r.fail(diag.Errorf(at, "only VRML97 can be read, and the file starts with %q", reading.Short(header)).Suggest(exportAgain))
	}
	return source
}
