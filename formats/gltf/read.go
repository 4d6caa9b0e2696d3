// Package gltf reads glTF 2.0 and VRM files into models, and writes models as GLB. It trusts nothing in a file, and
// reaches other files only through the function that it is given.
package gltf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/beside"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const (
	exportAgain = "export the model again as glTF 2.0"
	simplify    = "simplify the model, or split it into several files"
)

// supported lists the extensions that change what is read.
var supported = []string{
	"KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_emissive_strength",
	"KHR_materials_pbrSpecularGlossiness", "EXT_texture_webp", "VRM", "VRMC_vrm", "VRMC_vrm_animation",
}

// Read turns the bytes of a .gltf, .glb or .vrm file into a model; name is for messages. For each outside file
// that the model needs, open gets its unescaped relative path with forward slashes; it may be nil.
// The list holds warnings about what was skipped, and the error is a diag.Diagnostic.
// The model may keep parts of data, and of what open returns.
func Read(name string, data []byte, open func(path string) ([]byte, error)) (*model.Model, diag.List, error) {
	r := &reader{
		name: name, open: open, inputBytes: len(data), model: &model.Model{},
		numbers: map[int][]float32{}, vectors: map[int][]mgl32.Vec3{}, images: map[int]int{},
	}
	if err := r.unpack(data); err != nil {
		return nil, nil, err
	}
	for _, step := range []func() error{
		r.checkExtensions, r.readBuffers, r.readSkeleton, r.readSkins, r.readMaterials, r.readParts, r.readClips,
		r.readRig, r.readAvatar,
	} {
		if err := step(); err != nil {
			return nil, nil, err
		}
	}
	r.nameJoints()
	return r.model, r.warnings, nil
}

// reader is the state of one Read.
type reader struct {
	name     string
	open     beside.Open
	text     []byte // the JSON
	doc      document
	binary   []byte // a GLB's second chunk
	model    *model.Model
	warnings diag.List

	buffers [][]byte
	joints  []int                // for each node
	nodes   []int                // for each joint
	morphs  map[int]weightRange  // by node
	numbers map[int][]float32    // by accessor, so that what the file shares stays shared
	vectors map[int][]mgl32.Vec3 // likewise
	images  map[int]int          // from the file's index to the model's; -1 for one that cannot be used

	inputBytes, unpacked, placed int
	pictures                     beside.Budget
}

// fault reports a mistake in the file, at a JSON path or a byte.
func (r *reader) fault(where, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(diag.Place{File: r.name}, "%s: %s", where, fmt.Sprintf(format, args...)).Suggest(exportAgain)
}

func (r *reader) warn(where, remedy, format string, args ...any) {
	const most = 50
	switch place := (diag.Place{File: r.name}); {
	case len(r.warnings) < most:
		r.warnings.Add(diag.Warningf(place, "%s: %s", where, fmt.Sprintf(format, args...)).Suggest(remedy))
	case len(r.warnings) == most:
		r.warnings.Add(diag.Warningf(place, "there are more warnings than these %d", most))
	}
}

// item returns the element of one of the file's lists that an index at where refers to.
func item[T any](r *reader, where, listName string, list []T, index int) (*T, error) {
	if index < 0 || index >= len(list) {
		return nil, r.fault(where, "there is no %s[%d]: the list has %d", listName, index, len(list))
	}
	return &list[index], nil
}

func element(list string, index int) string { return list + "[" + strconv.Itoa(index) + "]" }

func (r *reader) checkExtensions() error {
	switch version := r.doc.Asset.Version; {
	case version == "":
		return r.fault("asset.version", "it is missing, so this JSON is not a glTF model")
	case version != "2" && !strings.HasPrefix(version, "2."):
		return r.fault("asset.version", "the file is glTF %s, and only 2.0 can be read", version)
	}
	for _, name := range r.doc.ExtensionsRequired {
		if !slices.Contains(supported, name) && !isAvatarExtension(name) {
			return r.fault("extensionsRequired", "the model needs the extension %s, which cannot be read", name).
				Suggest("export it again without " + feature(name))
		}
	}
	skipped := slices.DeleteFunc(slices.Clone(r.doc.ExtensionsUsed), func(name string) bool { return slices.Contains(supported, name) })
	if len(skipped) > 0 {
		r.warn("extensionsUsed", "", "skipped %s", strings.Join(skipped, ", "))
	}
	return nil
}

// isAvatarExtension picks out VRM's additions, without which a file is still a whole glTF model.
func isAvatarExtension(name string) bool { return strings.HasPrefix(name, "VRMC_") }

// feature is an extension as an exporter's dialog would word it.
func feature(extension string) string {
	switch {
	case strings.Contains(extension, "draco"):
		return "Draco compression"
	case strings.Contains(extension, "meshopt"):
		return "meshopt compression"
	case strings.Contains(extension, "basisu"):
		return "KTX2 textures"
	}
	return "that extension"
}
