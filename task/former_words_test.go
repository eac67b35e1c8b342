package task_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

// The words and the digest are those that release a99c979 gave.
func TestATaskStoredInItsFormerWordsIsStillTheSameTask(t *testing.T) {
	const digest = "aa1d027b0f109401f3d89aec7e8e01208869171bfadfe094c097aabeb35a2129"
	today := challenges(t)[111]
	stored := *today
	stored.Goal = strings.Replace(today.Goal, "with “Stage” set to “Interview”", "in the Interview column", 1)
	if stored.Digest() != digest || today.Digest() == digest || today.FormerDigest() != digest {
		t.Fatalf("the digests are %s as stored, %s today and %s formerly", stored.Digest(), today.Digest(), today.FormerDigest())
	}
	if other := challenges(t)[0].FormerDigest(); other != "" {
		t.Errorf("a task whose words stayed has the former digest %s", other)
	}
	variant := func(of *task.Task) *task.Task {
		varied, err := of.Variant(1)
		if err != nil {
			t.Fatal(err)
		}
		return varied
	}
	if variant(&stored).Digest() != variant(today).Digest() || len(stored.Requests()) == 0 {
		t.Error("the stored task counts as edited")
	}
}
