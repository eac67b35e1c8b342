package challenge

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
)

type sampled struct {
	Spec
	Task
}

func (s sampled) String() string {
	return fmt.Sprintf("%s %s in %s: %s", s.Tier, s.Template, s.Domain, s.Text)
}

// sample has the built-in specs, and then drawn ones, of which a third are made infeasible. CTXSERVE_SAMPLE sets its size.
var sample = sync.OnceValue(func() (all []sampled) {
	size, _ := strconv.Atoi(cmp.Or(os.Getenv("CTXSERVE_SAMPLE"), testsize.Pick("180", "900")))
	r, specs := random.New(1, "sample"), Challenge.Builtin()
	for len(specs) < size {
		specs = append(specs, Spec{Template: random.OneOf(r, "", "", Infeasible)}.Complete(r, ""))
	}
	for i, spec := range specs {
		made, err := Make(spec, fmt.Sprintf("context_menu-challenge-T%03d", i+1), 0)
		if err != nil {
			panic(err)
		}
		all = append(all, sampled{spec, made})
	}
	return all
})

// A recipe that works once in 50 listings runs out of attempts for fewer than one task in 10^17.
func TestEveryRecipeWorksInEveryDomain(t *testing.T) {
	const wanted, within = 10, attempts / 4
	for _, d := range testsize.Sample(t, domain.All(), 2) {
		for i, rec := range challengeRecipes {
			r, made := random.New(1, d.Name), 0
			for tries := 0; made < wanted && tries < within; tries++ {
				if drawListing(r, Spec{Domain: d.Name}, rec).drawRequests(r, rec) != nil {
					made++
				}
			}
			if made < wanted {
				t.Errorf("recipe %d, of %s, worked on %d of %d listings in %s", i, rec.template, made, within, d.Name)
			}
		}
	}
}

func TestTheScreenAloneGivesTheOneAnswer(t *testing.T) {
	for _, s := range sample() {
		if err := cmp.Or(s.Scene.Validate(), s.Validate().Err()); err != nil {
			t.Fatalf("%s\n%v", s, err)
		}
		r := newReader(s.Scene)
		readings, err := r.read(s.Text)
		if err != nil || len(readings) == 0 {
			t.Fatalf("%s\n%v", s, err)
		}
		outcome, blocked := map[string]goal.Want{}, -1
		for i, one := range slices.Backward(readings) {
			item := s.Scene.Menus[menuName].Find(one.path)
			if one.lacking || item == nil {
				blocked = i
				continue
			}
			for _, row := range one.rows {
				if _, taken := outcome[row.ID]; taken {
					t.Fatalf("%s\ntwo requests are about %q", s, row.ID)
				}
				outcome[row.ID] = goal.Want{Facts: item.Sets}
				if !r.start.Instance(row.ID).Facts.Has(item.Sets) && !r.canChoose(row.ID, item) {
					blocked = i
				}
			}
		}
		switch {
		case s.Template == Infeasible && blocked != 0:
			t.Fatalf("%s\nits first request can be done", s)
		case s.Template != Infeasible && (blocked >= 0 || !reflect.DeepEqual(outcome, s.Outcome)):
			t.Fatalf("%s\nread %v, blocked at %d; the predicate has %v", s, outcome, blocked, s.Outcome)
		}
		checkKind(t, s, readings)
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
	for _, s := range sample() {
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
