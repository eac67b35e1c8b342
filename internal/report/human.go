package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const humanCaveat = "The human step counts leave out right-clicks and hovers, which each cost the agent a step, so the two cannot be " +
	"compared directly. The people played ComponentBench's own scenes, which differ from these."

// Human sets people's results beside a run's, on the tasks that both played.
type Human struct {
	Tasks  int         `json:"tasks"`
	People Performance `json:"people"`
	Agent  Performance `json:"agent"`
	Caveat string      `json:"caveat"`
}

// A Performance is how people or an agent did. Steps and seconds are of successes only.
type Performance struct {
	Episodes      int     `json:"episodes"`
	Successes     int     `json:"successes"`
	MeanSteps     float64 `json:"mean_steps"`
	MedianSeconds float64 `json:"median_seconds"`
}

// A play is one attempt, by a person or an agent.
type play struct {
	success        bool
	steps, seconds float64
}

// humanStatuses are those that ComponentBench's recorder writes. All but the first are failures.
var humanStatuses = []string{"SUCCESS", "FAILED", "SKIPPED", "ABORTED"}

// readHuman reads ComponentBench's human reference: JSON objects one after another, or in an array.
func readHuman(path string) (map[string][]play, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, err
	}
	tasks, decoder := map[string][]play{}, json.NewDecoder(bytes.NewReader(data))
	fail := func(offset int64, err error) error {
		next := len(data) - len(bytes.TrimLeft(data[offset:], ", \t\r\n"))
		return fmt.Errorf("%s:%d: not a human result: %w", path, 1+bytes.Count(data[:next], []byte("\n")), err)
	}
	inArray := bytes.HasPrefix(bytes.TrimSpace(data), []byte("["))
	if inArray {
		_, _ = decoder.Token() // the bracket
	}
	for decoder.More() {
		var record map[string]any
		offset := decoder.InputOffset()
		if err := decoder.Decode(&record); err != nil {
			if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
				err = errors.New("each result must be a JSON object")
			}
			return nil, fail(offset, err)
		}
		task, p, err := readPlay(record)
		if err != nil {
			return nil, fail(offset, err)
		}
		tasks[task] = append(tasks[task], p)
	}
	if rest := string(bytes.TrimSpace(data[decoder.InputOffset():])); inArray && rest != "]" || !inArray && rest != "" {
		return nil, fail(decoder.InputOffset(), errors.New("the file is cut short, or goes on after a closing bracket"))
	}
	if len(tasks) == 0 {
		return nil, fmt.Errorf("%s holds no human results", path)
	}
	return tasks, nil
}

func readPlay(record map[string]any) (task string, p play, err error) {
	text := func(key string) string {
		if record[key] == nil {
			return ""
		}
		return strings.TrimSpace(fmt.Sprint(record[key]))
	}
	amount := func(key string) float64 {
		n, parseErr := strconv.ParseFloat(text(key), 64)
		if usable := parseErr == nil && n >= 0 && !math.IsInf(n, 0); !usable {
			err = cmp.Or(err, fmt.Errorf("a success needs %s, a number from 0 up, and has %.40q", key, text(key)))
		}
		return n
	}
	switch status := strings.ToUpper(text("status")); {
	case text("task_id") == "" || status == "":
		err = errors.New("task_id or status is missing")
	case !slices.Contains(humanStatuses, status):
		err = fmt.Errorf("unknown status %.40q; choose from %s", text("status"), strings.Join(humanStatuses, ", "))
	case status == "SUCCESS":
		p = play{true, amount("normalized_steps"), amount("duration_ms") / 1000}
	}
	return text("task_id"), p, err
}

func compareHuman(tasks map[string][]play, episodes []episode) *Human {
	var people, agent []play
	shared := map[string]bool{}
	for _, e := range episodes {
		plays := tasks[e.TaskID]
		if plays == nil || !e.judged() {
			continue
		}
		if !shared[e.TaskID] {
			shared[e.TaskID] = true
			people = append(people, plays...)
		}
		agent = append(agent, play{e.Success, float64(e.Steps), e.Duration})
	}
	return &Human{Tasks: len(shared), People: performanceOf(people), Agent: performanceOf(agent), Caveat: humanCaveat}
}

func performanceOf(plays []play) Performance {
	total := Performance{Episodes: len(plays)}
	var seconds []float64
	for _, p := range plays {
		if p.success {
			total.MeanSteps += p.steps
			seconds = append(seconds, p.seconds)
		}
	}
	if n := len(seconds); n > 0 {
		slices.Sort(seconds)
		total.Successes, total.MeanSteps, total.MedianSeconds = n, total.MeanSteps/float64(n), (seconds[(n-1)/2]+seconds[n/2])/2
	}
	return total
}
