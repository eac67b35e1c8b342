// Command prebuild writes each library's bundle to a folder, for `make dist` to embed.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/antd"
	"github.com/ctxserve/ctxserve/mantine"
	"github.com/ctxserve/ctxserve/mui"
	"github.com/ctxserve/ctxserve/runtime"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: prebuild DIR")
	}
	var o runtime.Options
	for _, r := range []*runtime.Renderer{antd.New(o), mui.New(o), mantine.New(o)} {
		name, bundle, err := r.Bundle(context.Background())
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], name), bundle.Archive, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
