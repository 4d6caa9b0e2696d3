package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"troupe/formats/internal/beside"
)

const keepBeside = "put the file beside the model, or export the model as one .glb file"

// load returns what a URI holds or names. It never fetches an address.
func (r *reader) load(uri string) ([]byte, error) {
	if isData(uri) {
		return decodeData(uri)
	}
	_, data, err := r.open.Load("", beside.Unescape(uri))
	r.inputBytes += len(data)
	return data, err
}

func isData(uri string) bool { return len(uri) > 5 && strings.EqualFold(uri[:5], "data:") }

func decodeData(uri string) ([]byte, error) {
	header, content, _ := strings.Cut(uri, ",")
	if !strings.HasSuffix(header, ";base64") {
		return nil, errors.New("the embedded data is not in base64")
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(content, "="))
	if err != nil {
		return nil, fmt.Errorf("the embedded data is damaged: %w", err)
	}
	return data, nil
}

func (r *reader) readBuffers() error {
	loaded := map[string][]byte{}
	for i, b := range r.doc.Buffers {
		where := element("buffers", i)
		data, seen := loaded[b.URI]
		switch {
		case b.URI == "" && i == 0:
			data = r.binary
		case b.URI != "" && !seen:
			var err error
			if data, err = r.load(b.URI); err != nil {
				return r.fault(where, "%v", err).Suggest(keepBeside)
			}
			loaded[b.URI] = data
		}
		switch {
		case b.ByteLength < 0:
			return r.fault(where, "its byteLength is %d", b.ByteLength)
		case b.URI == "" && data == nil:
			// The stand-in for a compressed buffer is like this. It is a fault only if something reads it.
		case b.ByteLength > len(data):
			return r.fault(where, "%s is cut off: it has %d bytes, and should have %d", source(b.URI), len(data), b.ByteLength).Suggest(copyAgain)
		default:
			data = data[:b.ByteLength]
		}
		r.buffers = append(r.buffers, data)
	}
	return nil
}

// source words where a buffer or image is kept.
func source(uri string) string {
	if uri == "" || isData(uri) {
		return "the embedded data"
	}
	return fmt.Sprintf("the file %q", uri)
}

// view returns the bytes of a buffer view, and its stride or 0.
func (r *reader) view(from string, index int) (data []byte, stride int, err error) {
	v, err := item(r, from, "bufferViews", r.doc.BufferViews, index)
	if err != nil {
		return nil, 0, err
	}
	where := element("bufferViews", index)
	b, err := item(r, where, "buffers", r.buffers, v.Buffer)
	if err != nil {
		return nil, 0, err
	}
	if v.ByteOffset < 0 || v.ByteLength < 0 || v.ByteOffset > len(*b) || v.ByteLength > len(*b)-v.ByteOffset {
		return nil, 0, r.fault(where, "%d bytes from byte %d do not lie within the %d of buffers[%d]", v.ByteLength, v.ByteOffset, len(*b), v.Buffer)
	}
	if v.ByteStride < 0 || v.ByteStride > 252 {
		return nil, 0, r.fault(where, "its byteStride is %d, and must be from 4 to 252", v.ByteStride)
	}
	return (*b)[v.ByteOffset:][:v.ByteLength], v.ByteStride, nil
}
