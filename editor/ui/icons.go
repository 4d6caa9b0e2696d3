package ui

import (
	"fmt"
	"hash/crc32"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
)

// Icon is SVG shapes on a 16 by 16 grid. They are stroked in the icon's colour, for which INK stands.
type Icon string

// The editor's icons.
const (
	IconPlay    Icon = `<path d="M4.5 3L13 8L4.5 13Z" fill="INK"/>`
	IconPause   Icon = `<path d="M3.7 3H6V13H3.7ZM10 3H12.3V13H10Z" fill="INK"/>`
	IconStep    Icon = `<path d="M3 3L10 8L3 13Z" fill="INK"/><path d="M13 3V13"/>`
	IconStop    Icon = `<path d="M3.2 3.2H12.8V12.8H3.2Z" fill="INK"/>`
	IconSound   Icon = `<path d="M2 6H4.5L8 3V13L4.5 10H2Z" fill="INK"/><path d="M10.5 6C11.3 7 11.3 9 10.5 10M12.5 4C14.6 6 14.6 10 12.5 12"/>`
	IconMuted   Icon = `<path d="M2 6H4.5L8 3V13L4.5 10H2Z" fill="INK"/><path d="M10.7 6.2L14.3 9.8M14.3 6.2L10.7 9.8"/>`
	IconAdd     Icon = `<path d="M8 3V13M3 8H13"/>`
	IconClose   Icon = `<path d="M4.5 4.5L11.5 11.5M11.5 4.5L4.5 11.5"/>`
	IconTick    Icon = `<path d="M3.5 8.5L6.5 11.5L12.5 4.5"/>`
	IconDown    Icon = `<path d="M4.5 6.5L8 10L11.5 6.5"/>`
	IconUp      Icon = `<path d="M4.5 10L8 6.5L11.5 10"/>`
	IconRight   Icon = `<path d="M6.5 4.5L10 8L6.5 11.5"/>`
	IconFrame   Icon = `<path d="M2.5 6V2.5H6M10 2.5H13.5V6M13.5 10V13.5H10M6 13.5H2.5V10"/><circle cx="8" cy="8" r="1" fill="INK"/>`
	IconFolder  Icon = `<path d="M1.8 3.5H6L7.5 5.3H14.2V12.7H1.8Z"/>`
	IconHome    Icon = `<path d="M2 8L8 2.5L14 8M3.8 7V13.3H12.2V7"/>`
	IconFile    Icon = `<path d="M3.5 2H9.5L12.5 5V14H3.5ZM9.3 2.3V5.2H12.2"/>`
	IconScript  Icon = `<path d="M5.5 4.5L2 8L5.5 11.5M10.5 4.5L14 8L10.5 11.5"/>`
	IconGraph   Icon = `<path d="M1.8 2.5H7V6.5H1.8ZM9 9.5H14.2V13.5H9ZM7 4.5H11.6V9.5"/>`
	IconHuman   Icon = `<circle cx="8" cy="3" r="1.4" fill="INK"/><path d="M4 8.5L6 6H10L12 8.5M8 6V10L6 14.3M8 10L10 14.3"/>`
	IconBox     Icon = `<path d="M8 1.8L13.6 4.8V11.2L8 14.2L2.4 11.2V4.8ZM2.4 4.8L8 7.8L13.6 4.8M8 7.8V14.2"/>`
	IconMarker  Icon = `<path d="M4.5 14V2.3L12.5 5.3L4.5 8.3"/>`
	IconRoute   Icon = `<path d="M3 12.5L6 5L10 10.5L13 3.5"/><circle cx="3" cy="12.5" r="1" fill="INK"/><circle cx="13" cy="3.5" r="1" fill="INK"/>`
	IconError   Icon = `<circle cx="8" cy="8" r="5.8"/><path d="M6 6L10 10M10 6L6 10"/>`
	IconWarning Icon = `<path d="M8 2.2L14.2 13.3H1.8ZM8 6.5V9.2M8 11.2V11.4"/>`
)

// svg returns the icon in a colour. Fyne caches pictures by name, so the name covers both.
func (i Icon) svg(ink color.NRGBA) fyne.Resource {
	text := strings.ReplaceAll(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" width="16" height="16">`+
		`<g fill="none" stroke="INK" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">`+
		string(i)+`</g></svg>`, "INK", FormatColour(ink))
	return fyne.NewStaticResource(fmt.Sprintf("%08x.svg", crc32.ChecksumIEEE([]byte(text))), []byte(text))
}
