package replay

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"grimoire/arena"
	"grimoire/arena/event"
)

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB once decompressed", MaxBytes>>20)

// An inflater is what a replay file holds, up to MaxBytes. Its errors are worded for the user.
type inflater struct {
	gzip *gzip.Reader
	read int
}

func (i *inflater) Read(data []byte) (int, error) {
	n, err := i.gzip.Read(data)
	i.read += n
	switch {
	case i.read > MaxBytes:
		return 0, errTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, damaged(errors.New("it is cut short"))
	case err != nil && !errors.Is(err, io.EOF):
		return n, damaged(err)
	}
	return n, err
}

// An unpacker reads a replay's parts in turn.
type unpacker struct {
	*bufio.Reader
	inflater *inflater
	// chunks and eventBytes count what nextChunk has given.
	chunks, eventBytes int
}

func unpack(r io.Reader) (*unpacker, error) {
	decompressor, err := gzip.NewReader(r)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errNotReplay
	} else if err != nil {
		return nil, err
	}
	in := &inflater{gzip: decompressor}
	return &unpacker{Reader: bufio.NewReader(in), inflater: in}, nil
}

// offset is how many bytes have been read.
func (u *unpacker) offset() int { return u.inflater.read - u.Buffered() }

// nextChunk returns io.EOF after the last.
func (u *unpacker) nextChunk() (event.Chunk, error) {
	tick := max(u.chunks-1, 0)
	cutShort := func() error { return damaged(fmt.Errorf("it ends within tick %d", tick)) }
	start, err := u.Peek(binary.MaxVarintLen64)
	if err != nil && (!errors.Is(err, io.EOF) || len(start) == 0 && u.chunks > 0) {
		return nil, err
	}
	length, n := binary.Uvarint(start)
	switch {
	case n <= 0:
		return nil, cutShort()
	case u.chunks > arena.MaxTicks:
		return nil, damaged(fmt.Errorf("it has more than %d ticks", arena.MaxTicks))
	case length > uint64(event.MaxRecordBytes-u.eventBytes):
		return nil, damaged(fmt.Errorf("tick %d: its events pass the limit of %d MiB", tick, event.MaxRecordBytes>>20))
	}
	_, _ = u.Discard(n) // Peek has shown that they are there
	chunk := make(event.Chunk, length)
	_, err = io.ReadFull(u, chunk)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, cutShort()
	}
	u.chunks++
	u.eventBytes += len(chunk)
	return chunk, err
}

func (u *unpacker) eachChunk(use func(event.Chunk) error) error {
	for {
		chunk, err := u.nextChunk()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := use(chunk); err != nil {
			return damaged(err)
		}
	}
}
