package eval

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/task"
)

// newManifest adds the agent, and the facts of this build, to a protocol.
func newManifest(version string, who results.Agent, protocol results.Protocol) results.Manifest {
	protocol.Product, protocol.Generator, protocol.Agent = version, task.GeneratorVersion, who
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				protocol.Commit = setting.Value
			}
		}
	}
	return results.Manifest{
		Platform: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH,
		Binary:   binaryDigest(),
		Settings: results.Settings{Protocol: protocol, Shards: 1},
	}
}

// binaryDigest identifies a build that has no version, as under `go run`. It is empty if the binary cannot be read.
var binaryDigest = sync.OnceValue(func() string {
	path, _ := os.Executable()
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return hex.EncodeToString(sum.Sum(nil))
})
