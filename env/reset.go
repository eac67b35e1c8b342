package env

import (
	"context"
	"errors"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// Reset ends the episode in play, starts another, and returns its first observation.
func (e *Env) Reset(ctx context.Context, options ResetOptions) (o Observation, err error) {
	setting.Fill(&options, &e.pool.options.Defaults)
	if err := setting.Check(&options); err != nil {
		return o, as(ErrInvalid, err)
	}
	if options.Teacher && !e.pool.options.Teacher {
		return o, as(ErrInvalid, errors.New("the teacher gives the answers away, so it is off unless the server is started with --teacher"))
	}
	err = e.inTurn(ctx, func(ctx context.Context) error {
		started, t, err := e.pool.start(options)
		if err != nil {
			return err
		}
		options.Engine = started.Engine
		setting.Fill(&options, setting.ForRules(&t.Rules))
		setting.FillDefaults(&options)
		e.leaveEpisode()
		e.episode = &episode{}
		if options.Teacher {
			e.episode.teacher = teacher.New(t, options.Mode == ModeAXTree)
		}
		defer func() { o.Warnings = t.Warnings }()
		e.setState(State{Episode: started, Options: options})
		if e.tab != nil && e.tab.page != e.pageKind() {
			previous := e.tab
			e.tab = e.pool.tabs.takeWarm(e.pageKind())
			e.pool.tabs.release(previous)
		} else if e.tab == nil {
			e.tab = e.pool.tabs.takeWarm(e.pageKind())
		}
		if e.tab != nil && e.tab.episodes >= episodesPerTab {
			e.discardTab(nil)
		}
		if e.tab != nil {
			// Whatever is wrong with a used tab is no fault of this episode, which can still have a new one.
			if o, err = e.begin(ctx, started, e.swap); err == nil || ctx.Err() != nil {
				return err
			}
			e.pool.options.Log.Info("replacing a tab", "error", err)
			e.discardTab(err)
		}
		o, err = e.begin(ctx, started, e.loadInNewTab)
		return err
	})
	return o, err
}

func (p *Pool) start(o ResetOptions) (server.Episode, *task.Task, error) {
	if o.Task+o.Suite+o.Split+o.Tier+o.Template == "" {
		if all := p.options.Server.Tasks().All(); len(all) > 0 {
			o.Task = all[uint64(o.Seed)%uint64(len(all))].ID
		}
	}
	request := server.EpisodeRequest{Shown: true}
	setting.Fill(&request, &o)
	started, err := p.options.Server.Start(request)
	if errors.Is(err, server.ErrInvalid) {
		err = as(ErrInvalid, err)
	}
	if err != nil {
		return started, nil, err
	}
	t, err := p.options.Server.Task(started.ID)
	return started, t, err
}

// begin shows an episode's page by the given means, and observes it.
func (e *Env) begin(ctx context.Context, started server.Episode, show func(context.Context, server.Episode) error) (Observation, error) {
	if err := show(ctx, started); err != nil {
		return Observation{}, err
	}
	e.tab.episodes++
	if _, err := e.judged(); err != nil {
		return Observation{}, err
	}
	st := e.State()
	st.URL = e.tab.pass.origin() + started.URL
	e.setState(st)
	*e.episode = episode{teacher: e.episode.teacher, last: Observation{Goal: st.Goal, URL: st.URL}}
	return e.observe(ctx, e.episode.last, nil)
}

// swap reuses the tab's page, whose scripts are compiled and warm. It needs no server render.
func (e *Env) swap(ctx context.Context, started server.Episode) error {
	data, link, err := e.pool.options.Server.Scene(ctx, started.ID)
	if err != nil {
		return err
	}
	err = e.promptly(ctx, func(ctx context.Context) error {
		e.tab.pass.allow(started.URL)
		// No agent sees the tab's own address, and a new one would keep the browser's history and toolbar busy.
		return e.tab.Swap(ctx, data, link, "")
	})
	if errors.Is(err, browser.ErrNoSwap) {
		if err := e.pool.options.Server.Prepare(ctx, started.ID); err != nil {
			return err
		}
		return e.load(ctx, started)
	}
	return err
}

func (e *Env) loadInNewTab(ctx context.Context, started server.Episode) error {
	// A library's first use may take minutes, which must not count as a hung page.
	if err := e.pool.options.Server.Prepare(ctx, started.ID); err != nil {
		return err
	}
	return e.pool.tabs.open(ctx, e.pageKind(), func(t *tab) error {
		e.tab = t
		return e.load(ctx, started)
	})
}

func (e *Env) load(ctx context.Context, started server.Episode) error {
	return e.promptly(ctx, func(ctx context.Context) error {
		e.tab.pass.allow(started.URL)
		if err := e.tab.Load(ctx, e.tab.pass.origin()+started.URL); err != nil {
			return err
		}
		_, err := cdp.Call(ctx, e.tab.Session(), page.ResetNavigationHistory, cdp.Empty{})
		return err
	})
}
