package teacher

import (
	"fmt"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/task"
)

const scansFile = `
- id: scans
  format_version: 3
  finish: agent
  browsergym_goal: %q
  success_trigger: {canonical_predicate: {target_state: %s}}
  scene:
    menus:
      file:
        items: [{label: Delete, sets: {removed: true}}, {kind: properties, label: Properties, fields: [Origin, Pages]}]
    body:
      - {kind: item, label: Scan, id: a, meta: Image, menu: file, state: {properties: {Origin: Oslo, Pages: "3"}}}
      - {kind: item, label: Scan, id: b, meta: Image, menu: file, state: {properties: {Origin: Lisbon, Pages: "12"}}}
      - {kind: item, label: Taxi, id: c, meta: Receipt, menu: file, state: {properties: {Origin: Turin, Pages: "1"}}}
      - {kind: item, label: Hotel, id: d, meta: Receipt, menu: file, state: {properties: {Origin: Oslo, Pages: "2"}}}
`

func TestPropertiesAreReadWhereTheGoalMayRestOnThem(t *testing.T) {
	removal := func(id string) string { return "{outcome: {" + id + ": {removed: true}}}" }
	for _, c := range []struct{ goal, state, want string }{
		{"Delete “Taxi”.", removal("c"), ""},
		{"Delete the receipts.", "{outcome: {c: {removed: true}, d: {removed: true}}}", ""},
		{"Delete the scan from Lisbon.", removal("b"), "[Origin] of ab until b;"},
		{"Delete every scan from Lisbon.", removal("b"), "[Origin] of ab until ;"},
		{"Delete the file from Turin.", removal("c"), "[Origin] of abcd until c;"},
		{"Delete the receipt from Oslo.", removal("d"), "[Origin] of cd until d;"},
		{"Delete the file with the most pages.", removal("b"), "[Pages] of abcd until ;"},
		{"Delete the longest scan.", removal("b"), "[Origin Pages] of ab until ;"},
		{"Delete the scan with the same origin as “Hotel”.", removal("a"), "[Origin] of abd until ;"},
		{"Delete the file from Paris.", "{infeasible: true}", "[Origin Pages] of abcd until ;"},
	} {
		tasks, err := task.Parse("scans.yaml", fmt.Appendf(nil, scansFile, c.goal, c.state))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, q := range New(tasks[0], dialect.Rules{}).inquiries {
			ids := ""
			for _, candidate := range q.candidates {
				ids += candidate.ID
			}
			got += fmt.Sprintf("%v of %s until %s;", q.fields, ids, q.answer)
		}
		if got != c.want {
			t.Errorf("%s reads %q, want %q", c.goal, got, c.want)
		}
	}
}
