package env

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// Reset ends the episode in play, starts another, and returns its first observation.
func (e *Env) Reset(ctx context.Context, options ResetOptions) (o Observation, err error) {
	setting.Fill(&options, &e.pool.options.Defaults)
	if err := setting.Check(&options); err != nil {
		return o, withKind(ErrInvalid, err)
	}
	if options.Teacher && !e.pool.options.Teacher {
		return o, withKind(ErrInvalid, errors.New("the teacher gives the answers away, so it is off unless the server is started with --teacher"))
	}
	err = e.inTurn(ctx, func(ctx context.Context) error {
		o, err = e.reset(ctx, options)
		return err
	})
	return o, err
}

func (e *Env) reset(ctx context.Context, options ResetOptions) (Observation, error) {
	started, t, err := e.pool.startEpisode(ctx, options)
	if err != nil {
		return Observation{}, err
	}
	options.Engine, options.Opener, options.Hazard = started.Engine, started.Opener, started.Hazard
	setting.Fill(&options, setting.ForRules(new(t.RulesInForce())))
	setting.FillDefaults(&options)
	spoken, _ := dialect.Lookup(options.Dialect) // Reset has checked it

	e.leaveEpisode()
	e.episode = &episode{started: started, dialect: spoken, extras: e.extrasFor(options, t), hasTextField: t.Scene.HasTextField()}
	st, warnings := State{Episode: started, Options: options, interactive: t.Scene.TakesMoreThanMenus()}, t.Warnings
	switch drawOf(e.pool.options.Server.Tasks(), options, t) {
	case drawnFromList:
		st.Task, st.Template = "", ""
		e.episode.withheldWarnings, warnings = warnings, nil
	case drawnFresh:
		st.Template = ""
	}
	e.setState(st)

	st.URL, err = e.tab.show(ctx, started, options.screen())
	if err != nil {
		return Observation{}, err
	}
	if _, err := e.serverState(); err != nil {
		return Observation{}, err
	}
	e.setState(st)
	e.episode.last = Observation{Goal: st.Goal, URL: st.URL}
	o, err := e.observe(ctx, e.episode.last, nil)
	o.Warnings = warnings
	return o, err
}

// startEpisode makes an episode on the server, and returns it with its own variant of the task.
func (p *Pool) startEpisode(ctx context.Context, o ResetOptions) (server.Episode, *task.Task, error) {
	if o.Task == "" && o.Suite == "" && !o.asksForFresh() {
		if all := p.options.Server.Tasks().All(); len(all) > 0 {
			o.Task = task.DrawFor(all, o.Seed, o.Opener, o.Hazard).ID
		}
	}
	request := server.EpisodeRequest{Shown: true}
	setting.Fill(&request, &o)
	started, err := p.options.Server.StartWhenReady(ctx, request)
	if errors.Is(err, server.ErrInvalid) {
		err = withKind(ErrInvalid, err)
	}
	if err != nil {
		return started, nil, err
	}
	t, err := p.options.Server.Task(started.ID)
	return started, t, err
}
