// Package limit holds the bounds on what is read from files, which docs/limits.md states. They lie well above real use,
// and low enough that a file which passes one is refused within 1 GB of memory.
package limit

import (
	"fmt"
	"math"
	"os"
	"path"
	"strings"

	"troupe/runtime/script/syntax"
)

// Lift is the environment variable that raises the bounds on amounts, for files that the user trusts.
const Lift = "TROUPE_LIFT_LIMITS"

// liftable returns a bound as it is, or a hundred times as large if the limits are lifted.
func liftable(bound int) int {
	if os.Getenv(Lift) == "1" {
		return min(bound, math.MaxInt/100) * 100
	}
	return bound
}

// The runtime cannot read the environment.
func init() { syntax.MaxTokens = liftable(syntax.MaxTokens) }

// Sizes, in bytes.
const (
	Project = 2 << 30   // all files together, as they are held in memory
	File    = 512 << 20 // of any kind
)

// Sizes of some kinds of file, in bytes.
var (
	Text  = min(liftable(128<<20), File) // a model, motion or input log that is text, once it is unpacked
	Typed = min(liftable(16<<20), File)  // a script, a YAML file or a library of materials
)

// For one model.
var (
	Numbers     = liftable(80_000_000) // unpacked from a glTF file's accessors
	Placed      = liftable(30_000_000) // vertices and triangles in glTF, counting a mesh each time that it is placed
	JSONValues  = liftable(5_000_000)
	JSONList    = liftable(500_000)    // values in one list, and so nodes
	TextNumbers = liftable(20_000_000) // in BVH and VRML
	Vertices    = liftable(6_000_000)  // in OBJ, with its normals and texture coordinates
	Corners     = liftable(6_000_000)  // of faces in OBJ and VRML
	Nodes       = liftable(1_000_000)  // in VRML, with their fields, counted each time that they are read, copied or placed
	BVHJoints   = liftable(1 << 14)
	Pixels      = liftable(1 << 30) // of all textures together
)

// For one model, and never lifted: they are what the stack, a vertex and a graphics driver can take.
const (
	NodeDepth   = 500 // in VRML
	SkinJoints  = 1 << 16
	TextureSide = 8192 // its square bounds the pixels of one picture
)

// Samples bounds a sound, which is held in memory whole: it is over ten minutes of stereo at 48 kHz.
var Samples = liftable(1 << 26)

// For a project's own files.
var (
	YAMLValues    = liftable(1_000_000) // in one file; and in a scene, with its templates written out for each entity
	YAMLAliased   = liftable(500_000)   // values that aliases add to those written out
	Entities      = liftable(50_000)    // in a scene, and items in any other list of records
	TemplateDepth = liftable(32)
)

// Size returns an error if a file is larger than one with its name may be.
func Size(name string, size int64) error {
	most := int64(File)
	switch strings.ToLower(path.Ext(name)) {
	case ".yaml", ".yml", ".act", ".tdl", ".jam", ".rules", ".pddl", ".mtl":
		most = int64(Typed)
	case ".replay":
		most = int64(Text)
	}
	if size > most || size < 0 {
		return fmt.Errorf("it is over %d MB, the most that such a file may be", most>>20)
	}
	return nil
}

// Picture reports whether a picture has few enough pixels.
func Picture(width, height int) bool { return int64(width)*int64(height) <= TextureSide*TextureSide }
