package observe

// Marks and grids decode and encode a whole screenshot at every step. image/png takes three times as
// long over that, mostly in choosing among five filters, of which a screenshot needs only one.

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"
)

const (
	signature = "\x89PNG\r\n\x1a\n"
	filterUp  = 2
	// span is how many pixels are compared at once with those above them. Most are the same, and need no arithmetic.
	span = 32
)

var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for an unknown level
	return w
}}

// EncodePNG encodes an opaque picture.
func EncodePNG(picture *image.RGBA) []byte {
	size := picture.Bounds().Size()
	var data bytes.Buffer // writing to it cannot fail
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&data)
	line, above := make([]byte, 2+3*size.X), make([]byte, 4*size.X)
	line[0] = filterUp
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:][:4*size.X]
		clear(line[1:])
		for from := 0; from < size.X; from += span {
			to := min(from+span, size.X)
			if bytes.Equal(row[4*from:4*to], above[4*from:4*to]) {
				continue
			}
			for x := from; x < to; x++ {
				a, b := binary.LittleEndian.Uint32(row[4*x:]), binary.LittleEndian.Uint32(above[4*x:])
				binary.LittleEndian.PutUint32(line[1+3*x:], subtractBytes(a, b))
			}
		}
		_, _ = compressor.Write(line[:1+3*size.X])
		above = row
	}
	_ = compressor.Close()
	return appendChunk(appendChunk(header(size), "IDAT", data.Bytes()), "IEND", nil)
}

// The filter "up" stores each byte less the one above it. These two work on a pixel's four bytes at
// once. Each does its sum without the bytes' top bits, so that nothing carries into the next byte, and then mends those bits.
const (
	topBits = 0x80808080
	opaque  = 0xff << 24
)

func subtractBytes(a, b uint32) uint32 { return ((a | topBits) - b&^topBits) ^ (a^^b)&topBits }

func addBytes(a, b uint32) uint32 { return (a&^topBits + b&^topBits) ^ (a^b)&topBits }

// decodePlain reads a PNG in the form that Chromium and EncodePNG write, and returns nil for any other.
func decodePlain(file []byte, size image.Point) *image.RGBA {
	chunks, ok := bytes.CutPrefix(file, header(size))
	if !ok {
		return nil
	}
	stream := make([]byte, 0, len(chunks))
	// A chunk is its length, its kind, its data and a checksum.
	for len(chunks) >= 12 {
		end := 8 + int(binary.BigEndian.Uint32(chunks))
		if end+4 > len(chunks) {
			return nil
		}
		if string(chunks[4:8]) == "IDAT" {
			stream = append(stream, chunks[8:end]...)
		}
		chunks = chunks[end+4:]
	}
	if len(stream) < 2 {
		return nil
	}
	lines := flate.NewReader(bytes.NewReader(stream[2:])) // after zlib's header
	picture := image.NewRGBA(image.Rectangle{Max: size})
	line, zeros := make([]byte, 2+3*size.X), make([]byte, 4*size.X)
	above := zeros
	for y := range size.Y {
		if _, err := io.ReadFull(lines, line[:1+3*size.X]); err != nil || line[0] != filterUp {
			return nil
		}
		row := picture.Pix[y*picture.Stride:][:4*size.X]
		copy(row, above)
		for from := 0; from < size.X; from += span {
			to := min(from+span, size.X)
			if y > 0 && bytes.Equal(line[1+3*from:1+3*to], zeros[3*from:3*to]) {
				continue
			}
			for x := from; x < to; x++ {
				a, b := binary.LittleEndian.Uint32(line[1+3*x:]), binary.LittleEndian.Uint32(above[4*x:])
				binary.LittleEndian.PutUint32(row[4*x:], addBytes(a, b)|opaque)
			}
		}
		above = row
	}
	return picture
}

// header is the start of a PNG with three bytes a pixel.
func header(size image.Point) []byte {
	const depth, truecolour = 8, 2
	fields := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	return appendChunk([]byte(signature), "IHDR", append(fields, depth, truecolour, 0, 0, 0))
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
