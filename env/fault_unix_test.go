//go:build unix

package env

import (
	"syscall"
	"testing"
	"time"
)

func TestAStoppedBrowserIsReplacedAtItsFirstTimeOut(t *testing.T) {
	pool := ownPool(t, Options{})
	p := join(t, pool)
	p.reset(exportByID)
	stopped := p.pooled().browser
	must(t, syscall.Kill(-stopped.PID(), syscall.SIGSTOP))
	pool.options.PageTimeout = time.Second
	p.wantFault("hung")
	pool.options.PageTimeout = patience
	if stopped.Err() == nil {
		t.Fatal("the stopped browser is still in use")
	}
	p.wantRecovery()
}
