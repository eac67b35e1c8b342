package bundles

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func environmentError(err error) error { return fmt.Errorf("%w: %w", ErrEnvironment, err) }

// A sourceError lies wholly in the plugin's own code, so installing again cannot mend it.
type sourceError struct{ error }

// Locate names a file of the build, such as "src/menu.tsx", as its author knows it.
func (s Source) Locate(file string) string {
	if s.Dir == "" || !strings.HasPrefix(file, "src/") {
		return file
	}
	return filepath.Join(s.Dir, filepath.FromSlash(file))
}

// unresolvedPackage matches esbuild's message about an import that is neither a path nor the runtime's.
var unresolvedPackage = regexp.MustCompile(`^Could not resolve "(@[^/"]+/[^/"]+|\w[^/"]*)["/]`)

func buildError(s Source, messages []api.Message) error {
	if len(messages) == 0 {
		return nil
	}
	const most = 10
	var lines []string
	inSources := true
	for i, m := range messages {
		if at := m.Location; at == nil || strings.Contains(at.File+m.Text, "node_modules/") || strings.HasPrefix(m.Text, "Could not resolve") {
			inSources = false
		}
		if i < most {
			lines = append(lines, describe(s, m))
		}
	}
	if len(messages) > most {
		lines = append(lines, fmt.Sprintf("and %d more errors", len(messages)-most))
	}
	err := fmt.Errorf("bundling %s:\n%s", s.Name, strings.Join(lines, "\n"))
	if inSources {
		return sourceError{err}
	}
	return err
}

// describe words a message as compilers do, so that an editor can jump to its place.
func describe(s Source, m api.Message) string {
	text := m.Text
	if found := unresolvedPackage.FindStringSubmatch(text); found != nil && found[1] != "ctxserve" && !s.locks(found[1]) {
		text += fmt.Sprintf("; %s is not among the dependencies in package.json", found[1])
	}
	at := m.Location
	if at == nil {
		return text
	}
	text = fmt.Sprintf("%s:%d:%d: %s", s.Locate(at.File), at.Line, at.Column+1, text)
	if quoted := strings.TrimSpace(at.LineText); quoted != "" {
		text += fmt.Sprintf("\n    %.160s", quoted)
	}
	return text
}
