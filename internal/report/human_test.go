package report

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestHumanResults(t *testing.T) {
	dirs, file := []string{madeUp{model: "m", tasks: 3, outcomes: "CF" + "CE" + "FF"}.write(t)}, filepath.Join(t.TempDir(), "human.jsonl")
	line := func(task, status string, steps int) string {
		return fmt.Sprintf(`{"task_id":%q,"status":%q,"normalized_steps":%d,"duration_ms":%d}`+"\r\n", task, status, steps, 1000*steps)
	}
	lines := line("t0", "SUCCESS", 1) + line("t1", "SUCCESS", 4) + line("t1", "SKIPPED", 50) + line("other", "SUCCESS", 9)
	array := "[\n" + strings.ReplaceAll(strings.TrimSpace(lines), "}\r", "},") + "\n]"
	for _, content := range []string{
		lines, array, "\ufeff" + lines, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)),
		strings.NewReplacer("SUCCESS", "Success ", "t0", " t0", ":4,", `:"4",`, ":50,", ":null,", ",", ",\n").Replace(lines),
	} {
		must(0, os.WriteFile(file, []byte(content), 0o666))
		expectText(t, text(must(Build(Options{Dirs: dirs, Human: file}))), "on 2 tasks", "people 66.7% 2.5 2.5 s m 66.7% 2.0 3.0 s", "leave out right-clicks and hovers")
	}
	for content, want := range map[string]string{
		lines + "{}":                               "5: not a human result: task_id or status is missing",
		lines + line("t0", "SOLVED", 1):            `5: not a human result: unknown status "SOLVED"`,
		lines + line("t0", "SUCCESS", -1):          "5: not a human result: a success needs normalized_steps",
		strings.Replace(lines, ":4,", ":null,", 1): "2: not a human result: a success needs normalized_steps",
		lines + "[]":                               "5: not a human result: each result must be a JSON object",
		strings.TrimSuffix(array, "]"):             "6: not a human result: the file is cut short",
	} {
		must(0, os.WriteFile(file, []byte(content), 0o666))
		_, err := Build(Options{Dirs: dirs, Human: file})
		expectText(t, fmt.Sprint(err), "human.jsonl:"+want)
	}
}

func TestThePublishedHumanResultsAreRead(t *testing.T) {
	tasks := must(readHuman(testutil.Published(t, "human_reference.jsonl")))
	if got := tasks["context_menu-antd-v2-T03"]; len(tasks) != 78 || !slices.Equal(got, []play{{true, 8, 10.359}}) {
		t.Errorf("%d tasks, one of them %v", len(tasks), got)
	}
}
