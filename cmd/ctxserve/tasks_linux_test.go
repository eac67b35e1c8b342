package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A pipe that nobody writes to stands for a file that takes long to load.
func TestASignalEndsLoading(t *testing.T) {
	for _, command := range []string{"validate", "list", "show", "serve"} {
		pipe := filepath.Join(t.TempDir(), "tasks.yaml")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		exitCode := make(chan int)
		go func() {
			exitCode <- (&app{stdout: io.Discard, stderr: io.Discard}).execute(ctx, []string{command, "--tasks", pipe})
		}()
		writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // returns once the command is reading
		if err != nil {
			t.Fatal(err)
		}
		interrupt()
		if code := <-exitCode; code != exitInterrupted {
			t.Errorf("%s exits %d", command, code)
		}
		writer.Close()
	}
}
