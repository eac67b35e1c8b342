package env

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// Options configure a Pool. Only Server is needed.
type Options struct {
	// Server holds the tasks, and judges the episodes. It need not be listening, and the Pool does not close it.
	Server *server.Server
	// Defaults gives each setting that a reset leaves out, ahead of the task's own.
	Defaults ResetOptions
	// Teacher lets a reset ask for the teacher, which gives the answers away.
	Teacher bool
	// MaxSessions caps the open sessions. Default 64.
	MaxSessions int
	// IdleTimeout closes a session that gets no call for this long. Default 10 minutes; negative for never.
	IdleTimeout time.Duration
	// PageTimeout is how long a page may take over one input or one observation before it counts as hung. Default 45 seconds.
	PageTimeout time.Duration
	// Chromium is the browser's executable. The default is $CTXSERVE_CHROMIUM, or else the first one on PATH.
	Chromium string
	// Log defaults to silence.
	Log *slog.Logger
}

func (o Options) withDefaults() Options {
	o.MaxSessions = cmp.Or(max(o.MaxSessions, 0), 64)
	o.IdleTimeout = cmp.Or(o.IdleTimeout, 10*time.Minute)
	o.PageTimeout = cmp.Or(max(o.PageTimeout, 0), 45*time.Second)
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	return o
}

// The values of ResetOptions.Mode. Every mode has a screenshot.
const (
	ModePixel     = "pixel"      // the screenshot alone
	ModePixelGrid = "pixel_grid" // a labelled grid is drawn on it
	ModeAXTree    = "ax_tree"    // the accessibility tree comes with it
	ModeSoM       = "som"        // the tree comes with it, and the ids of its controls are drawn on it
)

// The values of ResetOptions.Scoring.
const (
	ScoringStrict    = check.ScoringStrict    // 1 for a success with no side effect; one that cannot be undone ends the episode
	ScoringShaped    = check.ScoringShaped    // the same, and on the way each step pays its change in progress while no side effect stands
	ScoringPublished = check.ScoringPublished // 1 for a success, whatever else was done
	ScoringDense     = check.ScoringDense     // the same, and on the way each step pays its change in progress
)

// The values of ResetOptions.Coordinates.
const (
	CoordinatesPixels   = "pixels"   // pixels of the screenshot
	CoordinatesGrid1000 = "grid1000" // 0 to 1000 on both axes
)

// The values of ResetOptions.ImageFormat.
const (
	FormatPNG  = "png"
	FormatJPEG = "jpeg"
)

// ResetOptions say which episode to start, and how it is played. All are optional.
type ResetOptions struct {
	// Task is a task's id. Without one, Seed picks the task as well.
	Task string
	// Library defaults to the server's, and then to the task's own.
	Library string
	// Engine is plugins.EngineShared or plugins.EngineNative. It defaults to the server's, and then to the native one if the library has a popup.
	Engine string
	// Opener is scene.OpenerRightClick or scene.OpenerButton. It defaults to the server's, and then to the scene's own.
	Opener string
	// Seed is 0 for the task as specified.
	Seed int64
	// Look overrides each factor that it sets.
	Look scene.Look
	// Mode defaults to ModePixel.
	Mode string
	// MaxSteps limits the episode's actions, however they are spread over calls of Step. It defaults to that of task.Task.RulesInForce, and then to 20.
	MaxSteps int
	// Scoring defaults to the task's own, and then to ScoringStrict.
	Scoring string
	// Finish defaults to the task's own, and then to task.FinishAuto.
	Finish string
	// Hazard is scene.HazardNone or one of scene.Hazards. It defaults to the server's, and then to none.
	Hazard string
	// ActionsPerStep makes a call of Step with more actions a bad one, of which nothing runs. It defaults to the task's own, and then to no limit.
	ActionsPerStep int
	// Dialect is that of the agent's replies, such as "qwen3". It defaults to "browsergym".
	Dialect string
	// Coordinates defaults to the dialect's own.
	Coordinates string
	// ImageFormat defaults to FormatPNG.
	ImageFormat string
	// Without a Task, Seed picks one of Suite's. With any of the other four, it picks a
	// freshly generated task that fits them. A Task must fit those four.
	Suite, Split, Tier, Template, Domain string
	// Viewport is the screen's width and height in CSS pixels, from 1024 by 640 to 2560 by 1440. It defaults to Width by Height.
	Viewport [2]int
	// PixelRatio is from 1, the default, to 2. Points and boxes are always in pixels of the screenshot.
	PixelRatio float64
	// MaxPixels shrinks a screenshot that has more pixels. By default it gets a size that the Dialect's servers leave alone.
	MaxPixels int
	// Elements and Teacher add Observation.Elements and Observation.TeacherAction. The second needs Options.Teacher.
	Elements, Teacher bool
}

// ScreenshotSize returns the size of the screenshots that the options give.
func (o ResetOptions) ScreenshotSize() (width, height int) {
	size := o.space().PictureSize()
	return size.X, size.Y
}

func (o ResetOptions) screen() browser.Screen { return browser.NewScreen(o.Viewport, o.PixelRatio) }

func (o ResetOptions) hasTree() bool { return o.Mode == ModeAXTree || o.Mode == ModeSoM }
