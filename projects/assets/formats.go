package assets

import (
	"path"
	"strings"

	"troupe/formats/bvh"
	"troupe/formats/gltf"
	"troupe/runtime/diag"
	"troupe/runtime/model"
)

// decode reads a model's file by its extension. Open gets the files that it names, by their paths from its folder.
func decode(file string, data []byte, open func(named string) ([]byte, error)) (*model.Model, diag.List, error) {
	switch strings.ToLower(path.Ext(file)) {
	case ".bvh":
		return bvh.Read(file, data)
	}
	return gltf.Read(file, data, open)
}
