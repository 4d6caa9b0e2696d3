package obj

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/formats/internal/reading"
	"troupe/formats/limit"
	"troupe/formats/text"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// definition is a material as its library gives it. Its textures are opened only if a face uses it.
type definition struct {
	file    string // of the library, from the model's folder
	blender bool   // which writes linear colours, and an Ns of its own
	lines   map[string]property
}

type property struct {
	line  int
	words []string
}

// readLibraries reads the files that mtllib names: one whose name has spaces, or several.
func (r *reader) readLibraries(words []string) {
	start := 0
	for i, word := range words {
		if i == len(words)-1 || strings.EqualFold(path.Ext(strings.Trim(word, `"`)), ".mtl") {
			r.readLibrary(strings.Trim(strings.Join(words[start:i+1], " "), `"`))
			start = i + 1
		}
	}
}

func (r *reader) readLibrary(named string) {
	if _, seen := r.libraries[named]; seen {
		return
	}
	file, data, err := r.textures.Open.Load("", named)
	if err != nil { // a model and its library are often renamed together
		if other, found, missing := r.textures.Open.Load("", "./"+reading.Stem(r.at.File)+".mtl"); missing == nil {
			file, data, err = other, found, nil
		}
	}
	if err == nil && len(data) > limit.Typed {
		err = fmt.Errorf("the file %q is over %d MB", file, limit.Typed>>20)
	}
	if r.libraries[named] = err == nil; err != nil {
		r.warnings.Add(r.at, beside.Keep, "%v, so the model is shown without its materials", err)
		return
	}
	if r.parsed[file] {
		return
	}
	r.parsed[file] = true
	source, lines := text.Decode(data), map[string]property{}
	blender := strings.HasPrefix(strings.TrimSpace(source), "# Blender")
	for line, words := range statements(source) {
		if key := strings.ToLower(words[0]); key == "newmtl" {
			lines = map[string]property{}
			r.defined[strings.Join(words[1:], " ")] = definition{file, blender, lines}
		} else {
			lines[key] = property{line, slices.Clone(words[1:])}
		}
	}
}

// leading returns the numbers, up to three, that start a list of words.
func leading(words []string) (numbers []float32) {
	for _, word := range words[:min(len(words), 3)] {
		v, _, ok := reading.Number(word)
		if !ok {
			break
		}
		numbers = append(numbers, v)
	}
	return numbers
}

func (d definition) number(key string) (float32, bool) {
	words := slices.DeleteFunc(slices.Clone(d.lines[key].words), func(word string) bool { return word == "-halo" })
	if numbers := leading(words); len(numbers) > 0 {
		return numbers[0], true
	}
	return 0, false
}

func (d definition) colour(key string, otherwise mgl32.Vec3) mgl32.Vec3 {
	numbers := leading(d.lines[key].words)
	if len(numbers) == 0 {
		return otherwise
	}
	colour := mgl32.Vec3{numbers[0], numbers[0], numbers[0]}
	if copy(colour[:], numbers); d.blender {
		return colour
	}
	return reading.Linear(colour)
}

// buildMaterial shows both sides of a face, since OBJ does not say which is out and most programs do so.
func (r *reader) buildMaterial(name string, painted bool) model.Material {
	m, white := model.DefaultMaterial(), mgl32.Vec3{1, 1, 1}
	m.Name, m.DoubleSided = name, true
	d, known := r.defined[name]
	if !known && name != "" && name != "(null)" && len(r.defined) > 0 {
		r.warnings.Add(r.at, exportAgain, "the material %q is in no library, so it is shown as grey", reading.Short(name))
	}
	colour := d.colour("kd", m.Colour.Vec3())
	m.ColourMap, m.EmissiveMap, m.NormalMap = r.texture(d, "map_kd"), r.texture(d, "map_ke"), r.normalMap(d)
	// Exporters leave Kd at grey, or at black, under a texture or painted vertices that stand in its place.
	if m.ColourMap != nil || painted {
		colour = white
	}
	if m.Emissive = d.colour("ke", mgl32.Vec3{}); m.EmissiveMap != nil && m.Emissive.Len() == 0 {
		m.Emissive = white
	} else if m.EmissiveMap == nil && d.lines["map_ke"].words != nil {
		m.Emissive = mgl32.Vec3{} // or all of it would glow
	}
	if exponent, given := d.number("ns"); given && d.blender {
		m.Roughness = 1 - mgl32.Clamp(float32(math.Sqrt(float64(max(exponent, 0))/1000)), 0, 1)
	} else if given && d.colour("ks", mgl32.Vec3{}).Len() > 0 {
		m.Roughness = reading.Roughness(exponent)
	}
	if roughness, given := d.number("pr"); given {
		m.Roughness = mgl32.Clamp(roughness, 0, 1)
	}
	metallic, _ := d.number("pm")
	m.Metallic, m.Colour = mgl32.Clamp(metallic, 0, 1), colour.Vec4(d.opacity())
	if m.Colour[3] < 1 {
		m.Alpha = model.Blend
	} else if m.ColourMap != nil && d.lines["map_d"].words != nil {
		m.Alpha = model.Mask
		if mask, own := parseMap(d.lines["map_d"].words), parseMap(d.lines["map_kd"].words); mask.file != own.file {
			r.warnings.Add(r.placeOf(d, "map_d"), "put the mask in the alpha channel of the colour texture", "a mask in a file of its own is skipped")
		}
	}
	return m
}

