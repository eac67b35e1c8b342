package server

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math"
	"sync"
)

// A stencil is a document with holes, compressed ahead of time. Deflate streams
// can be joined at byte boundaries, so filling one costs a copy and a checksum
// where compressing the filled document would cost a hundred times that.
type stencil struct {
	parts []part
	bytes int64
}

// A part is fixed text, then the index of the hole that follows, or -1.
type part struct {
	plain, deflated []byte
	hole            int
}

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for an unknown level
	return w
}}

// newStencil cuts a hole wherever doc has one of the markers.
func newStencil(doc []byte, markers []string) *stencil {
	st := &stencil{bytes: int64(cap(doc))}
	for {
		at, hole := len(doc), -1
		for i, marker := range markers {
			if found := bytes.Index(doc, []byte(marker)); found >= 0 && found < at {
				at, hole = found, i
			}
		}
		p := part{plain: doc[:at], deflated: deflate(doc[:at]), hole: hole}
		st.parts = append(st.parts, p)
		st.bytes += int64(len(p.deflated))
		if hole < 0 {
			return st
		}
		doc = doc[at+len(markers[hole]):]
	}
}

// deflate returns blocks that refer to nothing before them, and do not end the stream.
func deflate(text []byte) []byte {
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	var out bytes.Buffer
	w.Reset(&out)
	_, _ = w.Write(text) // a Buffer takes every write
	_ = w.Flush()
	return bytes.Clone(out.Bytes())
}

// appendPlain appends the document, with fills[i] in place of marker i.
func (st *stencil) appendPlain(out []byte, fills [][]byte) []byte {
	for _, p := range st.parts {
		out = append(out, p.plain...)
		if p.hole >= 0 {
			out = append(out, fills[p.hole]...)
		}
	}
	return out
}

// appendGzip appends what appendPlain would, as one gzip member (RFC 1952).
func (st *stencil) appendGzip(out []byte, fills [][]byte) []byte {
	const header, lastBlock = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff", "\x01\x00\x00\xff\xff"
	var sum, size uint32
	count := func(text []byte) {
		sum = crc32.Update(sum, crc32.IEEETable, text)
		size += uint32(len(text))
	}
	out = append(out, header...)
	for _, p := range st.parts {
		out = append(out, p.deflated...)
		count(p.plain)
		if p.hole >= 0 {
			out = appendStored(out, fills[p.hole])
			count(fills[p.hole])
		}
	}
	out = append(out, lastBlock...)
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(out, sum), size)
}

// appendStored appends text as uncompressed deflate blocks (RFC 1951, 3.2.4).
func appendStored(out, text []byte) []byte {
	for len(text) > 0 {
		n := uint16(min(len(text), math.MaxUint16))
		out = binary.LittleEndian.AppendUint16(append(out, 0), n)
		out = binary.LittleEndian.AppendUint16(out, ^n)
		out, text = append(out, text[:n]...), text[n:]
	}
	return out
}
