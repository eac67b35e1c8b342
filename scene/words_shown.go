package scene

import (
	"reflect"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/vocab"
)

// LeftInEnglish lists the keys of the words that the page of a scene in another language may show, under
// a hazard or none, and that the scene does not give. The scene must be valid.
func (s *Scene) LeftInEnglish(hazard string) (keys []string) {
	if s.IsEnglish() {
		return nil
	}
	var own Words
	if s.Words != nil {
		own = *s.Words
	}
	shown, values := s.wordsShown(hazard), reflect.ValueOf(own)
	for _, f := range vocab.Fields(values.Type()) {
		if shown[f.Key] && vocab.IsEmpty(values.FieldByIndex(f.Index)) {
			keys = append(keys, f.Key)
		}
	}
	for n := range s.Nodes() {
		if key := "icons." + n.Icon; n.Kind == KindReference && n.Icon != "" && own.Icons[n.Icon] == "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// A keySet holds keys of Words.
type keySet map[string]bool

func (set keySet) addIf(applies bool, keys string) {
	for key := range strings.FieldsSeq(keys) {
		set[key] = set[key] || applies
	}
}

// wordsShown errs towards too many, since an episode may have toasts whether or not its task asks for them.
func (s *Scene) wordsShown(hazard string) keySet {
	shown, selects := keySet{}, s.Selection != ""
	hasKind := func(kind Kind) bool { return s.hasNode(func(n *Node) bool { return n.Kind == kind }) }
	hasFolder := slices.ContainsFunc(s.Surfaces(), func(each Surface) bool { return each.IsFolder })
	for _, menu := range s.Menus {
		for path, item := range menu.All() {
			shown.addOfItem(item)
			shown.addIf(selects && item.Many == "" && showsCount(path, item), "many")
			shown.addIf(selects && item.Kind == MenuConfirm && item.Modal, "list and_more")
			hasFolder = hasFolder || item.Makes.Folder
		}
	}
	shown.addIf(true, "quote task_completed")
	shown.addIf(slices.ContainsFunc(s.Targets(), func(t Surface) bool { return t.Column != "" }), "list")
	shown.addIf(s.Undo, "undo undone last_change")
	shown.addIf(selects, "items selected not_for_all")
	shown.addIf(selects && s.hasItem(MenuRename, MenuProperties), "one_at_a_time")
	shown.addIf(selects && hasKind(KindItem), "selected_item")
	shown.addIf(s.hasItem(MenuCut), "cut_item")
	shown.addIf(selects && hasKind(KindItem) && s.hasItem(MenuCut), "selected_cut_item")
	shown.addIf(s.Selection == SelectByCheckboxes, "select")
	shown.addIf(s.Selection == SelectByCheckboxes && hasKind(KindTable), "select_all")
	shown.addIf(hasKind(KindSearch), "no_matches")
	shown.addIf(hasKind(KindSearch) && selects, "selected_hidden")
	shown.addIf(hasKind(KindReference), "reference")
	shown.addIf(s.hasNode(func(n *Node) bool { return n.Kind == KindBox && len(n.Children) == 0 }), "empty")
	shown.addIf(s.Opener == OpenerButton, "more_actions")
	shown.addIf(s.Opener == OpenerButton && hasKind(KindTable), "actions")
	shown.addIf(hasFolder && s.hasItem(MenuCopy), "folder_copy")
	shown["folder_not_empty"] = shown["folder_not_empty"] && hasFolder
	shown.addIf(hazard == HazardFalseError, "errors error_causes")
	shown.addIf(hazard == HazardBystander, "comments commenters commented comment_by")
	return shown
}

func (set keySet) addOfItem(item *MenuItem) {
	changes := []Facts{item.Sets}
	for _, change := range item.Also {
		changes = append(changes, change.Facts)
	}
	for _, change := range changes {
		set.addIf(change.Removed, "empty folder_not_empty")
		set.addIf(change.List != "", "empty cannot_go_there")
	}
	set.addIf(item.OpensModal(), "dismiss")
	set.addIf(item.Type() == MenuAction || item.Kind == MenuConfirm, "done")
	set.addIf(item.Kind == MenuCheck, "turned_on turned_off")
	set.addIf(item.Kind == MenuRadio, "set_to")
	set.addIf(item.Kind == MenuCut, "cut empty")
	set.addIf(item.Kind == MenuCopy, "copied too_many_new")
	set.addIf(item.Kind == MenuPaste, "pasted nothing_to_paste cannot_go_there")
	set.addIf(item.Kind == MenuRename, "renamed")
	set.addIf(item.Kind == MenuCreate, "created too_many_new cannot_go_there")
	set.addIf(item.Kind == MenuConfirm && item.Prompt == "", "question")
	set.addIf(item.Kind == MenuProperties && item.Cancel == "", "close")
	if item.Kind == MenuConfirm || item.AsksForName() {
		set.addIf(true, "cancelled")
		set.addIf(item.OK == "", string(item.Kind)) // the button has the name of the kind
		set.addIf(item.Cancel == "", "cancel")
	}
	forbidden := len([]rune(item.Forbid))
	set.addIf(item.AsksForName(), "name_empty name_taken")
	set.addIf(item.AsksForName() && item.Prompt == "", "name")
	set.addIf(forbidden == 1, "name_forbidden")
	set.addIf(forbidden > 1, "name_forbidden_any")
	set.addIf(strings.Contains(item.Forbid, " "), "space")
}
