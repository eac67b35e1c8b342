package results

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/scene"
)

// ResumeAdvice is a line that names the flags which turn wanted into s, or is empty if it knows none.
// A prompt is too long for a flag, so it is written to a file in dir.
func (s Settings) ResumeAdvice(wanted Settings, dir string) string {
	wanted = s.align(wanted)
	var flags []string
	now := wanted.Values()
	for i, was := range s.Values() {
		if was.Text != now[i].Text && was.Text != "" {
			flags = append(flags, "--"+strings.ReplaceAll(was.Name, "_", "-")+" "+was.Text)
		}
	}
	if prompt := s.Agent.Prompt; prompt != "" && prompt != wanted.Agent.Prompt {
		path := filepath.Join(dir, "prompt-"+Digest(prompt)[:8]+".txt")
		if WriteOnce(path, []byte(prompt+"\n")) == nil {
			flags = append(flags, "--prompt "+path)
		}
	}
	if was := s.libraryFlag(); was != "" && was != wanted.libraryFlag() { // "all" has more in it with each new library
		flags = append(flags, "--lib "+was)
	}
	if len(flags) == 0 {
		return ""
	}
	return "\nThe stored settings need these flags: " + strings.Join(flags, " ")
}

// libraryFlag lists the libraries that every task is played in. It is empty if they differ by task or by seed.
func (s Settings) libraryFlag() string {
	if len(s.Tasks) == 0 || slices.ContainsFunc(s.Tasks, func(t PlannedTask) bool { return !slices.Equal(t.Libraries, s.Tasks[0].Libraries) }) {
		return ""
	}
	return strings.Join(s.Tasks[0].Libraries, ",")
}

// A Value is a setting as its flag takes it. Text is empty if the setting has no one value for all episodes.
type Value struct{ Name, Text string }

// Values lists the settings that have flags, always in the same order.
func (s Settings) Values() []Value {
	engine := strings.Join(s.Engines, "")
	if len(s.Engines) > 1 {
		engine = "all"
	}
	hazard := cmp.Or(strings.Join(s.Hazards, ","), scene.HazardNone)
	if len(s.Hazards) > len(scene.Hazards()) { // it has none too
		hazard = "all"
	}
	timeout := ""
	if s.TimeoutSeconds > 0 {
		timeout = time.Duration(math.Round(s.TimeoutSeconds * float64(time.Second))).String()
	}
	values := []Value{
		{"engine", engine}, {"opener", s.Opener}, {"brand", s.Brand}, {"hazard", hazard}, {"scoring", s.Scoring}, {"finish", s.Finish},
		{"max_steps", FormatNumber(s.MaxSteps)}, {"actions_per_step", FormatNumber(s.ActionsPerStep)},
		{"mode", s.Mode}, {"dialect", s.Dialect}, {"coordinates", s.Coordinates},
		{"viewport", FormatViewport(s.Viewport)}, {"pixel_ratio", FormatNumber(s.PixelRatio)},
		{"max_pixels", FormatNumber(s.MaxPixels)}, {"images", FormatNumber(s.Agent.Images)}, {"timeout", timeout},
	}
	for _, factor := range scene.Factors() {
		values = append(values, Value{factor.Name, *factor.Field(&s.Look)})
	}
	return values
}

// FormatViewport writes a size as its flag takes it, and no size as "".
func FormatViewport(size [2]int) string {
	if size == [2]int{} {
		return ""
	}
	return fmt.Sprintf("%dx%d", size[0], size[1])
}

// FormatNumber writes a number as its flag takes it, and 0, which is no limit or no value, as "".
func FormatNumber[N int | float64](n N) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(n), 'f', -1, 64)
}
