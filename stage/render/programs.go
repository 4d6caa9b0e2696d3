package render

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/scene"
)

//go:embed shaders
var shaderFiles embed.FS

// features picks a variant of a shader. Software OpenGL pays for every branch at every pixel, so a shader is
// compiled with only what its mesh and material use.
type features uint32

const (
	withColourMap features = 1 << iota
	withFinishMap
	withNormalMap
	withOcclusionMap
	withEmissiveMap
	withUVs
	withNormals
	withTangents
	withColours
	withSkin
	withMorph
	withMask
	withBlend
	withShadow
	withGrid
	unlit
	depthOnly
	fine
	withLights
	withBoards
	withGrass
	withPlain
	withSky
	byVertex
	oneTap
	oneJoint
)

// featureNames are the macros of the shaders, in the order of the bits.
var featureNames = strings.Fields(`COLOUR_MAP FINISH_MAP NORMAL_MAP OCCLUSION_MAP EMISSIVE_MAP TEXTURED NORMALS TANGENTS
	COLOURS SKIN MORPH MASK BLEND SHADOW GRID UNLIT DEPTH FINE LIGHTS BOARDS GRASS PLAIN SKY BY_VERTEX ONE_TAP ONE_JOINT`)

func (f features) when(condition bool) features {
	if condition {
		return f
	}
	return 0
}

// Texture units. A material's five maps come first, in the order of their features.
const (
	mapCount = iota + 5
	posesUnit
	morphsUnit
	shadowUnit
)

var samplerUnits = map[string]int32{
	"colourMap": 0, "finishMap": 1, "normalMap": 2, "occlusionMap": 3, "emissiveMap": 4,
	"poses": posesUnit, "morphs": morphsUnit, "shadowMap": shadowUnit,
}

type variant struct {
	vertex, fragment string
	features         features
}

// program is a linked shader. Setting a uniform that its variant lacks does nothing.
type program struct {
	id        uint32
	locations map[string]int32
	pass      int // the last in which it was given the view
}

// use makes a variant current, compiling it the first time. A failure is kept for Draw to return.
func (r *Renderer) use(vertex, fragment string, f features) *program {
	v := variant{vertex, fragment, f | r.view.sky.own}
	p := r.programs[v]
	if p == nil {
		p = &program{id: gl.CreateProgram(), locations: map[string]int32{}}
		r.programs[v] = p
		if err := p.link(v); err != nil {
			r.failure = fmt.Errorf("the graphics driver cannot compile the %s shader: %w; update the driver", fragment, err)
		}
	}
	gl.UseProgram(p.id)
	if p.pass != r.pass {
		p.pass = r.pass
		r.setView(p)
	}
	return p
}

func (p *program) link(v variant) error {
	header := fmt.Sprintf("#version 330 core\n#define MOST_LIGHTS %d\n", scene.MostLights)
	for bit, name := range featureNames {
		if v.features>>bit&1 == 1 {
			header += "#define " + name + "\n"
		}
	}
	header += declareSky(v.features)
	vertex, fragment := []string{v.vertex + ".vert"}, []string{"light.glsl", v.fragment + ".frag"}
	if v.features&byVertex != 0 {
		vertex = slices.Insert(vertex, 0, "light.glsl", "material.glsl")
	} else if v.fragment == "surface" {
		fragment = slices.Insert(fragment, 1, "material.glsl")
	}
	if err := p.attach(gl.VERTEX_SHADER, header, vertex...); err != nil {
		return err
	}
	if err := p.attach(gl.FRAGMENT_SHADER, header, fragment...); err != nil {
		return err
	}
	gl.LinkProgram(p.id)
	if err := check(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return err
	}
	gl.UseProgram(p.id)
	for name, unit := range samplerUnits {
		gl.Uniform1i(p.at(name), unit)
	}
	return nil
}

func (p *program) attach(kind uint32, source string, files ...string) error {
	for _, file := range files {
		text, err := shaderFiles.ReadFile("shaders/" + file)
		if err != nil {
			return err
		}
		source += string(text)
	}
	shader := gl.CreateShader(kind)
	defer gl.DeleteShader(shader) // it lives for as long as the program holds it
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(p.id, shader)
	return check(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// check returns the driver's log if a shader or program failed.
func check(id, status uint32, get func(uint32, uint32, *int32), log func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	if get(id, status, &ok); ok == gl.TRUE {
		return nil
	}
	text := make([]byte, 1024)
	log(id, int32(len(text)), &length, &text[0])
	return fmt.Errorf("%s", strings.TrimSpace(string(text[:length])))
}

func (p *program) at(name string) int32 {
	location, known := p.locations[name]
	if !known {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.locations[name] = location
	}
	return location
}

// set gives a uniform of one to four floats its value.
func (p *program) set(name string, v ...float32) {
	at := p.at(name)
	if at < 0 {
		return
	}
	switch len(v) {
	case 1:
		gl.Uniform1f(at, v[0])
	case 2:
		gl.Uniform2f(at, v[0], v[1])
	case 3:
		gl.Uniform3f(at, v[0], v[1], v[2])
	case 4:
		gl.Uniform4f(at, v[0], v[1], v[2], v[3])
	}
}

// setMatrix goes by way of one matrix on the heap, as cgo would otherwise move a copy there at each call.
func (r *Renderer) setMatrix(p *program, name string, m *mgl32.Mat4) {
	if at := p.at(name); at >= 0 {
		*r.matrix = *m
		gl.UniformMatrix4fv(at, 1, false, &r.matrix[0])
	}
}
