package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"

	"troupe/formats/limit"
	"troupe/runtime/model"
)

const draco = "KHR_draco_mesh_compression"

// NeedsDraco reports whether a file is glTF whose meshes only a Draco decoder can read.
func NeedsDraco(data []byte) bool {
	r := &reader{}
	return bytes.Contains(data, []byte(draco)) && r.unpack(data) == nil && slices.Contains(r.doc.ExtensionsRequired, draco)
}

// Embed returns a file as JSON with its buffers inside it, so that another program can read its meshes and open nothing
// else. The arguments are those of Read.
func Embed(name string, data []byte, open func(path string) ([]byte, error)) ([]byte, error) {
	r := &reader{name: name, open: open, model: &model.Model{}}
	if err := r.unpack(data); err != nil {
		return nil, err
	}
	if err := r.readBuffers(); err != nil {
		return nil, err
	}
	type embedded struct {
		URI        string `json:"uri"`
		ByteLength int    `json:"byteLength"`
	}
	var buffers []embedded
	size := 0
	for _, b := range r.buffers {
		if size += len(b); size > limit.Text { // many may be one file
			return nil, r.fault("buffers", "they come to over %d MB, the most with Draco compression", limit.Text>>20).Suggest("export it again without that")
		}
	}
	for _, b := range r.buffers {
		buffers = append(buffers, embedded{"data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(b), len(b)})
	}
	var whole map[string]json.RawMessage
	err := json.Unmarshal(r.text, &whole)
	if err == nil {
		whole["buffers"], err = json.Marshal(buffers)
	}
	if err != nil {
		return nil, r.fault("JSON", "%v", err)
	}
	return json.Marshal(whole)
}
