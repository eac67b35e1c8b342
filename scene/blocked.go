package scene

import "slices"

// Blocked reports whether the item at path in the open menu cannot be chosen, and the reason that the page shows, if any.
// An item must be enabled for every subject. The first subject that blocks it gives the reason.
func (x *Index) Blocked(st State, path Path) (reason string, blocked bool) {
	target, _ := x.TargetIn(st, st.OpenTarget())
	item, subjects := x.ItemOf(st, target.ID, path), st.Subjects()
	switch {
	case item == nil || item.Disabled:
		return x.needsReason(st, target, item), true
	case item.Kind == MenuSubmenu:
		return "", false
	case item.Kind == MenuPaste || item.Kind == MenuCreate:
		subjects = []string{target.ID} // they act on the target's place, whatever is selected
	case len(subjects) > 1 && (item.Kind == MenuRename || item.Kind == MenuProperties):
		return x.Say().OneAtATime, true
	}
	for _, id := range subjects {
		own := x.ItemOf(st, id, path)
		if own == nil || own.Disabled || own.Type() != item.Type() || !slices.Equal(own.Options, item.Options) {
			return x.Say().NotForAll, true
		}
		subject, _ := x.TargetIn(st, id)
		if need := st.Unmet(subject, own); need != nil {
			return need.Reason, true
		}
		if reason := x.obstacle(st, subject, own); reason != "" {
			return reason, true
		}
	}
	return "", false
}

// needsReason gives the reason of an unmet need, which shows even beside an item that is always disabled.
func (x *Index) needsReason(st State, target Surface, item *MenuItem) string {
	if item == nil {
		return ""
	}
	if need := st.Unmet(target, item); need != nil {
		return need.Reason
	}
	return ""
}

// obstacle gives the reason why an item of a target's menu cannot do its work, or "".
func (x *Index) obstacle(st State, target Surface, item *MenuItem) string {
	switch item.Kind {
	case MenuCopy:
		if target.IsFolder {
			return x.Say().FolderCopy
		}
	case MenuPaste:
		return x.pasteObstacle(st, x.Destination(st, target))
	case MenuCreate:
		if len(st.Made) >= MaxMade {
			return x.Say().TooManyNew
		}
		return x.changeObstacle(st, item.Makes.surface(), Facts{List: x.Destination(st, target)})
	default:
	}
	reason := x.changeObstacle(st, target, item.Sets)
	for _, change := range item.Also {
		other, ok := x.Target(change.Target)
		if reason == "" && ok && !st.Instance(other.ID).Facts.Removed {
			reason = x.changeObstacle(st, other, change.Facts)
		}
	}
	return reason
}

func (x *Index) pasteObstacle(st State, place string) string {
	held := st.Clipboard.IDs
	if len(held) == 0 {
		return x.Say().NothingToPaste
	}
	if st.Clipboard.Kind == MenuCopy && len(st.Made)+len(held) > MaxMade {
		return x.Say().TooManyNew
	}
	for _, id := range held {
		entry, _ := x.TargetIn(st, id)
		if st.Clipboard.Kind == MenuCopy {
			entry.ID = MadeID(len(st.Made)) // a copy has no home to go back to
		}
		if x.CanMove(st, entry, place) != nil {
			return x.Say().CannotGoThere
		}
	}
	return ""
}

func (x *Index) changeObstacle(st State, target Surface, change Facts) string {
	switch {
	case change.Removed && target.IsFolder && !x.isEmpty(st, target.ID):
		return x.Say().FolderNotEmpty
	case change.List != "" && x.CanMove(st, target, change.List) != nil:
		return x.Say().CannotGoThere
	default:
		return ""
	}
}
