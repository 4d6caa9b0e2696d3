// Package limit holds the bounds on what is read from files, which docs/limits.md states. They lie well above real use,
// and low enough that a file which passes one is refused within 1 GB of memory.
package limit

import (
	"fmt"
	"path"
	"strings"
)

// Sizes, in bytes.
const (
	Project = 2 << 30   // all files together, as they are held in memory
	File    = 512 << 20 // of any kind
	Text    = 128 << 20 // a model, motion or input log that is text, once it is unpacked
	Typed   = 16 << 20  // a script, a YAML file or a library of materials
)

// For one model.
const (
	Numbers     = 80_000_000 // unpacked from a glTF file's accessors
	Placed      = 30_000_000 // vertices and triangles in glTF, counting a mesh each time that it is placed
	JSONValues  = 5_000_000
	JSONList    = 500_000    // values in one list, and so nodes
	TextNumbers = 20_000_000 // in BVH and VRML
	Vertices    = 6_000_000  // in OBJ, with its normals and texture coordinates
	Corners     = 6_000_000  // of faces in OBJ and VRML
	Nodes       = 1_000_000  // in VRML, with their fields, counted each time that they are read, copied or placed
	NodeDepth   = 500        // in VRML
	SkinJoints  = 1 << 16
	BVHJoints   = 1 << 14
	TextureSide = 8192    // its square bounds the pixels of one picture
	Pixels      = 1 << 30 // of all textures together
)

// Samples bounds a sound, which is held in memory whole: it is over ten minutes of stereo at 48 kHz.
const Samples = 1 << 26

// For a project's own files.
const (
	YAMLValues    = 1_000_000 // in one file; and in a scene, with its templates written out for each entity
	YAMLAliased   = 500_000   // values that aliases add to those written out
	Entities      = 50_000    // in a scene, and items in any other list of records
	TemplateDepth = 32
)

// Size returns an error if a file is larger than one with its name may be.
func Size(name string, size int64) error {
	most := int64(File)
	switch strings.ToLower(path.Ext(name)) {
	case ".yaml", ".yml", ".act", ".tdl", ".jam", ".rules", ".pddl", ".mtl":
		most = Typed
	case ".replay":
		most = Text
	}
	if size > most || size < 0 {
		return fmt.Errorf("it is over %d MB, the most that such a file may be", most>>20)
	}
	return nil
}

// Picture reports whether a picture has few enough pixels.
func Picture(width, height int) bool { return int64(width)*int64(height) <= TextureSide*TextureSide }
