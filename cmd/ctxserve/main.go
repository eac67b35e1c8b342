// Command ctxserve serves context-menu tasks for computer-use agents, and judges them.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/ctxserve/ctxserve/bundles"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(a.execute(ctx, os.Args[1:]))
}

// The exit codes.
const (
	exitFailed      = 1   // a check failed
	exitUsage       = 2   // bad usage or bad input
	exitEnvironment = 3   // no browser, no npm, port taken
	exitInterrupted = 130 // as a shell reports SIGINT
)

// An exitError gives an error its exit code. With no error inside, nothing is printed.
type exitError struct {
	code int
	err  error
}

func (e exitError) Unwrap() error { return e.err }

func (e exitError) Error() string {
	if e.err == nil {
		return ""
	}
	return e.err.Error()
}

// errFailed exits 1 without a word, for a command that has already printed its result.
var errFailed error = exitError{code: exitFailed}

// usagef and environmentf take fmt.Errorf's arguments. An error that has no code counts as bad usage.
func usagef(format string, args ...any) error {
	return exitError{exitUsage, fmt.Errorf(format, args...)}
}

func environmentf(format string, args ...any) error {
	return exitError{exitEnvironment, fmt.Errorf(format, args...)}
}

// execute runs a command line and returns its exit code.
func (a *app) execute(ctx context.Context, args []string) int {
	a.interrupted = ctx.Done()
	err := a.rootCommand(args...).ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) && ctx.Err() != nil {
		return exitInterrupted
	}
	if message := err.Error(); message != "" {
		fmt.Fprintln(a.stderr, "ctxserve:", message)
	}
	if coded, ok := errors.AsType[exitError](err); ok {
		return coded.code
	}
	if errors.Is(err, bundles.ErrEnvironment) {
		return exitEnvironment
	}
	return exitUsage
}
