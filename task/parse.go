package task

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB; split it into a folder of files", maxFileBytes>>20)

func tooManyRecords() []result {
	return []result{failure(0, "the file is beyond the limit of %d records; split it into a folder of files", taskfile.MaxRecords)}
}

// A result is what became of one record, or of text that holds none.
type result struct {
	task     *Task
	idLine   int
	problems problem.List
	// otherType is the canonical_type of a skipped record.
	otherType string
}

func failure(line int, format string, args ...any) result {
	return result{problems: problem.List{{Line: line, Message: fmt.Sprintf(format, args...)}}}
}

// parseFile reads a file's records.
//
// It first cuts the file into parts, usually one for each record, and parses those side by side. That
// needs little memory, and finds a syntax error in each part that has one. But a part may use an anchor
// of another, or more than its share of aliases. So after any failure it parses the file whole, and
// takes that result if it has no syntax error.
func (l *loader) parseFile(data []byte) []result {
	if len(data) > maxFileBytes {
		return []result{failure(0, "%v", errTooLarge)}
	}
	text, bad := taskfile.Text(data)
	if bad != nil {
		return []result{{problems: problem.List{*bad}}}
	}
	parts := taskfile.Split(text)
	if len(parts) > taskfile.MaxRecords {
		return tooManyRecords()
	}
	results, syntax := make([][]result, len(parts)), make([]problem.List, len(parts))
	// Aliases are counted over the whole file, so each part gets its share.
	budget := maxAliasValues / len(parts)
	overBudget := make([]bool, len(parts))
	inParallel(len(parts), func(i int) {
		roots, problems := parts[i].Documents()
		syntax[i] = problems
		if problems != nil {
			results[i] = []result{unparsed(parts[i], problems)}
		} else {
			results[i], overBudget[i] = l.records(roots, budget)
		}
	})
	failures := slices.Concat(syntax...)
	if len(parts) > 1 && (len(failures) > 0 || slices.Contains(overBudget, true)) {
		roots, problems := taskfile.Part{Text: text}.Documents()
		if problems == nil {
			all, _ := l.records(roots, maxAliasValues)
			return all
		}
		if slices.ContainsFunc(failures, func(p problem.Problem) bool { return strings.HasPrefix(p.Message, taskfile.UnknownAnchor) }) {
			return []result{{problems: problems}}
		}
	}
	all := slices.Concat(results...)
	if lost := taskfile.LostLineBreaks(text); len(all) == 0 && lost != nil {
		return []result{{problems: lost}} // a comment at the start has swallowed the rest
	}
	return all
}

func inParallel(n int, do func(i int)) {
	var group sync.WaitGroup
	workers := min(n, runtime.GOMAXPROCS(0))
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < n; i += workers {
				do(i)
			}
		})
	}
	group.Wait()
}

var typeLine = regexp.MustCompile(`(?m)^[- ] canonical_type: *["']?([\w-]+)["']? *$`)

// unparsed forgives the syntax of a record of another component type. Some of
// ComponentBench's have prose that only its own loader accepts.
func unparsed(part taskfile.Part, problems problem.List) result {
	if m := typeLine.FindAllSubmatch(part.Text, 2); part.IsEntry && len(m) == 1 && isOtherType(string(m[0][1])) {
		return result{otherType: string(m[0][1])}
	}
	return result{problems: problems}
}

func isOtherType(name string) bool {
	return name != "" && suggest.Typo(name, []string{contextMenu}) == ""
}

// records reads each record of some documents, unless their aliases add more values than the budget.
func (l *loader) records(roots []*yaml.Node, budget int) (all []result, overBudget bool) {
	var nodes []*yaml.Node
	// inherited holds, for each record, the warnings about the document that it is in.
	var inherited [][]string
	sizes := taskfile.Sizes{}
	for _, root := range roots {
		size := sizes.Of(root)
		budget -= size.Aliased
		if budget < 0 {
			return []result{failure(root.Line, "aliases expand the file beyond the limit of %d values", maxAliasValues)}, true
		}
		if size.Depth > taskfile.MaxNesting {
			return []result{failure(root.Line, "values are nested beyond the limit of %d levels, or an alias is inside its own anchor", taskfile.MaxNesting)}, false
		}
		warnings := keysBesideTasks(root)
		for _, n := range recordsIn(root) {
			nodes = append(nodes, n)
			inherited = append(inherited, warnings)
		}
	}
	if len(nodes) > taskfile.MaxRecords {
		return tooManyRecords(), false
	}
	all = make([]result, len(nodes))
	for i, n := range nodes {
		if sizes.Of(n).Values > maxRecordValues {
			all[i] = failure(n.Line, "the task is larger than the limit of %d values, counting what its aliases expand to", maxRecordValues)
		}
	}
	inParallel(len(nodes), func(i int) {
		if all[i].problems == nil {
			all[i] = l.record(nodes[i])
		}
		if t := all[i].task; t != nil {
			t.Warnings = append(t.Warnings, inherited[i]...)
		}
	})
	return all, false
}

