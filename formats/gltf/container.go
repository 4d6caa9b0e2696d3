package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"troupe/formats/internal/reading"
	textfile "troupe/formats/text"
	"troupe/runtime/diag"
)

const (
	headerSize      = 12 // "glTF", version, length
	chunkHeaderSize = 8  // length, type
	copyAgain       = "copy or download the file again"
)

// unpack finds the JSON and the binary chunk in a file's bytes, whatever the file is called.
func (r *reader) unpack(data []byte) error {
	if bytes.HasPrefix(data, []byte("glTF")) {
		return r.unpackGLB(data)
	}
	if err := reading.Oversized(r.name, data); err != nil {
		return err
	}
	text := textfile.UTF8(data)
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return r.fault("byte 0", "the file is empty").Suggest(copyAgain)
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return r.fault("byte 0", "this is a Git LFS pointer, not the model itself").Suggest("fetch the model with git lfs pull")
	case start[0] != '{':
		return r.fault("byte 0", "this is not a glTF or GLB file: it starts with %q", start[:min(len(start), 12)]).
			Suggest("export the model as glTF 2.0")
	}
	return r.parse(text, 0)
}

func (r *reader) unpackGLB(data []byte) error {
	at := func(offset int64) string { return fmt.Sprintf("byte %d", offset) }
	size := int64(len(data))
	if size < headerSize {
		return r.fault(at(size), "the file is cut off inside its header").Suggest(copyAgain)
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return r.fault(at(4), "the file is GLB version %d, and only 2 can be read", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > size {
		return r.fault(at(size), "the file is cut off: it should have %d bytes", length).Suggest(copyAgain)
	}
	var text []byte
	for offset := int64(headerSize); offset+chunkHeaderSize <= length; {
		start := offset + chunkHeaderSize
		end := start + int64(binary.LittleEndian.Uint32(data[offset:]))
		if end > length {
			return r.fault(at(offset), "a chunk of %d bytes runs past the end of the file, at byte %d", end-start, length).Suggest(copyAgain)
		}
		switch kind := string(data[offset+4 : start]); {
		case kind == "JSON" && offset == headerSize:
			text = bytes.TrimRight(data[start:end], "\x00")
		case kind == "BIN\x00" && r.binary == nil:
			r.binary = data[start:end]
		}
		offset = end
	}
	if len(text) == 0 {
		return r.fault(at(headerSize), "the file does not start with a chunk of JSON")
	}
	return r.parse(text, headerSize+chunkHeaderSize)
}

// parse decodes JSON that starts at an offset in the file. In a text file, where that is 0, a fault gets a line.
func (r *reader) parse(text []byte, start int64) error {
	if err := r.checkCounts(text); err != nil {
		return err
	}
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	err := json.Unmarshal(text, &r.doc)
	if errors.As(err, &mismatch) && mismatch.Type.Kind() == reflect.Int {
		text, r.doc = wholeNumbers(text), document{}
		err = json.Unmarshal(text, &r.doc)
	}
	if r.text = text; err == nil {
		return nil
	}
	var fault diag.Diagnostic
	var offset int64
	switch {
	case errors.As(err, &syntax):
		offset = syntax.Offset
		where := fmt.Sprintf("byte %d", start+offset)
		fault = r.fault(where, "the JSON is broken: %v", err)
		if cause, remedy := typingSlip(text, int(offset)); cause != "" && strings.HasPrefix(err.Error(), "invalid character") {
			fault = r.fault(where, "%s", cause).Suggest(remedy)
		} else if offset >= int64(len(text)) {
			fault = r.fault(where, "the JSON is cut off").Suggest(copyAgain)
		}
	case errors.As(err, &mismatch):
		// A glTF 1.0 file has tables where 2.0 has lists. Its version is the better thing to report.
		if version := r.doc.Asset.Version; version != "" && version[0] == '1' {
			return r.checkExtensions()
		}
		offset = mismatch.Offset
		fault = r.fault(fmt.Sprintf("%s, at byte %d", mismatch.Field, start+offset), "found %s where %s belongs", mismatch.Value, describe(mismatch.Type))
	default:
		fault = r.fault("JSON", "%v", err)
	}
	if start == 0 {
		before := text[:min(offset, int64(len(text)))]
		fault.Place.Line = bytes.Count(before, []byte("\n")) + 1
		fault.Place.Column = max(1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]))
	}
	return fault
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int:
		return "a whole number"
	case reflect.Float32:
		return "a number"
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	}
	return "an object"
}
