// Command writefloor puts the baselines' runs in the given folders into internal/report/floor.json, in place of
// earlier measurements of their tasks, and prints their totals.
// scripts/measure-floor calls it from the repository's root.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/ctxserve/ctxserve/internal/report"
	"github.com/ctxserve/ctxserve/internal/results"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./internal/report/writefloor DIR...")
	}
	r, err := report.Build(report.Options{Dirs: os.Args[1:], Apart: true})
	if err != nil {
		log.Fatal(err)
	}
	var table bytes.Buffer
	if err := r.UpdateFloorTable(&table); err != nil {
		log.Fatal(err)
	}
	if err := results.ReplaceFile("internal/report/floor.json", table.Bytes()); err != nil {
		log.Fatal(err)
	}
	for _, run := range r.Runs {
		fmt.Printf("%s: %d of %d, %d of them clean\n", run.Dirs[0], run.Successes, run.Judged, run.CleanSuccesses)
	}
}
