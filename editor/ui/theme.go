// Package ui is Grimoire's theme and the widgets that all its pages share.
//
// Most widgets here draw themselves: [NewDrawing] makes a renderer from a function that adds shapes to a [Drawing],
// and [NewSketch] makes a whole widget from one. Colours are named by [Ink], so they follow the [Theme]. Lengths that
// must follow the font size are in ems (see [Em]). [Row], [Column] and [Grow] lay a page out. Where Fyne has a widget
// of the same name, the type's comment says why it is not used.
//
// Everything here belongs to the main goroutine. Do slow work with a [Task] and delayed work with a [Timer]: both
// call back on the main goroutine, and never after they have been cancelled.
//
// A widget that has the keyboard must give the keys it does not use to [PassKey], or the window's own keys stop
// working. Package uitest runs all of this without a display.
package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// An Ink is a colour of the theme. Resolve it with theme.Color when drawing,
// so that a widget follows a change of theme.
type Ink = fyne.ThemeColorName

// The inks of surfaces, text and states.
const (
	// Page lies behind documents, Panel behind what surrounds them, and Bar behind the window's frame.
	Page     Ink = "page"
	Panel    Ink = theme.ColorNameBackground
	Bar      Ink = "bar"
	Raised   Ink = theme.ColorNameButton
	Popup    Ink = theme.ColorNameOverlayBackground
	Line     Ink = theme.ColorNameSeparator
	Text     Ink = theme.ColorNameForeground
	Muted    Ink = theme.ColorNamePlaceHolder
	Faint    Ink = theme.ColorNameDisabled
	Accent   Ink = theme.ColorNamePrimary
	OnAccent Ink = theme.ColorNameForegroundOnPrimary
	Gold     Ink = "gold"
	Danger   Ink = theme.ColorNameError
	Caution  Ink = theme.ColorNameWarning
	Good     Ink = theme.ColorNameSuccess
	Info     Ink = theme.ColorNameHyperlink
	Clear    Ink = "clear"

	// These are translucent.
	Hover       Ink = theme.ColorNameHover
	Selection   Ink = theme.ColorNameSelection
	CurrentLine Ink = "currentLine"
	GoldWash    Ink = "goldWash"
	DangerWash  Ink = "dangerWash"
)

// The inks of code.
const (
	Keyword  Ink = "keyword"
	Function Ink = "function"
	Variable Ink = "variable"
	Number   Ink = "number"
	String   Ink = "string"
	Name     Ink = "name"
	Comment  Ink = "comment"
)

// palette gives each ink as 0xRRGGBBAA: dark, then light.
var palette = map[Ink][2]uint32{
	Page:     {0x14121cff, 0xfdfbf7ff},
	Panel:    {0x1b1926ff, 0xf4f0e8ff},
	Bar:      {0x110f18ff, 0xe9e3d7ff},
	Raised:   {0x2b283cff, 0xe2dbccff},
	Popup:    {0x242133ff, 0xfffefbff},
	Line:     {0x302c42ff, 0xd8d0c0ff},
	Text:     {0xe8e4f2ff, 0x272134ff},
	Muted:    {0x9d97b5ff, 0x675f75ff},
	Faint:    {0x6a6483ff, 0x978f9fff},
	Accent:   {0xa48bfaff, 0x6a45d6ff},
	OnAccent: {0x16112bff, 0xffffffff},
	Gold:     {0xf0c264ff, 0x96640aff},
	Danger:   {0xf7768eff, 0xc42b48ff},
	Caution:  {0xe9b35fff, 0x9c6400ff},
	Good:     {0x7fd69aff, 0x1d7a42ff},
	Info:     {0x78b8f8ff, 0x1c64bdff},
	Clear:    {0, 0},

	Hover:       {0xffffff12, 0x27213410},
	Selection:   {0xa48bfa40, 0x6a45d62c},
	CurrentLine: {0xffffff0a, 0x27213409},
	GoldWash:    {0xf0c26430, 0xf0b42a48},
	DangerWash:  {0xf7768e30, 0xc42b4822},

	Keyword:  {0xc3a2ffff, 0x7436c9ff},
	Function: {0x7fb9ffff, 0x1a5cb8ff},
	Variable: {0x72dbd0ff, 0x0b7570ff},
	Number:   {0xf7a878ff, 0xb24a0bff},
	String:   {0xa5d98aff, 0x33761cff},
	Name:     {0xf0c264ff, 0x8c5e06ff},
	Comment:  {0x857fa0ff, 0x7b7385ff},

	theme.ColorNameDisabledButton:      {0x221f30ff, 0xece6daff},
	theme.ColorNameFocus:               {0xa48bfa55, 0x6a45d640},
	theme.ColorNameHeaderBackground:    {0x110f18ff, 0xe9e3d7ff},
	theme.ColorNameInputBackground:     {0x14121cff, 0xfdfbf7ff},
	theme.ColorNameInputBorder:         {0x554f70ff, 0xb5ab96ff},
	theme.ColorNameMenuBackground:      {0x2e2a42ff, 0xfffefbff},
	theme.ColorNamePressed:             {0xffffff24, 0x27213420},
	theme.ColorNameScrollBar:           {0x9d97b566, 0x675f7566},
	theme.ColorNameScrollBarBackground: {0, 0},
	theme.ColorNameShadow:              {0x00000070, 0x27213430},
}

