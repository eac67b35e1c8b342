package export

import (
	"bytes"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/scene"
)

// A reading is a look at a Properties dialog, whose facts show nowhere else: the screenshot, and the thought that noted them.
type reading struct {
	screenshot []byte
	thought    string
}

// noteReading keeps the screen and the last thought, if a Properties dialog is open.
func (e *episode) noteReading() error {
	st, err := e.about.State()
	if err != nil {
		return err
	}
	modal, isOpen := st.Modal()
	if isOpen && e.about.Task.Scene.Index().ItemOf(st, modal.Target, modal.Path).Kind == scene.MenuProperties {
		e.readings = append(e.readings, reading{screenshot: e.seen.Screenshot, thought: e.lastThought})
	}
	return nil
}

// checkRecalled returns a skipError if a request has lost a reading, since its row would then train guessing.
func (e *episode) checkRecalled(request []dialect.ChatMessage) error {
	for _, r := range e.readings {
		if !slices.ContainsFunc(request, r.isIn) {
			return skipError("its " + e.dialect.Name + " history would lose what Properties showed; give --dialect qwen3, or more --images")
		}
	}
	return nil
}

func (r reading) isIn(message dialect.ChatMessage) bool {
	return slices.ContainsFunc(message.Parts, func(part dialect.Part) bool {
		return bytes.Equal(part.PNG, r.screenshot) || strings.Contains(part.Text, r.thought)
	})
}
