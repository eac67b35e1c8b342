package antd_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/antd"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
)

// Pages run without antd's style engine, so nothing would make up for a look that the style sheet lacks.
func TestTheStyleSheetHasEveryLooksVariables(t *testing.T) {
	r := antd.New(runtime.Options{})
	seen := map[string]scene.Look{}
	for _, theme := range []string{"light", "dark"} {
		for _, spacing := range []string{"comfortable", "compact"} {
			for _, scale := range []string{"default", "small"} {
				s := &scene.Scene{Look: scene.Look{Theme: theme, Spacing: spacing, Scale: scale}}
				page, err := r.Render(t.Context(), s, s.Initial())
				if err != nil {
					t.Fatal(err)
				}
				css, _ := fs.ReadFile(r.Assets(), page.Styles[0])
				rule := regexp.MustCompile(`\[data-ant-theme="` + page.Attrs["data-ant-theme"] + `"\]\{[^}]*\}`).Find(css)
				_, variables, _ := strings.Cut(string(rule), "{")
				for _, name := range []string{"color-text", "button-default-bg", "card-header-bg", "dropdown-padding-block", "table-header-bg"} {
					if !strings.Contains(variables, "--ant-"+name+":") {
						t.Errorf("%+v lacks --ant-%s", s.Look, name)
					}
				}
				if other, ok := seen[variables]; ok {
					t.Errorf("%+v has the variables of %+v", s.Look, other)
				}
				seen[variables] = s.Look
			}
		}
	}
}
