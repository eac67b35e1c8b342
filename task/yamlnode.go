package task

import (
	"fmt"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/problem"
)

// The limits on a task file, each far above real use.
const (
	maxFileBytes    = 128 << 20
	maxTextBytes    = 10_000
	maxNesting      = 64
	maxRecordValues = 100_000    // in one task, with aliases expanded
	maxAliasValues  = 10_000_000 // added to one file by its aliases
)

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

func describe(n *yaml.Node) string {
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

// An entry is a key of a mapping, with the key's own node and its value.
type entry struct {
	key         string
	node, value *yaml.Node
}

type reporter func(n *yaml.Node, format string, args ...any)

func ignore(*yaml.Node, string, ...any) {}

// entries lists a mapping's keys, followed by those that "<<" merges into it.
func entries(mapping *yaml.Node, report reporter) []entry {
	all := make([]entry, 0, len(mapping.Content)/2)
	seen := map[string]bool{}
	var merged []*yaml.Node
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		node, value := mapping.Content[i], mapping.Content[i+1]
		switch key := textOf(resolve(node)); {
		case node.Tag == "!!merge" && resolve(value).Kind == yaml.SequenceNode:
			merged = append(merged, resolve(value).Content...)
		case node.Tag == "!!merge":
			merged = append(merged, value)
		case resolve(node).Kind != yaml.ScalarNode || len(key) > maxTextBytes:
			report(node, "a key must be short text, not %s", describe(resolve(node)))
		case seen[key] && key == "id":
			report(node, "the key \"id\" appears twice; start each task with \"- \", or part them with \"---\"")
		case seen[key]:
			report(node, "the key %q appears twice", key)
		default:
			seen[key] = true
			all = append(all, entry{key, node, value})
		}
	}
	for _, source := range merged {
		if resolve(source).Kind != yaml.MappingNode {
			report(source, "\"<<\" merges a mapping, not %s", describe(resolve(source)))
			continue
		}
		for _, e := range entries(resolve(source), report) {
			if !seen[e.key] {
				seen[e.key] = true
				all = append(all, e)
			}
		}
	}
	return all
}

// lookup finds a key if n is a mapping. The value is nil if there is none.
func lookup(n *yaml.Node, key string) entry {
	n = resolve(n)
	if n.Kind == yaml.MappingNode {
		for _, e := range entries(n, ignore) {
			if e.key == key {
				return entry{key, e.node, resolve(e.value)}
			}
		}
	}
	return entry{}
}

// lineOf returns the line of the value at path, or of the last step towards it that exists.
func lineOf(n *yaml.Node, path problem.Path) int {
	line := n.Line
	for _, step := range path {
		n = resolve(n)
		if index, ok := step.(int); ok && n.Kind == yaml.SequenceNode && index < len(n.Content) {
			n = n.Content[index]
			line = n.Line
		} else if e := lookup(n, fmt.Sprint(step)); e.value != nil {
			n, line = e.value, e.node.Line
		} else {
			break
		}
	}
	return line
}

// A nodeSize is the size of a node with its aliases expanded. aliased counts the values that they add.
type nodeSize struct{ values, aliased, depth int }

// nodeSizes measures nodes without expanding them, by remembering each anchor's size.
type nodeSizes map[*yaml.Node]nodeSize

func (known nodeSizes) of(n *yaml.Node) nodeSize {
	const huge = 1 << 40 // sums stop here, short of overflow
	if n.Kind == yaml.AliasNode {
		size := known.of(n.Alias)
		size.aliased = size.values
		return size
	}
	if n.Anchor != "" {
		if size, ok := known[n]; ok {
			return size
		}
		known[n] = nodeSize{depth: huge} // what an alias to its own parent finds
	}
	// Long text counts for more, since every alias to it is read again.
	size := nodeSize{values: 1 + len(n.Value)/256}
	for _, child := range n.Content {
		inner := known.of(child)
		size = nodeSize{min(size.values+inner.values, huge), min(size.aliased+inner.aliased, huge), max(size.depth, inner.depth+1)}
	}
	if n.Anchor != "" {
		known[n] = size
	}
	return size
}
