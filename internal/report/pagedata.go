package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// pageData is what the page's script lists and filters; web/data.ts mirrors it.
type pageData struct {
	Runs      []string   `json:"runs"`
	Tasks     []pageTask `json:"tasks"`
	Libraries []string   `json:"libraries"`
	Outcomes  []string   `json:"outcomes"`
	Seeds     []string   `json:"seeds"`
	// Variants tell apart the episodes of one task, library and seed.
	Variants []string `json:"variants"`
	Causes   []string `json:"causes"`
	// Combinations has each set of values that the Varied settings take together.
	Combinations [][]string    `json:"combinations"`
	Varied       []pageSetting `json:"varied"`
	// WrongClaims names the kind that an episode made, by its index.
	WrongClaims   map[int]string    `json:"wrongClaims"`
	Meanings      map[string]string `json:"meanings"`
	CauseMeanings map[string]string `json:"causeMeanings"`
	// Episodes holds indexes into the first eight lists above, in their order, and then the steps.
	Episodes  [][9]int `json:"episodes"`
	ChunkSize int      `json:"chunkSize"`
	// Chunks is the start of the address of each file of traces.
	Chunks string `json:"chunks"`
}

type pageTask struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Human *Performance `json:"human,omitempty"`
}

// A pageSetting gets a filter. One that is crossed can split the table of tasks as well.
type pageSetting struct {
	Name    string `json:"name"`
	Crossed bool   `json:"crossed"`
	// Values has each value, in order, with its label.
	Values [][2]string `json:"values"`
}

// A numbering numbers names in order of first use.
type numbering struct {
	names   []string
	indexes map[string]int
}

func newNumbering() *numbering { return &numbering{[]string{}, map[string]int{}} }

func (n *numbering) index(name string) int {
	if _, known := n.indexes[name]; !known {
		n.indexes[name] = len(n.names)
		n.names = append(n.names, name)
	}
	return n.indexes[name]
}

func (r *Report) isCrossed(s *setting) bool {
	return slices.ContainsFunc(r.Runs, func(run *Run) bool { return slices.Contains(run.crossed, s) })
}

// variedSettings lists the library, and then those that vary within a run, less the numbers that merely differ from task to task.
func (r *Report) variedSettings() []*setting {
	return settingsWhere(func(s *setting) bool {
		varies := slices.ContainsFunc(r.Runs, func(run *Run) bool { return len(s.valuesIn(run.episodes)) > 1 })
		return s == librarySetting || r.isCrossed(s) || varies && !s.isNumber && s != successRuleSetting
	})
}

func (r *Report) pageSetting(s *setting) pageSetting {
	values := map[string]bool{}
	for _, run := range r.Runs {
		for _, e := range run.episodes {
			values[cmp.Or(s.of(e.Row), unspecified)] = true
		}
	}
	p := pageSetting{Name: settingTitle(s.name), Crossed: s == librarySetting || r.isCrossed(s), Values: [][2]string{}}
	for _, value := range slices.SortedFunc(maps.Keys(values), inOrder(s.order)) {
		p.Values = append(p.Values, [2]string{value, s.label(value)})
	}
	return p
}

// pageData also returns the episodes of all runs, in the order in which it lists them.
func (r *Report) pageData() (pageData, []episode) {
	data := pageData{
		Tasks: []pageTask{}, Episodes: [][9]int{}, Combinations: [][]string{}, Varied: []pageSetting{},
		Meanings: meanings, CauseMeanings: causeMeanings, WrongClaims: map[int]string{},
	}
	varied := r.variedSettings()
	for _, s := range varied {
		data.Varied = append(data.Varied, r.pageSetting(s))
	}
	var all []episode
	tasks, libraries, outcomes, seeds := newNumbering(), newNumbering(), newNumbering(), newNumbering()
	variants, causes, combinations := newNumbering(), newNumbering(), newNumbering()
	for i, run := range r.Runs {
		data.Runs, all = append(data.Runs, run.Label), append(all, run.episodes...)
		for _, e := range run.episodes {
			task := tasks.index(e.TaskID)
			if task == len(data.Tasks) {
				data.Tasks = append(data.Tasks, r.pageTask(e))
			}
			if claim := e.wrongClaim(); claim != "" {
				data.WrongClaims[len(data.Episodes)] = claim
			}
			data.Episodes = append(data.Episodes, [9]int{
				i, task, libraries.index(e.Library), outcomes.index(e.outcome()), seeds.index(strconv.FormatInt(e.Seed, 10)),
				variants.index(run.variant(e)), causes.index(e.cause()), combinations.index(joinValues(e.Row, varied, "\x00")), e.Steps,
			})
		}
	}
	data.Libraries, data.Outcomes, data.Seeds, data.Variants, data.Causes = libraries.names, outcomes.names, seeds.names, variants.names, causes.names
	for _, joined := range combinations.names {
		values := strings.Split(joined, "\x00")
		for i := range values {
			values[i] = cmp.Or(values[i], unspecified)
		}
		data.Combinations = append(data.Combinations, values)
	}
	return data, all
}

func (r *Report) pageTask(e episode) pageTask {
	t := pageTask{ID: e.TaskID, Name: e.TaskName}
	if plays, ok := r.human[e.TaskID]; ok {
		t.Human = new(performanceOf(plays))
	}
	return t
}

func (r *Run) variant(e episode) string {
	var words []string
	for _, s := range r.crossed {
		if value := s.of(e.Row); s != librarySetting && value != "" {
			words = append(words, s.label(value))
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s %.8s", strings.Join(words, ", "), e.Episode))
}
