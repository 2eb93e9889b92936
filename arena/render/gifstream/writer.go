// Package gifstream writes a looping GIF a frame at a time, storing only what
// changed. The standard encoder needs every frame in memory at once.
package gifstream

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"
	"sync"
)

// unchanged is the transparent index, through which the frame before shows.
const unchanged = paletteSize

// A Writer encodes one animation.
type Writer struct {
	// out keeps its first error, so only the last write of a frame is checked.
	out     *bufio.Writer
	palette *Palette
	size    image.Point
	// source is the last frame as given, shown is its indexes, and changes is the next to write.
	source, shown, changes []byte
	blankRow               []byte
	compressed             bytes.Buffer
	compressor             lzw.Writer
	// encoded is the last frame, once encoding is done.
	encoded  []byte
	encoding sync.WaitGroup
}

// NewWriter begins an animation whose frames all have one size.
func NewWriter(w io.Writer, size image.Point, palette *Palette) *Writer {
	area := size.X * size.Y
	s := &Writer{
		out: bufio.NewWriter(w), palette: palette, size: size,
		source: make([]byte, 4*area), shown: slices.Repeat([]byte{unchanged}, area), changes: make([]byte, area),
		blankRow: slices.Repeat([]byte{unchanged}, size.X),
	}
	const globalTableOf256, loopForever = "\xf7\x00\x00", "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	header := append(appendWords([]byte("GIF89a"), size.X, size.Y), globalTableOf256...)
	var table [3 * 256]byte
	for i, c := range palette.colors {
		table[3*i] = c.R
		table[3*i+1] = c.G
		table[3*i+2] = c.B
	}
	_, _ = s.out.Write(append(append(header, table[:]...), loopForever...))
	return s
}

// WriteFrame adds an opaque picture, shown for delay hundredths of a second.
// It is compressed while the caller draws the next, and written by the next call.
func (s *Writer) WriteFrame(frame *image.RGBA, delay int) error {
	if err := s.writeEncoded(); err != nil {
		return err
	}
	changed := s.compare(frame)
	s.encoding.Go(func() { s.encoded = s.encode(changed, delay) })
	return nil
}

func (s *Writer) writeEncoded() error {
	s.encoding.Wait()
	_, err := s.out.Write(s.encoded)
	s.encoded = nil
	return err
}

func (s *Writer) encode(changed image.Rectangle, delay int) []byte {
	const keepAndBeTransparent, codeBits, blockBytes = "\x21\xf9\x04\x05", 8, 255
	s.compressed.Reset()
	s.compressor.Reset(&s.compressed, lzw.LSB, codeBits)
	// Any byte is a valid code, and a buffer takes them all, so nothing here fails.
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		_, _ = s.compressor.Write(s.changes[y*s.size.X:][changed.Min.X:changed.Max.X])
	}
	_ = s.compressor.Close()
	data := append(appendWords([]byte(keepAndBeTransparent), delay), unchanged, 0, ',')
	data = append(appendWords(data, changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy()), 0, codeBits)
	for block := range slices.Chunk(s.compressed.Bytes(), blockBytes) {
		data = append(append(data, byte(len(block))), block...)
	}
	return append(data, 0)
}

// compare fills changes, and returns a rectangle, never empty, that holds them all.
func (s *Writer) compare(frame *image.RGBA) (changed image.Rectangle) {
	for y := range s.size.Y {
		start := y * s.size.X
		row, before := frame.Pix[y*frame.Stride:][:4*s.size.X], s.source[4*start:]
		shown, changes := s.shown[start:], s.changes[start:][:s.size.X]
		left, right := s.size.X, 0
		copy(changes, s.blankRow)
		// Most of a frame is as before, which is found out a stretch at a time.
		const stretch = 32
		for from := 0; from < len(changes); from += stretch {
			to := min(from+stretch, len(changes))
			if bytes.Equal(row[4*from:4*to], before[4*from:4*to]) {
				continue
			}
			for x := from; x < to; x++ {
				if index := s.palette.nearest(row[4*x:]); index != shown[x] {
					shown[x], changes[x] = index, index
					left = min(left, x)
					right = x + 1
				}
			}
			copy(before[4*from:4*to], row[4*from:])
		}
		if left < right {
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}

// Close ends the animation.
func (s *Writer) Close() error {
	_ = s.writeEncoded()
	_ = s.out.WriteByte(';')
	return s.out.Flush()
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(word))
	}
	return data
}
