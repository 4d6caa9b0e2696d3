// Package obj reads Wavefront OBJ files, with the MTL files and textures that they name, into models.
package obj

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/polygons"
	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const exportAgain = "export the model again as OBJ"

// Read turns the bytes of an .obj file into a model with a part for each object or group; name is for messages.
// For each file that the model names, open gets its relative path with forward slashes; it may be nil.
// The list holds warnings about what was skipped, and the error is a diag.Diagnostic.
func Read(name string, data []byte, open func(path string) ([]byte, error)) (*model.Model, diag.List, error) {
	source, err := reading.Text(name, data)
	if err != nil {
		return nil, nil, err
	}
	r := &reader{at: diag.Place{File: name}, model: &model.Model{}, defined: map[string]definition{}, libraries: map[string]bool{}, parsed: map[string]bool{}}
	r.textures = beside.Textures{Model: r.model, Open: open}
	if strings.ContainsRune(strings.TrimRight(source, "\x00"), 0) {
		return nil, nil, r.fault("it is not text, so it is not a Wavefront OBJ model")
	}
	if err := r.checkCounts(source); err != nil {
		return nil, nil, err
	}
	for line, words := range statements(source) {
		r.at.Line = line
		if err := r.statement(strings.ToLower(words[0]), words[1:]); err != nil {
			return nil, nil, err
		}
	}
	if err := r.resolve(); err != nil {
		return nil, nil, err
	}
	r.build()
	return r.model, r.warnings.List, nil
}

// reader is the state of one Read.
type reader struct {
	at       diag.Place
	warnings reading.Warnings
	model    *model.Model
	textures beside.Textures

	points, colours, normals []mgl32.Vec3 // colours is as long as points; a red of -1 is no colour
	uvs                      []mgl32.Vec2
	faces                    []face

	object, group, material string
	smoothing               int
	defined                 map[string]definition // materials, by name
	libraries               map[string]bool       // whether each could be read
	parsed                  map[string]bool       // the same by their files, which many names may lead to
}

// face holds indices from 1, with 0 for none: for each corner, of its point, UV and normal.
type face struct {
	corners         [][3]int
	part, material  string
	smoothing, line int
}

func (r *reader) fault(format string, args ...any) diag.Diagnostic {
	return diag.Errorf(r.at, format, args...).Suggest(exportAgain)
}

// checkCounts comes before reading, in which two bytes can become a corner of a hundred and more.
func (r *reader) checkCounts(source string) error {
	vertices, corners := 0, 0
	for _, words := range statements(source) {
		switch strings.ToLower(words[0]) {
		case "v", "vn", "vt":
			vertices++
		case "f", "fo":
			corners += len(words) - 1
		}
		if vertices > limit.Vertices {
			return r.fault("the model has more than %d million vertices, normals and texture coordinates", limit.Vertices/1_000_000).Suggest("simplify it")
		} else if corners > limit.Corners {
			return r.fault("the model has more than %d million corners", limit.Corners/1_000_000).Suggest("simplify it")
		}
	}
	return nil
}

