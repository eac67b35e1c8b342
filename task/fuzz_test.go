package task_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

var locatedProblem = regexp.MustCompile(`^(fuzz(:\d+)?: .|and \d+ more problems)`)

// loadsOrExplains holds any input to the loader's promise: either problems that
// each have a place, or valid tasks that survive being written and read.
func loadsOrExplains(t *testing.T, data []byte) (loaded bool) {
	tasks, err := task.Parse("fuzz", data)
	if err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			if !locatedProblem.MatchString(line) {
				t.Fatalf("a problem without a place: %q, in\n%s", line, data)
			}
		}
		return false
	}
	again, err := task.Parse("written", []byte(written(t, tasks...)))
	if err != nil {
		t.Fatalf("%v\nafter loading\n%s", err, data)
	}
	for i := range tasks {
		if err := tasks[i].Validate(); err != nil {
			t.Fatalf("loaded an invalid task: %v, from\n%s", err, data)
		}
		if again[i].Digest() != tasks[i].Digest() {
			t.Fatalf("wrote\n%s\nand read\n%s", written(t, tasks[i]), written(t, again[i]))
		}
	}
	return true
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sampleFile(f)))
	f.Add([]byte(asJSON(f, sampleFile(f))))
	f.Add([]byte("- &a {id: x, <<: *a}\n- *a"))
	f.Add([]byte("id: x\nscene_context: {instances: 3, layout: table_cell}\nsuccess_trigger: {canonical_predicate: {target_state: {radio_groups: {A: B}}}}"))
	for i, t := range mustBuiltin(f).All() {
		if i%8 == 0 {
			f.Add([]byte(written(f, t)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) { loadsOrExplains(t, data) })
}

// Random bytes seldom get past YAML's parser, so this edits whole values and lines.
func TestEditedFilesLoadOrExplain(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	value := regexp.MustCompile(`\[[^\[\]{}]*\]|"[^"]*"|\pL[\pL\pN _-]*|\d+`)
	odd := []string{"null", "[]", "{}", `""`, "-1", "99999999999", "[null]", "[[a]]", "{a: b}", "…", "a__b", "true", "divider", "group", `"a\nb"`}
	var files []string
	for _, builtin := range mustBuiltin(t).All() {
		file := written(t, builtin)
		bare, _, _ := strings.Cut(file, "\n  scene:")
		files = append(files, file, file, bare, strings.Replace(bare, "id: ", "id: derived-", 1))
	}
	const rounds = 1500
	loaded := 0
	for range rounds {
		file := files[r.IntN(len(files))]
		for range 1 + r.IntN(2) {
			spans := value.FindAllStringIndex(file, -1)
			at, other := spans[r.IntN(len(spans))], spans[r.IntN(len(spans))]
			with := []string{odd[r.IntN(len(odd))], file[other[0]:other[1]], ""}[r.IntN(3)]
			if with == "" {
				at = []int{strings.LastIndex(file[:at[0]], "\n") + 1, at[1] + strings.Index(file[at[1]:]+"\n", "\n")}
			}
			file = file[:at[0]] + with + file[at[1]:]
		}
		if loadsOrExplains(t, []byte(file)) {
			loaded++
		}
	}
	if loaded < rounds/10 || loaded > rounds*9/10 {
		t.Errorf("%d of %d edited files loaded, so one outcome is hardly tested", loaded, rounds)
	}
}