// recordsIn unwraps a document: a list of records, a mapping with such a list under "tasks", or one record.
func recordsIn(root *yaml.Node) []*yaml.Node {
	root = taskfile.Resolve(root)
	if taskfile.Lookup(root, "id").Value == nil {
		if tasks := taskfile.Lookup(root, "tasks").Value; tasks != nil {
			root = tasks
		} else if taskfile.Lookup(root, "$schema").Value != nil && taskfile.Lookup(root, "definitions").Value != nil {
			return nil // the JSON Schema, saved beside the files that use it
		}
	}
	nodes := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode {
		nodes = slices.Clone(root.Content)
	}
	return slices.DeleteFunc(nodes, taskfile.IsNull)
}

func (l *loader) record(n *yaml.Node) result {
	if taskfile.Resolve(n).Kind != yaml.MappingNode {
		return failure(n.Line, "a task is a mapping with the keys id and success_trigger, not %s", taskfile.Describe(taskfile.Resolve(n)))
	}
	if taskfile.Lookup(n, "collection").Value != nil && taskfile.Lookup(n, "id").Value == nil {
		return failure(n.Line, "this is a domain, not a task; give it to --domains")
	}
	if kind := taskfile.Lookup(n, "canonical_type").Value; kind != nil && !taskfile.IsNull(kind) && isOtherType(strings.TrimSpace(kind.Value)) {
		return result{otherType: taskfile.Quote(kind.Value)}
	}
	var r record
	d := newDecoder(n)
	known, warnings := withoutLaterKeys(n, d.Report)
	d.Decode(known, &r)
	if r.FormatVersion > formatVersion || r.FormatVersion < 0 {
		// Other complaints about a format that is not known would only mislead.
		return failure(taskfile.LineOf(n, problem.Path{"format_version"}),
			"format_version is %d, and this ctxserve reads up to version %d; a newer file needs a newer ctxserve", r.FormatVersion, formatVersion)
	}
	t, problems := r.task(l.builtin, l.libraries)
	problems = append(problems, r.versionProblems()...)
	t.Warnings = append(warnings, d.warnings...)
	if len(problems)+len(d.Problems) == 0 {
		unused := t.uncheckedClaims()
		if r.Scene != nil {
			unused = append(unused, unusedSceneKeys(t.Scene)...)
		}
		for _, key := range unused {
			t.Warnings = append(t.Warnings, noEffect(fmt.Sprint(key.Path[len(key.Path)-1]), taskfile.LineOf(n, key.Path), key.Message))
		}
		t.Warnings = append(t.Warnings, t.leftInEnglish(nil)...)
	}
	isSceneBroken := slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.Path.HasPrefix(atScene) })
	for _, p := range problems {
		// One mistake in a scene may cut the way to every part of an outcome.
		if d.explains(p.Path) || isSceneBroken && strings.HasPrefix(p.Message, goal.NoWay) {
			continue
		}
		if r.Scene == nil && t.Scene != nil {
			p = aboutBorrowedScene(p, t)
		}
		p.Line = taskfile.LineOf(n, p.Path)
		d.Problems = append(d.Problems, p)
	}
	return result{task: t, idLine: taskfile.LineOf(n, problem.Path{"id"}), problems: d.Problems}
}

// aboutBorrowedScene says which scene is meant, when the record shows none.
func aboutBorrowedScene(p problem.Problem, t *Task) problem.Problem {
	switch {
	case p.Path.HasPrefix(problem.Path{"id"}), p.Path.HasPrefix(problem.Path{"implementation_source"}):
	case t.Derived:
		p.Message = "in the derived scene, " + p.Message
	default:
		p.Message = "in the built-in scene with this id, " + p.Message
	}
	if p.Path.HasPrefix(atScene) {
		p.Path = goal.AtPredicate
	}
	return p
}
