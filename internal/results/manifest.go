package results

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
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
	// Platform, Binary (a digest), Browser and Flags are those of the process
	// that made the folder. A shard on another host may have others.
	Platform string            `json:"platform"`
	Binary   string            `json:"binary_digest,omitempty"`
	Browser  string            `json:"browser,omitempty"`
	Flags    map[string]string `json:"flags,omitempty"`
	Settings Settings          `json:"settings"`
}

// Settings are all that could change a score. A run resumes only with equal ones.
type Settings struct {
	Protocol
	Libraries []plugins.Info `json:"libraries"`
	// Engines lists those that a run plays in. None means the shared one alone.
	Engines []string `json:"engines,omitempty"`
	// TaskDigest covers Tasks. A recording plans no tasks, and has neither.
	TaskDigest string        `json:"task_digest,omitempty"`
	Tasks      []PlannedTask `json:"tasks,omitempty"`
	Seeds      []int64       `json:"seeds,omitempty"`
	Shards     int           `json:"shards"`
}

// A Protocol is the agent and the rules that it played by. Results under one
// protocol may be merged, whichever tasks, libraries, engines and seeds they cover.
type Protocol struct {
	Product        string     `json:"ctxserve_version"`
	Commit         string     `json:"git_commit,omitempty"`
	Generator      int        `json:"generator_version"`
	Agent          Agent      `json:"agent"`
	Mode           string     `json:"mode,omitempty"`
	Dialect        string     `json:"dialect,omitempty"`
	Coordinates    string     `json:"coordinates,omitempty"`
	Scoring        string     `json:"scoring,omitempty"`
	MaxSteps       int        `json:"max_steps,omitempty"`
	Finish         string     `json:"finish,omitempty"`
	Viewport       [2]int     `json:"viewport,omitzero"`
	PixelRatio     float64    `json:"pixel_ratio,omitempty"`
	ActionsPerStep int        `json:"actions_per_step,omitempty"`
	TimeoutSeconds float64    `json:"timeout_seconds,omitempty"`
	Look           scene.Look `json:"factors,omitzero"`
}

// RecordedAgent is the Agent.Name of episodes played from outside.
const RecordedAgent = "recorded"

// An Agent describes who played. It has no place for a key.
type Agent struct {
	Name    string `json:"name"`
	Model   string `json:"model,omitempty"`
	BaseURL string `json:"base_url,omitempty"`
	Prompt  string `json:"prompt,omitempty"`
	// Request holds the further fields of each request, such as temperature.
	Request map[string]any `json:"request,omitempty"`
	// Images is the number of screenshots kept, unless that is the usual one. Tool is the version of a vendor's.
	Images                   int    `json:"images,omitempty"`
	Tool                     string `json:"tool,omitempty"`
	AcknowledgesSafetyChecks bool   `json:"acknowledge_safety_checks,omitempty"`
}

// A PlannedTask is one task of a run.
type PlannedTask struct {
	ID     string `json:"id"`
	Digest string `json:"digest"`
	// GoalSource says who worded the goal at seed 0. Other seeds are the product's wording.
	GoalSource string   `json:"goal_source"`
	Libraries  []string `json:"libs"`
}

// Episodes yields every planned episode with the index of its shard. Dealing
// them out in turn gives each shard a like share of easy and hard tasks.
func (s *Settings) Episodes() iter.Seq2[Key, int] {
	return func(yield func(Key, int) bool) {
		n, engines := 0, s.Engines
		if len(engines) == 0 {
			engines = []string{plugins.EngineShared}
		}
		// The engine is the outer loop, or with two shards one would get all of the slower engine.
		for _, engine := range engines {
			for _, seed := range s.Seeds {
				for _, t := range s.Tasks {
					for _, library := range t.Libraries {
						if !yield(Key{Task: t.ID, Library: library, Native: engine == plugins.EngineNative, Seed: seed}, n%s.Shards) {
							return
						}
						n++
					}
				}
			}
		}
	}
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
	changes := Differences(stored.Settings, m.Settings)
	if len(changes) == 0 && Digest(stored.Settings.Tasks) != Digest(m.Settings.Tasks) {
		changes = []string{"the order of the episodes, which decides their shards"}
	}
	if len(changes) > 0 {
		return nil, fmt.Errorf("%w: %s holds a run with other settings; repeat them, or use another folder:%s", ErrRefused, dir, Indented(changes))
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
