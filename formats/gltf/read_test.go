package gltf_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/gltf"
	"troupe/runtime/anim"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// views are the buffer views of every hand-built file, by index.
var views = []any{
	0: []float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, // a square
	1: []uint8{3, 1, 2, 9},
	2: []float32{0, 1},                                                      // times
	3: slices.Repeat([]uint8{0, 1, 2, 3}, 4),                                // joints
	4: slices.Repeat([]uint8{10, 60, 0, 40}, 4),                             // their weights
	5: slices.Repeat([]uint8{4, 5, 99, 99}, 4),                              // more joints
	6: slices.Repeat([]uint8{80, 20, 0, 0}, 4),                              // their weights
	7: []int16{-32768, 32767, 0, 77, 0, 0, 0, 77, 0, 0, 0, 77, 0, 0, 0, 77}, // padded to a stride of 8
	8: []float32{1, 0, float32(math.NaN())},
}

const squareAccessor = `{"bufferView":0,"componentType":5126,"type":"VEC3","count":4}`

// build makes the JSON and the buffer of a file with one square, with some of its top-level members replaced.
func build(changes string) (members map[string]json.RawMessage, buffer []byte) {
	var list []string
	for i, values := range views {
		start, stride := len(buffer), map[int]int{7: 8}[i]
		buffer, _ = binary.Append(buffer, binary.LittleEndian, values)
		list = append(list, fmt.Sprintf(`{"buffer":0,"byteOffset":%d,"byteLength":%d,"byteStride":%d}`, start, len(buffer)-start, stride))
	}
	base := fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],%s,%s,"bufferViews":[%s],
		"buffers":[{"byteLength":%d,"uri":"data:application/octet-stream;base64,%s"}]}`,
		primitive(""), accessors(), strings.Join(list, ","), len(buffer), base64.StdEncoding.EncodeToString(buffer))
	var changed map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal([]byte(base), &members), json.Unmarshal([]byte("{"+changes+"}"), &changed)); err != nil {
		panic(err)
	}
	maps.Copy(members, changed)
	return members, buffer
}

func primitive(more string) string {
	return `"meshes":[{"primitives":[{"attributes":{"POSITION":0}` + more + `}]}]`
}

func accessors(more ...string) string {
	return `"accessors":[` + strings.Join(append([]string{squareAccessor}, more...), ",") + `]`
}

func text(changes string) []byte {
	members, _ := build(changes)
	data, _ := json.Marshal(members)
	return data
}

func glb(changes string) []byte {
	members, buffer := build(changes)
	members["buffers"] = fmt.Appendf(nil, `[{"byteLength":%d}]`, len(buffer))
	head, _ := json.Marshal(members)
	number := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte("glTF"), number(2), number(28+len(head)+len(buffer)),
		number(len(head)), []byte("JSON"), head, number(len(buffer)), []byte("BIN\x00"), buffer)
}

func read(t *testing.T, changes string) (*model.Model, diag.List) {
	t.Helper()
	m, warnings, err := gltf.Read("a.gltf", text(changes), nil)
	if err != nil {
		t.Fatal(err)
	}
	return m, warnings
}

func firstMesh(t *testing.T, changes string) *model.Mesh {
	t.Helper()
	m, _ := read(t, changes)
	return m.Parts[0].Meshes[0]
}

const (
	byteIndices = `{"bufferView":1,"componentType":5121,"type":"SCALAR","count":3}`
	twoTimes    = `{"bufferView":2,"componentType":5126,"type":"SCALAR","count":2}`
	twoVectors  = `{"bufferView":0,"componentType":5126,"type":"VEC3","count":2}`
	sparseOne   = `"sparse":{"count":1,"indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":0,"byteOffset":36}}`
)

var (
	skinned = `"nodes":[{"mesh":0,"skin":0},{},{},{},{},{}],"skins":[{"joints":[0,1,2,3,4,5]}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,"JOINTS_1":3,"WEIGHTS_1":4}}]}],` + accessors(
		`{"bufferView":3,"componentType":5121,"type":"VEC4","count":4}`, `{"bufferView":4,"componentType":5121,"normalized":true,"type":"VEC4","count":4}`,
		`{"bufferView":5,"componentType":5121,"type":"VEC4","count":4}`, `{"bufferView":6,"componentType":5121,"normalized":true,"type":"VEC4","count":4}`)
	morphing = primitive(`,"targets":[{"POSITION":1}]`) + `,"nodes":[{"mesh":0,"weights":[0.5]}],` +
		accessors(`{"componentType":5126,"type":"VEC3","count":4,`+sparseOne+`}`, twoTimes) + `,` + clip(`"weights"`, `"input":2,"output":2`)
	textured = primitive(`,"material":0`) + `,"textures":[{"source":0,"sampler":0}],"samplers":[{"wrapS":33071,"wrapT":33648,"magFilter":9728}],
		"materials":[{"alphaMode":"MASK","doubleSided":true,"emissiveFactor":[1,1,1],"emissiveTexture":{"index":0},"extensions":{"KHR_materials_unlit":{}},
		"pbrMetallicRoughness":{"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":{"offset":[0,1],"rotation":1.5707964,"scale":[0.5,0.5],"texCoord":1}}}}}]`
)

func clip(path, sampler string) string {
	return `"animations":[{"channels":[{"sampler":0,"target":{"node":0,"path":` + path + `}}],"samplers":[{` + sampler + `}]}]`
}

func TestPrimitiveModes(t *testing.T) {
	for more, want := range map[string][]uint32{
		``: {0, 1, 2}, `,"indices":1`: {3, 1, 2}, `,"mode":5`: {0, 1, 2, 1, 3, 2}, `,"mode":6`: {1, 2, 0, 2, 3, 0}, `,"mode":0`: nil, `,"mode":3`: nil,
	} {
		m, warnings := read(t, primitive(more)+","+accessors(byteIndices))
		if got := m.Parts[0].Meshes[0].Indices; !slices.Equal(got, want) || (len(warnings) > 0) != (want == nil) {
			t.Errorf("%q: got %v and %v, want %v", more, got, warnings, want)
		}
	}
}

func TestAccessorForms(t *testing.T) {
	for accessor, want := range map[string][2]mgl32.Vec3{
		`"componentType":5126`:                                  {},
		`"componentType":5126,` + sparseOne:                     {{}, {1, 1, 0}},
		`"componentType":5122,"bufferView":7`:                   {{-32768, 32767, 0}},
		`"componentType":5122,"bufferView":7,"normalized":true`: {{-1, 1, 0}},
		`"componentType":5121,"bufferView":3,"byteOffset":1`:    {{1, 2, 3}, {2, 3, 0}},
	} {
		got := firstMesh(t, `"accessors":[{"type":"VEC3","count":4,`+accessor+`}]`).Positions
		if got[0] != want[0] || got[3] != want[1] {
			t.Errorf("%s: got %v", accessor, got)
		}
	}
	m, warnings := read(t, `"accessors":[{"type":"VEC3","count":1,"componentType":5126,"bufferView":8}]`)
	if got := m.Parts[0].Meshes[0].Positions[0]; got != (mgl32.Vec3{1, 0, 0}) || len(warnings) != 1 {
		t.Errorf("a NaN gave %v and %v", got, warnings)
	}
}

func TestTheFourStrongestJointsAreKept(t *testing.T) {
	mesh, got := firstMesh(t, skinned), map[uint16]int{}
	for k, joint := range mesh.Joints[2] {
		got[joint] = int(math.Round(float64(mesh.Weights[2][k]) * 100))
	}
	if want := map[uint16]int{4: 40, 1: 30, 3: 20, 5: 10}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMorphWeightsComeFromTheNodeAndTheClip(t *testing.T) {
	m, _ := read(t, morphing)
	pose := anim.NewPose(&m.Skeleton)
	pose.Sample(&m.Clips[0], 1)
	if rest, end := m.Bounds(nil, nil).Max.X(), m.Bounds(pose, nil).Max.X(); rest != 1.5 || end != 2 {
		t.Errorf("it is %v wide at rest and %v at the end", rest, end)
	}
}

func TestNodes(t *testing.T) {
	m, _ := read(t, `"scene":1,"scenes":[{"nodes":[3]},{"nodes":[2]}],"skins":[{"joints":[1]}],"nodes":[{"name":"Hand","mesh":0},
		{"name":"Hand","children":[0]},{"children":[1],"matrix":[-2,0,0,0, 0,0,1,0, 0,-1,0,0, 5,0,0,1]},{"name":"elsewhere","mesh":0}]`)
	if want := []string{"node2", "Hand", "Hand#0", "elsewhere"}; !slices.Equal(m.Skeleton.Names, want) {
		t.Errorf("the joints are %q, want %q", m.Skeleton.Names, want)
	}
	box := m.Bounds(nil, nil)
	if len(m.Parts) != 1 || box.Min.Sub(mgl32.Vec3{3, 0, 0}).Len() > 1e-5 || box.Max.Sub(mgl32.Vec3{5, 0, 1}).Len() > 1e-5 {
		t.Errorf("got %d parts in %v", len(m.Parts), box)
	}
}

func TestMaterialWithAnOutsideTexture(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	for uri, path := range map[string]string{`my%20maps/%C3%A9.png`: "my maps/é.png", `.\\maps\\100%.png`: "maps/100%.png", `../a.png`: "../a.png"} {
		var asked []string
		m, warnings, err := gltf.Read("a.glb", glb(textured+`,"images":[{"uri":"`+uri+`"}]`), func(path string) ([]byte, error) {
			asked = append(asked, path)
			return picture.Bytes(), nil
		})
		if err != nil || len(warnings) > 0 || !slices.Equal(asked, []string{path}) {
			t.Fatalf("%s: asked for %q and got %v, %v", uri, asked, warnings, err)
		}
		got := m.Materials[0]
		if got.Alpha != model.Mask || got.Cutoff != 0.5 || got.Metallic != 1 || !got.DoubleSided || !got.Unlit || got.EmissiveMap == nil {
			t.Errorf("got %+v", got)
		}
		use := got.ColourMap
		corner := use.Transform.Mul3x1(mgl32.Vec3{1, 0, 1})
		if use.UVSet != 1 || use.WrapU != model.Clamp || use.WrapV != model.Mirror || !use.Nearest || corner.Sub(mgl32.Vec3{0, 0.5, 1}).Len() > 1e-6 {
			t.Errorf("got %+v, which takes (1, 0) to %v", use, corner)
		}
	}
}

func TestATextureThatCannotBeUsedGetsAPlaceholder(t *testing.T) {
	for uri, want := range map[string]string{
		"gone.png": `"gone.png" is missing`, "text.png": "not a whole PNG", "data:image/png;base64,@": "damaged",
		"https://example.invalid/a.png": "is an address", "/art/a.png": `"a.png" is missing`, "%2Fa.png": `"a.png" is missing`,
		`C:\\art\\a.png`: `"a.png" is missing`, "file:///C:/a.png": `"a.png" is missing`,
	} {
		m, warnings, err := gltf.Read("a.gltf", text(textured+`,"images":[{"uri":"`+uri+`"}]`), func(path string) ([]byte, error) {
			if path != uri && path != "a.png" || want == "is an address" {
				t.Errorf("%s: asked for %s", uri, path)
			}
			if path == "text.png" {
				return []byte("hello"), nil
			}
			return nil, fs.ErrNotExist
		})
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings.Error(), want) {
			t.Fatalf("%s: got %v, %v", uri, warnings, err)
		}
		got := m.Materials[0]
		if _, err := png.Decode(bytes.NewReader(m.Images[got.ColourMap.Image].Data)); err != nil || got.Emissive.Len() != 0 {
			t.Errorf("%s: the placeholder gave %v, and it glows by %v", uri, err, got.Emissive)
		}
	}
}

func TestFaultsArePlaced(t *testing.T) {
	position := func(fields string) []byte { return text(`"accessors":[{` + fields + `}]`) }
	const floats = `"componentType":5126,"type":"VEC3",`
	for want, data := range map[string][]byte{
		"byte 0: the file is empty":                           nil,
		"not a glTF or GLB file":                              []byte("Kaydara FBX Binary"),
		"Git LFS pointer":                                     []byte("version https://git-lfs.github.com/spec/v1"),
		"a.gltf:2:10: error: byte 12: the JSON is broken":     []byte("{\n \"asset\":]}"),
		"the JSON is cut off":                                 text("")[:50],
		"byte 200: the file is cut off":                       glb("")[:200],
		"byte 4: the file is GLB version 1":                   slices.Replace(glb(""), 4, 5, 1),
		"byte 12: a chunk of":                                 slices.Replace(glb(""), 15, 16, 0xff),
		"asset.version: it is missing":                        []byte("{}"),
		"the file is glTF 1.0":                                text(`"asset":{"version":"1.0"},"nodes":{}`),
		"found string where a whole number belongs":           text(`"scene":"first"`),
		"EXT_meshopt_compression, which cannot be read":       text(`"extensionsRequired":["EXT_meshopt_compression"]`),
		`buffers[0]: the file "a b.bin" is missing`:           text(`"buffers":[{"uri":"a%20b.bin","byteLength":4}]`),
		"buffers[0]: the embedded data is cut off":            text(`"buffers":[{"uri":"data:;base64,AAAA","byteLength":4}]`),
		`buffers[0]: "http://example.invalid/a" is an addr`:   text(`"buffers":[{"uri":"http://example.invalid/a","byteLength":4}]`),
		"bufferViews[0]: 9223372036854775807 bytes from":      text(`"bufferViews":[{"byteOffset":1,"byteLength":9223372036854775807}]`),
		"accessors[0]: its elements of 12 bytes overlap":      text(`"bufferViews":[{"byteLength":48,"byteStride":4}]`),
		"accessors[0]: 5 elements from byte 0 do not lie":     position(floats + `"bufferView":0,"count":5`),
		"accessors[0]: 1 elements from byte -4 do not lie":    position(floats + `"bufferView":0,"count":1,"byteOffset":-4`),
		"accessors[0]: a count of 4000000000 is impossible":   position(floats + `"count":4000000000`),
		"sparse.indices: it replaces element 3 of only 2":     position(floats + `"count":2,` + sparseOne),
		"accessors[0]: 7 is not a componentType":              position(`"componentType":7,"type":"VEC3"`),
		`POSITION: accessors[0] holds "VEC2", where VEC3`:     position(`"type":"VEC2"`),
		"indices: element 3 names vertex 9 of only 4":         text(primitive(`,"indices":1`) + "," + accessors(strings.Replace(byteIndices, ":3", ":4", 1))),
		"indices: accessors[1] does not hold unsigned":        text(primitive(`,"indices":1`) + "," + accessors(twoTimes)),
		"targets[0].NORMAL: it has 2 elements for 4 vertices": text(primitive(`,"targets":[{"NORMAL":1}]`) + "," + accessors(twoVectors)),
		"material: there is no materials[-1]":                 text(primitive(`,"material":-1`)),
		"mode: 7 is not a primitive mode":                     text(primitive(`,"mode":7`)),
		"textures[0].source: there is no images[0]":           text(textured),
		"scene: there is no scenes[1]":                        text(`"scene":1`),
		"nodes[0].mesh: there is no meshes[1]":                text(`"nodes":[{"mesh":1}]`),
		"nodes[0].scale: it has 1 numbers":                    text(`"nodes":[{"scale":[2]}]`),
		"nodes[0]: its line of parents runs in a circle":      text(`"nodes":[{"children":[1]},{"children":[0]}]`),
		"nodes[2] is already a child of nodes[0]":             text(`"nodes":[{"children":[2]},{"children":[2]},{}]`),
		"follows joint 5, but skins[0] has only 1":            text(skinned + `,"skins":[{"joints":[1]}]`),
		"output: it has 6 numbers, where 2 keys need 18":      text(accessors(twoTimes, twoVectors) + "," + clip(`"scale"`, `"input":1,"output":2,"interpolation":"CUBICSPLINE"`)),
		"input: the times of its keys are out of order":       text(accessors(strings.Replace(twoTimes, ":2", ":8", 1)) + "," + clip(`"scale"`, `"input":1,"output":0`)),
	} {
		m, _, err := gltf.Read("a.gltf", data, nil)
		var fault diag.Diagnostic
		if m != nil || !errors.As(err, &fault) || fault.Place.File != "a.gltf" || fault.Suggestion == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	for _, whole := range [][]byte{glb(skinned), append([]byte("\xef\xbb\xbf"), text(skinned)...)} {
		for length := range len(whole) + 1 {
			if _, _, err := gltf.Read("a", whole[:length], nil); (err == nil) != (length == len(whole)) {
				t.Fatalf("%d of %d bytes gave %v", length, len(whole), err)
			}
		}
	}
}

// FuzzRead holds that whatever is accepted can be posed and measured.
func FuzzRead(f *testing.F) {
	for _, changes := range []string{
		primitive(`,"mode":5,"indices":1`) + "," + accessors(byteIndices), skinned, morphing, textured + `,"images":[{"bufferView":1}]`,
		accessors(twoTimes, twoVectors) + "," + clip(`"translation"`, `"input":1,"output":2`),
	} {
		f.Add(text(changes))
		f.Add(glb(changes))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := gltf.Read("a", data, nil)
		if err != nil {
			if !errors.As(err, new(diag.Diagnostic)) {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		m.Triangles(nil, mgl32.Ident4())
		pose := anim.NewPose(&m.Skeleton)
		for i := range m.Clips {
			pose.Sample(&m.Clips[i], m.Clips[i].Duration/3)
			m.Bounds(pose, nil)
			m.JointPositions(pose)
			m.MeasureGait(&m.Clips[i])
		}
	})
}

func BenchmarkReadKnight(b *testing.B) {
	for b.Loop() {
		if _, _, err := readFile(b, corpus+"/kaykit-adventurers/Knight.glb"); err != nil {
			b.Fatal(err)
		}
	}
}
