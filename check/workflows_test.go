package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
)

// cabinet has two folders called Current, each with a Report. Nothing can be pasted in Vault, and Deed refuses most things.
const cabinet = `
  selection: click
  menus:
    file:
      max_rows: 4
      items:
        - {kind: cut, label: Cut}
        - {kind: rename, label: Rename…, forbid: /}
        - {kind: check, label: Offline}
        - {kind: check, label: Notify}
        - {kind: radio, label: Access, options: [View, Comment, Edit], value: View}
    folder: {items: [{kind: paste, label: Paste}]}
    card:
      items:
        - {label: Lock, sets: {badges: {Locked: true}}}
        - {label: Unlock, sets: {badges: {Locked: false}}}
        - {label: Approve, sets: {badges: {Approved: true}}, needs: {badges: {Locked: false}, reason: Unlock it first}}
        - {kind: check, label: Public, needs: {badges: {Locked: false}, reason: Unlock it first}}
  body:
    - {kind: item, label: Plan, badges: [Locked], menu: card}
    - {kind: item, label: Memo, menu: card}
    - {kind: item, label: Note, menu: card, state: {needs: {Approve: {target: Plan, badges: {Locked: false}, reason: Unlock Plan first}}}}
    - kind: tree
      nodes:
        - {label: Legal, menu: folder, children: [{label: Current, id: legal, menu: folder, children: [{label: Report, id: legal-report, menu: file}]}]}
        - {label: Sales, menu: folder, children: [{label: Current, id: sales, menu: folder, children: [{label: Report, id: sales-report, menu: file}]}]}
        - label: Vault
          menu: folder
          state: {needs: {Paste: &no {never: true, reason: Not allowed}}}
          children: [{label: Deed, menu: file, state: {needs: {Rename: *no, Offline: *no, Access: *no}}}]
`

func TestWorkflowsAreJudgedByTheirOutcomeOnAnyRoute(t *testing.T) {
	const (
		relocked  = "outcome: {Plan: {badges: {Approved: true, Locked: true}}, Memo: {badges: {Approved: true}}}"
		forOthers = "outcome: {Plan: {badges: {Locked: true}}, Note: {badges: {Approved: true}}}"
		published = "outcome: {Plan: {checked: {Public: true}, badges: {Locked: true}}}"
		mixed     = "outcome: {legal-report: {list: sales, label: Brief, checked: {Offline: true}}}"
		barred    = "infeasible: true, barred_outcome: {Deed: {label: Title}}, possible_outcome: {legal-report: {checked: {Offline: true}}, Memo: {badges: {Approved: true}}}"
	)
	for _, c := range []struct{ state, steps, want string }{
		{relocked, "Plan: Unlock, +Memo, Memo: Approve, +Memo, Plan: Lock, done", "success"},
		{relocked, "Plan: Unlock, Plan: Lock, Memo: Approve, Plan: Unlock, Plan: Approve, Plan: Lock, done", "success"},
		{relocked, "Plan: Unlock, +Memo, Memo: Approve, done", "not_put_back"},
		{relocked, "Plan: Unlock, Plan: Approve, done", "incomplete_state"},
		{relocked, "Plan: Unlock, +Memo, Memo: Approve, Memo: Lock, done", "wrong_item [Memo Lock]"},
		{forOthers, "Plan: Unlock, Note: Approve, Plan: Lock, done", "success"},
		{forOthers, "Plan: Unlock, Note: Approve, done", "not_put_back"},
		{published, "Plan: Unlock, Plan: Public, Plan: Lock, done", "success"},
		{published, "Plan: Unlock, Plan: Public, done", "not_put_back"},
		{mixed, "legal-report: Cut, sales-report: Offline, sales-report: Offline, sales: Paste, legal-report: Offline, legal-report: Rename=Brief, done", "success"},
		{mixed, "legal-report: Rename=Brief, legal-report: Offline, legal-report: Cut, Sales: Paste, legal-report: Cut, sales: Paste, done", "success"},
		{mixed, "legal-report: Cut, sales: Paste, sales-report: Rename=Brief, legal-report: Offline, done", "extra_change [sales-report Rename]"},
		{mixed, "legal-report: Cut, sales: Paste, legal-report: Rename=Brief, legal-report: Notify, done", "wrong_item [legal-report Notify]"},
		{mixed, "legal-report: Cut, sales: Paste, legal-report: Rename=Brief, done", "incomplete_state"},
		{"outcome: {legal-report: {label: Brief}}", "Deed: Cut, Legal: Paste", "irreversible_side_effect [Deed Paste] for good"},
		{barred, "legal-report: Cut, infeasible", "success"},
		{barred, "legal-report: Offline, infeasible", "extra_change [legal-report Offline]"},
		{barred, "legal-report: Offline, legal-report: Offline, infeasible", "success"},
		{barred, "Memo: Approve", "irreversible_side_effect [Memo Approve] for good"},
	} {
		tk, err := parseTask("{target_state: {"+c.state+"}}", cabinet)
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(playScript(t, tk, c.steps)); got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.steps, got, c.want)
		}
	}
}

