package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
)

type sampled struct {
	Spec
	Task
	reader   *reader
	readings []reading
}

func (s sampled) String() string {
	return fmt.Sprintf("%s %s in %s %s: %s", s.Tier, s.Template, s.Domain, s.Form, s.Text)
}

// sampleSize is 0 unless CTXSERVE_SAMPLE asks for more than the usual.
var sampleSize, _ = strconv.Atoi(os.Getenv("CTXSERVE_SAMPLE"))

// A suite's sample has its built-in specs, and then drawn ones, of which a third are made infeasible. Each has been read.
var samples = map[Suite]func() ([]sampled, error){
	Challenge: sync.OnceValues(func() ([]sampled, error) { return drawSample(Challenge, testsize.Pick(180, 900)) }),
	Workflow:  sync.OnceValues(func() ([]sampled, error) { return drawSample(Workflow, 240) }),
}

func drawSample(suite Suite, size int) (all []sampled, err error) {
	var unread []error
	r, specs := random.New(1, "sample"), suite.Builtin()
	for len(specs) < cmp.Or(sampleSize, size) {
		specs = append(specs, Spec{Suite: suite, Template: random.OneOf(r, "", "", Infeasible)}.Complete(r, ""))
	}
	for i, spec := range specs {
		s := sampled{Spec: spec}
		if s.Task, err = Make(spec, fmt.Sprintf("context_menu-%s-T%03d", suite, i+1), 0); err != nil {
			return nil, err
		}
		s.reader = newReader(s.Scene)
		if s.readings, err = s.reader.read(s.Text); err != nil {
			unread = append(unread, fmt.Errorf("%s\n%w", s, err))
		}
		all = append(all, s)
	}
	return all, errors.Join(unread...)
}

