package task

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"

	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// Digest is the SHA-256, in hex, of all that Write keeps of the task. It does
// not depend on how a file spelt or laid out the record.
func (t *Task) Digest() string {
	// Runs store digests, so they must not change when the format gains a key or a version.
	// Only the keys in use are hashed, and the version is the first that has them all.
	r := recordOf(t)
	node, _ := encode(reflect.ValueOf(r))
	data, _ := json.Marshal(taskfile.Plain(node)) // maps, lists and strings cannot fail
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
