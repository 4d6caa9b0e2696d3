package gltf

import (
	"bytes"
	"iter"

	"troupe/formats/limit"
)

// unquoted gives the offset of each byte of JSON that is outside a string, and the byte.
func unquoted(text []byte) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		quoted := false
		for i := 0; i < len(text); i++ {
			switch c := text[i]; {
			case c == '"':
				quoted = !quoted
			case quoted && c == '\\':
				i++
			case !quoted && !yield(i, c):
				return
			}
		}
	}
}

// checkCounts comes before decoding, in which three bytes can become a record of two hundred.
func (r *reader) checkCounts(text []byte) error {
	var lengths []int // of each list and object that is open
	values := 0
	for _, c := range unquoted(text) {
		switch last := len(lengths) - 1; {
		case c == '[' || c == '{':
			lengths, values = append(lengths, 1), values+1
		case last < 0:
		case c == ']' || c == '}':
			lengths = lengths[:last]
		case c == ',':
			if lengths[last], values = lengths[last]+1, values+1; lengths[last] > limit.JSONList {
				return r.fault("JSON", "a list has more than %d items", limit.JSONList).Suggest(simplify)
			}
		}
		if values > limit.JSONValues {
			return r.fault("JSON", "it has more than %d million values", limit.JSONValues/1_000_000).Suggest(simplify)
		}
	}
	return nil
}

// wholeNumbers returns JSON with spaces for each fraction that is all zeros. glTF lets an index be written as 2.0.
func wholeNumbers(text []byte) []byte {
	plain := bytes.Clone(text)
	for i, c := range unquoted(text) {
		if c != '.' {
			continue
		}
		if rest := bytes.TrimLeft(text[i+1:], "0"); len(rest) > 0 && bytes.IndexByte([]byte(",]} \t\r\n"), rest[0]) >= 0 {
			for k := i; k < len(text)-len(rest); k++ {
				plain[k] = ' '
			}
		}
	}
	return plain
}

// typingSlip names what a person typed, if that is why JSON is broken at the byte before an offset, and its remedy.
func typingSlip(text []byte, offset int) (cause, remedy string) {
	at := min(max(offset-1, 0), len(text))
	before, rest := bytes.TrimSpace(text[:at]), text[at:]
	switch afterComma := bytes.HasSuffix(before, []byte(",")); {
	case bytes.IndexAny(rest, "“”„‘’«»") == 0:
		return "curly quotes do not quote text", "type straight ones"
	case bytes.HasPrefix(rest, []byte("\u00a0")):
		return "this is a non-breaking space", "type an ordinary one"
	case afterComma && bytes.IndexAny(rest, "]}") == 0:
		return "a comma has nothing after it", "remove the comma"
	case afterComma && len(before) == at && bytes.IndexAny(rest, "0123456789") == 0:
		return "a number has a decimal comma", "write it with a point"
	case bytes.HasPrefix(rest, []byte("/")):
		return "JSON has no comments", "remove this one"
	}
	return "", ""
}
