package task

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"
)

// Digest is the SHA-256, in hex, of all that Write keeps of the task. It does
// not depend on how a file spelt or laid out the record.
func (t *Task) Digest() string {
	// Runs store digests, so they must not change when the format gains a key or a version.
	// Only the keys in use are hashed, and the version is the first that has them all.
	r := recordOf(t)
	node, _ := encode(reflect.ValueOf(r))
	data, _ := json.Marshal(plainValue(node)) // maps, lists and strings cannot fail
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func plainValue(n *yaml.Node) any {
	switch n.Kind {
	case yaml.MappingNode:
		mapping := make(map[string]any, len(n.Content)/2)
		for pair := range slices.Chunk(n.Content, 2) {
			mapping[pair[0].Value] = plainValue(pair[1])
		}
		return mapping
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = plainValue(item)
		}
		return list
	default:
		return n.Value
	}
}
