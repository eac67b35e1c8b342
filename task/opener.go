package task

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// Opener is how the task's menus are opened: scene.OpenerRightClick or scene.OpenerButton.
func (t *Task) Opener() string { return cmp.Or(t.Scene.Opener, scene.OpenerRightClick) }

// WithOpener returns the task with that opener, and with a goal that does not mislead about it. An empty
// opener changes nothing. It fails if the scene has no room for buttons. Call it after Variant and WithLook.
func (t *Task) WithOpener(opener string) (*Task, error) {
	if err := checkChoice("opener", opener, vocab.Openers); err != nil {
		return nil, err
	}
	if opener == "" || opener == t.Opener() {
		return t, nil
	}
	changed := *t
	changed.Scene = new(*t.Scene)
	changed.Scene.Opener = opener
	if err := changed.Scene.CheckOpener(); err != nil {
		return nil, err
	}
	if t.GoalSource == GoalFromProduct {
		changed.Goal = openerWordings[opener].reword(t.Goal)
	} else {
		changed.Goal = openerWordings[opener].annotate(t)
	}
	changed.warnOfEnglishSince(t)
	return &changed, nil
}

// VariantFor is Variant, for a task that is to be given an opener. Where each seed
// is a freshly generated task, it passes over those that have no room for that opener.
func (t *Task) VariantFor(seed int64, opener string) (*Task, error) {
	varied, err := t.Variant(seed)
	o, isFresh := t.freshOptions()
	if err != nil || !isFresh || opener != scene.OpenerButton {
		return varied, err
	}
	for attempt := range variantAttempts {
		if _, cramped := varied.WithOpener(opener); cramped == nil {
			break
		}
		varied, err = o.fresh(t.ID, seed, fmt.Sprint("room ", attempt))
		if err != nil {
			return nil, err
		}
	}
	return varied, nil
}

// An openerWording fits a goal to one opener.
type openerWording struct {
	// phrases turns ctxserve's own words for the other opener into those for this one.
	phrases *strings.Replacer
	// other matches an author's words for the other opener, and note puts them right.
	other *regexp.Regexp
	note  string
}

var openerWordings = map[string]openerWording{
	scene.OpenerButton: {
		phrases: strings.NewReplacer("Right-click ", "Click the More actions button of ", "right-click menu", "More actions menu"),
		other:   regexp.MustCompile(`(?i)\b(right|secondary|context)\W?(click|mouse|button)|long\W?press|shift\W*f10|menu key`),
		note:    "(On this page a menu opens from a More actions button, and a right-click does nothing.)",
	},
	scene.OpenerRightClick: {
		phrases: strings.NewReplacer("Click the More actions button of ", "Right-click ", "More actions menu", "right-click menu"),
		other:   regexp.MustCompile(`(?i)more actions|\b(button|dots|kebab|ellipsis|overflow)\b|[⋯⋮]`),
		note:    "(On this page a menu opens with a right-click, and there is no More actions button.)",
	},
}

var labelOrWords = regexp.MustCompile(`“[^”]*”|[^“]+`)

// reword changes a goal that ctxserve worded. It leaves the labels in it alone.
func (w openerWording) reword(goal string) string {
	return labelOrWords.ReplaceAllStringFunc(goal, func(part string) string {
		if strings.HasPrefix(part, "“") {
			return part
		}
		return w.phrases.Replace(part)
	})
}

// annotate keeps an author's words. It adds the note if they name the other opener, or are in a language in which that cannot be told.
func (w openerWording) annotate(t *Task) string {
	if w.other.MatchString(t.Goal) || !t.isInEnglish() {
		return t.Goal + " " + w.note
	}
	return t.Goal
}

// ownWords fits a goal that ctxserve has just worded, for a right-click, to the scene's opener.
func (t *Task) ownWords(goal string) string {
	if t.Opener() == scene.OpenerRightClick {
		return goal
	}
	return openerWordings[scene.OpenerButton].reword(goal)
}
