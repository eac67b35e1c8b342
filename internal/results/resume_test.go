package results

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/plugins"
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

func TestAnEditedPluginIsAConflictAndAnUpgradeIsNot(t *testing.T) {
	stored := Settings{Libraries: []plugins.Info{{Name: "acme", Digest: "a", PluginDigest: "1"}}}
	for now, want := range map[plugins.Info]string{
		{Name: "acme", Digest: "b", PluginDigest: "1"}: "",
		{Name: "mui", Digest: "b"}:                     "",
		{Name: "acme", Digest: "b", PluginDigest: "2"}: "the plugin acme: its files have changed; the digest was 1, now 2",
		{Name: "zeta", Digest: "b", PluginDigest: "1"}: "the plugin zeta: it was not among the libraries",
	} {
		if got := strings.Join(stored.Conflicts(Settings{Libraries: []plugins.Info{now}}), "\n"); got != want {
			t.Errorf("%+v: got %q", now, got)
		}
	}
}

func TestATaskWhoseWordsWereMendedIsNoConflict(t *testing.T) {
	wanted := Settings{Tasks: []PlannedTask{{ID: "a", Digest: "new", FormerDigest: func() string { return "old" }}}}
	for digest, conflicts := range map[string]int{"old": 0, "new": 0, "other": 1} {
		stored := Settings{Tasks: []PlannedTask{{ID: "a", Digest: digest}}}
		if got := stored.Conflicts(wanted); len(got) != conflicts {
			t.Errorf("stored as %s: %q", digest, got)
		}
	}
}

func TestARunOfAllLibrariesSaysHowToResumeOnceThereAreMore(t *testing.T) {
	in := func(libraries ...string) Settings {
		return Settings{Tasks: []PlannedTask{{ID: "a", Libraries: libraries}}}
	}
	if got := in("antd", "mui").ResumeAdvice(in("antd", "mui", "radix"), t.TempDir()); !strings.HasSuffix(got, ": --lib antd,mui") {
		t.Errorf("got %q", got)
	}
	if got := in("").ResumeAdvice(in("mui"), t.TempDir()) + in("mui").ResumeAdvice(in("mui"), t.TempDir()); got != "" {
		t.Errorf("got %q", got)
	}
}
