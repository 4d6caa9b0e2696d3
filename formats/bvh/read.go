// Package bvh reads Biovision motion capture into a model with a skeleton, one clip and no parts.
package bvh

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const exportAgain = "export the motion again as BVH"

// Read turns the bytes of a .bvh file into a model, in the file's own units and axes; name is for messages, and
// names the clip. An End Site becomes a leaf joint, NAME_end, that nothing animates. The model's one skin lists the
// other joints. The list holds warnings, and the error is a diag.Diagnostic.
func Read(name string, data []byte) (*model.Model, diag.List, error) {
	source, err := reading.Text(name, data)
	if err != nil {
		return nil, nil, err
	}
	// DOS ended a text file with Ctrl+Z.
	r := &reader{name: name, rest: strings.TrimRight(source, "\x00\x1a"), model: &model.Model{}}
	if err := r.readHierarchy(); err != nil {
		return nil, nil, err
	}
	r.finishSkeleton()
	if err := r.readMotion(); err != nil {
		return nil, nil, err
	}
	r.model.ZUp = standsAlongZ(r.model)
	return r.model, r.warnings.List, nil
}

// reader is the state of one Read.
type reader struct {
	name     string
	rest     string   // the lines not yet begun
	words    []string // what is left of this line
	line     int
	warnings reading.Warnings

	model    *model.Model
	joints   []joint
	channels int // in all
}

// joint is what the hierarchy says of one, besides its place.
type joint struct {
	end      bool
	channels []channel
	first    int // the column of its first channel
}

func (r *reader) place() diag.Place { return diag.Place{File: r.name, Line: r.line} }

func (r *reader) fault(format string, args ...any) diag.Diagnostic {
	return diag.Errorf(r.place(), format, args...).Suggest(exportAgain)
}

var apart = strings.NewReplacer("{", " { ", "}", " } ")

// nextLine returns the next line that is not blank or a comment, or "" at the end.
func (r *reader) nextLine() (line string) {
	for r.rest != "" && (line == "" || line[0] == '#') {
		line, r.rest, _ = strings.Cut(r.rest, "\n")
		line = strings.TrimSpace(line)
		r.line++
	}
	if strings.HasPrefix(line, "#") {
		return ""
	}
	return line
}

// word returns the next word on any line, or "" at the end.
func (r *reader) word() string {
	if len(r.words) == 0 {
		line := r.nextLine()
		// No skeleton within the limit fills so long a line. What is cut off is then missed, with an error.
		if r.words = strings.Fields(apart.Replace(line[:min(len(line), 256*limit.BVHJoints)])); len(r.words) == 0 {
			return ""
		}
	}
	word := r.words[0]
	r.words = r.words[1:]
	return word
}

func (r *reader) number(word string) (float32, error) {
	v, sound, ok := reading.Number(word)
	if !ok {
		return 0, r.unexpected(word, "a number")
	}
	if !sound {
		r.warnings.Add(r.place(), exportAgain, "the file holds values that are not numbers, which are read as 0")
	}
	return v, nil
}

func (r *reader) unexpected(word, wanted string) diag.Diagnostic {
	if word == "" {
		return r.fault("the file ends where %s belongs", wanted).Suggest("copy or download the file again")
	}
	return r.fault("found %q where %s belongs", reading.Short(word), wanted)
}

// finishSkeleton makes the names different, joints before ends, and lists the joints in a skin.
func (r *reader) finishSkeleton() {
	s, names := &r.model.Skeleton, reading.Names{}
	var skin model.Skin
	for i, rest := range anim.NewPose(s).Matrices(nil) {
		if !r.joints[i].end {
			s.Names[i] = names.Claim(s.Names[i], "joint", i)
			skin.Joints = append(skin.Joints, i)
			skin.InverseBind = append(skin.InverseBind, mgl32.Translate3D(-rest[12], -rest[13], -rest[14]))
		}
	}
	for i, j := range r.joints {
		if j.end {
			s.Names[i] = names.Claim(s.Names[s.Parents[i]]+"_end", "", i)
		}
	}
	r.model.Skins = []model.Skin{skin}
}
