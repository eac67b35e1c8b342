package task

import (
	"bufio"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// Write writes tasks as a YAML task file, each with its scene and goal. Parse
// gives the same tasks back, and ComponentBench's loader reads the file too.
// A task is written in format version 2, unless it needs version 3.
func Write(w io.Writer, tasks []*Task) error {
	out := bufio.NewWriter(w)
	if len(tasks) == 0 {
		fmt.Fprintln(out, "[]")
	}
	for i, t := range tasks {
		if i > 0 {
			fmt.Fprintln(out)
		}
		r := recordOf(t)
		r.FormatVersion = max(r.FormatVersion, 2) // so that a rule which is added by hand is read
		node, _ := encode(reflect.ValueOf(r))
		node.Style = 0
		protectText(node, taskfile.CleanText)
		// One encoder for each record, since an encoder keeps all that it has written.
		var text strings.Builder
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		err := encoder.Encode(&yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{node}})
		if err == nil {
			err = encoder.Close()
		}
		if err != nil {
			return fmt.Errorf("write task %s: %w", t.ID, err)
		}
		// A bare no-break space would be read as a plain one. They are all inside double quotes.
		fmt.Fprint(out, strings.ReplaceAll(text.String(), "\u00a0", `\_`))
	}
	return out.Flush()
}

// protectText marks as verbatim all text that reading would change, which a task built in Go may have.
func protectText(n *yaml.Node, read func(string) string) {
	if read(n.Value) != n.Value {
		n.Style = taskfile.Verbatim
	}
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 1 && n.Content[i-1].Value == "lines" {
			protectText(child, taskfile.Normalized)
		} else {
			protectText(child, read)
		}
	}
}

// flowWidth is the longest list or mapping that is written on one line.
const flowWidth = 96

// encode returns a value's node, and about how wide it would be on one line.
func encode(v reflect.Value) (*yaml.Node, int) {
	node, width := &yaml.Node{Kind: yaml.MappingNode}, 0
	add := func(values ...reflect.Value) {
		for _, value := range values {
			child, w := encode(value)
			node.Content = append(node.Content, child)
			width += w + len(", ")
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		return encode(v.Elem())
	case reflect.String:
		node = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: v.String()}
		if taskfile.NeedsQuotes(node.Value) {
			node.Style = yaml.DoubleQuotedStyle
		}
		return node, utf8.RuneCountInString(node.Value)
	case reflect.Slice, reflect.Array:
		node.Kind = yaml.SequenceNode
		for i := range v.Len() {
			add(v.Index(i))
		}
	case reflect.Map:
		for _, key := range sortedKeys(v) {
			add(key, v.MapIndex(key))
		}
	case reflect.Struct:
		for _, f := range vocab.Fields(v.Type()) {
			if value := v.FieldByIndex(f.Index); !f.OmitEmpty || !vocab.IsEmpty(value) {
				add(reflect.ValueOf(f.Key), value)
			}
		}
		if len(node.Content) == 2 && node.Content[0].Value == bareKey[v.Type()] {
			return node.Content[1], utf8.RuneCountInString(node.Content[1].Value)
		}
	default:
		node = &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v.Interface())}
		return node, len(node.Value)
	}
	if width <= flowWidth {
		node.Style = yaml.FlowStyle
	}
	return node, width
}
