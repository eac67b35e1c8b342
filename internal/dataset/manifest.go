package dataset

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/results"
)

const manifestFile = "export.json"

// A Manifest says how a dataset was made.
type Manifest struct {
	Version int       `json:"format_version"`
	Created time.Time `json:"created"`
	// Browser is that of the process that made the folder. A shard on another host may have another.
	Browser  string   `json:"browser"`
	Settings Settings `json:"settings"`
}

// Settings are all that could change a row. An export resumes only with equal ones.
type Settings struct {
	Kind   string `json:"kind"`
	Format string `json:"format"`
	// Split is the one that was asked for, if any.
	Split string `json:"split,omitempty"`
	// Slips is the share of episodes that get one.
	Slips float64 `json:"slips,omitempty"`
	From  *Source `json:"from,omitempty"`
	results.Settings
}

// A Source is the run whose clean successes a dataset holds.
type Source struct {
	RunID     string `json:"run_id"`
	Successes int    `json:"clean_successes"`
	// Digest covers which episodes those are.
	Digest string `json:"digest"`
}

// claim makes dir the folder of the dataset that m describes. Any number of shards may claim it at once.
// It returns the settings that the folder then holds.
func claim(dir string, m Manifest) (Settings, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Settings{}, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Settings{}, err
	}
	// The manifest is the first file of an export, so it is looked for after the others, which another shard may be writing.
	path := filepath.Join(dir, manifestFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }); i >= 0 {
			return Settings{}, fmt.Errorf("%w: %s holds %s but no %s; use an empty folder", results.ErrRefused, dir, entries[i].Name(), manifestFile)
		}
		m.Version, m.Created = FormatVersion, time.Now().UTC().Truncate(time.Second)
		if err := results.WriteOnce(path, indentedJSON(m)); err != nil {
			return Settings{}, err
		}
	}
	var stored Manifest
	if err := readVersioned(path, &stored, &stored.Version); err != nil {
		return Settings{}, err
	}
	if stored.Version == 1 {
		stored.Settings.Settings.MigrateV1()
	}
	// Package results compares the settings that a dataset shares with a run.
	was, wanted := stored.Settings.Settings, m.Settings.Settings
	m.Settings.Settings = was
	if changes := append(results.Differences(stored.Settings, m.Settings), was.Conflicts(wanted)...); len(changes) > 0 {
		return Settings{}, fmt.Errorf("%w: %s holds an export with other settings; repeat them, or use another folder:%s%s",
			results.ErrRefused, dir, results.Indented(changes), was.ResumeAdvice(wanted, dir))
	}
	return stored.Settings, describe(dir, stored)
}

func readVersioned(path string, into any, version *int) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	switch err := json.Unmarshal(data, into); {
	case *version > FormatVersion:
		return fmt.Errorf("%w: %s was written by a newer ctxserve: its format_version is %d, and this one reads %d", results.ErrRefused, path, *version, FormatVersion)
	case err != nil:
		return fmt.Errorf("%w: %s: %w", results.ErrRefused, path, err)
	case *version < 1:
		return fmt.Errorf("%w: %s has no format_version", results.ErrRefused, path)
	}
	return nil
}

func indentedJSON(v any) []byte {
	data, _ := json.MarshalIndent(v, "", "  ") // callers pass plain data
	return append(data, '\n')
}