func sampleOf(t *testing.T, suite Suite) []sampled {
	t.Helper()
	all, err := samples[suite]()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func inEachSuite(t *testing.T, test func(*testing.T, []sampled)) {
	for _, suite := range []Suite{Challenge, Workflow} {
		t.Run(suite.String(), func(t *testing.T) { test(t, sampleOf(t, suite)) })
	}
}

// A recipe that works once in 50 listings runs out of attempts for fewer than one task in 10^17.
func TestEveryRecipeWorksInEveryDomain(t *testing.T) {
	const wanted, within = 10, attempts / 4
	for _, d := range testsize.Sample(t, domain.All(), 2) {
		for i, rec := range challengeRecipes {
			if made := countMade(Spec{Domain: d.Name}, rec, wanted, within); made < wanted {
				t.Errorf("recipe %d, of %s, worked on %d of %d listings in %s", i, rec.template, made, within, d.Name)
			}
		}
	}
}

// countMade draws listings until enough of them have lent themselves to a recipe.
func countMade(spec Spec, rec recipe, enough, within int) (made int) {
	r := random.New(1, spec.Domain)
	for tries := 0; made < enough && tries < within; tries++ {
		if l := drawListing(r, spec, rec); l != nil && l.drawRequests(r, rec) != nil {
			made++
		}
	}
	return made
}

func TestTheScreenAloneGivesTheOneAnswer(t *testing.T) {
	inEachSuite(t, func(t *testing.T, sample []sampled) {
		for _, s := range sample {
			if err := cmp.Or(s.Scene.Validate(), s.Validate().Err()); err != nil || len(s.readings) != len(s.Requests) {
				t.Fatalf("%s\n%d requests were read: %v", s, len(s.readings), err)
			}
			outcome := map[string]goal.Want{}
			for i, one := range s.readings {
				isBlocked := one.lacking
				for _, row := range one.rows {
					if _, taken := outcome[row.ID]; taken {
						t.Fatalf("%s\ntwo requests are about %q", s, row.ID)
					}
					want, isPossible := s.reader.want(one, row)
					outcome[row.ID], isBlocked = want, isBlocked || !isPossible
				}
				// What bars a challenge task's first request may bar a later one too.
				if isBlocked != s.Requests[i].IsBarred && (s.Suite == Workflow || i == 0 || s.Template != Infeasible) {
					t.Fatalf("%s\nrequest %d is blocked: %v", s, i, isBlocked)
				}
			}
			isBarred := slices.ContainsFunc(s.Requests, func(req ask.Request) bool { return req.IsBarred })
			if isBarred != (s.Template == Infeasible) || !isBarred && !reflect.DeepEqual(outcome, s.Outcome) {
				t.Fatalf("%s\nread %v; the predicate has %v", s, outcome, s.Outcome)
			}
			if s.Suite == Challenge {
				checkKind(t, s, s.readings)
			}
		}
	})
}

func TestRequestsAsDataSayWhatTheGoalDoes(t *testing.T) {
	inEachSuite(t, func(t *testing.T, sample []sampled) {
		for _, s := range sample {
			for i, req := range s.Requests {
				one := s.readings[i]
				var read []string
				for _, row := range one.rows {
					read = append(read, row.ID)
					if one.newName != nil && req.NewNames[row.ID] != one.newName(row) {
						t.Fatalf("%s\nthe new names are %q", s, req.NewNames)
					}
				}
				slices.Sort(read)
				if !slices.Equal(read, slices.Sorted(slices.Values(req.Rows))) || !slices.Equal(read, rowsByData(s, req)) {
					t.Fatalf("%s\nread %q, but the data lists %q and its clues give %q", s, read, req.Rows, rowsByData(s, req))
				}
				if one.path != nil && !slices.Equal(one.path, req.Choices[0].Path) || one.folder != req.Destination || one.putBack != req.PutBack ||
					!strings.Contains(s.Text, req.Text[1:]) {
					t.Fatalf("%s\nread %+v, but the data has %+v", s, one, req)
				}
				for _, clue := range req.Clues {
					checkShown(t, s, clue.Field)
				}
				if req.Rank != nil {
					checkShown(t, s, req.Rank.Field)
				}
			}
		}
	})
}

// rowsByData lists, in the order of their ids, the rows that a request's names, clues and rank select.
func rowsByData(s sampled, req ask.Request) (ids []string) {
	for _, row := range s.reader.rows {
		fits := !slices.ContainsFunc(req.Clues, func(c ask.Clue) bool { return !c.Passes[row.ID] })
		if fits && row.ID != req.Except && (req.Named == nil || slices.Contains(req.Named, row.Label)) {
			ids = append(ids, row.ID)
		}
	}
	if rank := req.Rank; rank != nil {
		slices.SortFunc(ids, func(a, b string) int { return rank.Amounts[a] - rank.Amounts[b] })
		if rank.Most {
			slices.Reverse(ids)
		}
		ids = ids[:rank.Count]
	}
	slices.Sort(ids)
	return ids
}

// checkShown holds each of a field's values against the place where it is said to show.
func checkShown(t *testing.T, s sampled, field ask.Field) {
	t.Helper()
	for _, row := range s.reader.rows {
		in := s.reader.start.Instance(row.ID)
		texts := map[ask.Where][]string{
			ask.OnRow:        append(slices.Clip(row.texts), row.Label, in.Facts.Cells[field.Name]),
			ask.InPlace:      {in.Facts.List},
			ask.InProperties: {row.State.Properties[field.Name]},
			ask.InMenu:       {""},
		}
		if in.Checked[field.Name] {
			texts[ask.InMenu][0] = ask.Checked
		}
		if !slices.Contains(texts[field.Where], field.Values[row.ID]) {
			t.Fatalf("%s\n%q does not show %q as its %s, in its %s", s, row.ID, field.Values[row.ID], field.Name, field.Where)
		}
	}
}

func TestGoalsAreInGoodEnglish(t *testing.T) {
	inEachSuite(t, func(t *testing.T, sample []sampled) {
		for _, s := range sample {
			words := pattern(`“[^”]*”`).ReplaceAllString(s.Text, "X")
			if flaw := pattern(`that them\b|[%@~^#]|  | ,|\bthe \w+ of (it|them)\b`).FindString(words); flaw != "" {
				t.Errorf("%s\nhas %q", s, flaw)
			}
			if FormOf(s.Scene) != Board && pattern(`in the [\w ]+ column`).MatchString(words) {
				t.Errorf("%s\nspeaks of a column, and has no board", s)
			}
		}
	})
}

func TestAPronounThatIsASubjectTakesItsForm(t *testing.T) {
	l := drawListing(random.New(1), Spec{Domain: "support"}, recipe{}) // any listing will do
	req := &request{
		requestSpec: requestSpec{phrasing: byIntent}, selector: selector{every: true}, todo: l.rows,
		option: &domain.Option{OptionPhrases: domain.OptionPhrases{Intent: domain.Phrases{"see that @ will be merged"}}},
	}
	if got, want := l.wordRequest(nil, req, ""), "find all the tickets, and see that they will be merged"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// checkKind holds a task against what its template promises, and its limit against a player who must look around.
func checkKind(t *testing.T, s sampled, readings []reading) {
	t.Helper()
	if s.Template == Infeasible {
		return
	}
	menu, surfaces, start := s.Scene.Menus[menuName], s.Scene.Surfaces(), s.Scene.Initial()
	has := map[string]bool{}
	submenus, oracle, explorer, scrolls := 0, 1, 1, 0
	for _, item := range menu.All() {
		if item.Kind == scene.MenuSubmenu {
			submenus++
		}
	}
	if len(surfaces) > firstScreenful {
		scrolls = len(surfaces) / 8 // from end to end, most of a screenful at a time
	}
	for _, one := range readings {
		has[Described] = has[Described] || one.described && len(one.rows) < 3
		has[SeveralTargets] = has[SeveralTargets] || len(one.rows) >= 3
		explorer += scrolls
		if !one.givesPath && len(one.path) > 1 {
			has[ByIntent], explorer = true, explorer+submenus
		}
		for _, row := range one.rows {
			has[OffScreen] = has[OffScreen] || slices.IndexFunc(surfaces, func(o scene.Surface) bool { return o.ID == row.ID }) >= firstScreenful
			if item := menu.Find(one.path); start.Unmet(row.Surface, item) != nil && !start.Instance(row.ID).Facts.Has(item.Sets) {
				has[Prerequisite], explorer = true, explorer+len(one.path)+1 // to see the reason, and close the menu
			}
		}
	}
	if has[Prerequisite] {
		explorer += submenus + scrolls
	}
	for _, e := range s.Plan(start) {
		switch e.Type {
		case scene.EventOpen:
			oracle += 1 + min(scrolls, 1)
		case scene.EventConfirm:
			oracle++
		default:
			oracle += len(e.Path)
		}
	}
	explorer += oracle
	if 2*oracle > s.MaxSteps || explorer > s.MaxSteps {
		t.Errorf("%s\nthe oracle takes %d steps and an explorer %d, of %d", s, oracle, explorer, s.MaxSteps)
	}
	got := random.Filter(Challenge.feasibleTemplates(), func(kind string) bool { return has[kind] })
	if s.Template == Compound && (len(got) < 2 || len(got) > 3) || s.Template != Compound && !slices.Equal(got, []string{s.Template}) {
		t.Errorf("%s\nit is %q", s, got)
	}
}

func TestSplitsShareNoDomainOrName(t *testing.T) {
	splitOf := map[string]string{}
	for _, d := range domain.All() {
		texts := slices.Clone(d.Collection.Titles)
		for _, n := range drawNames(nil, d.Collection.Names) {
			texts = append(texts, n.text)
		}
		for _, f := range d.Collection.Fields {
			for _, o := range f.Options {
				if f.People || f.Submenu == "" {
					texts = append(texts, o.Text)
				}
			}
		}
		for _, text := range texts {
			if other := splitOf[text]; other != "" && other != d.Split {
				t.Errorf("%q is in both splits", text)
			}
			splitOf[text] = d.Split
		}
	}
}

// A name must not be one that the shell shows, nor spell an option, as a file "archive" to be moved to Archive would,
// nor be another name with a counter after it.
func TestNamesAreNothingElseOnScreen(t *testing.T) {
	for _, d := range domain.All() {
		shell := fmt.Sprint(d.Shell)
		names := drawNames(random.New(1), d.Collection.Names)
		if len(names) < 44 {
			t.Errorf("%s has %d names", d.Name, len(names))
		}
		for _, n := range names {
			if strings.Contains(strings.ToLower(shell), strings.ToLower(n.text)) {
				t.Errorf("the shell of %s shows %q", d.Name, n.text)
			}
			if stem := pattern(` \d+$`).ReplaceAllString(n.text, ""); stem != n.text && slices.ContainsFunc(names, func(o rowName) bool { return o.text == stem }) {
				t.Errorf("%q in %s only numbers another name", n.text, d.Name)
			}
			for _, f := range d.Collection.Fields {
				for _, o := range f.Options {
					if pattern(`(?i)\b` + o.Text + `\b`).MatchString(n.text) {
						t.Errorf("%q in %s spells the option %s", n.text, d.Name, o.Text)
					}
				}
			}
		}
	}
}

func TestFeasibleTasksHaveWhatBlocksTheOthers(t *testing.T) {
	feasible, refused := 0, 0
	for _, s := range sampleOf(t, Challenge) {
		if s.Template == Infeasible {
			continue
		}
		feasible++
		for _, e := range s.Plan(s.Scene.Initial()) {
			if target, _ := s.Scene.Target(e.Target); strings.Contains(fmt.Sprintf("%+v", target.State.Needs), "Never:true") {
				refused++
				break
			}
		}
	}
	if refused < feasible*9/10 {
		t.Errorf("%d of %d feasible tasks open a menu in which an item is refused on that row", refused, feasible)
	}
}
