package results

import "cmp"

// Format version 1 left out whatever had its default. The values here are the
// defaults of that time, and are spelt out because they must never follow today's.
// Stored files are migrated as they are read, and are not rewritten.
var (
	v1Rules    = Rules{Scoring: "published", MaxSteps: 20, Finish: "auto"}
	v1Viewport = [2]int{1280, 720}
)

const (
	v1Engine     = "shared"
	v1Mode       = "pixel"
	v1Dialect    = "browsergym"
	v1PixelRatio = 1
)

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
	s.Mode = cmp.Or(s.Mode, v1Mode)
	s.Viewport = cmp.Or(s.Viewport, v1Viewport)
	s.PixelRatio = cmp.Or(s.PixelRatio, v1PixelRatio)
	s.Defaults = v1Rules.Without(s.Rules)
	s.StepUnit = StepReply
	s.UncleanSuccesses = true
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
	r.ActionsPerStep = cmp.Or(r.ActionsPerStep, s.ActionsPerStep)
}
