package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/brand"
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

// parseBrands reads a list such as "0-4,acme", and drops repeats. An empty one gives "", which stands for each task's own.
func parseBrands(text string) (brands []string, err error) {
	const most = 1000
	for item := range strings.SplitSeq(strings.ToLower(text), ",") {
		if item = strings.TrimSpace(item); text == "" || brand.IsOwn(item) {
			brands = append(brands, item)
			continue
		}
		numbers, err := parseSeeds(item)
		if err != nil || len(brands)+len(numbers) > most {
			return nil, usagef("bad brands %q: give up to %d numbers, rising ranges and names, such as 0-4,acme", text, most)
		}
		for _, n := range numbers {
			brands = append(brands, strconv.FormatInt(n, 10))
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(brands, func(name string) bool {
		isRepeat := seen[name]
		seen[name] = true
		return isRepeat
	}), nil
}
