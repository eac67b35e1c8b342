//go:build unix

package browser

import (
	"os/exec"
	"syscall"
)

// startInOwnGroup keeps a terminal's Ctrl-C from cmd, so that this process can finish its work first.
func startInOwnGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd.Start()
}
