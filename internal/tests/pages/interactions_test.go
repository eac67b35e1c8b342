package pages

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

const (
	searchField = "[type=search]"
	toast       = ".ctx-toast-layer"
)

func named(name string) string { return `[aria-label="` + name + `"]` }

func (p *page) clickOn(selector string, modifiers ...string) {
	p.t.Helper()
	p.Click(p.centreOf(selector), modifiers...)
}

// choose picks an item from a target's menu with the mouse.
func (p *page) choose(target string, path ...string) {
	p.Mouse().Open(target)
	p.Mouse().Choose(pick(path...))
}

func (p *page) wantSelected(want ...string) {
	p.t.Helper()
	got := p.state().State.Selection
	p.check(slices.Equal(got, want), "the selection is %q, want %q", got, want)
	p.wantSameAsServer()
}

// wantText ignores letter case, since a library may set a button in capitals.
func (p *page) wantText(selector, want string) {
	p.t.Helper()
	got := strings.Join(strings.Fields(p.textOf(selector)), " ")
	p.check(strings.EqualFold(got, want), "%s says %q, want %q", selector, got, want)
}

// wantFocusOn goes by the focused element's name or text.
func (p *page) wantFocusOn(want string) {
	p.t.Helper()
	got := eval[string](p, `() => {
		const e = document.activeElement;
		return e.ariaLabel ?? (e.labels?.[0] ?? e).textContent.slice(0, 40);
	}`)
	p.check(got == want, "the focus is on %q, want %q", got, want)
}

func (p *page) wantRows(want ...string) {
	p.t.Helper()
	got := eval[[]string](p, `() => [...document.querySelectorAll("tr.ctx-surface")].map((row) => row.ariaLabel)`)
	p.check(slices.Equal(got, want), "the rows are %q, want %q", got, want)
}

func (p *page) wantPicture(want []byte, when string) {
	p.t.Helper()
	got := p.Screenshot()
	p.must(p.Err())
	err := pilot.SamePicture(want, got)
	p.check(err == nil, "%s the picture changed: %v", when, err)
}

