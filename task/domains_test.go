package task_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/task"
)

const exampleDomain = "../examples/domain"

// withExample is shared, so that the domain is tried on each suite once.
var withExample = sync.OnceValues(func() (*task.Set, error) {
	set, err := task.Builtin()
	if err != nil {
		return nil, err
	}
	return set.WithDomains(exampleDomain)
})

func mustHaveExample(t *testing.T) *task.Set {
	t.Helper()
	set, err := withExample()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheExampleDomainReachesEveryKindOfTask(t *testing.T) {
	if notes := mustHaveExample(t).DomainNotes(task.Suites()...); notes != nil {
		t.Errorf("got %q", notes)
	}
}

func TestAnOwnDomainIsInOneSetAndInNoSplit(t *testing.T) {
	set := mustHaveExample(t)
	fresh, err := set.Fresh(task.Filter{Domain: "equipment", Tier: "L2"})
	if err != nil {
		t.Fatal(err)
	}
	if found, err := set.Get(fresh.ID); found != fresh {
		t.Errorf("%s is not found by its id: %v", fresh.ID, err)
	}
	if got := mustVary(t, fresh, 3); got.Goal == fresh.Goal || got.Domain != set.Domains()[0] || got.InSplit() != "" || got.Suite != task.SuiteChallenge {
		t.Errorf("seed 3 is %+v", got)
	}
	if _, err := mustBuiltin(t).Get(fresh.ID); !strings.Contains(fmt.Sprint(err), `unknown domain "equipment"`) {
		t.Errorf("another set says %v", err)
	}
	for _, f := range []task.Filter{{Suite: task.SuiteChallenge}, {Suite: task.SuiteWorkflow, Split: "train"}, {Domain: "billing"}} {
		want, _ := task.Fresh(f)
		if got, err := set.Fresh(f); got != want || err != nil || f.Domain != "" && mustVary(t, got, 2).InDomain() != f.Domain {
			t.Errorf("%+v is not what it is without the domain: %v", f, err)
		}
	}
	for f, want := range map[task.Filter]string{
		{Domain: "equipment", Split: "train"}:          "is in neither split",
		{Domain: "equipment", Template: "scroll_find"}: "has tasks of the suites challenge and workflow only",
		{Domain: "equipmnt"}:                           `did you mean "equipment"?`,
	} {
		if _, err := set.Fresh(f); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v: got %v, want %q", f, err, want)
		}
	}
}

func TestATaskAboutAnOwnDomainStandsAlone(t *testing.T) {
	made, err := mustHaveExample(t).Generate(task.GenerateOptions{Count: 2, Domain: "equipment"})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	files := map[string]string{
		"tasks.yaml":     written(t, made...),
		"equipment.yaml": textOf(t, exampleDomain+"/equipment.yaml"),
		"equipment.csv":  strings.Replace(textOf(t, exampleDomain+"/equipment.csv"), "Hull", "York", 1),
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := schemaChecker(t)(files["tasks.yaml"]); err != nil {
		t.Error(err)
	}
	alone, err := task.Load(filepath.Join(dir, "tasks.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	same, sameErr := alone.WithDomains(exampleDomain)
	changed, changedErr := alone.WithDomains(filepath.Join(dir, "equipment.yaml"))
	if sameErr != nil || changedErr != nil {
		t.Fatal(sameErr, changedErr)
	}
	for i, original := range made {
		read := alone.Loaded()[i]
		if read.Digest() != original.Digest() || read.Warnings != nil || domain.ShellAround(read.Scene).Name != "HireDesk" {
			t.Errorf("%s is another task after a file: %q", read.ID, read.Warnings)
		}
		if _, err := read.Variant(4); !strings.Contains(fmt.Sprint(err), "give its file to --domains") {
			t.Errorf("with no domain, got %v", err)
		}
		if _, err := changed.Loaded()[i].Variant(4); !strings.Contains(fmt.Sprint(err), "equipment.yaml now gives") {
			t.Errorf("with a changed row, got %v", err)
		}
		if again := same.Loaded()[i]; mustVary(t, again, 4).Digest() != mustVary(t, original, 4).Digest() || again.Requests() == nil {
			t.Errorf("with its domain, %s has other seeds, or no requests", read.ID)
		}
	}
}

func TestASetKeepsItsSuiteWhenItGainsDomains(t *testing.T) {
	before, err := mustBuiltin(t).Suite(task.SuiteChallenge)
	if err != nil {
		t.Fatal(err)
	}
	after, err := before.WithDomains("../examples/domain/equipment.yaml")
	if err != nil || !slices.Equal(after.All(), before.All()) || len(after.Domains()) != 1 {
		t.Errorf("the set has other tasks, or no domain: %v", err)
	}
}
