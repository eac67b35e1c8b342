package browser

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/chromedp/chromedp"
)

// janitorScript waits for its input to close, as the kernel sees to even after
// a SIGKILL, and then ends process group $1 and removes folder $2. It retries
// because a dying process may still add a file.
const janitorScript = `trap '' HUP INT TERM; read _; kill -s KILL -- "-$1"
for _ in 1 2 3 4 5; do rm -rf -- "$2" && break; sleep 1; done`

// maxTempDir leaves room for the socket that Chromium makes below it, whose path may have about 100 bytes.
const maxTempDir = 35

// A process is Chromium and the janitor that cleans up after it.
type process struct {
	chromium *exec.Cmd
	pipe     *chromedp.PipeConn
	stderr   tail
	// stop returns once Chromium and its folder are gone.
	stop func()
}

func startProcess(path string, flags []string) (*process, error) {
	parent := os.TempDir()
	if len(parent) > maxTempDir {
		parent = "/tmp"
	}
	dir, err := os.MkdirTemp(parent, "ctxserve-")
	if err != nil {
		return nil, err
	}
	p := &process{chromium: exec.Command(path, append(flags, "--user-data-dir="+filepath.Join(dir, "profile"))...)}
	p.chromium.Env = append(os.Environ(), "TMPDIR="+dir, "XDG_CONFIG_HOME="+dir, "XDG_CACHE_HOME="+dir)
	if err := p.startChromium(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	janitor := exec.Command("/bin/sh", "-c", janitorScript, "ctxserve-janitor", strconv.Itoa(p.chromium.Process.Pid), dir)
	lifeline, err := janitor.StdinPipe()
	if err == nil {
		err = startInOwnGroup(janitor)
	}
	p.stop = sync.OnceFunc(func() {
		if janitor.Process != nil {
			_ = lifeline.Close()
			_ = janitor.Wait()
		}
		// Chromium is reaped only now, so its id was still its own when the janitor used it.
		_ = p.chromium.Process.Kill()
		_ = p.chromium.Wait()
		_ = p.pipe.Close()
		_ = os.RemoveAll(dir)
	})
	if err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

// startChromium connects by pipes, which unlike a debugging port are closed to the machine's other users.
func (p *process) startChromium() error {
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirCommands.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return errors.Join(err, commands.Close())
	}
	defer theirReplies.Close()
	p.pipe = chromedp.NewPipeConn(replies, commands)
	p.chromium.ExtraFiles = []*os.File{theirCommands, theirReplies}
	p.chromium.Stderr = &p.stderr
	p.chromium.WaitDelay = closeTimeout
	if err := startInOwnGroup(p.chromium); err != nil {
		return errors.Join(err, p.pipe.Close())
	}
	return nil
}

// printed is the end of Chromium's output, to append to an error. Call it after stop.
func (p *process) printed() string {
	if text := bytes.TrimSpace(p.stderr); len(text) > 0 {
		return "; it printed:\n" + string(text)
	}
	return ""
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keep = 2048
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keep):]
	return len(p), nil
}
