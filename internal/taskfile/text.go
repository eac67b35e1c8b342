package taskfile

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// Text returns a file's content as UTF-8 with LF line breaks and no byte order mark.
func Text(data []byte) ([]byte, *problem.Problem) {
	// A byte order mark gives the encoding. Without one the bytes pass as they are, to be checked as UTF-8 below.
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if replacement := []byte("\uFFFD"); err != nil || bytes.Count(decoded, replacement) > bytes.Count(data, replacement) {
		return nil, &problem.Problem{Line: 1, Message: "the file starts as UTF-16 but is damaged or cut short; save it as UTF-8"}
	}
	data = decoded
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, &problem.Problem{Line: lineAt(data, at), Message: "the file has zero bytes, as UTF-32 does, and UTF-16 without a byte order mark; save it as UTF-8"}
	}
	const mark = "\uFEFF"
	data = bytes.TrimLeft(data, mark)
	// A mark at the start of a line is left by joining two files, and a no-break space by copying from a web page.
	for _, swap := range [][2]string{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\n" + mark, "\n"}, {"\u00a0", " "}} {
		if bytes.Contains(data, []byte(swap[0])) {
			data = bytes.ReplaceAll(data, []byte(swap[0]), []byte(swap[1]))
		}
	}
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the end-of-file mark of DOS tools
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			// Guessing a code page could change a label in silence.
			return nil, &problem.Problem{Line: lineAt(data, i), Message: fmt.Sprintf("byte 0x%02X is not UTF-8; save the file as UTF-8", data[i])}
		case r < ' ' && r != '\n' && r != '\t':
			return nil, &problem.Problem{Line: lineAt(data, i), Message: fmt.Sprintf("control character %U; the file must be plain text", r)}
		}
		i += size
	}
	return unfenced(data), nil
}

// unfenced drops the Markdown fence that comes with text copied from a chat, and keeps the line numbers.
func unfenced(text []byte) []byte {
	const fence = "```"
	inner, closed := bytes.CutSuffix(bytes.TrimRight(text, " \n"), []byte("\n"+fence))
	if end := bytes.IndexByte(inner, '\n'); closed && end >= 0 && bytes.HasPrefix(inner, []byte(fence)) {
		return inner[end:]
	}
	return text
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}
