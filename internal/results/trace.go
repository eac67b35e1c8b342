package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// TraceFile is the name of the Trace in an episode's folder.
const TraceFile = "episode.json"

// A Trace is all that happened in one episode.
type Trace struct {
	Version int    `json:"format_version"`
	Task    string `json:"task_id"`
	Library string `json:"lib"`
	Engine  string `json:"engine,omitempty"`
	Seed    int64  `json:"seed"`
	Goal    string `json:"goal"`
	// Steps is empty in a recording, which sees only the page's events.
	Steps []Step `json:"steps"`
	// Late is a decision that came after the time limit, and was not played.
	Late *Step `json:"late,omitempty"`
	// Final is what the screen showed after the last step.
	Final   Frame          `json:"final,omitzero"`
	Events  []scene.Event  `json:"events"`
	Verdict *check.Verdict `json:"verdict"`
	// Solution is one way to the goal, for the report to set beside the events. Only a failure has it.
	Solution []scene.Event `json:"solution,omitempty"`
	// Wanted and Done put the solution and the events in words, for a failure whose events alone would not say what they acted on.
	Wanted []string `json:"wanted,omitempty"`
	Done   []string `json:"done,omitempty"`
	// Overflow is what the server said of a request that was too long for the model.
	Overflow string `json:"overflow,omitempty"`
	// Faults lists what ended each attempt that could not be judged.
	Faults []string `json:"faults,omitempty"`
}

// A Frame is one observation.
type Frame struct {
	PNG    []byte `json:"-"`
	AXTree []byte `json:"-"`
	// PNGFile and AXTreeFile name files in the episode's folder. Saving sets them.
	PNGFile    string `json:"screenshot,omitempty"`
	AXTreeFile string `json:"axtree,omitempty"`
}

// A Step is what the agent saw, and what it then did. If that was several actions, each counts in Row.Steps.
type Step struct {
	Frame
	Action    string `json:"action"`
	Reply     string `json:"reply,omitempty"`
	Reasoning string `json:"reasoning,omitempty"`
	// Problem is why the reply gave no action: "unread", "cut_off" or "refused".
	Problem      string   `json:"problem,omitempty"`
	SafetyChecks []string `json:"safety_checks,omitempty"`
	// Error is why the environment could not carry out Action.
	Error string `json:"error,omitempty"`
	// Points are where Action landed, in the screenshot's pixels.
	Points []Point `json:"points,omitempty"`
	Reward float64 `json:"reward"`
	// Seq is that of the last event once the step was done.
	Seq              int `json:"seq"`
	PromptTokens     int `json:"prompt_tokens,omitempty"`
	CompletionTokens int `json:"completion_tokens,omitempty"`
}

// A Point is a place where an action used the mouse.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Kind is "click", "move", "down", "up" or "wheel".
	Kind   string `json:"kind"`
	Button string `json:"button,omitempty"`
}

var notPortable = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// episodeDir names a folder for k. An id may hold anything, and two may differ
// only in letter case, so a digest tells apart what the readable part cannot.
func episodeDir(k Key) string {
	readable := func(name string) string {
		name = notPortable.ReplaceAllString(name, "_")
		return name[:min(len(name), 80)]
	}
	name := fmt.Sprintf("%s-%d", readable(k.page()), k.Seed)
	if k.Episode != "" {
		name += "-" + Digest(k.Episode)
	}
	return path.Join("episodes", readable(k.Task)+"-"+Digest(k.Task)[:8], name)
}

// save replaces whatever an interrupted attempt left in dir.
func (t *Trace) save(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	written := map[string]string{} // an unchanged screen is stored once
	store := func(name string, data []byte) (string, error) {
		if earlier, ok := written[string(data)]; ok || len(data) == 0 {
			return earlier, nil
		}
		written[string(data)] = name
		return name, os.WriteFile(filepath.Join(dir, name), data, 0o666)
	}
	for i, frame := range t.Frames() {
		var pngErr, treeErr error
		frame.PNGFile, pngErr = store(fmt.Sprintf("%02d.png", i), frame.PNG)
		frame.AXTreeFile, treeErr = store(fmt.Sprintf("%02d.txt", i), frame.AXTree)
		if err := cmp.Or(pngErr, treeErr); err != nil {
			return err
		}
	}
	t.Version = FormatVersion
	t.Steps, t.Events = append([]Step{}, t.Steps...), append([]scene.Event{}, t.Events...) // lists, never null
	data, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return writeSynced(filepath.Join(dir, TraceFile), append(data, '\n'))
}

// Frames lists the trace's observations in order, the final one included.
func (t *Trace) Frames() []*Frame {
	frames := make([]*Frame, 0, len(t.Steps)+1)
	for i := range t.Steps {
		frames = append(frames, &t.Steps[i].Frame)
	}
	return append(frames, &t.Final)
}

// SetVerdict records how the episode of the task was judged. The trace must have its events.
func (t *Trace) SetVerdict(v check.Verdict, played *task.Task) {
	t.Verdict = &v
	if v.Success {
		return
	}
	t.Solution = played.Solution()
	if goal.NeedsNarration(played.Scene) {
		t.Wanted, t.Done = goal.NarrateLog(played.Scene, t.Solution), goal.NarrateLog(played.Scene, t.Events)
	}
}

// ReadTrace reads the trace in an episode's folder.
func ReadTrace(dir string) (Trace, error) {
	var trace Trace
	path := filepath.Join(dir, TraceFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return trace, err
	}
	if err := json.Unmarshal(data, &trace); err != nil {
		return trace, fmt.Errorf("%s: %w", path, err)
	}
	return trace, nil
}

// EpisodePath returns the folder of the row's episode within the run in dir.
// It is false if the row names none, or one outside the run's folder.
func (r *Row) EpisodePath(dir string) (string, bool) {
	if r.Dir == nil || !filepath.IsLocal(*r.Dir) || strings.Contains(*r.Dir, `\`) {
		return "", false
	}
	return filepath.Join(dir, filepath.FromSlash(*r.Dir)), true
}