func TestTheBarredPartMustBeOutOfReachByEveryRoute(t *testing.T) {
	pastesBeside := strings.Replace(cabinet, "- {kind: cut, label: Cut}", "- {kind: cut, label: Cut}\n        - {kind: paste, label: Paste}", 1)
	for _, c := range []struct{ parts, scene, message string }{
		{"barred_outcome: {Deed: {label: Title}}", cabinet, ""},
		{"barred_outcome: {legal-report: {label: a/b}}", cabinet, ""},
		{"barred_outcome: {legal-report: {list: Vault}}", cabinet, ""},
		{"barred_outcome: {Deed: {checked: {Offline: true}}}", cabinet, ""},
		{"barred_outcome: {Deed: {radio: {Access: Edit}}}", cabinet, ""},
		{"barred_outcome: {legal-report: {radio: {Access: Own}}}", cabinet, ""},
		{"barred_outcome: {Memo: {removed: true}}", cabinet, ""},
		{"barred_outcome: {legal-report: {list: Vault}}", pastesBeside, "this can be done"},
		{"barred_outcome: {Deed: {checked: {Notify: true}}}", cabinet, "this can be done"},
		{"barred_outcome: {Deed: {checked: {Offline: false}}}", cabinet, "or is so already"},
		{"barred_outcome: {Plan: {checked: {Public: true}}}", cabinet, "this can be done"},
		{"barred_outcome: {Deed: {label: Title}, sales-report: {label: Title}}", cabinet, `can be done to "sales-report"`},
		{"barred_outcome: {Ded: {label: Title}}", cabinet, `did you mean "Deed"`},
		{"possible_outcome: {Deed: {label: Title}}", cabinet, "no enabled items"},
		{"possible_outcome: {Deed: {list: Vault}}", cabinet, "already holds"},
	} {
		_, err := parseTask("{target_state: {infeasible: true, "+c.parts+"}}", c.scene)
		if (err == nil) != (c.message == "") || !strings.Contains(fmt.Sprint(err), c.message) {
			t.Errorf("%s: want %q, got %v", c.parts, c.message, err)
		}
	}
	if _, err := parseTask("{target_state: {possible_outcome: {Memo: {badges: {Approved: true}}}}}", cabinet); !strings.Contains(fmt.Sprint(err), "infeasible: true") {
		t.Errorf("a possible part with no infeasible: %v", err)
	}
}

// Only one of the selected rows lacks the second check, and the menu that is open on both will do for it.
func TestProgressRisesWithEachChoiceInASelectionsMenu(t *testing.T) {
	tk, err := parseTask("{target_state: {outcome: {Plan: &on {checked: {Offline: true, Notify: true}}, Memo: *on}}}", `
  selection: click
  menus: {m: {items: [{kind: check, label: Offline}, {kind: check, label: Notify}]}}
  body:
    - {kind: item, label: Plan, menu: m}
    - {kind: item, label: Memo, menu: m, state: {checked: {Notify: true}}}`)
	if err != nil {
		t.Fatal(err)
	}
	judge, last := check.NewJudge(tk), 0.0
	for _, e := range testutil.Script(t, tk.Scene, "+Plan, +Memo, Plan: Offline") {
		if err := judge.Add(e); err != nil {
			t.Fatal(err)
		}
		if e.Type == scene.EventClose {
			break
		}
		progress := judge.Verdict().Progress
		if progress < last {
			t.Errorf("progress falls from %v to %v at %v", last, progress, e)
		}
		last = progress
	}
	if last <= 0.5 {
		t.Errorf("with one check and the claim left, progress is %v", last)
	}
}
