package goal

import "github.com/ctxserve/ctxserve/scene"

// This file works out what an event acted on, since it names only the target that the menu was opened on.

// ChosenPath leads to the item that an event is about, in a state that allows it. The events of a footer or a dialog need not name that.
func ChosenPath(before scene.State, e scene.Event) scene.Path {
	if e.Type == scene.EventInput || e.Type == scene.EventConfirm || e.Type == scene.EventCancel {
		return before.PendingPath()
	}
	return e.Path
}

// Subjects lists the targets that an event in a menu or a dialog acts on, in a state that allows it. It is empty for any other event.
func Subjects(index *scene.Index, before scene.State, e scene.Event) []string {
	switch e.Type {
	case scene.EventActivate, scene.EventCheck, scene.EventRadio, scene.EventRequest, scene.EventInput, scene.EventConfirm, scene.EventCancel:
	default:
		return nil
	}
	target := before.Layers[0].Target
	if actsOnPlace(index.ItemOf(before, target, ChosenPath(before, e))) {
		return []string{target}
	}
	return before.Subjects()
}

// IsAction reports whether an event carries out a command. Only such an event sets facts.
func IsAction(e scene.Event) bool {
	return e.Type == scene.EventActivate || e.Type == scene.EventConfirm
}

// SetBy lists the targets whose facts an action may have set, with any that it made. It is empty for any other event.
func SetBy(index *scene.Index, before, after scene.State, e scene.Event) (ids []string) {
	if !IsAction(e) {
		return nil
	}
	for _, made := range after.Made[len(before.Made):] {
		ids = append(ids, made.ID)
	}
	if len(ids) > 0 {
		return ids
	}
	for _, id := range Subjects(index, before, e) {
		item := index.ItemOf(before, id, ChosenPath(before, e))
		if item.Kind == scene.MenuPaste {
			return before.Clipboard.IDs
		}
		if !item.Sets.IsZero() || item.Kind == scene.MenuRename {
			ids = append(ids, id)
		}
		for _, change := range item.Also {
			if !before.Instance(change.Target).Facts.Has(change.Facts) {
				ids = append(ids, change.Target)
			}
		}
	}
	return ids
}
