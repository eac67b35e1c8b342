package scene

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// The limits on a scene's size.
const (
	maxPanels    = 3 // a fourth pop-out cannot always avoid covering its parents
	maxMenuItems = 500
	maxSurfaces  = 2000
	minWidth     = 200
	maxWidth     = ViewportWidth - 24
	maxHeight    = 10 * ViewportHeight
	maxCols      = 12
	maxNudge     = 40
)

var iconNames = slices.Sorted(maps.Keys(glyphs))

// Validate reports everything that would keep s from being drawn and played
// without ambiguity. The error has one line for each problem.
func (s *Scene) Validate() error {
	v := validator{
		scene: s, index: sync.OnceValue(s.Index), texts: map[string]int{}, stateKeys: map[string]stateKeys{},
		ownerPaths: map[*Owner]problem.Path{}, itemPaths: map[*MenuItem]problem.Path{},
	}
	for _, f := range Factors() {
		v.oneOf(problem.Path{"look"}, f.Name, *f.Field(&s.Look), f.Values)
	}
	v.oneOf(nil, "opener", s.Opener, vocab.Openers)
	v.oneOf(nil, "selection", s.Selection, vocab.Selections)
	v.lang()
	v.words()
	v.frame()
	for _, name := range slices.Sorted(maps.Keys(s.Menus)) {
		v.menu(name)
	}
	v.nodes(problem.Path{"body"}, s.Body, nil)
	v.identities()
	if len(v.List) == 0 {
		v.interactions()
		v.setsAndNeeds()
	}
	return v.Err()
}

type validator struct {
	problem.List
	scene *Scene
	// index may be called once the scene is known to be of a sound shape and size.
	index func() *Index
	// texts counts each piece of text outside the menus.
	texts map[string]int
	// searches counts the search fields.
	searches int
	// stateKeys holds those of each menu.
	stateKeys map[string]stateKeys
	// ownerPaths and itemPaths say where each surface and each menu item was written.
	ownerPaths map[*Owner]problem.Path
	itemPaths  map[*MenuItem]problem.Path
}

func (v *validator) frame() {
	f, at := v.scene.Frame, problem.Path{"frame"}
	v.oneOf(at, "kind", string(f.Kind), vocab.Frames)
	v.oneOf(at, "side", f.Side, vocab.Sides)
	if f.Side != "" && f.Kind != FrameDrawer {
		v.Add(at.To("side"), "only a drawer has a side; add kind: drawer")
	}
	v.between(at, "width", f.Width, minWidth, maxWidth)
	if n := f.Nudge; len(n) > 0 && (len(n) != 2 || slices.Min(n) < -maxNudge || slices.Max(n) > maxNudge) {
		v.Add(at.To("nudge"), "nudge is [dx, dy], each from %d to %d", -maxNudge, maxNudge)
	}
	v.noneEmpty(at, "footer", f.Footer)
	v.countTexts(f.Title)
	v.countTexts(f.Footer...)

	shell, at := v.scene.Shell, problem.Path{"shell"}
	v.oneOf(at, "app", shell.App, Apps())
	if shell.Content != nil {
		v.app(at.To("content"), shell.Content)
		if shell.App != "" {
			v.Add(at.To("app"), "a shell has a built-in app or content of its own, not both")
		}
	}
	v.noneEmpty(at, "nav", shell.Nav)
	v.countTexts(shell.Name)
	v.countTexts(shell.Nav...)
}

// countTexts notes text that the scene shows outside its menus.
func (v *validator) countTexts(texts ...string) {
	for _, text := range texts {
		v.texts[text]++
	}
}

// keys checks which fields of a node or menu item are set, and reports whether its kind is known.
func (v *validator) keys(at problem.Path, kinds vocab.Kinds, kind string, value any) bool {
	keys, known := kinds[kind]
	switch {
	case kind == "":
		v.Add(at, "missing key \"kind\"; choose from %s", strings.Join(kinds.Names(), ", "))
		return false
	case !known:
		v.oneOf(at, "kind", kind, kinds.Names())
		return false
	}
	fields := reflect.ValueOf(value).Elem()
	for _, f := range vocab.Fields(fields.Type()) {
		switch empty := vocab.IsEmpty(fields.FieldByIndex(f.Index)); {
		case empty && slices.Contains(keys.Required, f.Key):
			v.Add(at.To(f.Key), "kind %s needs %q, which is missing or empty", kind, f.Key)
		case !empty && !keys.Has(f.Key):
			v.Add(at.To(f.Key), "%s", kinds.Misplaced(kind, f.Key))
		}
	}
	return true
}

// oneOf accepts an empty value, which stands for the default.
func (v *validator) oneOf(at problem.Path, key, value string, allowed []string) {
	if value != "" && !slices.Contains(allowed, value) {
		v.Add(at.To(key), "unknown %s %q%s", key, value, suggest.Hint(value, allowed))
	}
}

// between accepts zero, which stands for the default.
func (v *validator) between(at problem.Path, key string, value, low, high int) {
	if value != 0 && (value < low || value > high) {
		v.Add(at.To(key), "%s is %d; it must be from %d to %d", key, value, low, high)
	}
}

func (v *validator) noneEmpty(at problem.Path, key string, texts []string) {
	for i, text := range texts {
		if strings.TrimSpace(text) == "" {
			v.Add(at.To(key, i), "%s has an empty entry", key)
		}
	}
}

// name checks text that predicates and events refer to. A page collapses white
// space, so names that differ only in it would look the same.
func (v *validator) name(at problem.Path, key, text string) { v.oneLine(at.To(key), text) }

func (v *validator) oneLine(at problem.Path, text string) {
	if strings.ContainsFunc(text, unicode.IsControl) || text != strings.TrimSpace(text) || strings.Contains(text, "  ") {
		v.Add(at, "%q must be one line, with single spaces between words and none around them", text)
	}
}
