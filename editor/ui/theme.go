// Package ui holds the editor's theme and the widgets that its workspaces share. It knows nothing of projects.
//
// Most widgets are a Surface: a function that paints the widget afresh, from a pool of canvas objects.
// Only text fields take the keyboard focus, so every other key reaches the window's commands.
package ui

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Palette is the colours of one theme.
type Palette struct {
	Panel, Well, Canvas, Card, Line, Gap color.NRGBA // grounds and borders
	Text, Dim, Faint                     color.NRGBA
	Accent, OnAccent, Selected, Hover    color.NRGBA
	Blue, Red, Green, Purple             color.NRGBA
}

// Theme is a palette with the editor's compact sizes.
type Theme struct {
	Palette
	variant fyne.ThemeVariant
}

// Dark and Light are the two themes.
var (
	Dark = &Theme{variant: theme.VariantDark, Palette: Palette{
		Panel: rgb(0x1f2229), Well: rgb(0x16181d), Canvas: rgb(0x191b21), Card: rgb(0x262a33), Line: rgb(0x333844), Gap: rgb(0x0c0d10),
		Text: rgb(0xdfe3ea), Dim: rgb(0x8b93a3), Faint: rgb(0x565d6c),
		Accent: rgb(0xf2a541), OnAccent: rgb(0x16181d), Selected: rgb(0x3a3222), Hover: rgb(0x2d323c),
		Blue: rgb(0x6aa9ef), Red: rgb(0xef6b6b), Green: rgb(0x5fcf8f), Purple: rgb(0xb48ef0),
	}}
	Light = &Theme{variant: theme.VariantLight, Palette: Palette{
		Panel: rgb(0xf4f5f7), Well: rgb(0xe4e7ec), Canvas: rgb(0xeceef2), Card: rgb(0xffffff), Line: rgb(0xcdd2db), Gap: rgb(0xc3c8d2),
		Text: rgb(0x1f2229), Dim: rgb(0x5d6575), Faint: rgb(0xa3aab8),
		Accent: rgb(0xd97a00), OnAccent: rgb(0xffffff), Selected: rgb(0xfbe3c0), Hover: rgb(0xdadee6),
		Blue: rgb(0x2672cc), Red: rgb(0xcc3434), Green: rgb(0x17824a), Purple: rgb(0x7c4bcf),
	}}
)

// Sizes that the panels share, in Fyne's units (pixels at single scale).
const (
	TextSize    = 13
	SmallSize   = 12
	RowHeight   = 23
	FieldHeight = 27
	TabsHeight  = 33
	Margin      = 10
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade returns a colour with an opacity from 0 to 255.
func Fade(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// Colours returns the palette in use.
func Colours() *Palette {
	if t, ok := fyne.CurrentApp().Settings().Theme().(*Theme); ok {
		return &t.Palette
	}
	return &Dark.Palette
}

// Color gives Fyne's own widgets the palette's colours.
func (t *Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground:
		return t.Panel
	case theme.ColorNameInputBackground:
		return t.Well
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return t.Card
	case theme.ColorNameForeground:
		return t.Text
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return Fade(t.Dim, 0xb0)
	case theme.ColorNamePrimary:
		return t.Accent
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return Fade(t.Accent, 0x55)
	case theme.ColorNameHover:
		return t.Hover
	case theme.ColorNameScrollBar:
		return t.Faint
	case theme.ColorNameInputBorder, theme.ColorNameShadow, theme.ColorNameScrollBarBackground:
		return color.Transparent
	}
	return theme.DefaultTheme().Color(name, t.variant)
}

// Font returns Fyne's own fonts.
func (*Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return scriptFont()
	}
	return theme.DefaultTheme().Font(style)
}

// Icon returns Fyne's own icons, which only its own widgets use.
func (*Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size makes Fyne's own widgets as compact as ours.
func (*Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return SmallSize
	case theme.SizeNameInnerPadding:
		return 5
	case theme.SizeNamePadding, theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameInputRadius:
		return 4
	case theme.SizeNameScrollBar:
		return 8
	case theme.SizeNameScrollBarSmall:
		return 2
	}
	return theme.DefaultTheme().Size(name)
}

// ParseColour reads #rrggbb.
func ParseColour(text string) (color.NRGBA, bool) {
	hex, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return rgb(uint32(hex)), err == nil && len(text) == 7 && text[0] == '#'
}

// FormatColour writes #rrggbb.
func FormatColour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
