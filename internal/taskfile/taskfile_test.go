package taskfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/taskfile"
)

const clean = "- id: a\n  name: Café\n"

func encoded(t *testing.T, e encoding.Encoding) string {
	t.Helper()
	text, err := e.NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestTextUndoesWhatEditorsDo(t *testing.T) {
	for name, file := range map[string]string{
		"as it is":        clean,
		"UTF-8 mark":      encoded(t, unicode.UTF8BOM),
		"UTF-16LE":        encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":        encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"joined files":    strings.Replace(clean, "\n", "\n\uFEFF", 1),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
	} {
		if got, bad := taskfile.Text([]byte(file)); bad != nil || string(got) != clean {
			t.Errorf("%s: got %q, %v", name, got, bad)
		}
	}
	if got, _ := taskfile.Text([]byte("```yaml\n" + clean + "```\n")); string(got) != "\n"+strings.TrimSpace(clean) {
		t.Errorf("a fence must go and leave its line, but got %q", got)
	}
}

func TestTextNamesWhatItCannotRead(t *testing.T) {
	utf16 := encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	for _, c := range [][2]string{
		{encoded(t, charmap.Windows1252), "2: byte 0xE9 is not UTF-8"},
		{"\uFEFF" + encoded(t, charmap.Windows1252), "2: byte 0xE9 is not UTF-8"},
		{utf16[:len(utf16)-1], "1: the file starts as UTF-16 but is damaged"},
		{utf16[2:], "1: the file has zero bytes"},
		{encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)), "1: the file has zero bytes"},
		{encoded(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM)), "1: the file has zero bytes"},
		{clean + "\x1b[0m", "3: control character U+001B"},
	} {
		if _, bad := taskfile.Text([]byte(c[0])); bad == nil || !strings.HasPrefix(fmt.Sprintf("%d: %s", bad.Line, bad.Message), c[1]) {
			t.Errorf("%q: got %+v, want %s", c[0], bad, c[1])
		}
	}
}

// idLines lists each value of a key "id" under n, with its line.
func idLines(n *yaml.Node) (found []string) {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 1 && n.Content[i-1].Value == "id" {
			found = append(found, fmt.Sprintf("%s@%d", child.Value, child.Line))
		}
		found = append(found, idLines(child)...)
	}
	return found
}

func TestPartsKeepTheFilesLineNumbers(t *testing.T) {
	for _, c := range []struct {
		file  string
		parts int
		ids   string
	}{
		{"# two\n- id: a\n  x: [1]\n\n- id: b\n", 2, "a@2 b@5"},
		{"id: a\n---\nid: b\n", 2, "a@1 b@3"},
		{"tasks:\n- id: a\n- id: b\n", 1, "a@2 b@3"},
		{"[\n {\"id\": \"a\"},\n\n {\"x\": 1,\n  \"id\": \"\\ud83d\\ude42\"}\n]", 2, "a@2 🙂@5"},
		{"{\"id\": \"a\"}\n{\"id\": \"b\"}\n", 1, "a@1 b@2"},
		{"[{\"id\": \"a\"},\n]", 1, "a@1"},
	} {
		var ids []string
		parts := taskfile.Split([]byte(c.file))
		for _, part := range parts {
			roots, problems := part.Documents()
			if problems != nil {
				t.Fatalf("%q: %v", c.file, problems)
			}
			ids = append(ids, idLines(&yaml.Node{Content: roots})...)
		}
		if got := strings.Join(ids, " "); len(parts) != c.parts || got != c.ids {
			t.Errorf("%q: got %d parts with %s, want %d with %s", c.file, len(parts), got, c.parts, c.ids)
		}
	}
}

func TestASyntaxErrorHasItsLineAndAdvice(t *testing.T) {
	for _, c := range []struct {
		file   string
		line   int
		advice string
	}{
		{"a: 1\nname: Sort: ascending\n", 2, "put text that has a colon in quotes"},
		{"a:\n\tb: 1\n", 2, "indented with a tab"},
		{"a:\n  b: 1\n  c: 2\n d: 3\n", 4, "check the indentation"},
		{"a: 1\nb: @home\n", 2, "starts with @"},
		{"a: 1\nb: *star\n", 2, `unknown anchor "star"`},
		{"a: 1\nb: \"C:\\path\"\n", 2, "single quotes"},
		{"id: a success_trigger: canonical_predicate: x", 1, "line breaks seem to have been lost"},
		{"{\"a\": 1,\n// note\n\"b\": 2}", 2, "it has no comments"},
		{"{\"a\": 1,\n\"b\": [2", 2, "ends before its brackets close"},
	} {
		_, problems := taskfile.Part{Text: []byte(c.file), Offset: 10}.Documents()
		if len(problems) != 1 || problems[0].Line != 10+c.line || !strings.Contains(problems[0].Message, c.advice) {
			t.Errorf("%q: got %#v, want %q on line %d", c.file, problems, c.advice, 10+c.line)
		}
	}
}

func TestAQuotedListReadsBackAsItsText(t *testing.T) {
	texts := []string{"Open", "On", "null", "007", "a: b", "a, b", "Why?", "#1", `say "hi"`, "שלום", "x "}
	list := taskfile.List(texts)
	var read []any
	if err := yaml.Unmarshal([]byte(list), &read); err != nil || !slices.EqualFunc(read, texts, func(a any, b string) bool { return a == b }) {
		t.Errorf("%s is read as %#v, %v", list, read, err)
	}
	if !strings.HasPrefix(list, `[Open, "On", `) {
		t.Errorf("got %s", list)
	}
}

func TestFindListsTheTaskFilesOfAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.YML", "a.yaml", "more/c.json", "notes.txt", ".hidden.yaml", ".git/x.yaml", "node_modules/y.json", "__MACOSX/a.yaml"} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string][]string{".": {"a.yaml", "b.YML", "more/c.json"}, "notes.txt": {"notes.txt"}} {
		if got, err := taskfile.Find(path); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
	}
}
