package openenv

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestAResetRefusesOnlyNearMisses(t *testing.T) {
	for key, meant := range map[string]string{
		"scorng": "scoring", "maxSteps": "max_steps", "max-step": "max_steps", "sed": "seed", "seeds": "seed", "seeed": "seed",
		"mdoe": "mode", "library": "lib", "them": "theme", "taskId": "task_id", "sesion_id": "session_id",
	} {
		if err := refuseTypos(map[string]json.RawMessage{key: nil}); err == nil || !strings.HasSuffix(err.Error(), fmt.Sprintf("did you mean %q?", meant)) {
			t.Errorf("%s: got %v, want %s", key, err, meant)
		}
	}
	for _, data := range []string{
		``, `null`, `{"Scoring":"dense","session_id":"a"}`, `{"task":"a","tasks":["a","b"]}`,
		`{"model":"m","prompt":"p","options":{},"metadata":{},"split":"train","index":1,"id":1,"speed":2,"score":0,"mask":[],"timeout_s":5}`,
	} {
		var keys map[string]json.RawMessage
		if err := cmp.Or(decode([]byte(data), &keys), refuseTypos(keys)); err != nil {
			t.Errorf("%s: %v", data, err)
		}
	}
}
