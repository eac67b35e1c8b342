// Package domain holds what tasks are about: files, invoices, tracks and so on.
//
// Each domain is one YAML file, with a section for each of its uses. It is plain content, and knows nothing
// of goals, so renderers may import it. Every product and figure in builtin is invented. Load reads a
// user's own, whose rows may come from a CSV file; those are values, which nothing here keeps.
// Generators draw from its lists by position: a change to a vocabulary or a collection changes released seeds.
package domain

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"slices"
	"sync"

	"gopkg.in/yaml.v3"
)

// A Domain is the content of one kind of product.
type Domain struct {
	// Name is also the scene.Shell.App of a built-in domain's tasks.
	Name string
	// Split is empty for a user's own domain, which is in neither.
	Split string
	// Vocabulary is for tasks that take one menu, and Collection for those about an outcome. A user's own domain has no Vocabulary.
	Vocabulary Vocabulary
	Collection Collection
	// Shell is what the page draws around a frame.
	Shell Shell

	// File is where it was read from.
	File string
	// Digest identifies the content of a user's own domain.
	Digest string
	// Notes say what was left out or assumed in reading it.
	Notes []string
}

// IsOwn reports whether the domain is a user's own.
func (d *Domain) IsOwn() bool { return d.Split == "" }

// A split is one entry of splits.yaml.
type split struct {
	Name            string
	Domains, People []string
}

//go:embed splits.yaml plain_shell.yaml builtin/*.yaml
var files embed.FS

var splits = sync.OnceValue(func() (all []split) {
	if err := yaml.Unmarshal(mustRead("splits.yaml"), &all); err != nil {
		panic("domain: splits.yaml: " + err.Error())
	}
	return all
})

// builtin holds a loader for each domain, so that a page parses only the file that it draws.
var builtin = sync.OnceValue(func() map[string]func() *Domain {
	loaders := map[string]func() *Domain{}
	for _, s := range splits() {
		for _, name := range s.Domains {
			loaders[name] = sync.OnceValue(func() *Domain {
				d, err := (&reader{name: fileOf(name), split: &s}).read(mustRead(fileOf(name)))
				if err != nil {
					panic("domain: " + err.Error())
				}
				return d
			})
		}
	}
	return loaders
})

func fileOf(name string) string { return "builtin/" + name + ".yaml" }

// mustRead returns an embedded file. A test loads them all, so no panic in this package can reach a user.
func mustRead(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic("domain: " + err.Error())
	}
	return data
}

// Splits lists the names of the sets of domains. No domain is in two.
func Splits() (names []string) {
	for _, s := range splits() {
		names = append(names, s.Name)
	}
	return names
}

// Names lists the domains of a split, or of all if split is empty.
func Names(split string) (names []string) {
	for _, s := range splits() {
		if split == "" || s.Name == split {
			names = append(names, s.Domains...)
		}
	}
	return names
}

// SplitOf returns the split that a domain is in, or "" if there is no such domain.
func SplitOf(name string) string {
	for _, s := range splits() {
		if slices.Contains(s.Domains, name) {
			return s.Name
		}
	}
	return ""
}

// Named returns the domain of that name, or nil. It is shared, and must not be changed.
func Named(name string) *Domain {
	if load := builtin()[name]; load != nil {
		return load()
	}
	return nil
}

// All lists the domains in the order of Names.
func All() (all []*Domain) {
	for _, name := range Names("") {
		all = append(all, Named(name))
	}
	return all
}

// Digest identifies the domains' content, some of which is drawn although it is in no bundle.
func Digest() string {
	sum := sha256.New()
	for _, name := range Names("") {
		sum.Write(mustRead(fileOf(name)))
	}
	return hex.EncodeToString(sum.Sum(nil)[:4])
}
