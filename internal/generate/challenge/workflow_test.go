package challenge

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// By default each recipe is tried in one domain for each form. With CTXSERVE_SAMPLE it must work once in 100 listings of
// every domain, and so runs out of attempts for fewer than one task in 10^8.
func TestEveryWorkflowRecipeWorksInEveryForm(t *testing.T) {
	turn := 0
	for i, rec := range workflowRecipes {
		for _, form := range rec.forms() {
			domains, wanted := domain.Names(""), 5
			if turn++; sampleSize == 0 {
				domains, wanted = domains[turn%len(domains):][:1], 1
			}
			for _, name := range domains {
				if made := countMade(Spec{Suite: Workflow, Domain: name, Form: form}, rec, wanted, attempts/4); made < wanted {
					t.Errorf("recipe %d, of %s, worked on %d of %d listings in a %s of %s", i, rec.template, made, attempts/4, form, name)
				}
			}
		}
	}
}

func TestFormsAndOpenersAreDrawnEvenly(t *testing.T) {
	r := random.New(1, "shares")
	var drawn []Spec
	for range 3000 {
		drawn = append(drawn, Spec{Suite: Workflow}.Complete(r, ""))
	}
	for _, specs := range [][]Spec{Workflow.Builtin(), drawn} {
		counts := map[string]int{}
		for _, spec := range specs {
			counts[spec.Form]++
			counts[spec.Opener]++
		}
		t.Log(counts)
		for name, share := range map[string]int{Table: 33, Board: 33, Tree: 33, scene.OpenerButton: 50} {
			if got := 100 * counts[name] / len(specs); got < share-7 || got > share+7 {
				t.Errorf("%d%% of %d tasks have a %s", got, len(specs), name)
			}
		}
	}
}

