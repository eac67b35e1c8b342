package task

import (
	"errors"

	"github.com/ctxserve/ctxserve/scene"
)

// deriveScene composes a scene for a record that has none.
func deriveScene(*Task) (*scene.Scene, error) {
	return nil, errors.New("the record has no scene, and deriving one is not supported yet")
}
