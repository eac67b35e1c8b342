package task

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// formatVersion is the version of the task format that this package writes, and the newest that it reads.
const formatVersion = 3

// laterKeys came with version 2. In a record of version 1 they are the user's own, like any unknown key.
var laterKeys = []string{"suite", "split", "finish", "actions_per_step", "scoring", "max_steps"}

// withoutLaterKeys returns a record less the keys that its version does not have, and a warning for each.
func withoutLaterKeys(record *yaml.Node, report reporter) (_ *yaml.Node, warnings []string) {
	isLater := func(e entry) bool { return suggest.Typo(e.key, laterKeys) != "" }
	if !slices.ContainsFunc(entries(resolve(record), ignore), isLater) || isVersion2(record) {
		return record, nil
	}
	kept := &yaml.Node{Kind: yaml.MappingNode, Line: record.Line}
	for _, e := range entries(resolve(record), report) {
		if !isLater(e) {
			kept.Content = append(kept.Content, e.node, e.value)
		} else if slices.Contains(laterKeys, e.key) {
			warnings = append(warnings, fmt.Sprintf("the key %q on line %d is ignored; add format_version: 2 to have it read", e.key, e.node.Line))
		} else {
			warnings = append(warnings, noEffect(e.key, e.node.Line, notAKey))
		}
	}
	return kept, warnings
}

// isVersion2 also knows a record by a goal that version 1 lacks.
func isVersion2(record *yaml.Node) bool {
	if version := lookup(record, "format_version").value; version != nil && strings.TrimSpace(version.Value) >= "2" {
		return true
	}
	state := record
	for _, key := range goal.AtTargetState {
		state = lookup(state, key.(string)).value
		if state == nil {
			return false
		}
	}
	return lookup(state, string(goal.Outcome)).value != nil || lookup(state, string(goal.Infeasible)).value != nil
}