// opacity takes a wholly clear material for an exporter's slip, as they disagree on which way d and Tr run.
func (d definition) opacity() float32 {
	opacity, given := d.number("d")
	if clearness, _ := d.number("tr"); !given {
		opacity = 1 - clearness
	}
	if opacity <= 0 {
		return 1
	}
	return min(opacity, 1)
}

func (r *reader) placeOf(d definition, key string) diag.Place {
	return diag.Place{File: strings.TrimSuffix(r.at.File, r.at.Base()) + d.file, Line: d.lines[key].line}
}

// normalMap takes a bump map for one unless it is grey, and so holds heights.
func (r *reader) normalMap(d definition) *model.Texture {
	for _, key := range []string{"norm", "map_kn", "map_bump", "bump"} {
		if t := r.texture(d, key); t != nil && beside.HoldsNormals(r.model.Images[t.Image]) {
			return t
		} else if t != nil {
			r.warnings.Add(r.placeOf(d, key), "bake it into a normal map", "a bump map of heights is skipped")
		}
	}
	return nil
}

func (r *reader) texture(d definition, key string) *model.Texture {
	options := parseMap(d.lines[key].words)
	if options.file == "" {
		return nil
	}
	t, err := r.textures.Load(path.Dir(d.file), options.file)
	if err != nil {
		r.warnings.Add(r.placeOf(d, key), beside.Keep, "%v, so the model is shown without that texture", err)
		if key != "map_kd" {
			return nil
		}
		t = r.textures.Missing()
	}
	// The options are for a V that runs up the picture.
	scale, offset := options.scale, options.offset
	t.Transform = mgl32.Translate2D(offset[0], 1-scale[1]-offset[1]).Mul3(mgl32.Scale2D(scale.Elem()))
	t.Strength, t.WrapU, t.WrapV = options.strength, options.wrap, options.wrap
	return t
}

// mapOptions is what follows map_Kd and its like.
type mapOptions struct {
	file          string
	scale, offset mgl32.Vec2
	strength      float32
	wrap          model.Wrap
}

func parseMap(words []string) mapOptions {
	o := mapOptions{scale: mgl32.Vec2{1, 1}, strength: 1}
	for len(words) > 2 {
		numbers := leading(words[1 : len(words)-1])
		taken := len(numbers)
		switch strings.ToLower(words[0]) {
		case "-s":
			copy(o.scale[:], numbers)
		case "-o":
			copy(o.offset[:], numbers)
		case "-t":
		case "-mm":
			taken = min(taken, 2)
		case "-bm":
			if taken = min(taken, 1); taken > 0 {
				o.strength = numbers[0]
			}
		case "-clamp":
			if taken = 1; strings.EqualFold(words[1], "on") {
				o.wrap = model.Clamp
			}
		case "-blendu", "-blendv", "-boost", "-cc", "-imfchan", "-texres", "-type", "-colorspace":
			taken = 1
		default:
			taken = -1
		}
		if taken < 0 {
			break
		}
		words = words[1+taken:]
	}
	// Some exporters put the options last.
	if i := slices.Index(words, "-bm"); i > 0 {
		words = words[:i]
	}
	o.file = strings.Trim(strings.Join(words, " "), `"`)
	return o
}
