// Package plugintest checks that a plugins.Renderer keeps its contract.
package plugintest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// Run checks what can be known of r without a browser. Audit checks the rest.
func Run(t *testing.T, r plugins.Renderer) {
	t.Helper()
	if err := r.Prepare(t.Context()); err != nil {
		t.Fatalf("Prepare: %v", err)
	}
	for _, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			if err := rule.check(t.Context(), r); err != nil {
				t.Error(err)
			}
		})
	}
}

var rules = []struct {
	name  string
	check func(context.Context, plugins.Renderer) error
}{
	{"info", checkInfo},
	{"assets", checkAssets},
	{"whole scene", checkWholeScene},
	{"targets look like decoys", checkDisguise},
	{"committed state", checkState},
	{"factors", checkFactors},
	{"equal output", checkEqualOutput},
	{"cancellation", checkCancellation},
}

func render(ctx context.Context, r plugins.Renderer, s *scene.Scene) (plugins.Page, error) {
	return r.Render(ctx, s, s.Initial())
}

func plain() *scene.Scene { return specimen(scene.FrameCard, scene.Look{}) }

func checkInfo(_ context.Context, r plugins.Renderer) error {
	info := r.Info()
	if info.Name == "" || info.Title == "" || info.Version == "" || info.Digest == "" {
		return fmt.Errorf("a field of %+v is empty", info)
	}
	if strings.Trim(info.Name, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		return fmt.Errorf("the name %q goes in URLs, so it may have only a-z, 0-9, - and _", info.Name)
	}
	return nil
}

func checkAssets(ctx context.Context, r plugins.Renderer) error {
	page, err := render(ctx, r, plain())
	if err != nil {
		return err
	}
	for _, name := range slices.Concat(page.Styles, page.Scripts, page.Fonts) {
		if _, err := fs.Stat(r.Assets(), name); err != nil {
			return fmt.Errorf("the page names an asset that is missing: %w", err)
		}
	}
	if !json.Valid(page.Data) {
		return errors.New("the page's Data is not JSON")
	}
	return nil
}

// checkWholeScene looks for each text in the document as a browser would parse it.
func checkWholeScene(ctx context.Context, r plugins.Renderer) error {
	var problems []error
	for _, frame := range []scene.FrameKind{scene.FrameCard, scene.FrameDrawer, scene.FrameModal} {
		s := specimen(frame, scene.Look{Clutter: "high"})
		page, err := render(ctx, r, s)
		if err != nil {
			return err
		}
		texts, err := inspect(page)
		problems = append(problems, err)
		want := slices.Concat([]string{s.Frame.Title}, s.Frame.Footer)
		for _, surface := range s.Surfaces() {
			want = append(want, surface.Label)
		}
		for n := range s.Nodes() {
			if n.ShowIf == "" {
				want = slices.Concat(want, []string{n.Label, n.Title, n.Text, n.Shortcut}, n.Labels, n.Columns)
			}
		}
		for _, text := range want {
			if text != "" && texts[text] != 1 {
				problems = append(problems, fmt.Errorf("in a %s, the text %q appears %d times, not once", frame, text, texts[text]))
			}
		}
	}
	return errors.Join(problems...)
}

// inspect counts the pieces of text in a page, and reports attributes that no page may have.
func inspect(page plugins.Page) (map[string]int, error) {
	document, err := html.Parse(strings.NewReader(string(page.Document(plugins.DocumentOptions{}))))
	if err != nil {
		return nil, err
	}
	texts := map[string]int{}
	for n := range document.Descendants() {
		if n.Type == html.TextNode {
			texts[n.Data]++
		}
		for _, a := range n.Attr {
			switch {
			case a.Key == "bid":
				err = errors.New("an element has a bid attribute, which BrowserGym refuses")
			case a.Key == "onerror":
				err = errors.New("a label became markup")
			case (a.Key == "src" || a.Key == "href") && strings.Contains(a.Val, "//"):
				err = fmt.Errorf("the page refers to another origin: %s", a.Val)
			}
		}
	}
	return texts, err
}

// checkDisguise moves each menu from its target to the decoy beside it. The markup must not change.
func checkDisguise(ctx context.Context, r plugins.Renderer) error {
	s, swapped := plain(), plain()
	for _, surface := range swapped.Surfaces() {
		switch first, _, _ := strings.Cut(surface.Label, " "); first {
		case "First":
			surface.Menu = ""
		case "Other":
			surface.Menu = "all"
		}
	}
	before, err := render(ctx, r, s)
	if err != nil {
		return err
	}
	after, err := render(ctx, r, swapped)
	if err == nil && before.Head+before.Body != after.Head+after.Body {
		return errors.New("the markup shows which parts own a menu")
	}
	return err
}

func checkState(ctx context.Context, r plugins.Renderer) error {
	s := plain()
	target, st := s.Targets()[0].ID, s.Initial()
	for _, e := range []scene.Event{
		{Type: scene.EventOpen, Target: target},
		{Type: scene.EventCheck, Target: target, Path: scene.Path{captionCheck}, Value: true},
	} {
		page, err := r.Render(ctx, s, st)
		if err != nil {
			return err
		}
		if strings.Contains(page.Body, captionText) || strings.Contains(page.Body, captionCheck) {
			return errors.New("the page shows a menu, or a text whose check is off")
		}
		st, err = s.Apply(st, e)
		if err != nil {
			return err
		}
	}
	page, err := r.Render(ctx, s, st)
	if err == nil && !strings.Contains(page.Body, captionText) {
		return errors.New("the page lacks a text whose check is on")
	}
	return err
}

func checkFactors(ctx context.Context, r plugins.Renderer) error {
	base, err := render(ctx, r, plain())
	if err != nil {
		return err
	}
	for _, factor := range scene.Factors() {
		s := plain()
		*factor.Field(&s.Look) = factor.Values[1]
		page, err := render(ctx, r, s)
		if err != nil {
			return err
		}
		if page.Body == base.Body && page.Head == base.Head && reflect.DeepEqual(page.Attrs, base.Attrs) {
			return fmt.Errorf("%s: %s changes nothing", factor.Name, factor.Values[1])
		}
	}
	return nil
}

// checkEqualOutput renders a light and a dark scene in turn and at once, which
// shows styles or ids that leak from one render to the next.
func checkEqualOutput(ctx context.Context, r plugins.Renderer) error {
	scenes := []*scene.Scene{plain(), specimen(scene.FrameModal, scene.Look{Theme: "dark", Spacing: "compact"})}
	pages := make([]plugins.Page, 3*len(scenes))
	var group errgroup.Group
	for i := range pages {
		group.Go(func() (err error) {
			pages[i], err = render(ctx, r, scenes[i%len(scenes)])
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, page := range pages {
		if !reflect.DeepEqual(page, pages[i%len(scenes)]) {
			return errors.New("two renders of one scene differ")
		}
	}
	return nil
}

func checkCancellation(ctx context.Context, r plugins.Renderer) error {
	ctx, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := render(ctx, r, plain()); !errors.Is(err, context.Canceled) {
		return errors.Join(errors.New("a render with a cancelled context did not fail with context.Canceled"), err)
	}
	return nil
}
