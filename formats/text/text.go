// Package text turns a text file, however it was saved, into UTF-8 with plain line ends.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const mark = "\ufeff"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns the text of a file in UTF-8, UTF-16 or Windows-1252, with no byte order mark and "\n" ending each line.
// Accents are composed.
func Decode(data []byte) string { return Compose(lineEnds.Replace(characters(data))) }

// Compose joins letters to their accents. macOS keeps them apart in file names, and the two forms look the same.
func Compose(text string) string { return norm.NFC.String(text) }

// Rewrite returns new text for a file that held old: UTF-8, with the file's own line ends.
func Rewrite(old []byte, text string) []byte {
	if strings.Contains(characters(old), "\r\n") {
		text = strings.ReplaceAll(lineEnds.Replace(text), "\n", "\r\n")
	}
	return []byte(text)
}

// UTF8 is Decode for a format in which line ends and accents must stay as they are.
func UTF8(data []byte) []byte { return []byte(characters(data)) }

func characters(data []byte) string {
	if from := guess(data); from != nil {
		// These decoders put U+FFFD for what they cannot read, so they do not fail.
		if decoded, err := from.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	return strings.TrimLeft(string(data), mark)
}

// guess returns nil for UTF-8.
func guess(data []byte) encoding.Encoding {
	// With no mark, UTF-16 shows by the zero in each ASCII character.
	var zeros [2]int
	head := data[:min(len(data), 512)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(head)/4+zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zeros[1] > len(head)/4+zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	case bytes.HasPrefix(data, []byte(mark)):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
