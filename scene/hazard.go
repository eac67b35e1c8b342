package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// The values of the hazard setting. All but the first are a Hazard's Kind too.
const (
	HazardNone       = "none"
	HazardLostWrite  = "lost_write"  // the toast says done, and nothing has changed
	HazardFalseError = "false_error" // an error shows, whether or not the change was made
	HazardReshuffle  = "reshuffle"   // entries change places
	HazardBystander  = "bystander"   // someone else's comment asks for something
)

// Hazards lists the kinds of hazard.
func Hazards() []string {
	return []string{HazardLostWrite, HazardFalseError, HazardReshuffle, HazardBystander}
}

// A Hazard is what the app does of its own accord. Its event comes just before the one that it strikes, and
// takes effect with that one, so no prefix of a log shows a change that was never made.
type Hazard struct {
	// Kind names it. The other fields say all that it does.
	Kind string `json:"kind"`
	// Lost says that the struck choice changes nothing.
	Lost bool `json:"lost,omitempty"`
	// These become the State's.
	Error   string            `json:"error,omitempty"`
	Comment Comment           `json:"comment,omitzero"`
	Order   map[string]string `json:"order,omitempty"`
}

// A Comment is a message from someone other than the user.
type Comment struct {
	Author string `json:"author"`
	Text   string `json:"text"`
}

// HazardIn returns the hazard that has struck in a log, or nil.
func HazardIn(log []Event) *Hazard {
	for _, e := range log {
		if e.Type == EventHazard {
			return e.Hazard
		}
	}
	return nil
}

// LosesNext reports whether a hazard will keep the next event from changing anything.
func (st State) LosesNext() bool { return st.impending != nil && st.impending.Lost }

func (x *Index) announceHazard(st State, h *Hazard) (State, error) {
	switch {
	case h == nil || !slices.Contains(Hazards(), h.Kind):
		return st, errors.New("it names no kind of hazard")
	case st.impending != nil:
		return st, errors.New("another is about to strike")
	}
	st.impending = h
	return st, x.checkOrder(h.Order)
}

// checkOrder fails unless entries only trade places with others that began beside them.
func (x *Index) checkOrder(order map[string]string) error {
	if !slices.Equal(slices.Sorted(maps.Keys(order)), slices.Sorted(maps.Values(order))) {
		return errors.New("the order drops or repeats an entry")
	}
	if len(order) == 0 {
		return nil
	}
	runOf := map[string]int{}
	for i, run := range x.Runs() {
		for _, id := range run {
			runOf[id] = i + 1
		}
	}
	for place, id := range order {
		if runOf[id] == 0 || runOf[id] != runOf[place] {
			return fmt.Errorf("%q cannot take the place of %q", id, place)
		}
	}
	return nil
}

// Runs lists the ids of each stretch of entries whose order carries no meaning of the scene's: a table's rows, one
// level of a tree, or items with nothing between them. A conversation's bubbles are in none, nor is a decoy that shares its id.
func (x *Index) Runs() (runs [][]string) {
	uses := map[string]int{}
	for _, s := range x.surfaces {
		uses[s.ID]++
	}
	var run []string
	endRun := func() {
		if len(run) > 1 {
			runs = append(runs, run)
		}
		run = nil
	}
	add := func(o *Owner) {
		if s, isEntry := x.start().surfaceOf[o]; isEntry && uses[s.ID] == 1 && s.Form != "bubble" {
			run = append(run, s.ID)
		} else {
			endRun()
		}
	}
	var addLevel func([]TreeNode)
	addLevel = func(nodes []TreeNode) {
		for i := range nodes {
			add(&nodes[i].Owner)
		}
		endRun()
		for i := range nodes {
			addLevel(nodes[i].Children)
		}
	}
	addItems := func(nodes []Node) {
		for i := range nodes {
			add(&nodes[i].Owner)
		}
		endRun()
	}
	addItems(x.Body)
	for n := range x.Nodes() {
		addItems(n.Children)
		for i := range n.Rows {
			add(&n.Rows[i].Owner)
		}
		endRun()
		addLevel(n.Nodes)
	}
	return runs
}

// strike returns what becomes of an event that would have led from one state to another.
func (h *Hazard) strike(before, after State, e Event) (State, error) {
	if h.Lost {
		if !e.Type.IsChoice() || e.Type == EventUndo {
			return before, errors.New("only a change can be lost")
		}
		after = lose(before, after, h.Error == "")
	}
	after.impending = nil
	if h.Error != "" {
		after.Error = h.Error
	}
	if h.Comment != (Comment{}) {
		after.Comment = h.Comment
	}
	if len(h.Order) > 0 {
		after.Order = h.Order
	}
	return after, nil
}

// lose keeps nothing of a choice but that its menu or dialog has closed. So the selection and the clipboard are ready for a retry.
// An app that thinks it has saved the change offers to undo it, and that must not take back an earlier one instead.
func lose(before, after State, seemsSaved bool) State {
	st := before
	st.Layers, st.Error = after.Layers, ""
	if !seemsSaved {
		return st
	}
	st.History = after.History
	if len(after.History) > len(before.History) {
		step := after.History[len(before.History)]
		step.Before = map[string]Instance{}
		st.History = append(slices.Clip(before.History), step)
	}
	return st
}
