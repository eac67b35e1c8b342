// Render draws a scene with Mantine, as one HTML file that needs no server.
//
//	go run ./render > scene.html
package main

import (
	"context"
	"log"
	"os"

	"github.com/ctxserve/ctxserve/mantine"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
)

func main() {
	s := &scene.Scene{
		Frame: scene.Frame{Title: "Reports"},
		Menus: map[string]scene.Menu{"file": {Items: []scene.MenuItem{{Label: "Open"}, {Label: "Rename"}}}},
		Body:  []scene.Node{{Kind: scene.KindItem, Label: "budget.xlsx", Icon: "file", Owner: scene.Owner{Menu: "file"}}},
	}
	r := mantine.New(runtime.Options{})
	page, err := r.Render(context.Background(), s, s.Initial())
	if err != nil {
		log.Fatal(err)
	}
	html, err := page.Standalone(r.Assets())
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.Write(html); err != nil {
		log.Fatal(err)
	}
}
