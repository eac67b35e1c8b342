package results

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const manifestFile = "manifest.json"

// ErrRefused is wrapped by the error for a folder that belongs to another run, or is in use.
var ErrRefused = errors.New("refused")

// A Manifest says how a folder's results were made.
type Manifest struct {
	Version int `json:"format_version"`
	// RunID is a digest of the settings apart from the number of shards.
	RunID   string    `json:"run_id"`
	Created time.Time `json:"created"`
	// Platform, Binary (a digest), Browser, Flags and Patterns (of tasks) are those of the process
	// that made the folder. A shard on another host may have others.
	Platform string            `json:"platform"`
	Binary   string            `json:"binary_digest,omitempty"`
	Browser  string            `json:"browser,omitempty"`
	Flags    map[string]string `json:"flags,omitempty"`
	Patterns []string          `json:"task_patterns,omitempty"`
	Settings Settings          `json:"settings"`
}

// Digest returns a short hash of v's JSON.
func Digest(v any) string {
	data, _ := json.Marshal(v) // callers pass plain data
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

func readManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, manifestFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var m Manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if err := checkVersion(m.Version); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if n := m.Settings.Shards; n < 1 || n > MaxShards {
		return nil, fmt.Errorf("%s: %d is not a number of shards", path, n)
	}
	if m.Version == 1 {
		m.Settings.MigrateV1()
	}
	return &m, nil
}

var errNewer = errors.New("written by a newer ctxserve")

func checkVersion(version int) error {
	switch {
	case version > FormatVersion:
		return fmt.Errorf("%w: format_version is %d, and this one reads %d", errNewer, version, FormatVersion)
	case version < 1:
		return errors.New("format_version is missing")
	default:
		return nil
	}
}

// Claim makes dir the folder of the run that m describes, and returns the
// manifest that it then holds. A folder that has other settings is refused.
// Any number of shards may claim a folder at once.
func Claim(dir string, m Manifest) (*Manifest, error) {
	stored, err := readManifest(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createManifest(dir, m); err != nil {
			return nil, err
		}
		stored, err = readManifest(dir)
	}
	var fileErr *fs.PathError
	switch {
	case errors.As(err, &fileErr):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	if changes := stored.Settings.Conflicts(m.Settings); len(changes) > 0 {
		return nil, fmt.Errorf("%w: %s holds a run with other settings; repeat them, or use another folder:%s%s",
			ErrRefused, dir, Indented(changes), stored.Settings.ResumeAdvice(m.Settings, dir))
	}
	return stored, nil
}

func createManifest(dir string, m Manifest) error {
	path := filepath.Join(dir, manifestFile)
	if files, _ := resultFiles(dir); len(files) > 0 {
		if _, err := os.Stat(path); err == nil {
			return nil // another shard has just started
		}
		return fmt.Errorf("%w: %s holds results but no %s; use another folder", ErrRefused, dir, manifestFile)
	}
	unsharded := m.Settings
	unsharded.Shards = 1
	m.Version, m.RunID, m.Created = FormatVersion, Digest(unsharded), time.Now().UTC().Truncate(time.Second)
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return WriteOnce(path, append(data, '\n'))
}
