package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// Conflicts lists, a line each, what keeps a command that wants other settings from adding to the results stored under s.
//
// The build is no conflict, or no run would outlive an upgrade: each row names its own, and a report warns of a mixture.
// Nor is a default that has moved, where s leaves the rule to each task: the episodes are then played by s.Defaults.
func (s Settings) Conflicts(wanted Settings) []string {
	if changes := s.PluginChanges(wanted.Libraries); len(changes) > 0 {
		return changes
	}
	wanted = s.align(wanted)
	for _, was := range s.Domains {
		// Its tasks differ too, which would only hide the cause.
		if i := slices.IndexFunc(wanted.Domains, func(now task.DomainRef) bool { return now.Name == was.Name }); i >= 0 && !slices.Contains(wanted.Domains, was) {
			return []string{fmt.Sprintf("the domain %s: its file or its rows have changed; the digest was %s, now %s", was.Name, was.Digest, wanted.Domains[i].Digest)}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.OwnBrands)) {
		if was, now := s.OwnBrands[name], wanted.OwnBrands[name]; now != "" && now != was {
			return []string{fmt.Sprintf("the brand %s: its file or its font has changed; the digest was %s, now %s", name, was, now)}
		}
	}
	changes := Differences(s, wanted)
	if len(changes) == 0 && Digest(s.Tasks) != Digest(wanted.Tasks) {
		return []string{"the order of the episodes, which decides their shards"}
	}
	return changes
}

// PluginChanges lists the plugins among those libraries whose files are not the ones that s was played with.
// Unlike an upgrade of ctxserve, an edit may make a plugin any other library under the same name.
func (s Settings) PluginChanges(libraries []plugins.Info) (changes []string) {
	for _, now := range libraries {
		i := slices.IndexFunc(s.Libraries, func(was plugins.Info) bool { return was.Name == now.Name })
		switch {
		case i < 0 && now.PluginDigest != "":
			changes = append(changes, fmt.Sprintf("the plugin %s: it was not among the libraries", now.Name))
		case i >= 0 && s.Libraries[i].PluginDigest != now.PluginDigest:
			changes = append(changes, fmt.Sprintf("the plugin %s: its files have changed; the digest was %s, now %s",
				now.Name, brief(s.Libraries[i].PluginDigest), brief(now.PluginDigest)))
		}
	}
	return changes
}

// align gives wanted all of s that a command cannot choose.
func (s Settings) align(wanted Settings) Settings {
	wanted.Product, wanted.Commit, wanted.Libraries = s.Product, s.Commit, s.Libraries
	wanted.StepUnit, wanted.UncleanSuccesses = s.StepUnit, s.UncleanSuccesses
	leftOutOfBoth := wanted.Defaults.Without(s.Rules)
	wanted.Rules, wanted.Defaults = wanted.Without(leftOutOfBoth), s.Defaults
	stored := map[string]string{}
	for _, t := range s.Tasks {
		stored[t.ID] = t.Digest
	}
	wanted.Tasks = slices.Clone(wanted.Tasks)
	for i, t := range wanted.Tasks {
		if was := stored[t.ID]; was != "" && was != t.Digest && t.FormerDigest != nil && t.FormerDigest() == was {
			wanted.Tasks[i].Digest = was
		}
	}
	return wanted
}

// BuildChanges says how this build, whose settings are now, plays differently from the one that stored s.
func (s Settings) BuildChanges(now Settings) (changes []string) {
	if s.StepUnit == StepReply {
		changes = append(changes, "each action now costs a step, where a whole reply cost one")
	}
	if s.Product != now.Product || s.Commit != now.Commit {
		changes = append(changes, fmt.Sprintf("ctxserve was %s, and is now %s", s.build(), now.build()))
	}
	for _, library := range now.Libraries {
		if was := s.libraryDigest(library.Name); was != "" && was != library.Digest {
			changes = append(changes, "the bundle of "+library.Name+" has changed")
		}
	}
	return changes
}

func (s Settings) build() string {
	return strings.TrimSpace(fmt.Sprintf("%s %.7s", s.Product, s.Commit))
}
