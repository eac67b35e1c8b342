package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// This file reads the flags that take a list.

// all stands for every library, engine or hazard.
const all = "all"

// A listValue is a flag's items with commas between. Each use of the flag adds to it, and the first replaces its default.
type listValue struct {
	text    *string
	isGiven bool
}

func (v *listValue) String() string { return *v.text }
func (v *listValue) Type() string   { return "string" }

func (v *listValue) Set(items string) error {
	if v.isGiven {
		items = *v.text + "," + items
	}
	*v.text, v.isGiven = items, true
	return nil
}

// listFlag adds a flag that takes a list with commas, and may be repeated.
func listFlag(cmd *cobra.Command, text *string, name, byDefault, usage string) {
	*text = byDefault
	cmd.Flags().Var(&listValue{text: text}, name, usage)
}

// parseChoices returns those of the choices that a list names, in the choices' own order, so that a run
// resumes however they were given. An empty list gives none. what names one choice, for errors.
func parseChoices(what, list string, choices []string) ([]string, error) {
	if list == "" {
		return nil, nil
	}
	known, named := slices.Concat(choices, []string{all}), map[string]bool{}
	for _, name := range splitList(list) {
		switch {
		case name == "":
			return nil, usagef("the list %q has an empty name", list)
		case !slices.Contains(known, name):
			return nil, usagef("unknown %s %q%s", what, name, suggest.Hint(name, known))
		}
		named[name] = true
	}
	return slices.DeleteFunc(slices.Clone(choices), func(name string) bool { return !named[name] && !named[all] }), nil
}

func splitList(list string) []string {
	names := strings.Split(strings.ToLower(list), ",")
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return names
}

// libraries returns the names that a --lib flag stands for. An empty flag gives none, which means each task's own.
func (a *app) libraries(list string) ([]string, error) {
	names := libraryNames(a.renderers())
	for _, name := range splitList(list) {
		if name != all && !slices.Contains(names, name) && isPluginFolder(name) {
			return nil, folderAsLibrary(name)
		}
	}
	slices.Sort(names[len(names)-len(a.folders):]) // whatever the order of --plugin
	return parseChoices("library", list, names)
}

func engineFlag(cmd *cobra.Command, list *string) {
	listFlag(cmd, list, "engine", "", "the `ENGINES`: native, which is each library's own popup, shared or all (default native, where the library has a popup)")
	completeWith(cmd, "engine", []string{plugins.EngineNative, plugins.EngineShared, all})
}

func parseEngines(list string) ([]string, error) {
	return parseChoices("engine", cmp.Or(list, plugins.EngineNative), []string{plugins.EngineShared, plugins.EngineNative})
}

// hazardFlag takes the place of the setting's flag, for a command that can play several in turn.
func hazardFlag(cmd *cobra.Command, list *string) {
	usage := fmt.Sprintf("%s: %s. With a list, or all, each episode is played under every one (default none)", setting.Hazard.Help, strings.Join(setting.Hazard.Values, ", "))
	listFlag(cmd, list, setting.Hazard.Name, "", usage)
	completeWith(cmd, setting.Hazard.Name, slices.Concat(setting.Hazard.Values, []string{all}))
}

func parseHazards(list string) ([]string, error) {
	return parseChoices("hazard", cmp.Or(list, scene.HazardNone), setting.Hazard.Values)
}

// parseSeeds reads a seed, a range such as "0-4", or a list of those with commas.
// It keeps their order and drops repeats.
func parseSeeds(text string) ([]int64, error) {
	const most = 1_000_000
	var seeds []int64
	seen, named := map[int64]bool{}, uint64(0)
	for item := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 63)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 63)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, usagef("bad seeds %q: give a seed from 0 up, or a rising range such as 0-4", text)
		}
		named += last - first + 1
		if named > most {
			return nil, usagef("bad seeds %q: the limit is %d at a time", text, most)
		}
		for n := first; n <= last; n++ {
			if seed := int64(n); !seen[seed] {
				seen[seed] = true
				seeds = append(seeds, seed)
			}
		}
	}
	return seeds, nil
}

// parseBrands reads a list such as "0-4,acme", and drops repeats. An empty one gives "", which stands for each task's own.
func parseBrands(list string) (brands []string, err error) {
	const most = 1000
	if list == "" {
		return []string{""}, nil
	}
	add := func(name string) {
		if !slices.Contains(brands, name) {
			brands = append(brands, name)
		}
	}
	for _, item := range splitList(list) {
		if brand.IsOwn(item) {
			add(item)
			continue
		}
		numbers, err := parseSeeds(item)
		if err != nil || len(brands)+len(numbers) > most {
			return nil, usagef("bad brands %q: give up to %d numbers, rising ranges and names, such as 0-4,acme", list, most)
		}
		for _, n := range numbers {
			add(strconv.FormatInt(n, 10))
		}
	}
	return brands, nil
}
