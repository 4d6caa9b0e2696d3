package ui

import (
	"bytes"
	"encoding/binary"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// scriptFont is Fyne's monospaced font with the line height of its ordinary one. With its own, which leaves no room
// under the line, Fyne cuts off the underscore in walk_to.
var scriptFont = sync.OnceValue(func() fyne.Resource {
	const ascent, descent = 1.04, 0.32 // ems
	font, big := bytes.Clone(theme.DefaultTextMonospaceFont().Content()), binary.BigEndian
	tables := map[string][]byte{}
	for i := range int(big.Uint16(font[4:])) {
		record := font[12+16*i:]
		tables[string(record[:4])] = font[big.Uint32(record[8:]):]
	}
	em := float64(big.Uint16(tables["head"][18:]))
	// Each holds the ascender, the descender and the gap between lines.
	for _, metrics := range [][]byte{tables["hhea"][4:], tables["OS/2"][68:]} {
		big.PutUint16(metrics, uint16(ascent*em))
		big.PutUint16(metrics[2:], -uint16(descent*em))
		big.PutUint16(metrics[4:], 0)
	}
	return fyne.NewStaticResource("script.ttf", font)
})
