package results

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func TestAChangedDomainIsTheOneConflict(t *testing.T) {
	at := func(digest string) Settings {
		return Settings{Domains: []task.DomainRef{{Name: "tools", Digest: digest}}, Tasks: []PlannedTask{{ID: "a", Digest: digest}}}
	}
	if got := at("1").Conflicts(at("1")); got != nil {
		t.Errorf("got %q", got)
	}
	if got := at("1").Conflicts(at("2")); len(got) != 1 || !strings.Contains(got[0], "the domain tools: its file or its rows have changed") {
		t.Errorf("got %q", got)
	}
}

func TestATaskWhoseWordsWereMendedIsNoConflict(t *testing.T) {
	wanted := Settings{Tasks: []PlannedTask{{ID: "a", Digest: "new", FormerDigest: "old"}}}
	for digest, conflicts := range map[string]int{"old": 0, "new": 0, "other": 1} {
		stored := Settings{Tasks: []PlannedTask{{ID: "a", Digest: digest}}}
		if got := stored.Conflicts(wanted); len(got) != conflicts {
			t.Errorf("stored as %s: %q", digest, got)
		}
	}
}
