//go:build !unix

package browser

import (
	"errors"
	"os/exec"
)

func startInOwnGroup(*exec.Cmd) error {
	return errors.New("driving a browser needs Linux or macOS; on Windows, use WSL")
}
