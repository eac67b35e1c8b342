package dataset

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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

// hasConfig reports whether the dataset has a config for LLaMA-Factory. Format 1 did not measure its rows.
func (m Manifest) hasConfig() bool { return m.Settings.Trainer == LLaMAFactory && m.Version >= 2 }

// Settings are all that could change a row. An export resumes only with equal ones.
type Settings struct {
	Kind   string `json:"kind"`
	Format string `json:"format"`
	// Trainer is the one that the rows' messages are written for. Rows of grounding have no messages without one.
	Trainer string `json:"trainer,omitempty"`
	// Split is the one that was asked for, if any.
	Split string `json:"split,omitempty"`
	// Slips is the share of episodes that get one.
	Slips float64 `json:"slips,omitempty"`
	From  *Source `json:"from,omitempty"`
	results.Settings
}

// fillTrainer gives trajectories the default trainer, which is also the one that format 1 was written for.
func (s *Settings) fillTrainer() {
	if s.Trainer == "" && s.Kind == Trajectories {
		s.Trainer = LLaMAFactory
	}
}

// rowFiles gives the file or folder that holds the rows, and a pattern that matches their files.
func (s Settings) rowFiles() (path, pattern string) {
	if s.Format == JSONL && s.Shards == 1 {
		return jsonlFile(results.Whole), jsonlFile(results.Whole)
	}
	return "data", "data/*." + s.Format
}

// A Source is the run whose clean successes a dataset holds.
type Source struct {
	RunID     string `json:"run_id"`
	Successes int    `json:"clean_successes"`
	// Digest covers which episodes those are.
	Digest string `json:"digest"`
}

// claim makes dir the folder of the dataset that m describes, and returns the manifest that is stored there.
// Any number of shards may claim it at once.
func claim(dir string, m Manifest) (Manifest, error) {
	m.Settings.fillTrainer()
	if err := create(dir, m); err != nil {
		return m, err
	}
	var stored Manifest
	if err := readVersioned(filepath.Join(dir, manifestFile), &stored, &stored.Version); err != nil {
		return m, err
	}
	stored.Settings.fillTrainer()
	if stored.Version == 1 {
		stored.Settings.MigrateV1()
	}
	// Package results compares the settings that a dataset shares with a run.
	was, wanted := stored.Settings.Settings, m.Settings.Settings
	m.Settings.Settings = was
	if changes := append(results.Differences(stored.Settings, m.Settings), was.Conflicts(wanted)...); len(changes) > 0 {
		return m, fmt.Errorf("%w: %s holds an export with other settings; repeat them, or use another folder:%s%s",
			results.ErrRefused, dir, results.Indented(changes), was.ResumeAdvice(wanted, dir))
	}
	if stored.Settings.Trainer == LLaMAFactory {
		if err := writeDatasetInfo(dir, stored.Settings); err != nil {
			return m, err
		}
	}
	return stored, writeCard(dir, stored)
}

// create writes the manifest into an empty folder, and leaves a folder that has one as it is.
func create(dir string, m Manifest) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	// The manifest is the first file of an export, so it is looked for after the others, which another shard may be writing.
	path := filepath.Join(dir, manifestFile)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%w: %s holds %s but no %s; use an empty folder", results.ErrRefused, dir, entry.Name(), manifestFile)
		}
	}
	m.Version, m.Created = FormatVersion, time.Now().UTC().Truncate(time.Second)
	return results.WriteOnce(path, indentedJSON(m))
}

func readVersioned(path string, into any, version *int) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = json.Unmarshal(data, into)
	switch {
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
