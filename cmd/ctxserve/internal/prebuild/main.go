// Command prebuild writes each library's bundle, and that of the brands' fonts, to a folder, for `make dist` to embed.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/runtime"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: prebuild DIR")
	}
	for _, r := range libraries.Builtin(runtime.Options{}) {
		write(r.Bundle(context.Background()))
	}
	write(runtime.FontBundle(context.Background(), runtime.Options{}))
}

func write(name string, bundle *bundles.Bundle, err error) {
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[1], name), bundle.Archive, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
