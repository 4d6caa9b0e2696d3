// Package assimp reads FBX, Collada and Draco by having the assimp program, where it is installed, turn them into glTF.
package assimp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"troupe/formats/gltf"
	"troupe/formats/text"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

const timeLimit = 2 * time.Minute

const (
	install = "install it (apt install assimp-utils, brew install assimp, or from assimp.org) so that assimp is on the PATH, or export the model as a plain .glb file"
	useGLB  = "export the model as a plain .glb file"
)

// The forms that Read reads.
const (
	fbx     = "FBX"
	collada = "Collada"
	draco   = "Draco compression"
)

// Form names the form of a file that only Read can read, and is empty for any other.
func Form(name string, data []byte) string {
	switch strings.ToLower(path.Ext(name)) {
	case ".fbx":
		return fbx
	case ".dae":
		return collada
	case ".glb", ".gltf", ".vrm":
		if gltf.NeedsDraco(data) {
			return draco
		}
	}
	return ""
}

// Read is gltf.Read for a file that has a Form. The program gets a copy of that one file, under a name of ours, in
// an empty folder; textures come through open.
func Read(name string, data []byte, open func(path string) ([]byte, error)) (*model.Model, diag.List, error) {
	form, at := Form(name, data), diag.Place{File: name}
	program, err := exec.LookPath("assimp")
	if err != nil {
		return nil, nil, diag.Errorf(at, "%s is read with the assimp program, which is not installed", form).Suggest(install)
	}
	input := "model.fbx"
	switch {
	case form == draco:
		input = "model.gltf"
		if data, err = gltf.Embed(name, data, open); err != nil {
			return nil, nil, err
		}
	case form == collada:
		input, data = "model.dae", plainXML(data)
	case !bytes.HasPrefix(data, []byte(binaryFBX)):
		data = []byte(text.Decode(data))
	}
	converted, err := run(program, input, data)
	if err != nil {
		return nil, nil, diag.Errorf(at, "assimp could not read it as %s: %v", form, err).Suggest(useGLB)
	}
	m, warnings, err := gltf.Read(name, converted, open)
	if err != nil {
		return nil, nil, diag.Errorf(at, "what assimp made of its %s cannot be read: %s", form, diag.From(err, name)[0].Message).Suggest(useGLB)
	}
	if form == fbx {
		foldPivots(m)
		applySettings(m, data)
	}
	if form != draco {
		mendSurfaces(m)
		nameClips(m, strings.TrimSuffix(at.Base(), path.Ext(at.Base())))
	}
	// What is skipped of assimp's own additions is no news to the user.
	return m, slices.DeleteFunc(warnings, func(d diag.Diagnostic) bool { return strings.HasPrefix(d.Message, "extensionsUsed") }), nil
}

// plainXML returns XML as UTF-8, without the declaration that may say otherwise.
func plainXML(data []byte) []byte {
	source := strings.TrimSpace(text.Decode(data))
	if strings.HasPrefix(source, "<?xml") {
		_, source, _ = strings.Cut(source, "?>")
	}
	return []byte(source)
}

func run(program, input string, data []byte) ([]byte, error) {
	const output = "converted.glb"
	folder, err := os.MkdirTemp("", "troupe-assimp-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = safefile.RemoveAll(folder) }() // at worst it is left for the system to clear
	if err := os.WriteFile(filepath.Join(folder, input), data, 0o600); err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	command := exec.CommandContext(limited, program, "export", input, output, "-fglb2", "-tri")
	command.Dir, command.WaitDelay = folder, time.Second
	said, err := command.CombinedOutput()
	if limited.Err() != nil {
		return nil, errors.New("it took more than two minutes")
	}
	if _, reason, found := strings.Cut(string(said), "ERROR: "); found && err != nil {
		reason, _, _ = strings.Cut(strings.TrimPrefix(reason, "Failed to load file: "), "\n")
		return nil, errors.New(cmp.Or(strings.TrimRight(reason, ".\r "), "it gave no reason"))
	} else if err != nil {
		return nil, err
	}
	converted, err := safefile.ReadFS(safefile.Disk(), filepath.Join(folder, output))
	if err != nil {
		return nil, errors.New("it wrote no model")
	}
	return converted, nil
}

// nameClips calls a lone clip after its file if it has only an exporter's stock name.
func nameClips(m *model.Model, file string) {
	if len(m.Clips) == 1 && slices.Contains([]string{"mixamo.com", "Take 001", "Armature|mixamo.com|Layer0", "Unreal Take", "clip0"}, m.Clips[0].Name) {
		m.Clips[0].Name = file
	}
}

// mendSurfaces undoes glTF's defaults, which make a metal of every surface that does not say otherwise.
func mendSurfaces(m *model.Model) {
	for i := range m.Materials {
		surface := &m.Materials[i]
		if surface.MetallicRoughnessMap == nil && surface.Metallic == 1 {
			surface.Metallic = 0
		}
		if surface.Metallic == 0 {
			surface.Roughness = max(surface.Roughness, 0.4)
		}
		if surface.ColourMap != nil { // in these forms a texture takes the colour's place
			surface.Colour[0], surface.Colour[1], surface.Colour[2] = 1, 1, 1
		}
	}
}
