package pages

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// A reading is what a page shows of its state. One is read from the DOM, and one worked out from the server's state.
type reading struct {
	// Entries has a line for each, in order: its element, label, cells and marks.
	Entries []string
	Owner   string
	// Items has a line for each row of the open panels, sorted.
	Items           []string
	Footer, CanUndo bool
	Modal, Draft    string
	Refused         bool
	Filter, Status  string
	Sorts           []string
	Error, Comment  string
}

const readPage = `() => {
	const all = (selector, root = document) => [...root.querySelectorAll(selector)];
	const one = (selector, root = document) => root.querySelector(selector);
	const line = (...parts) => parts.filter(Boolean).join(" | ");
	const orNull = (list) => (list.length > 0 ? list : null);
	const entries = all(".ctx-surface:not(:has(.ctx-empty-space))").map((e) => {
		const cells = all("td:not(.ctx-control-cell)", e).slice(1).map((cell) => cell.textContent);
		const selected = "selected" in e.dataset;
		const told = e.closest("[aria-selected]")?.ariaSelected === "true" || !!e.ariaRoleDescription?.includes("selected");
		const ticked = one("[type=checkbox], [role=checkbox]", e)?.matches(":checked, [aria-checked=true]") ?? selected;
		const agrees = e.textContent.includes(e.ariaLabel) && told === selected && ticked === selected;
		return line(e.id, e.ariaLabel, ...cells, selected && "selected", "cut" in e.dataset && "cut", !agrees && "at odds with its ARIA or checkbox");
	});
	const items = all("[data-row]").filter((e) => e.checkVisibility()).map((e) => line(
		one(".ctx-label", e).textContent, e.ariaChecked === "true" && "checked", e.ariaDisabled === "true" && "disabled",
		one(".ctx-reason", e)?.textContent.trim()));
	const modal = one("[role=dialog][aria-modal].ctx-modal");
	return {
		Entries: orNull(entries), Items: orNull(items.sort()), Owner: one("[data-menu-owner]")?.id ?? "",
		Footer: all(".ctx-confirm").some((e) => e.checkVisibility()),
		CanUndo: all(".ctx-toast-layer button").some((e) => e.textContent === "Undo"),
		Modal: modal?.ariaLabelledByElements?.[0].textContent ?? modal?.ariaLabel ?? "",
		Draft: one(".ctx-modal input")?.value ?? "",
		Refused: !!one(".ctx-modal input")?.value && !!one(".ctx-modal [role=alert]")?.textContent,
		Filter: one("[type=search]")?.value ?? "",
		Status: one(".ctx-selection-status")?.textContent ?? "",
		Error: one(".ctx-toast-layer[role=alert]")?.textContent ?? "",
		Comment: one(".ctx-comment p + p")?.textContent ?? "",
		Sorts: orNull(all("th[aria-sort$=ing]").map((e) => line(e.textContent, e.ariaSort))),
	};
}`

// wantSameAsServer checks that the page shows what the server's state says, whatever that is.
func (p *page) wantSameAsServer() {
	p.t.Helper()
	got, episode := eval[reading](p, readPage), p.state()
	want := readingOf(p.task.Scene.Index(), episode.State, expandedBy(episode.Events))
	p.check(episode.Fault == "", "the episode has a fault: %s", episode.Fault)
	p.check(reflect.DeepEqual(got, want), "the page shows\n%#v\nbut the server has\n%#v\nafter %v", got, want, episode.Events[max(0, len(episode.Events)-12):])
}

// expandedBy returns the path of the deepest submenu that a log last opened.
func expandedBy(log []scene.Event) (expanded scene.Path) {
	for _, e := range log {
		if e.Type == scene.EventOpen || e.Type == scene.EventExpand {
			expanded = e.Path
		}
	}
	return expanded
}

func readingOf(x *scene.Index, st scene.State, expanded scene.Path) reading {
	r := reading{Filter: st.Filter, CanUndo: len(st.History) > 0 && st.Error == "", Error: st.Error, Comment: st.Comment.Text}
	hidden := len(st.Selection)
	for _, entry := range x.Shown(st) {
		r.Entries = append(r.Entries, entryLine(x, st, entry))
		if slices.Contains(st.Selection, entry.ID) {
			hidden--
		}
	}
	if len(st.Selection) > 0 {
		r.Status = fmt.Sprintf("%d selected", len(st.Selection)) + when(hidden > 0, fmt.Sprintf(", %d hidden", hidden))
	}
	for _, table := range slices.Sorted(maps.Keys(st.Sorts)) {
		r.Sorts = append(r.Sorts, line(st.Sorts[table].Column, st.Sorts[table].Direction))
	}
	if target, isOpen := x.TargetIn(st, st.OpenTarget()); isOpen {
		r.Owner, r.Footer = view.ElementID(x.Position(st, target.ID)), st.PendingPath() != nil
		r.Items = itemLines(x, st, target, expanded)
	}
	if modal, isOpen := st.Modal(); isOpen {
		target, _ := x.TargetIn(st, modal.Target)
		r.Modal = strings.TrimSuffix(x.LabelFor(x.Menus[target.Menu], modal.Path, len(st.Subjects())), "…")
		r.Draft, r.Refused = modal.Draft, modal.Draft != "" && x.CheckDraft(st) != nil
	}
	return r
}

func entryLine(x *scene.Index, st scene.State, entry scene.Surface) string {
	facts := x.FactsOf(st, entry)
	parts := []string{view.ElementID(x.Position(st, entry.ID)), facts.Label}
	if place, _ := x.SurfaceIn(st, facts.List); entry.Form == "table_row" && !place.IsFolder {
		for _, heading := range entry.Node.Columns[1:] {
			parts = append(parts, facts.Cells[heading])
		}
	}
	isCut := st.Clipboard.Kind == scene.MenuCut && slices.Contains(st.Clipboard.IDs, entry.ID)
	return line(append(parts, when(slices.Contains(st.Selection, entry.ID), "selected"), when(isCut, "cut"))...)
}

func itemLines(x *scene.Index, st scene.State, target scene.Surface, expanded scene.Path) (lines []string) {
	menu, in := x.Menus[target.Menu], st.Instance(target.ID)
	for path, item := range menu.All() {
		if !expanded.HasPrefix(path.Parent()) {
			continue
		}
		reason, blocked := x.Blocked(st, path)
		add := func(label string, checked bool) {
			lines = append(lines, line(label, when(checked, "checked"), when(blocked, "disabled"), reason))
		}
		for _, option := range item.Options {
			add(option, in.Radios[item.Label] == option)
		}
		if item.Kind != scene.MenuRadio {
			add(x.LabelFor(menu, path, len(st.Subjects())), in.Checked[item.Label])
		}
	}
	slices.Sort(lines)
	return lines
}

func line(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " | ")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