// The range of font sizes.
const (
	MinFontSize     = 10
	DefaultFontSize = 13
	MaxFontSize     = 22
)

// A Theme is dark or light, at a font size.
type Theme struct {
	Light    bool
	FontSize float32
}

// Color implements fyne.Theme.
func (t Theme) Color(name Ink, _ fyne.ThemeVariant) color.Color {
	variant, index := theme.VariantDark, 0
	if t.Light {
		variant, index = theme.VariantLight, 1
	}
	pair, found := palette[name]
	if !found {
		return theme.DefaultTheme().Color(name, variant)
	}
	ink := color.NRGBA{
		R: uint8(pair[index] >> 24), G: uint8(pair[index] >> 16), B: uint8(pair[index] >> 8), A: uint8(pair[index]),
	}
	if name != Text {
		return ink
	}
	// Fyne takes the alpha of a menu's shortcuts from the low byte of 95% of
	// this one. Fully opaque makes them all but invisible; a hair less does not.
	wide, _ := color.RGBA64Model.Convert(ink).(color.RGBA64)
	wide.A = 0xff70
	return wide
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return t.FontSize
	case theme.SizeNameCaptionText:
		return t.FontSize - 2
	case theme.SizeNameSubHeadingText:
		return t.FontSize + 3
	case theme.SizeNameHeadingText:
		return t.FontSize + 9
	case theme.SizeNameInlineIcon:
		return t.FontSize + 3
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNamePadding:
		return 3
	case theme.SizeNameScrollBar:
		return 10
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 5
	default:
		return theme.DefaultTheme().Size(name)
	}
}

// Faded is an ink with a share of its opacity.
func Faded(ink Ink, share float32) color.NRGBA {
	c, _ := color.NRGBAModel.Convert(theme.Color(ink)).(color.NRGBA)
	c.A = uint8(float32(c.A) * share)
	return c
}

// IsLight reports whether the light theme is in use.
func IsLight() bool { return isPale(theme.Color(Panel)) }

// Legible deepens a bot's colour if it is too pale to be seen in the light theme.
func Legible(c color.NRGBA) color.NRGBA {
	if isPale(c) && IsLight() {
		// Squaring takes most from the weakest channel, so it grows richer and not greyer.
		deepen := func(channel uint8) uint8 { return uint8(int(channel) * int(channel) / 300) }
		return color.NRGBA{R: deepen(c.R), G: deepen(c.G), B: deepen(c.B), A: c.A}
	}
	return c
}

func isPale(c color.Color) bool {
	grey, _ := color.GrayModel.Convert(c).(color.Gray)
	return grey.Y > 0xb8
}
