package ask

// IsHidden reports whether a field shows only in a row's menu or its Properties.
func (f Field) IsHidden() bool { return f.Where == InProperties || f.Where == InMenu }

// Deciding lists the fields that decide which rows are meant, the rank's last.
func (r Request) Deciding() (all []Field) {
	for _, clue := range r.Clues {
		all = append(all, clue.Field)
	}
	if r.Rank != nil {
		all = append(all, r.Rank.Field)
	}
	return all
}

// Copied lists the fields to be read of the example row: its one field, or each check of its group.
func (r Request) Copied() (all []Field) {
	switch {
	case r.Example == nil:
		return nil
	case r.Example.Values != nil:
		return []Field{r.Example.Field}
	}
	for _, choice := range r.Choices {
		check := Field{Name: choice.Path[len(choice.Path)-1], Where: InMenu, Values: map[string]string{}}
		if choice.Value == true {
			check.Values[r.Example.Row] = Checked
		}
		all = append(all, check)
	}
	return all
}
