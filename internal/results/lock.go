package results

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// A Lock keeps a results file to one writer. The kernel's file lock does that
// on one host, and dies with its process. Cluster file systems may be mounted
// with locks that are local or absent, so the holder also keeps renewing a lease.
type Lock struct {
	file     *flock.Flock
	path     string
	lease    lease
	stop     context.CancelFunc
	renewing sync.WaitGroup
}

type lease struct {
	Host  string `json:"host"`
	PID   int    `json:"pid"`
	Token string `json:"token"`
	// Renewals changes with each renewal, which is how others see that the holder lives.
	Renewals int `json:"beat"`
}

// leaseTerms say how often a lease is renewed, and after how many missed renewals it lapses.
type leaseTerms struct {
	host     string
	interval time.Duration
	missed   int
}

func defaultTerms() leaseTerms {
	host, _ := os.Hostname()
	return leaseTerms{host: host, interval: 2 * time.Second, missed: 10}
}

// Acquire takes the lock whose files are named by base, or fails with ErrRefused.
func Acquire(ctx context.Context, base string) (*Lock, error) {
	return acquire(ctx, base, defaultTerms())
}

func acquire(ctx context.Context, base string, terms leaseTerms) (*Lock, error) {
	l := &Lock{
		file: flock.New(base+".lock", flock.SetPermissions(0o666)), path: base + ".lease",
		lease: lease{Host: terms.host, PID: os.Getpid(), Token: rand.Text()},
	}
	locked, lockErr := l.file.TryLock()
	holder, held := readLease(l.path)
	if lockErr == nil && !locked {
		return nil, holder.refusal()
	}
	// On this host, getting the kernel's lock proves that the last holder is dead.
	if held && (!locked || holder.Host != terms.host) {
		if err := l.awaitLapse(ctx, holder, terms); err != nil {
			return nil, errors.Join(err, l.file.Close())
		}
	}
	if err := l.renew(); err != nil {
		return nil, errors.Join(err, l.file.Close())
	}
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	l.renewing.Go(func() {
		for pause(ctx, terms.interval) == nil && l.Check() == nil {
			_ = l.renew() // a full disk is reported by the next result's write
		}
	})
	return l, nil
}

// awaitLapse watches for a renewal, which needs no agreement between hosts' clocks.
func (l *Lock) awaitLapse(ctx context.Context, holder lease, terms leaseTerms) error {
	for range terms.missed {
		if err := pause(ctx, terms.interval); err != nil {
			return err
		}
		now, held := readLease(l.path)
		if !held {
			return nil
		}
		if now != holder {
			return now.refusal()
		}
	}
	return nil
}

func (l *Lock) renew() error {
	l.lease.Renewals++
	data, _ := json.Marshal(l.lease)
	return ReplaceFile(l.path, data)
}

// Check fails if another process has taken the lease, as after a long suspension of this one.
func (l *Lock) Check() error {
	if holder, held := readLease(l.path); held && holder.Token != l.lease.Token {
		return holder.refusal()
	}
	return nil
}

// Release frees the lock for another process.
func (l *Lock) Release() error {
	l.stop()
	l.renewing.Wait()
	if l.Check() == nil {
		_ = os.Remove(l.path) // one that stays behind lapses
	}
	return l.file.Close()
}

func readLease(path string) (holder lease, held bool) {
	data, err := os.ReadFile(path)
	held = err == nil && json.Unmarshal(data, &holder) == nil
	return holder, held
}

func (l lease) refusal() error {
	if l.PID == 0 {
		return fmt.Errorf("%w: another process is writing it", ErrRefused)
	}
	return fmt.Errorf("%w: process %d on %s is writing it", ErrRefused, l.PID, l.Host)
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
