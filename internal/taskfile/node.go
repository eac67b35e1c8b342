package taskfile

import (
	"fmt"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// The limits on one document, each far above real use.
const (
	maxTextBytes = 10_000
	MaxNesting   = 64
)

// Resolve returns what an alias stands for, and any other node as it is.
func Resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether a key was given no value.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// Describe says what a node is, for a message.
func Describe(n *yaml.Node) string {
	const longest = 40
	switch {
	case n.Kind == yaml.MappingNode:
		return "a mapping"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case len(n.Value) > longest:
		return fmt.Sprintf("%.*q…", longest, n.Value)
	default:
		return strconv.Quote(n.Value)
	}
}

// An Entry is a key of a mapping, with the key's own node and its value.
type Entry struct {
	Key         string
	Node, Value *yaml.Node
}

// A Reporter is told of a mistake at a node.
type Reporter func(n *yaml.Node, format string, args ...any)

// Ignore is the Reporter that does nothing.
func Ignore(*yaml.Node, string, ...any) {}

// Entries lists a mapping's keys, followed by those that "<<" merges into it.
func Entries(mapping *yaml.Node, report Reporter) []Entry {
	all := make([]Entry, 0, len(mapping.Content)/2)
	seen := map[string]bool{}
	var merged []*yaml.Node
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		node, value := mapping.Content[i], mapping.Content[i+1]
		switch key := textOf(Resolve(node)); {
		case node.Tag == "!!merge" && Resolve(value).Kind == yaml.SequenceNode:
			merged = append(merged, Resolve(value).Content...)
		case node.Tag == "!!merge":
			merged = append(merged, value)
		case Resolve(node).Kind != yaml.ScalarNode || len(key) > maxTextBytes:
			report(node, "a key must be short text, not %s", Describe(Resolve(node)))
		case seen[key] && key == "id":
			report(node, "the key \"id\" appears twice; start each task with \"- \", or part them with \"---\"")
		case seen[key]:
			report(node, "the key %q appears twice", key)
		default:
			seen[key] = true
			all = append(all, Entry{key, node, value})
		}
	}
	for _, source := range merged {
		if Resolve(source).Kind != yaml.MappingNode {
			report(source, "\"<<\" merges a mapping, not %s", Describe(Resolve(source)))
			continue
		}
		for _, e := range Entries(Resolve(source), report) {
			if !seen[e.Key] {
				seen[e.Key] = true
				all = append(all, e)
			}
		}
	}
	return all
}

// Lookup finds a key if n is a mapping. The value is nil if there is none.
func Lookup(n *yaml.Node, key string) Entry {
	n = Resolve(n)
	if n.Kind == yaml.MappingNode {
		for _, e := range Entries(n, Ignore) {
			if e.Key == key {
				return Entry{key, e.Node, Resolve(e.Value)}
			}
		}
	}
	return Entry{}
}

// LineOf returns the line of the value at path, or of the last step towards it that exists.
func LineOf(n *yaml.Node, path problem.Path) int {
	line, _ := follow(n, path)
	return line
}

// Has reports whether there is a value at path.
func Has(n *yaml.Node, path problem.Path) bool {
	_, found := follow(n, path)
	return found
}

func follow(n *yaml.Node, path problem.Path) (line int, found bool) {
	line = n.Line
	for _, step := range path {
		n = Resolve(n)
		if index, ok := step.(int); ok && n.Kind == yaml.SequenceNode && index < len(n.Content) {
			n = n.Content[index]
			line = n.Line
		} else if e := Lookup(n, fmt.Sprint(step)); e.Value != nil {
			n, line = e.Value, e.Node.Line
		} else {
			return line, false
		}
	}
	return line, true
}

// A Size is the size of a node with its aliases expanded. Aliased counts the values that they add.
type Size struct{ Values, Aliased, Depth int }

// Sizes measures nodes without expanding them, by remembering each anchor's size.
type Sizes map[*yaml.Node]Size

// Of returns the size of n.
func (known Sizes) Of(n *yaml.Node) Size {
	const huge = 1 << 40 // sums stop here, short of overflow
	if n.Kind == yaml.AliasNode {
		size := known.Of(n.Alias)
		size.Aliased = size.Values
		return size
	}
	if n.Anchor != "" {
		if size, ok := known[n]; ok {
			return size
		}
		known[n] = Size{Depth: huge} // what an alias to its own parent finds
	}
	// Long text counts for more, since every alias to it is read again.
	size := Size{Values: 1 + len(n.Value)/256}
	for _, child := range n.Content {
		inner := known.Of(child)
		size = Size{min(size.Values+inner.Values, huge), min(size.Aliased+inner.Aliased, huge), max(size.Depth, inner.Depth+1)}
	}
	if n.Anchor != "" {
		known[n] = size
	}
	return size
}

// Plain returns what a node says as maps, lists and strings, whatever its style.
func Plain(n *yaml.Node) any {
	switch n = Resolve(n); n.Kind {
	case yaml.MappingNode:
		mapping := make(map[string]any, len(n.Content)/2)
		for pair := range slices.Chunk(n.Content, 2) {
			mapping[pair[0].Value] = Plain(pair[1])
		}
		return mapping
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = Plain(item)
		}
		return list
	default:
		return n.Value
	}
}
