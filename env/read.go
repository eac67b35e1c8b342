package env

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// read parses an action, and makes its dialect the one whose coordinates the episode shows.
func (e *Env) read(a Action) (dialect.Reading, error) {
	options := e.State().Options
	searching, err := e.searchTakesSpaces()
	if err != nil {
		return dialect.Reading{}, err
	}
	space := options.space()
	space.SpacesChoose = !searching
	space.LettersChoose = slices.ContainsFunc(e.tab.heldKeys(), dialect.IsShortcutKey)

	isCall, isJSON := a.Call != "", len(a.JSON) > 0
	switch {
	case isCall && isJSON:
		return dialect.Reading{}, mistakef("ValueError", "An action is either a call or JSON, not both.")
	case a.Reply != "" && (isCall || isJSON):
		return dialect.Reading{}, mistakef("ValueError", "A reply comes with no call and no JSON.")
	case isCall:
		e.episode.dialect = dialect.BrowserGym
		return dialect.ParseCall(a.Call, space)
	}
	name := cmp.Or(a.Dialect, options.Dialect)
	spoken, err := dialect.Lookup(name)
	if err != nil {
		return dialect.Reading{}, err
	}
	e.episode.dialect = spoken
	if isJSON {
		return dialect.ParseJSON(name, a.JSON, space)
	}
	return spoken.Read(a.Reply, space)
}

// searchTakesSpaces reports whether a space typed now, after a letter, is sure to choose nothing. That holds only
// in the shared engine's list. In a library's own popup, on a footer's button and on a switch, it chooses.
func (e *Env) searchTakesSpaces() (bool, error) {
	if e.State().Options.Engine == plugins.EngineNative || len(e.tab.heldKeys()) > 0 {
		return false, nil
	}
	judged, err := e.serverState()
	return judged.State.OpenTarget() != "" && len(judged.State.PendingPath()) == 0, err
}

// AgentRules returns what a model has to know of the episode, for ctxserve's own prompts.
func (st State) AgentRules() dialect.Rules {
	rules := st.Options.AgentRules()
	rules.Interactive = st.interactive
	return rules
}

// AgentRules is State.AgentRules, as far as the options alone decide.
func (o ResetOptions) AgentRules() dialect.Rules {
	return dialect.Rules{
		Mode: o.Mode, Space: o.space(), Opener: o.Opener,
		MaxSteps: o.MaxSteps, AgentFinishes: o.Finish == task.FinishAgent, ActionsPerStep: o.ActionsPerStep,
	}
}

func (o ResetOptions) space() dialect.Space {
	width, height := o.screen().Pixels()
	space := dialect.Space{Width: width, Height: height, Grid1000: o.Coordinates == CoordinatesGrid1000, Pixels: o.Coordinates == CoordinatesPixels}
	if spoken, err := dialect.Lookup(o.Dialect); err == nil {
		space.Picture = spoken.PictureSize(space, o.MaxPixels)
	}
	return space
}

// space gives the coordinates that the agent speaks in: those of its latest action's dialect.
func (e *Env) space() dialect.Space { return e.episode.dialect.Space(e.State().Options.space()) }
