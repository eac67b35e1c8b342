package task

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB; split it into a folder of files", maxFileBytes>>20)

func tooManyRecords() []outcome {
	return []outcome{failure(0, "the file is beyond the limit of %d records; split it into a folder of files", taskfile.MaxRecords)}
}

// A loader gathers the tasks and problems of any number of files.
type loader struct {
	builtin  *Set
	tasks    []*Task
	problems problem.List
	// skipped counts the records of each other component type.
	skipped map[string]int
	// defined gives the file and line of each id.
	defined map[string]string
}

func newLoader(builtin *Set) *loader {
	return &loader{builtin: builtin, skipped: map[string]int{}, defined: map[string]string{}}
}

// An outcome is what became of one record, or of text that holds none.
type outcome struct {
	task     *Task
	idLine   int
	problems problem.List
	// otherType is the canonical_type of a skipped record.
	otherType string
}

func failure(line int, format string, args ...any) outcome {
	return outcome{problems: problem.List{{Line: line, Message: fmt.Sprintf(format, args...)}}}
}

// add takes in the outcomes of one file.
func (l *loader) add(name string, outcomes []outcome) {
	for _, o := range outcomes {
		if o.otherType != "" {
			l.skipped[o.otherType]++
		}
		id := ""
		if o.task != nil && o.task.ID != "" && validID(o.task.ID) {
			id = o.task.ID
			if first, repeated := l.defined[id]; repeated {
				o.problems = append(o.problems, problem.Problem{Line: o.idLine, Message: "the id is repeated; it is first used at " + first})
			} else {
				l.defined[id] = name + ":" + strconv.Itoa(o.idLine)
			}
			l.tasks = append(l.tasks, o.task)
		}
		slices.SortStableFunc(o.problems, func(a, b problem.Problem) int { return cmp.Compare(a.Line, b.Line) })
		for _, p := range o.problems {
			p.File, p.Task = cmp.Or(name, "input"), id
			l.problems = append(l.problems, p)
		}
	}
}

// outcomes reads a file's records, part by part if it can.
func (l *loader) outcomes(data []byte) []outcome {
	if len(data) > maxFileBytes {
		return []outcome{failure(0, "%v", errTooLarge)}
	}
	text, bad := taskfile.Text(data)
	if bad != nil {
		return []outcome{{problems: problem.List{*bad}}}
	}
	parts := taskfile.Split(text)
	if len(parts) > taskfile.MaxRecords {
		return tooManyRecords()
	}
	results, syntax := make([][]outcome, len(parts)), make([]problem.List, len(parts))
	// Aliases are counted over the whole file, so each part gets its share.
	budget := maxAliasValues / len(parts)
	overdrawn := make([]bool, len(parts))
	inParallel(len(parts), func(i int) {
		roots, problems := parts[i].Documents()
		if syntax[i] = problems; problems != nil {
			results[i] = []outcome{unparsed(parts[i], problems)}
		} else {
			results[i], overdrawn[i] = l.records(roots, budget)
		}
	})
	failures := slices.Concat(syntax...)
	if len(parts) > 1 && (len(failures) > 0 || slices.Contains(overdrawn, true)) {
		roots, problems := taskfile.Part{Text: text}.Documents()
		if problems == nil {
			all, _ := l.records(roots, maxAliasValues)
			return all
		}
		if slices.ContainsFunc(failures, func(p problem.Problem) bool { return strings.HasPrefix(p.Message, taskfile.UnknownAnchor) }) {
			return []outcome{{problems: problems}}
		}
	}
	all := slices.Concat(results...)
	if lost := taskfile.LostLineBreaks(text); len(all) == 0 && lost != nil {
		return []outcome{{problems: lost}} // a comment at the start has swallowed the rest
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
func unparsed(part taskfile.Part, problems problem.List) outcome {
	if m := typeLine.FindAllSubmatch(part.Text, 2); part.IsEntry && len(m) == 1 && isOtherType(string(m[0][1])) {
		return outcome{otherType: string(m[0][1])}
	}
	return outcome{problems: problems}
}

func isOtherType(name string) bool {
	return name != "" && suggest.Slip(name, []string{contextMenu}) == ""
}

// records reads each record of some documents, unless their aliases add more values than the budget.
func (l *loader) records(roots []*yaml.Node, budget int) (all []outcome, overdrawn bool) {
	var nodes []*yaml.Node
	sizes := ruler{}
	for _, root := range roots {
		size := sizes.measure(root)
		if budget -= size.aliased; budget < 0 {
			return []outcome{failure(root.Line, "aliases expand the file beyond the limit of %d values", maxAliasValues)}, true
		}
		if size.depth > maxNesting {
			return []outcome{failure(root.Line, "values are nested beyond the limit of %d levels, or an alias is inside its own anchor", maxNesting)}, false
		}
		nodes = append(nodes, recordsIn(root)...)
	}
	if len(nodes) > taskfile.MaxRecords {
		return tooManyRecords(), false
	}
	all = make([]outcome, len(nodes))
	for i, n := range nodes {
		if sizes.measure(n).values > maxRecordValues {
			all[i] = failure(n.Line, "the task is larger than the limit of %d values, counting what its aliases expand to", maxRecordValues)
		}
	}
	inParallel(len(nodes), func(i int) {
		if all[i].problems == nil {
			all[i] = l.record(nodes[i])
		}
	})
	return all, false
}

// recordsIn unwraps a document: a list of records, a mapping with such a list under "tasks", or one record.
func recordsIn(root *yaml.Node) []*yaml.Node {
	if root = resolve(root); lookup(root, "id").value == nil {
		if tasks := lookup(root, "tasks").value; tasks != nil {
			root = tasks
		} else if lookup(root, "$schema").value != nil && lookup(root, "definitions").value != nil {
			return nil // the JSON Schema, saved beside the files that use it
		}
	}
	nodes := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode {
		nodes = slices.Clone(root.Content)
	}
	return slices.DeleteFunc(nodes, isNull)
}

func (l *loader) record(n *yaml.Node) outcome {
	if resolve(n).Kind != yaml.MappingNode {
		return failure(n.Line, "a task is a mapping with the keys id and success_trigger, not %s", describe(resolve(n)))
	}
	if kind := lookup(n, "canonical_type").value; kind != nil && !isNull(kind) && isOtherType(strings.TrimSpace(kind.Value)) {
		return outcome{otherType: taskfile.Quote(kind.Value)}
	}
	var r record
	d := decoder{record: n}
	known, warnings := withoutLaterKeys(n, d.report)
	d.value(known, reflect.ValueOf(&r).Elem())
	if r.FormatVersion > formatVersion || r.FormatVersion < 0 {
		// Other complaints about a format that is not known would only mislead.
		return failure(lineOf(n, problem.Path{"format_version"}),
			"format_version is %d, and this ctxserve reads up to version %d; a newer file needs a newer ctxserve", r.FormatVersion, formatVersion)
	}
	t, problems := r.task(l.builtin)
	t.Warnings = warnings
	for _, p := range problems {
		if d.explains(p.Path) {
			continue
		}
		if r.Scene == nil && t.Scene != nil {
			p = aboutBorrowedScene(p, t)
		}
		p.Line = lineOf(n, p.Path)
		d.problems = append(d.problems, p)
	}
	return outcome{task: t, idLine: lineOf(n, problem.Path{"id"}), problems: d.problems}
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
