// Command find prints the browser that ctxserve would use, for the Makefile.
package main

import (
	"fmt"
	"os"

	"github.com/ctxserve/ctxserve/internal/browser"
)

func main() {
	path, err := browser.Find("")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(path)
}