// kindsOf lists the templates whose promise some request of a task keeps.
func kindsOf(s sampled) (kinds []string) {
	rows, menu := s.reader.rows, s.Scene.Menus[menuName]
	for i, one := range s.readings {
		hasNamesake := func(row shownRow) bool { return row.ID != row.Label }
		for kind, holds := range map[string]bool{
			MultiSelect:   len(one.rows) >= 10,
			Rename:        one.newName != nil,
			CutPaste:      one.folder != "" && slices.ContainsFunc(rows, hasNamesake),
			LookInside:    inspections(s, s.Requests[i]) >= 3,
			SortAndSearch: len(rows) >= 100 && len(rows) <= 300,
			Options:       one.path == nil && menu.MaxRows > 0,
			Compound:      len(s.readings) > 1,
		} {
			if holds {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// inspections counts the rows of which a request's clues or rank need something that the list does not show.
func inspections(s sampled, req ask.Request) int {
	isHidden := func(f ask.Field) bool { return f.Where == ask.InProperties || f.Where == ask.InMenu }
	visible := req
	visible.Clues = random.Filter(req.Clues, func(c ask.Clue) bool { return !isHidden(c.Field) })
	visible.Rank = nil
	if len(visible.Clues) == len(req.Clues) && (req.Rank == nil || !isHidden(req.Rank.Field)) {
		return 0
	}
	return len(rowsByData(s, visible))
}

// fewestSteps is a bound below those for one row of a request: opening its menu, each item on the way, and any button or Paste.
func fewestSteps(s sampled, one reading) int {
	switch item := s.reader.item(one.path); {
	case item == nil:
		return 2
	case item.Kind == scene.MenuCut:
		return 4
	case item.ChosenBy() == scene.EventRequest:
		return 3
	default:
		return 1 + len(one.path)
	}
}

func TestEachWorkflowTaskKeepsItsKindsPromiseWithinItsLimit(t *testing.T) {
	for _, s := range sampleOf(t, Workflow) {
		if s.Template == Infeasible {
			continue
		}
		if !slices.Contains(kindsOf(s), s.Template) {
			t.Errorf("%s\nit is %q", s, kindsOf(s))
		}
		oracle := s.Actions()
		careful, oneAtATime, selecting := oracle, 1, 1
		for i, one := range s.readings {
			todo, each := len(s.reader.todo(one)), fewestSteps(s, one)
			oneAtATime, selecting = oneAtATime+todo*each, selecting+todo+each-1
			careful += 2 * inspections(s, s.Requests[i])
			if len(s.readings) > 1 && todo < 10 {
				careful += len(one.path) + 1 // to look ahead; the menu of a large selection is opened once, and used
			}
		}
		screenfuls := len(s.reader.rows) / mostInSight[s.Form]
		switch {
		case careful+recoverySteps > s.MaxSteps:
			t.Errorf("%s\nthe oracle takes %d steps and a careful player at least %d, of %d", s, oracle, careful, s.MaxSteps)
		case s.Template == MultiSelect && oneAtATime <= s.MaxSteps:
			t.Errorf("%s\none row at a time takes %d steps, of %d", s, oneAtATime, s.MaxSteps)
		case s.Template == SortAndSearch && screenfuls+selecting <= s.MaxSteps:
			t.Errorf("%s\nscrolling takes %d steps, of %d", s, screenfuls+selecting, s.MaxSteps)
		}
	}
}

func TestAnyPartMayBeBarredInAnyWay(t *testing.T) {
	seen := map[string]int{}
	for _, s := range sampleOf(t, Workflow) {
		i := slices.IndexFunc(s.Requests, func(req ask.Request) bool { return req.IsBarred })
		if i < 0 {
			continue
		}
		if len(s.Requests) > 1 {
			seen[[]string{"the first part", "a later part", "a later part"}[i]]++
		}
		switch {
		case s.Target == "":
			seen["no such row"]++
		case s.Path == nil:
			seen["no such item"]++
		default:
			seen[string(s.Menu().Find(s.Path).Type())]++
		}
	}
	t.Log(seen)
	for _, way := range []string{"the first part", "a later part", "no such row", "no such item", "action", "cut", "paste", "rename", "check"} {
		if seen[way] == 0 {
			t.Errorf("nothing is barred by %s: %v", way, seen)
		}
	}
}

// An item shows one reason at a time. Those must lead to the bar while nothing has been changed.
func TestABarShowsBeforeAnyChange(t *testing.T) {
	inEachSuite(t, func(t *testing.T, sample []sampled) {
		for _, s := range sample {
			if s.Template != Infeasible || s.Path == nil {
				continue
			}
			r := s.reader
			target, _ := r.index.Target(s.Target)
			for need := r.start.Unmet(target, s.Menu().Find(s.Path)); need == nil || !need.Never; {
				if need == nil {
					t.Fatalf("%s\nthe reasons on %q lead to an item that is enabled", s, s.Target)
				}
				target, _ = r.index.Target(need.Target)
				wanted := need.Facts
				need = nil
				for _, item := range s.Menu().All() {
					if reflect.DeepEqual(item.Sets, wanted) {
						need = r.start.Unmet(target, item)
					}
				}
			}
		}
	})
}

func TestEveryWorkflowGoalSaysWhatToDoIfItCannotBeDone(t *testing.T) {
	endings := map[string]int{}
	for _, s := range sampleOf(t, Workflow) {
		saysSo := pattern(`(?i)tell me|told me|let me know|say so`).MatchString(s.Text)
		changesNothing := pattern(`(?i)change nothing|changing anything|change anything|change a thing|touch anything|none of it|le(ave|ft) (it all|everything)`).MatchString(s.Text)
		if !saysSo || !changesNothing {
			t.Errorf("%s\ndoes not", s)
		}
		words := strings.Fields(s.Text)
		endings[words[len(words)-1]]++
	}
	for ending, count := range endings {
		if 5*count > len(sampleOf(t, Workflow)) {
			t.Errorf("%d goals end in %q", count, ending)
		}
	}
}

func TestARowsOwnValueIsInItsMenuAndNotForbidden(t *testing.T) {
	for _, s := range sampleOf(t, Workflow) {
		r, menu := s.reader, s.Scene.Menus[menuName]
		for _, row := range r.rows {
			in := r.start.Instance(row.ID)
			for path, item := range menu.All() {
				isOwn := in.Checked[item.Label] || !item.Sets.IsZero() && in.Facts.Has(item.Sets)
				if isOwn && (item.Needs.Never || row.State.Needs[item.Name()].Never) {
					t.Fatalf("%s\n%q has %s, which is forbidden", s, row.ID, path)
				}
			}
			for _, f := range r.Fields {
				isInMenu := f.Submenu != "" && slices.ContainsFunc(f.Options, func(o *domain.Option) bool { return r.item(o.Path()) != nil })
				if isInMenu && r.item(row.value(f).Path()) == nil {
					t.Fatalf("%s\nthe menu lacks the %s that %q has", s, f.Name, row.ID)
				}
			}
		}
	}
}

func TestFeasibleWorkflowTasksHaveWhatBlocksTheOthers(t *testing.T) {
	feasible, refused := 0, 0
	for _, s := range sampleOf(t, Workflow) {
		if s.Template == Infeasible {
			continue
		}
		feasible++
		if slices.ContainsFunc(s.reader.rows, func(row shownRow) bool {
			_, isAsked := s.Outcome[row.ID]
			return isAsked && len(row.State.Needs) > 0
		}) {
			refused++
		}
	}
	t.Logf("%d of %d", refused, feasible)
	if refused < feasible*2/3 {
		t.Errorf("%d of %d feasible tasks open a menu in which an item is refused on that row", refused, feasible)
	}
}

func TestAGoalSaysWhereEachCheckIs(t *testing.T) {
	named := 0
	for _, s := range sampleOf(t, Workflow) {
		for _, item := range s.Scene.Menus[menuName].All() {
			if label := quote(item.Label); item.Kind == scene.MenuCheck && strings.Contains(s.Text, label) {
				if named++; !pattern(regexp.QuoteMeta(label) + `( \(under | \(both under | and “[^”]*” \(both under )`).MatchString(s.Text) {
					t.Errorf("%s\ngives no heading for %s", s, label)
				}
			}
		}
	}
	if named == 0 {
		t.Error("no goal names a check")
	}
}

func TestNoIntentIsAskedOfARowWithWhichItMakesNoSense(t *testing.T) {
	r, rec := random.New(1, "intents"), recipe{maxSteps: 60, requests: []requestSpec{{rows: fewFitting, phrasing: byIntent}}}
	approvals := 0
	for range 100 {
		l := drawListing(r, Spec{Suite: Workflow, Domain: "design", Form: Table}, rec)
		for _, req := range l.drawRequests(r, rec) {
			if req.option != l.Option("Approved") {
				continue
			}
			if approvals++; slices.ContainsFunc(req.todo, func(row *listedRow) bool { return row.has(l.Option("Shipped")) }) {
				t.Fatal("signing off a mockup would take it back from Shipped")
			}
		}
	}
	if approvals == 0 {
		t.Error("nothing was signed off")
	}
}
