package render

import (
	"image"
	"image/color"

	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
)

// seatColors stay apart under each of the three kinds of colour blindness.
var seatColors = [...]uint32{0xf8421c, 0x24acff, 0xffe628, 0x00a074, 0x5c3ae2, 0xffb0bc, 0xb0fdf6, 0xa01458}

// SeatColor returns a seat's usual colour. After eight seats the colours repeat.
func SeatColor(seat int) color.NRGBA { return paint.Hex(seatColors[uint(seat)%uint(len(seatColors))]) }

// Colours gives out the colours of seats, or of a tournament's players. The user's own bot always has the first
// colour, and a star for its badge. The zero value marks no bot, and gives each seat its usual colour.
type Colours struct {
	// mine counts from 1.
	mine int
}

// ColoursFor returns the colours for a user whose bot has some seat, or none for -1.
func ColoursFor(mine int) Colours { return Colours{max(mine+1, 0)} }

// IsMine reports whether a seat is that of the user's own bot.
func (c Colours) IsMine(seat int) bool { return c.mine > 0 && seat == c.mine-1 }

// Of returns a seat's colour.
func (c Colours) Of(seat int) color.NRGBA { return SeatColor(c.wears(seat)) }

// wears returns the seat whose usual colour a seat has. Only the user's bot and the first seat change theirs.
func (c Colours) wears(seat int) int {
	const count = len(seatColors)
	switch mine := c.mine - 1; {
	case c.IsMine(seat):
		return 0
	case mine < 0 || seat%count != 0:
		return seat
	case mine%count != 0:
		return mine
	}
	return 1 + seat/count%(count-1)
}

// Seats is how the seats of a match are shown in a file.
type Seats struct {
	Names   []string
	Colours Colours
}

// StarSpan is the side of a Star's picture, in diameters of the round badge that it stands in for.
const StarSpan = 1.4

var star = sprite.Folder{Files: drawings.Sprites, Path: "board"}.Load("star")

// Star returns the badge of the user's own bot, side pixels square. The caller must not change it.
func Star(side int) *image.RGBA {
	return star.Picture(sprite.Style{Side: max(side, 1), Team: SeatColor(0), Outline: true})
}

// InkOn returns the colour in which text reads best on another.
func InkOn(ground color.NRGBA) color.NRGBA {
	if gray, _ := color.GrayModel.Convert(ground).(color.Gray); gray.Y < 122 {
		return paint.White
	}
	return paint.Ink
}
