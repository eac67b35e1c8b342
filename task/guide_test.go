package task_test

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/task"
)

const guidePage = "../docs/writing-tasks.md"

func firstBlock(markdown, language string) string {
	_, rest, _ := strings.Cut(markdown, "```"+language+"\n")
	content, _, _ := strings.Cut(rest, "\n```")
	return content
}

func TestTheGuideWorks(t *testing.T) {
	guide := textOf(t, guidePage)
	example := firstBlock(guide, "yaml")
	if err := schemaChecker(t)(example); err != nil {
		t.Error(err)
	}

	const goal = "last_activated_item_path: [Send, Payment reminder]"
	goals := []string{goal}
	for _, row := range regexp.MustCompile("(?m)^\\| [^|]+ \\| `(.+)` \\|$").FindAllStringSubmatch(guide, -1) {
		goals = append(goals, row[1])
	}
	if len(goals) != 5 || !strings.Contains(example, goal) {
		t.Fatalf("found the goals %q", goals)
	}
	for _, other := range goals {
		loaded := mustParse(t, strings.Replace(example, goal, other, 1))[0]
		if verdict, err := check.Fold(loaded, loaded.Solution()); err != nil || !verdict.Success || !verdict.Clean {
			t.Errorf("%s: got %+v, %v", other, verdict, err)
		}
	}

	outcome, _, _ := strings.Cut(strings.Split(guide, "```yaml\n")[2], "\n```")
	second := mustParse(t, example+"\n"+outcome)[1]
	if verdict, err := check.Fold(second, second.Solution()); cmp.Or(err, schemaChecker(t)(outcome)) != nil || !verdict.Success || len(second.Solution()) != 9 {
		t.Errorf("the outcome gave %+v, %v", verdict, err)
	}

	_, err := task.Parse("invoices.yaml", []byte(strings.Replace(example, "reminder]", "remainder]", 1)))
	if want := firstBlock(guide, "text"); err == nil || err.Error() != want {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

const fileManager = "../examples/file-manager.yaml"

func TestTheGuidesFileManagerWorks(t *testing.T) {
	file := textOf(t, fileManager)
	loaded := mustParse(t, file)[0]
	verdict, err := check.Fold(loaded, loaded.Solution())
	if err := cmp.Or(err, schemaChecker(t)(file)); err != nil || !verdict.Success || !verdict.Clean || loaded.Warnings != nil {
		t.Errorf("got %+v, %v, with the warnings %q", verdict, err, loaded.Warnings)
	}
}
