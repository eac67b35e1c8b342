package main

import (
	"embed"
	"io/fs"
)

//go:embed prebuilt
var prebuiltFiles embed.FS

// prebuilt returns the bundles that a release build embeds.
func prebuilt() fs.FS {
	files, _ := fs.Sub(prebuiltFiles, "prebuilt") // fails only on a malformed path
	return files
}