func TestEntriesAreSelectedAsInAFileManager(t *testing.T) {
	inOneSetup(t, 0, func(p *page) {
		p.open("manager")
		p.Click(p.Find("Budget"))
		p.Click(p.Find("Notes"), "Shift")
		p.wantSelected("Budget", "scan 9", "Notes")
		p.Click(p.Find("scan 9"), "Control")
		p.clickOn(named("Select Scan 10"))
		p.wantSelected("Scan 10", "Budget", "Notes")

		p.Mouse().Open("Budget")
		item, _ := p.Screen.Item(deletion)
		p.check(item.Label == "Delete 3 items…", "the item says %q", item.Label)
		p.Press("Escape")
		p.wantSelected("Scan 10", "Budget", "Notes")
		p.RightClick(p.Find("System"))
		p.wantSelected("System")

		p.Press("ArrowUp", "Space", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowDown")
		p.wantSelected("scan 9", "Notes")
		p.Press("Control+a", "Shift+F10")
		p.wantSelected("Scan 10", "Budget", "scan 9", "Notes", "System")
		item, _ = p.Screen.Item(deletion)
		p.check(item.Disabled, "an item is enabled for a decoy")
		p.Press("Escape", "Escape")
		p.wantSelected()
		p.clickOn(named("Select all"))
		p.clickOn(".ctx-empty-space")
		p.wantSelected()
	})
}

func TestAButtonIsTheOnlyOpenerWhereTheSceneSaysSo(t *testing.T) {
	inOneSetup(t, 1, func(p *page) {
		p.open("manager-button")
		p.RightClick(p.Find("Budget"))
		p.Press("Shift+F10")
		p.wantEvents()

		button := named("More actions for Budget")
		p.clickOn(button)
		p.wantOpen("Budget", 1)
		p.check(p.Screen.Levels[0].Rect.Y > p.centreOf(button).Y, "the menu is not below its button")
		p.clickOn(button)
		p.wantOpen("", 0)
		p.Press("Enter")
		p.wantOpen("Budget", 1)
		p.Press("Escape")
		p.wantFocusOn("More actions for Budget")

		p.clickOn(named("More actions for System"))
		p.wantOpen("", 0)
		p.clickOn(named("More actions for Pinned"))
		p.wantOpen("Pinned", 1)
	})
}

func TestAModalChecksItsNameAndKeepsTheFocus(t *testing.T) {
	inOneSetup(t, 2, func(p *page) {
		p.open("manager")
		p.choose("Budget", "Rename")
		for _, refusal := range [][2]string{{"NOTES", "That name is already taken here."}, {"a/b", "A name cannot contain any of / :"}, {" ", "Enter a name."}} {
			p.Type(refusal[0])
			p.Press("Enter", "Control+a")
			p.wantText(".ctx-modal [role=alert]", refusal[1])
		}
		p.Type(" Q1  plan")
		for _, key := range []string{"Tab", "Shift+Tab"} {
			for range 4 {
				p.Press(key)
				p.check(p.Screen.Modal != nil && p.Screen.Modal.HasFocus, "%s left the modal", key)
			}
		}
		p.reload()
		p.wantSameAsServer()
		p.Press("Enter")
		p.wantFocusOn("Q1 plan")

		p.check(!eval[bool](p, `() => document.documentElement.outerHTML.includes("Ingrid")`), "a property shows before its dialog")
		p.choose("Scan 10", "Properties")
		p.check(strings.Contains(p.textOf(".ctx-modal"), "Ingrid"), "the dialog says %q", p.textOf(".ctx-modal"))
		p.Click(pilot.Point{X: 20, Y: 700})
		p.wantFocusOn("Scan 10")

		p.Mouse().Open("Notes")
		item, _ := p.Screen.Item(deletion)
		p.Step(func(ctx context.Context, tab *browser.Tab) error {
			return tab.ClickN(ctx, item.Rect.Centre().X, item.Rect.Centre().Y, browser.Left, 2)
		})
		p.wantFocusOn("Cancel")
		p.Press("Tab", "Enter")
		p.wantRows("Scan 10", "Q1 plan", "scan 9", "System")
	})
}

func TestEntriesAreCutCopiedAndMadeInListsAndFolders(t *testing.T) {
	inOneSetup(t, 3, func(p *page) {
		p.open("manager")
		p.Mouse().Open("Pinned")
		item, _ := p.Screen.Item(pick("Paste"))
		p.check(item.Disabled, "Paste is enabled with nothing held")
		p.Dismiss()

		p.choose("Budget", "Cut")
		p.wantSameAsServer()
		p.choose("Reports", "Paste")
		p.choose("draft-notes", "Copy")
		p.choose("Files", "Paste")
		p.wantRows("Scan 10", "scan 9", "Notes", "System", "Notes")

		p.choose("Reports", "New folder")
		p.Type("2026")
		p.Press("Enter")
		p.choose(scene.MadeID(1), "Paste")
		p.wantText(named("Folders")+" .ctx-tree", "Drafts Notes Old Reports Budget 2026 Notes Vault")
		p.wantSameAsServer()
	})
}

func TestAChangeIsUndoneFromTheToastOrByKey(t *testing.T) {
	inOneSetup(t, 4, func(p *page) {
		p.open("manager")
		p.choose("Notes", "Change", "Shrink")
		p.wantText(named("Logo"), "Logo Stale")
		p.Click(p.Find("scan 9"), "Control")
		p.choose("Notes", "Archive")
		p.wantText(toast, "“Archive” completed for 2 items Undo")
		p.choose("Budget", "Copy")
		p.reload()
		p.wantText(toast, "Copied “Budget” to the clipboard · Last change: “Archive” Undo")

		p.clickOn(toast + " button")
		p.wantRows("Scan 10", "Budget", "scan 9", "Notes", "System")
		p.clickOn(searchField)
		p.Press("Control+z")
		p.wantText(named("Logo"), "Logo Stale")
		p.Mouse().Open("Budget")
		p.Press("Meta+z")
		p.wantText(named("Logo"), "Logo")
		p.reload()
		p.wantText(toast, "“Change › Shrink” was undone")
	})
}

func TestHeadingsSortAndTheFieldFilters(t *testing.T) {
	inOneSetup(t, 5, func(p *page) {
		p.open("manager")
		const name, size = "th[aria-sort]", "th[aria-sort] + th[aria-sort]"
		p.clickOn(name)
		p.wantRows("Budget", "Notes", "scan 9", "Scan 10", "System")
		p.clickOn(size)
		p.wantRows("System", "Budget", "Notes", "Scan 10", "scan 9")
		p.Press("Enter")
		p.wantRows("scan 9", "Scan 10", "Budget", "Notes", "System")

		p.clickOn(named("Select all"))
		p.clickOn(searchField)
		p.Type("KB 80")
		p.wantRows("Budget", "Notes")
		p.wantText(".ctx-selection-status", "5 selected, 3 hidden")
		p.Type("x")
		p.wantText(".ctx-empty", "No matches")
		p.wantSameAsServer()
	})
}

func TestAReloadShowsTheSameScreenAndAResetTheFirst(t *testing.T) {
	inOneSetup(t, 3, func(p *page) {
		p.open("manager")
		first, frame := p.Screenshot(), p.centreOf(".ctx-frame h1")
		p.choose("Budget", "Archive")
		p.choose("Notes", "Cut")
		p.clickOn("th[aria-sort]")
		p.clickOn(searchField)
		p.Type("o")
		p.choose("Logo", "Rename")
		p.Type("Plan")
		p.Press("Control+a")
		p.Move(pilot.Point{})
		p.check(p.centreOf(".ctx-frame h1") == frame, "the frame moved when rows went")
		played := p.Screenshot()

		p.reload()
		p.wantPicture(played, "at the reload")
		p.swap("manager", scene.Look{})
		p.wantPicture(first, "at the reset")
		p.Press("Control+z")
		p.wantEvents()
	})
}

func TestInputBeforeHydrationIsKept(t *testing.T) {
	inOneSetup(t, 2, func(p *page) {
		p.withScriptHeldBack("manager-button", func() {
			p.clickWith("", p.centreOf(named("Select Budget")), browser.Left)
			p.clickWith("", p.centreOf(searchField), browser.Left)
			p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Type(ctx, "e") })
			p.clickWith("", p.centreOf(named("More actions for Notes")), browser.Left)
		})
		p.wantEvents(scene.EventFilter, scene.EventOpen)
		p.wantSameAsServer()
	})
}

// Or else a few dozen long texts would fill an episode's log.
func TestInTheEnvironmentAnActionsTypingIsOneEvent(t *testing.T) {
	inOneSetup(t, 1, func(p *page) {
		p.hurry()
		p.open("manager")
		p.choose("Budget", "Rename")
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Type(ctx, "Plan") })
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Type(ctx, " B\n") })
		p.wantEvents(scene.EventOpen, scene.EventRequest, scene.EventInput, scene.EventInput, scene.EventConfirm)
		p.wantRows("Scan 10", "Plan B", "scan 9", "Notes", "System")
	})
}
