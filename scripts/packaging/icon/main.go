// Icon prints the window's icon as a .ico file, in each size that Windows shows.
package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"log"
	"os"

	"golang.org/x/image/draw"

	"grimoire/app/quietstart"
	"grimoire/editor/ui"
)

var sides = []int{16, 20, 24, 32, 40, 48, 64, 256}

type header struct{ Reserved, Kind, Count uint16 }

// An entry's width and height are 0 for 256.
type entry struct {
	Width, Height, Colours, Reserved uint8
	Planes, BitsPerPixel             uint16
	Length, Offset                   uint32
}

func main() {
	quietstart.RestoreLog()
	whole, err := png.Decode(bytes.NewReader(ui.AppIcon().Content()))
	check(err)
	var pictures bytes.Buffer
	entries := make([]entry, len(sides))
	first := binary.Size(header{}) + binary.Size(entries)
	for i, side := range sides {
		scaled := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.CatmullRom.Scale(scaled, scaled.Rect, whole, whole.Bounds(), draw.Src, nil)
		start := pictures.Len()
		check(png.Encode(&pictures, scaled))
		entries[i] = entry{
			Width: uint8(side), Height: uint8(side), Planes: 1, BitsPerPixel: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(first + start),
		}
	}
	check(binary.Write(os.Stdout, binary.LittleEndian, header{Kind: 1, Count: uint16(len(sides))}))
	check(binary.Write(os.Stdout, binary.LittleEndian, entries))
	_, err = pictures.WriteTo(os.Stdout)
	check(err)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
