package export

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
)

func TestARunIsReplayedOnlyWithItsOwnPlugins(t *testing.T) {
	was := &results.Settings{Libraries: []plugins.Info{{Name: "acme", PluginDigest: "1"}, {Name: "unused", PluginDigest: "1"}}}
	for now, want := range map[plugins.Info]string{
		{Name: "acme", PluginDigest: "1"}: "",
		{Name: "acme", PluginDigest: "2"}: "its files have changed",
		{Name: "mui"}:                     "give its folder with --plugin",
	} {
		var p Plan
		p.Libraries = []plugins.Info{now}
		if err := p.checkLibraries("runs/a", was, []string{"acme"}); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("with %+v got %v", now, err)
		}
	}
}
