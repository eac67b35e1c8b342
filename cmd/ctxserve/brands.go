package main

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// ownBrandsOf lists the user's own brands that the tasks are drawn in, when the setting has that value or none.
// It fails if the set lacks one, so that a command does before its first episode.
func ownBrandsOf(set *task.Set, tasks []*task.Task, asked string) (own []*scene.Brand, err error) {
	for _, t := range tasks {
		b, err := set.OwnBrand(cmp.Or(asked, t.Brand()))
		switch {
		case err != nil && asked == "":
			return nil, usagef("%s: %v", t.ID, err)
		case err != nil:
			return nil, usagef("%v", err)
		case b != nil && !slices.Contains(own, b):
			own = append(own, b)
		}
	}
	return own, nil
}
