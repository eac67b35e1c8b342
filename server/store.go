package server

import (
	"container/list"
	"sync"
	"time"
)

const (
	ticketsPerChunk = 1024
	// dropBatch bounds how many episodes are dropped under one hold of the lock.
	dropBatch = 1024
)

// A ticket is all that is kept of an episode that was opened at /task/{id} and
// has not been heard of since. One with no base is spent.
type ticket struct {
	spec
	viewer  viewer
	started int64 // Unix nanoseconds
}

// A store finds episodes by serial, and decides when they are dropped. It hands
// dropped ones back for the caller to end, outside the lock.
//
// Anyone who can load a page can start an episode, so those starts are only
// tickets in a queue, with a limit of their own. A ticket becomes a full episode
// when its id is first used.
type store struct {
	limits Limits
	// unfinished counts the episodes whose end has yet to be dealt with.
	unfinished sync.WaitGroup

	mu     sync.Mutex
	closed bool
	// The queue holds the tickets numbered from first up to next.
	chunks      []*[ticketsPerChunk]ticket
	first, next serial
	untouched   int
	// turnedAway holds the tickets whose first event found no room.
	turnedAway map[serial]bool
	// direct counts the episodes that never were tickets.
	direct   serial
	episodes map[serial]*episode
	// Each episode is in one of these lists, the least recently used first.
	playing, ended list.List
}

// directBit keeps the serials of direct episodes apart from those of tickets.
const directBit serial = 1 << 63

func newStore(limits Limits) *store {
	return &store{limits: limits, episodes: map[serial]*episode{}, turnedAway: map[serial]bool{}}
}

// addTicket starts an episode that has had its page.
func (st *store) addTicket(t ticket) (n serial, dropped []*episode, err error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.closed {
		return 0, nil, errClosed
	}
	now := time.Now()
	if st.untouched >= st.limits.Starts {
		dropped = st.popTickets(now.Add(-st.limits.Grace), 1)
		if len(dropped) == 0 {
			return 0, nil, unavailable("too_many_episodes",
				"%d pages were opened in the last %v and may still be played; try again later", st.untouched, st.limits.Grace)
		}
	}
	n = st.next
	if n%ticketsPerChunk == 0 {
		st.chunks = append(st.chunks, new([ticketsPerChunk]ticket))
	}
	st.next++
	st.untouched++
	st.unfinished.Add(1)
	t.started = now.UnixNano()
	*st.ticket(n) = t
	return n, dropped, nil
}

// add starts an episode that is in play from the first.
func (st *store) add(sp spec) (ep *episode, dropped []*episode, err error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.closed {
		return nil, nil, errClosed
	}
	dropped, err = st.makeRoom()
	if err != nil {
		return nil, nil, err
	}
	st.direct++
	st.unfinished.Add(1)
	ep = &episode{serial: st.direct | directBit, spec: sp, started: time.Now()}
	st.insert(ep)
	return ep, dropped, nil
}

// get returns an episode, and counts as a use of it.
func (st *store) get(n serial) (ep *episode, dropped []*episode, err error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.closed {
		return nil, nil, errClosed
	}
	if ep, ok := st.episodes[n]; ok {
		ep.used = time.Now()
		ep.list.MoveToBack(ep.element)
		return ep, nil, nil
	}
	if !st.hasTicket(n) {
		return nil, nil, errEpisodeGone
	}
	dropped, err = st.makeRoom()
	if err != nil {
		return nil, nil, err
	}
	ep = st.redeem(n)
	st.insert(ep)
	return ep, dropped, nil
}

// turnAway notes that an event came for a ticket, and could not be taken.
func (st *store) turnAway(n serial) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.hasTicket(n) {
		st.turnedAway[n] = true
	}
}

func (st *store) remove(n serial) (*episode, error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if ep, ok := st.episodes[n]; ok {
		return st.unlink(ep), nil
	}
	if !st.hasTicket(n) {
		return nil, errEpisodeGone
	}
	return st.redeem(n), nil
}

