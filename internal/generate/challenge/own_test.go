package challenge

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

func loadOwn(t *testing.T, file, rows string) *Own {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"own.yaml": file, "own.csv": rows} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	domains, err := domain.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return NewOwn(domains[0])
}

// awkwardDomain has every sign of a phrase in its text, two fields with the same values, and amounts that tie.
const awkwardDomain = `name: awkward
rows: own.csv
collection:
  noun: entry
  plural: entries
  heading: Name
  titles: ['100% ^ @ ~']
  fields:
    - {name: 'To @', submenu: 'Send % to', is: sent to %, intent: have % get @}
    - {name: 'Cc ~', submenu: Copy to}
    - {name: Held, submenu: Hold}
  measures: ['Share %', Seen]
  prerequisites: [{blocks: 'To @', until: Not held}]
  dependencies: [{blocks: Delete, until: 'Held', reason: 'It is 5\% of %'}]
`

func awkwardRows() (text string, byName map[string][]string) {
	r, people := random.New(1), []string{"a@b.org", "~c", "5%", "{d|e} #"}
	text, byName = "Name,To @,Cc ~,Held,Share %,Seen\n", map[string][]string{}
	for i := range 60 {
		name := fmt.Sprintf("%s %d", []string{"@home", "50%", "~/x", "<b>^", "{a|b}#"}[i%5], 10+i)
		cells := []string{random.Pick(r, people), random.Pick(r, people), random.OneOf(r, "Held", "Not held"), fmt.Sprintf("%d%%", r.Between(-3, 8)), fmt.Sprintf("%d Feb 2019", r.Between(1, 9))}
		text, byName[name] = text+name+","+strings.Join(cells, ",")+"\n", cells
	}
	return strings.NewReplacer(",Not held,", ",no,", "Cc ~,Held,", "Cc ~,Held,", ",Held,", ",yes,").Replace(text), byName
}

// Each recipe is tried by itself, since a trial of all of them takes seconds.
func TestGivenRowsKeepTheirTextAndValues(t *testing.T) {
	text, cellsOf := awkwardRows()
	own := loadOwn(t, awkwardDomain, text)
	quotation := regexp.MustCompile(`“([^”]*)”`)
	made := 0
	for _, suite := range []Suite{Challenge, Workflow} {
		for i, rec := range testsize.Sample(t, suite.recipes(), 14) {
			spec := Spec{Suite: suite, Own: own, Form: random.Pick(random.New(int64(i)), suite.formsOf(rec))}
			for j, draw := range own.try(spec, rec).draws {
				spec.Template = []string{rec.template, Infeasible}[j%2]
				task, _ := attempt(trialStream(draw), spec, rec)
				made++
				data, _ := json.Marshal([]any{task.Scene, task.Predicate, task.Requests, task.Text})
				if all := string(data); domain.Plain(all) != all || strings.Contains(task.Text, "entrys") || !task.isValid() {
					t.Errorf("%s\nis not valid, or has a stand-in: %v", task.Text, task.Validate())
				}
				shown, _ := json.Marshal(task.Scene)
				for _, match := range quotation.FindAllStringSubmatch(task.Text, -1) {
					step, _, _ := strings.Cut(match[1], " → ")
					if want, _ := json.Marshal(step); spec.Template != Infeasible && !strings.Contains(string(shown), strings.Trim(string(want), `"`)) {
						t.Errorf("%s\nthe scene lacks %s", task.Text, match[0])
					}
				}
				checkValues(t, task, cellsOf)
				checkRanks(t, task)
			}
		}
	}
	if made < 40 {
		t.Errorf("only %d tasks were made", made)
	}
}

func checkValues(t *testing.T, task Task, cellsOf map[string][]string) {
	t.Helper()
	columns := []string{"To @", "Cc ~", "Held", "Share %", "Seen"}
	for n := range task.Scene.Nodes() {
		for _, row := range n.Rows {
			want := cellsOf[row.Label]
			if want == nil && !slices.ContainsFunc(task.Requests, func(r ask.Request) bool { return r.Model == row.Label }) {
				t.Errorf("the row %q is invented", row.Label)
			}
			for i, cell := range row.Cells {
				if column := n.Columns[1+i]; want != nil && cell.Text != want[slices.Index(columns, column)] {
					t.Errorf("%q has %s %q, and not the values %q", row.Label, column, cell.Text, want)
				}
			}
		}
	}
}

// checkRanks reads the amounts as they are shown, and looks for a row that fits as well as one that is meant.
func checkRanks(t *testing.T, task Task) {
	t.Helper()
	for _, req := range task.Requests {
		if req.Rank == nil || req.IsBarred {
			continue
		}
		for id, value := range req.Rank.Values {
			fits := !slices.ContainsFunc(req.Clues, func(c ask.Clue) bool { return !c.Passes[id] })
			if fits && !slices.Contains(req.Rows, id) && slices.ContainsFunc(req.Rows, func(meant string) bool { return req.Rank.Values[meant] == value }) {
				t.Errorf("%s\n%q ties with a row that is meant", task.Text, id)
			}
		}
	}
}

func TestAThinDomainSaysWhatItLacksAndMakesTheRest(t *testing.T) {
	rows := "Name,State,Size\n"
	for i := range 13 {
		rows += fmt.Sprintf("Box %d,%s,%d\n", i, []string{"Open", "Shut", "Lost"}[i%3], i)
	}
	own := loadOwn(t, "{name: thin, rows: own.csv, collection: {noun: box, heading: Name, fields: [{name: State, submenu: Set}], measures: [Size]}}", rows)
	gaps := strings.Join(own.Gaps(Challenge), "\n")
	for _, want := range []string{
		"no by_intent task of the challenge suite, since no option has an intent",
		"no prerequisite task of the challenge suite, since it has no prerequisites, and it has no dependencies",
		"no off_screen task of the challenge suite, since it has fewer than 35 rows",
	} {
		if !strings.Contains(gaps, want) {
			t.Errorf("got %s\nwant %s", gaps, want)
		}
	}
	if _, err := Make(Spec{Template: ByIntent, Tier: "L1", Own: own}, "id", 0); !strings.Contains(fmt.Sprint(err), "no option has an intent") {
		t.Errorf("got %v", err)
	}
	for seed := range int64(20) {
		spec := Spec{Own: own, Domain: own.Name}.Complete(random.New(seed), "")
		if _, err := Make(spec, "id", seed); err != nil || strings.Contains(gaps, "no "+spec.Template+" task of the challenge suite,") {
			t.Errorf("seed %d gives a %s task: %v", seed, spec.Template, err)
		}
	}
}

func TestAHeadingKeepsItsSignsInAGoal(t *testing.T) {
	l := &listing{Collection: &domain.Collection{Noun: "user", Plural: "users", Pronoun: "them", Heading: "@handle"}}
	mute := &domain.Option{Item: "Mute", OptionPhrases: domain.OptionPhrases{Do: domain.Phrases{"mute @ for now"}}}
	req := &request{selector: selector{prefix: "team", every: true}, option: mute}
	if got := domain.Plain(l.wordRequest(nil, req, "")); got != "find all the users whose @handle starts with “team”, and mute them for now" {
		t.Errorf("got %q", got)
	}
}
