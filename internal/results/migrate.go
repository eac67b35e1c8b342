package results

import (
	"cmp"
	"math"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// Format version 1 left out whatever had its default. The values here are the
// defaults of that time, and are spelt out because they must never follow today's.
// Stored files are migrated as they are read, and are not rewritten.
var (
	v1Rules    = Rules{Scoring: "published", MaxSteps: 20, Finish: "auto"}
	v1Viewport = [2]int{1280, 720}
	// v1Images has the number of screenshots that each dialect kept. The others kept all.
	v1Images = map[string]int{"browsergym": 1, "uitars": 5, "qwen25": 5, "qwen3": 5, "opencua": 3, "pyautogui": 4, "gemini": 3}
)

const (
	v1Engine     = "shared"
	v1Mode       = "pixel"
	v1Dialect    = "browsergym"
	v1PixelRatio = 1
	// v1MaxPixels is the size of the largest screenshot, since none was resized.
	v1MaxPixels = 5120 * 2880
)

// openerOfOlderRows is the only one that there was until rows recorded theirs.
const openerOfOlderRows = "right_click"

// MigrateV1 fills in what format version 1 left out of the settings of a run, a recording or a dataset.
func (s *Settings) MigrateV1() {
	if s.IsRecording() {
		return
	}
	if len(s.Engines) == 0 {
		s.Engines = []string{v1Engine}
	}
	if s.Agent.Model != "" {
		s.Dialect = cmp.Or(s.Dialect, v1Dialect)
	}
	s.Agent.Images = cmp.Or(s.Agent.Images, v1Images[s.Dialect])
	s.Mode = cmp.Or(s.Mode, v1Mode)
	s.Viewport = cmp.Or(s.Viewport, v1Viewport)
	s.PixelRatio = cmp.Or(s.PixelRatio, v1PixelRatio)
	if s.isResizedByDefault() {
		s.MaxPixels = v1MaxPixels
	}
	s.Defaults = v1Rules.Without(s.Rules)
	s.StepUnit = StepReply
	s.UncleanSuccesses = true
}

// isResizedByDefault reports whether the dialect's limits on a picture would change what a point means.
func (s *Settings) isResizedByDefault() bool {
	d, err := dialect.Lookup(s.Dialect)
	if err != nil {
		return false
	}
	pixels := func(side int) int { return int(math.Round(float64(side) * s.PixelRatio)) }
	screen := dialect.Space{Width: pixels(s.Viewport[0]), Height: pixels(s.Viewport[1]), Grid1000: s.Coordinates == "grid1000", Pixels: s.Coordinates == "pixels"}
	return d.PictureSize(screen, 0) != d.PictureSize(screen, v1MaxPixels)
}

// migrateV1 fills in what format version 1 left out of a row. The settings are its folder's, already migrated.
func (r *Row) migrateV1(s *Settings) {
	r.Engine = cmp.Or(r.Engine, v1Engine)
	r.LibraryDigest = s.libraryDigest(r.Library)
	r.SuccessRule = SuccessGoalReached
	if s.IsRecording() {
		r.StepUnit = StepEvent
		r.Scoring, r.Finish = v1Rules.Scoring, cmp.Or(r.Finish, v1Rules.Finish)
		return
	}
	r.StepUnit = StepReply
	r.Rules = r.Rules.Or(s.Rules).Or(v1Rules)
	r.Mode = cmp.Or(r.Mode, s.Mode)
	r.Dialect = cmp.Or(r.Dialect, s.Dialect)
	r.Coordinates = s.Coordinates
	r.Viewport = cmp.Or(r.Viewport, s.Viewport)
	r.PixelRatio = cmp.Or(r.PixelRatio, s.PixelRatio)
	r.MaxPixels = s.MaxPixels
	r.ActionsPerStep = cmp.Or(r.ActionsPerStep, s.ActionsPerStep)
}