// statements gives the words of each line that has any, joined to the next if it ends in a backslash. Their slice is
// used again, and holds no more than show that a face is past the limit.
func statements(source string) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		var words []string
		number, first := 0, 0
		for line := range strings.SplitSeq(source, "\n") {
			if number++; len(words) == 0 {
				first = number
			}
			line, continued := strings.CutSuffix(strings.TrimRight(line, " \t\x00\x1a"), `\`)
			for word := range strings.FieldsSeq(line) {
				if len(words) == 0 && word[0] == '#' || len(words) > limit.Corners+1 {
					break
				}
				words = append(words, word)
			}
			if !continued && len(words) > 0 {
				if !yield(first, uncommented(words)) {
					return
				}
				words = words[:0]
			}
		}
		if len(words) > 0 {
			yield(first, uncommented(words))
		}
	}
}

// uncommented drops a comment from the end of a line. In a name such as "Material #25", # starts none.
func uncommented(words []string) []string {
	key := strings.ToLower(words[0])
	named := strings.Contains(key, "mtl") || strings.HasPrefix(key, "map_") || key == "o" || key == "g"
	for i, word := range words {
		if before, _, found := strings.Cut(word, "#"); found && !named && before != "" {
			return append(words[:i], before)
		} else if word == "#" || found && !named {
			return words[:i]
		}
	}
	return words
}

func (r *reader) statement(key string, words []string) error {
	switch rest := strings.Join(words, " "); key {
	case "v", "vn", "vt":
		return r.readVertex(key, words)
	case "f", "fo":
		return r.readFace(words)
	case "o":
		r.object, r.group = rest, ""
	case "g":
		if r.group = rest; rest == "default" || rest == "(null)" {
			r.group = ""
		}
	case "s":
		if r.smoothing, _ = strconv.Atoi(rest); strings.EqualFold(rest, "on") {
			r.smoothing = 1
		}
	case "usemtl":
		r.material = rest
	case "mtllib":
		r.readLibraries(words)
	case "l", "p":
		r.warnings.Add(r.at, "", "points and lines are not drawn")
	case "curv", "curv2", "surf":
		r.warnings.Add(r.at, "convert them to polygons before you export", "free-form curves and surfaces are skipped")
	case "vp", "cstype", "deg", "bmat", "step", "parm", "trim", "hole", "scrv", "sp", "end", "con", "mg", "bevel", "c_interp",
		"d_interp", "lod", "shadow_obj", "trace_obj", "ctech", "stech", "maplib", "usemap":
	default:
		r.warnings.Add(r.at, "", "lines that start with %q are skipped", reading.Short(key))
	}
	return nil
}

func (r *reader) readVertex(key string, words []string) error {
	if least := map[bool]int{true: 1, false: 3}[key == "vt"]; len(words) < least {
		return r.fault("%s has %d numbers, and needs %d", key, len(words), least)
	}
	var v [6]float32
	for i, word := range words[:min(len(words), len(v))] {
		var sound, ok bool
		if v[i], sound, ok = reading.Number(word); !ok {
			return r.fault("found %q where a number belongs", reading.Short(word))
		} else if !sound {
			r.warnings.Add(r.at, exportAgain, "the file holds values that are not numbers, which are read as 0")
		}
	}
	switch key {
	case "vt":
		r.uvs = append(r.uvs, mgl32.Vec2{v[0], 1 - v[1]})
	case "vn":
		r.normals = append(r.normals, mgl32.Vec3(v[:3]))
	default:
		if len(words) < len(v) {
			v[3] = -1
		}
		r.points, r.colours = append(r.points, mgl32.Vec3(v[:3])), append(r.colours, mgl32.Vec3(v[3:]))
	}
	return nil
}

func (r *reader) counts() [3]int { return [3]int{len(r.points), len(r.uvs), len(r.normals)} }

var listNames = [3]string{"vertex", "texture coordinate", "normal"}

func (r *reader) readFace(words []string) error {
	f := face{corners: make([][3]int, len(words)), part: cmp.Or(r.group, r.object), material: r.material, smoothing: r.smoothing, line: r.at.Line}
	for i, word := range words {
		rest := word
		for k, count := range r.counts() {
			var number string
			if number, rest, _ = strings.Cut(rest, "/"); number == "" && k > 0 {
				continue
			}
			index, err := strconv.Atoi(number)
			switch {
			case err != nil || index == 0 && k == 0:
				return r.fault("found %q where a corner such as 7 or 7/2/4 belongs, counted from 1", reading.Short(word))
			case index < -count && k == 0:
				return r.fault("the face names %s %d, but only %d come before it", listNames[k], index, count)
			case index < 0:
				index = max(index+count+1, 0)
			}
			f.corners[i][k] = index
		}
	}
	if len(words) < 3 {
		r.warnings.Add(r.at, "", "faces with fewer than three corners are skipped")
	} else {
		r.faces = append(r.faces, f)
	}
	return nil
}

// resolve checks the indices at the end, as a face may come before its vertices.
func (r *reader) resolve() error {
	if len(r.faces) == 0 {
		r.at.Line = 0
		return r.fault("the file has no faces, so there is nothing to show").Suggest("export the model again as OBJ, with polygons")
	}
	for _, f := range r.faces {
		r.at.Line = f.line
		for i, corner := range f.corners {
			for k, count := range r.counts() {
				if corner[k] > count && k == 0 {
					return r.fault("the face names %s %d of only %d", listNames[k], corner[k], count)
				} else if corner[k] > count {
					r.warnings.Add(r.at, exportAgain, "faces name a %s that the file does not have, and do without", listNames[k])
					f.corners[i][k] = 0
				}
			}
		}
	}
	return nil
}

func (r *reader) surface() *polygons.Surface {
	s := &polygons.Surface{Points: r.points, UVs: len(r.uvs) > 0}
	// Colours run to 1, or in some programs to 255.
	scale := float32(1)
	if slices.ContainsFunc(r.colours, func(c mgl32.Vec3) bool { return slices.Max(c[:]) >= 2 }) {
		scale = 1.0 / 255
	}
	for i, c := range r.colours {
		if r.colours[i] = (mgl32.Vec3{1, 1, 1}); c[0] >= 0 {
			r.colours[i], s.Colours = reading.Linear(c.Mul(scale)), true
		}
	}
	for _, f := range r.faces {
		corners := make([]polygons.Corner, len(f.corners))
		for i, c := range f.corners {
			if corners[i] = (polygons.Corner{Point: c[0] - 1, Colour: r.colours[c[0]-1]}); c[1] > 0 {
				corners[i].UV = r.uvs[c[1]-1]
			}
			if c[2] > 0 {
				corners[i].Normal = r.normals[c[2]-1]
			}
		}
		s.Faces = append(s.Faces, polygons.Face{Corners: corners, Group: f.smoothing})
	}
	s.Smooth(math.Pi)
	return s
}

// build makes a part of each group, on a joint of the same name, with a mesh for each of its materials.
func (r *reader) build() {
	type batch struct{ part, material int }
	s, m := r.surface(), r.model
	parts, materials, faces := map[string]int{}, map[string]int{}, map[batch][]polygons.Face{}
	var batches []batch
	for i, f := range r.faces {
		name := cmp.Or(f.part, reading.Stem(r.at.File))
		if _, seen := parts[name]; !seen {
			parts[name], m.Parts = len(m.Parts), append(m.Parts, model.Part{Name: name, Joint: len(m.Parts), Skin: -1})
			m.Skeleton.Names, m.Skeleton.Parents = append(m.Skeleton.Names, name), append(m.Skeleton.Parents, -1)
			m.Skeleton.Rest = append(m.Skeleton.Rest, anim.Identity())
		}
		if _, seen := materials[f.material]; !seen {
			r.at.Line, materials[f.material] = f.line, len(m.Materials)
			m.Materials = append(m.Materials, r.buildMaterial(f.material, s.Colours))
		}
		b := batch{parts[name], materials[f.material]}
		if faces[b] == nil {
			batches = append(batches, b)
		}
		faces[b] = append(faces[b], s.Faces[i])
	}
	for _, b := range batches {
		m.Parts[b.part].Meshes = append(m.Parts[b.part].Meshes, s.Mesh(faces[b], b.material))
	}
}
