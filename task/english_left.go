package task

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// This file warns of the English that ctxserve would add to a task whose scene is in another language.

// warnOfEnglishSince adds a warning for what a setting has brought to the task, which was made from base.
func (t *Task) warnOfEnglishSince(base *Task) {
	t.Warnings = append(slices.Clip(t.Warnings), t.leftInEnglish(base)...)
}

// leftInEnglish leaves out what is so of base too, unless that is nil.
func (t *Task) leftInEnglish(base *Task) (warnings []string) {
	s := t.Scene
	if s.IsEnglish() {
		return nil
	}
	warn := func(format string, args ...any) {
		warnings = append(warnings, "the scene's lang is "+s.Language()+", but "+fmt.Sprintf(format, args...))
	}
	keys := s.LeftInEnglish(t.Hazard)
	if base != nil {
		known := base.Scene.LeftInEnglish(base.Hazard)
		keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(known, key) })
	}
	if len(keys) > 0 {
		warn("these stay in English until it gives them under words: %s", strings.Join(keys, ", "))
	}
	if hasBuiltInShell(s) && (base == nil || !hasBuiltInShell(base.Scene)) {
		warn("the app around its frame stays in English until it gives shell.content")
	}
	switch {
	case base == nil && t.GoalSource == GoalFromProduct:
		warn("its goal is worded in English; give a browsergym_goal or a goal_pattern")
	case base == nil:
	case t.Goal != base.Goal && t.GoalSource == GoalFromFile:
		warn("its goal gains a sentence in English about the opener; to avoid that, give the scene that opener")
	case countNodes(s) > countNodes(base.Scene):
		warn("a higher clutter adds widgets in English; to avoid that, write the task at that clutter")
	}
	return warnings
}

// isBare reports whether a scene is drawn with no shell.
func isBare(s *scene.Scene) bool {
	return s.Look.Clutter == "none" && s.Frame.Kind != scene.FrameDrawer && s.Frame.Kind != scene.FrameModal
}

func hasBuiltInShell(s *scene.Scene) bool {
	return s.Shell.Content == nil && (!isBare(s) || s.Frame.PageScroll)
}

func countNodes(s *scene.Scene) int { return len(slices.Collect(s.Nodes())) }
