package server

import (
	"context"
	"errors"
)

// An outcome is how the preparation of a library in Options.Preload ended.
type outcome struct {
	library string
	err     error
}

// preloadOutcomes gets one outcome for each library in Options.Preload, as it comes.
func (s *Server) preloadOutcomes() <-chan outcome {
	outcomes := make(chan outcome, len(s.preloaded))
	for _, name := range s.preloaded {
		p := s.offered().named(name).lastPreparation()
		go func() { outcomes <- outcome{name, p.wait()} }()
	}
	return outcomes
}

// Ready waits until the libraries in Options.Preload are prepared, and returns
// the first failure.
func (s *Server) Ready(ctx context.Context) error {
	outcomes := s.preloadOutcomes()
	for range s.preloaded {
		select {
		case o := <-outcomes:
			if o.err != nil {
				return o.err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// AnyReady waits until one of the libraries in Options.Preload is prepared, and fails only if they all do.
// Otherwise it logs each failure, then or later. A library that failed is tried again when it is next needed.
func (s *Server) AnyReady(ctx context.Context) error {
	outcomes := s.preloadOutcomes()
	var failures []outcome
	for i := range s.preloaded {
		select {
		case o := <-outcomes:
			if o.err != nil {
				failures = append(failures, o)
				continue
			}
			go func() {
				for _, failure := range failures {
					s.logFailure(failure)
				}
				for range len(s.preloaded) - 1 - i {
					s.logFailure(<-outcomes)
				}
			}()
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if len(failures) == 0 {
		return nil
	}
	return failures[0].err
}

// LibraryReady waits until a library is prepared, and returns its failure. It starts on one that nothing has needed yet.
func (s *Server) LibraryReady(ctx context.Context, name string) error {
	lib, err := s.offered().find(name)
	if err != nil {
		return err
	}
	p := lib.lastPreparation()
	if p == nil {
		p = s.prepare(lib)
	}
	select {
	case <-p.done:
		return p.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Server) logFailure(o outcome) {
	if o.err != nil && !errors.Is(o.err, context.Canceled) {
		s.log.Error("could not prepare a library; its next page tries again", "lib", o.library, "error", o.err)
	}
}