// markEnded lets an episode make room for others once its grace has passed.
func (st *store) markEnded(ep *episode) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.episodes[ep.serial] == ep {
		ep.list.Remove(ep.element)
		ep.used, ep.list, ep.element = time.Now(), &st.ended, st.ended.PushBack(ep)
	}
}

// expire drops some idle episodes. Call it until it returns none.
func (st *store) expire() []*episode {
	st.mu.Lock()
	defer st.mu.Unlock()
	return st.popUnusedSince(time.Now().Add(-st.limits.Idle))
}

// close refuses further use, and drops some episodes. Call it until it returns none.
func (st *store) close() []*episode {
	st.mu.Lock()
	defer st.mu.Unlock()
	st.closed = true
	return st.popUnusedSince(time.Now().Add(24 * time.Hour))
}

func (st *store) counts() (untouched, inPlay int) {
	st.mu.Lock()
	defer st.mu.Unlock()
	return st.untouched, len(st.episodes)
}

func (st *store) makeRoom() ([]*episode, error) {
	if len(st.episodes) < st.limits.Episodes {
		return nil, nil
	}
	dropped := st.popEpisodes(&st.ended, time.Now().Add(-st.limits.Grace), 1)
	if len(dropped) > 0 {
		return dropped, nil
	}
	return nil, unavailable("too_many_episodes",
		"the server is at its limit of %d episodes in play; delete those that are finished", st.limits.Episodes)
}

func (st *store) insert(ep *episode) {
	st.episodes[ep.serial] = ep
	ep.used, ep.list, ep.element = time.Now(), &st.playing, st.playing.PushBack(ep)
}

func (st *store) unlink(ep *episode) *episode {
	delete(st.episodes, ep.serial)
	ep.list.Remove(ep.element)
	return ep
}

func (st *store) popUnusedSince(cutoff time.Time) []*episode {
	dropped := st.popTickets(cutoff, dropBatch)
	dropped = append(dropped, st.popEpisodes(&st.ended, cutoff, dropBatch)...)
	return append(dropped, st.popEpisodes(&st.playing, cutoff, dropBatch)...)
}

func (st *store) popEpisodes(from *list.List, cutoff time.Time, limit int) (dropped []*episode) {
	for from.Len() > 0 && len(dropped) < limit {
		ep := from.Front().Value.(*episode)
		if ep.used.After(cutoff) {
			break
		}
		dropped = append(dropped, st.unlink(ep))
	}
	return dropped
}

func (st *store) popTickets(cutoff time.Time, limit int) (dropped []*episode) {
	for st.first < st.next && len(dropped) < limit {
		if t := st.ticket(st.first); t.base != nil {
			if t.started > cutoff.UnixNano() {
				break
			}
			dropped = append(dropped, st.redeem(st.first))
		}
		st.first++
		if st.first%ticketsPerChunk == 0 {
			st.chunks[0] = nil
			st.chunks = st.chunks[1:]
		}
	}
	return dropped
}

func (st *store) hasTicket(n serial) bool {
	return st.first <= n && n < st.next && st.ticket(n).base != nil
}

func (st *store) ticket(n serial) *ticket {
	return &st.chunks[n/ticketsPerChunk-st.first/ticketsPerChunk][n%ticketsPerChunk]
}

// redeem spends a ticket, and returns its episode.
func (st *store) redeem(n serial) *episode {
	t := st.ticket(n)
	ep := &episode{serial: n, spec: t.spec, started: time.Unix(0, t.started), shown: true}
	if t.viewer.hasBar {
		ep.barBrowser = t.viewer.browser
	} else if t.viewer.browser != 0 {
		ep.viewers = []viewer{t.viewer}
	}
	if st.turnedAway[n] {
		ep.awaited = 1
		delete(st.turnedAway, n)
	}
	*t = ticket{}
	st.untouched--
	return ep
}
