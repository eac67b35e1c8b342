package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics has a registry of its own, so that several servers can share a process.
type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	// These are by the library's name.
	started, solved map[string]prometheus.Counter
	renders         map[string]prometheus.Observer

	events, faults, expired, evicted, cacheHits, renderFailures prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		started:  map[string]prometheus.Counter{},
		solved:   map[string]prometheus.Counter{},
		renders:  map[string]prometheus.Observer{},
	}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("ctxserve_", m.registry))
	counter := func(name, help string, labels prometheus.Labels) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Name: name, Help: help, ConstLabels: labels})
	}
	gauge := func(name, help string, read func() int64) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	m.requests = with.NewHistogramVec(prometheus.HistogramOpts{
		Name: "http_request_duration_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.00025, 4, 9),
	}, []string{"route", "status"})
	for _, l := range s.offered() {
		lib := prometheus.Labels{"lib": l.Name}
		m.started[l.Name] = counter("episodes_started_total", "Episodes started.", lib)
		m.solved[l.Name] = counter("episodes_solved_total", "Episodes solved.", lib)
		m.renders[l.Name] = with.NewHistogram(prometheus.HistogramOpts{
			Name: "render_duration_seconds", Help: "Time to render a page.", ConstLabels: lib,
		})
	}
	m.events = counter("events_total", "Events added to a log.", nil)
	m.faults = counter("episode_faults_total", "Episodes with a refused event or a failed page.", nil)
	m.expired = counter("episodes_expired_total", "Episodes dropped for being idle.", nil)
	m.evicted = counter("episodes_evicted_total", "Untouched or ended episodes dropped to make room.", nil)
	m.cacheHits = counter("page_cache_hits_total", "Pages served from the cache.", nil)
	m.renderFailures = counter("render_failures_total", "Renders that failed.", nil)
	gauge("episodes_untouched", "Episodes that had a page and nothing since.", func() int64 { n, _ := s.store.counts(); return int64(n) })
	gauge("episodes_in_play", "Episodes held in full.", func() int64 { _, n := s.store.counts(); return int64(n) })
	gauge("event_log_bytes", "Estimated size of all event logs.", s.logBytes.Load)
	gauge("waiting_requests", "Requests that wait for an event.", s.waiters.Load)
	gauge("page_cache_bytes", "Size of the page cache.", s.pages.size)
	return m
}

func (m *metrics) observe(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
