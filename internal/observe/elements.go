package observe

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pagescript"
)

//go:embed elements.ts
var helpersFile string

var helpers = pagescript.Module(helpersFile)

// Why an id cannot be acted on.
var (
	ErrNoElement    = errors.New("no element has that id")
	ErrOutOfReach   = errors.New("the element is hidden or covered")
	ErrNotFocusable = errors.New("the element cannot take the focus")
)

// Reach scrolls an element into view, and returns a point at which the mouse hits it.
func (ids *IDs) Reach(ctx context.Context, tab *browser.Tab, id string) (x, y float64, err error) {
	var point *struct{ X, Y float64 }
	if err := ids.call(ctx, tab, id, "reach", &point); err != nil {
		return 0, 0, err
	}
	if point == nil {
		return 0, 0, ErrOutOfReach
	}
	return point.X, point.Y, nil
}

// Focus gives an element the focus.
func (ids *IDs) Focus(ctx context.Context, tab *browser.Tab, id string) error {
	var focused bool
	err := ids.call(ctx, tab, id, "focus", &focused)
	if err == nil && !focused {
		return ErrNotFocusable
	}
	return err
}

// call runs one of the helpers on an element that is still in the page.
func (ids *IDs) call(ctx context.Context, tab *browser.Tab, id, helper string, out any) error {
	node, ok := ids.node(id)
	if !ok {
		return ErrNoElement
	}
	resolved, err := cdp.Call(ctx, tab.Session(), dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node})
	if _, collected := errors.AsType[*cdproto.Error](err); collected {
		return ErrNoElement
	} else if err != nil {
		return err
	}
	defer release(ctx, tab, resolved.Object.ObjectID)
	res, err := cdp.Call(ctx, tab.Session(), runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID:            resolved.Object.ObjectID,
		FunctionDeclaration: `function () { return this.isConnected && this instanceof Element ? (` + helpers() + `).` + helper + `(this) : "gone" }`,
		AwaitPromise:        new(true), ReturnByValue: new(true),
	})
	switch {
	case err != nil:
		return err
	case res.ExceptionDetails != nil:
		return fmt.Errorf("%s on element %s: %s", helper, id, res.Result.Description)
	case res.Result.Type == "string":
		return ErrNoElement
	}
	return json.Unmarshal(res.Result.Value, out)
}

// release lets the page free an object. If that fails, so will the tab's next call.
func release(ctx context.Context, tab *browser.Tab, object runtime.RemoteObjectID) {
	_, _ = cdp.Call(ctx, tab.Session(), runtime.ReleaseObject, runtime.ReleaseObjectParams{ObjectID: object})
}

// A Mark is a control's id, and the part of it that is in sight.
type Mark struct {
	ID, Role, Name string
	// Box is in pixels of the screenshot.
	Box image.Rectangle
	// Covers are the open menus that lie above it.
	Covers []image.Rectangle
}

// Uncovered returns the largest part of the box that no menu lies over.
func (m Mark) Uncovered() image.Rectangle {
	box := m.Box
	for _, c := range m.Covers {
		c = c.Intersect(box)
		if !c.Empty() {
			box = slices.MaxFunc([]image.Rectangle{
				{box.Min, image.Pt(c.Min.X, box.Max.Y)}, {image.Pt(c.Max.X, box.Min.Y), box.Max},
				{box.Min, image.Pt(box.Max.X, c.Min.Y)}, {image.Pt(box.Min.X, c.Max.Y), box.Max},
			}, func(a, b image.Rectangle) int { return a.Dx()*a.Dy() - b.Dx()*b.Dy() })
		}
	}
	return box
}

// Marks finds the controls of the last Tree that the mouse can hit. It cannot tell which of them own a menu.
func (ids *IDs) Marks(ctx context.Context, tab *browser.Tab) ([]Mark, error) {
	items, err := evalList(ctx, tab, "("+helpers()+").marks()")
	if err != nil {
		return nil, err
	}
	var places []struct {
		Box    domRect
		Covers []domRect
	}
	if err := json.Unmarshal(fmt.Append(nil, items[0].Value), &places); err != nil {
		return nil, err
	}
	var marks []Mark
	ratio := tab.Screen().Ratio
	for i, place := range places {
		id := ids.ids[items[i+1].node()]
		mark := Mark{ID: id, Role: ids.names[id].role, Name: ids.names[id].name, Box: place.Box.pixels(ratio)}
		for _, cover := range place.Covers {
			mark.Covers = append(mark.Covers, cover.pixels(ratio))
		}
		if mark.ID != "" {
			marks = append(marks, mark)
		}
	}
	return marks, nil
}

type domRect struct{ X, Y, Width, Height float64 }

func (r domRect) pixels(ratio float64) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v * ratio)) }
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.Width), round(r.Y+r.Height))
}

// Of returns the id of the element that a JavaScript expression gives, or "" if it has none.
func (ids *IDs) Of(ctx context.Context, tab *browser.Tab, expression string) (string, error) {
	items, err := evalList(ctx, tab, "[("+expression+")]")
	if err != nil {
		return "", err
	}
	return ids.ids[items[0].node()], nil
}

// A deepValue is a value in the protocol's deep serialization, which names an element's node with no further round trip.
type deepValue struct {
	Value any `json:"value"`
}

func (i deepValue) node() cdp.BackendNodeID {
	element, _ := i.Value.(map[string]any)
	node, _ := element["backendNodeId"].(float64)
	return cdp.BackendNodeID(node)
}

// evalList evaluates an expression that gives an array of at least one item.
func evalList(ctx context.Context, tab *browser.Tab, expression string) ([]deepValue, error) {
	var reply struct {
		Result struct {
			ObjectID    runtime.RemoteObjectID `json:"objectId"`
			Description string                 `json:"description"`
			Deep        struct {
				Items []deepValue `json:"value"`
			} `json:"deepSerializedValue"`
		} `json:"result"`
	}
	params := runtime.EvaluateParams{Expression: expression, SerializationOptions: &runtime.SerializationOptions{Serialization: "deep"}}
	if err := tab.Session().Call(ctx, runtime.CommandEvaluate, params, &reply); err != nil {
		return nil, err
	}
	release(ctx, tab, reply.Result.ObjectID)
	if len(reply.Result.Deep.Items) == 0 {
		return nil, &browser.ScriptError{Text: reply.Result.Description}
	}
	return reply.Result.Deep.Items, nil
}
