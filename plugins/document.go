package plugins

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// An Episode connects a page to its server.
type Episode struct {
	ID string `json:"id"`
	// Task is reported in the success event.
	Task string `json:"task"`
	// Events is the URL that the page posts its events to.
	Events string `json:"events"`
	// Seq is the number of events that the server already has.
	Seq int `json:"seq"`
	// Open says that the server last saw a menu open. The page starts with none, and reports a close.
	Open bool `json:"open"`
	// Done says that the task is already solved.
	Done bool `json:"done"`
	// Toasts has the page say what each choice did. Last is the latest choice, whose toast a reloaded page shows again.
	Toasts bool    `json:"toasts,omitempty"`
	Last   *Choice `json:"last,omitempty"`
}

// A Choice is an event that a toast tells of. The Path of an undo is that of the item that it took back.
type Choice struct {
	scene.Event
	// Subjects is how many targets it acted on.
	Subjects int `json:"subjects"`
	// Undoable says that it is the change that Undo would take back.
	Undoable bool `json:"undoable,omitempty"`
}

// DocumentOptions place a Page in a document.
type DocumentOptions struct {
	// AssetURL goes before the name of each asset, such as "/assets/mantine/".
	AssetURL string
	// Title defaults to "ctxserve". Agents see it.
	Title string
	// Episode is nil for a page that works but reports to no server.
	Episode *Episode
	// Header is trusted markup for above the scene. It gives its height in the
	// CSS variable --ctx-header on :root.
	Header string
}

// earlyClick keeps a right-click, or a click on a menu's button, that is made before hydration, for the page's script
// to replay, unless a later press or Escape would have closed its menu. It also keeps a row's checkbox from being ticked unheard.
const earlyClick = `for(const t of["contextmenu","click"])addEventListener(t,function k(e){` +
	`if(window.__ctxserve)return removeEventListener(t,k);` +
	`if(e.target.closest(t=="click"?"main [data-opens],main [type=checkbox]:not([data-control] *)":"main")){e.preventDefault();window.__ctxserveEarly=e}});` +
	`for(const t of["mousedown","keydown"])addEventListener(t,e=>{if(!e.key||e.key=="Escape")delete window.__ctxserveEarly})`

// Document returns the page as a whole HTML document.
func (p Page) Document(o DocumentOptions) []byte {
	var b bytes.Buffer
	b.Grow(len(p.Head) + len(p.Body) + len(p.Data) + len(o.Header) + 2048)
	tag := func(format string, values ...string) {
		escaped := make([]any, len(values))
		for i, v := range values {
			escaped[i] = html.EscapeString(v)
		}
		fmt.Fprintf(&b, format, escaped...)
	}
	b.WriteString(`<!doctype html><html`)
	tag(` lang="%s"`, cmp.Or(p.Attrs["lang"], "en"))
	if o.Episode != nil {
		tag(` data-episode="%s"`, o.Episode.ID)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Attrs)) {
		if name != "lang" {
			tag(` %s="%s"`, name, p.Attrs[name])
		}
	}
	b.WriteString(`><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`)
	if o.Title == "" {
		o.Title = "ctxserve"
	}
	tag(`<title>%s</title><link rel="icon" href="data:,">`, o.Title)
	if o.Episode != nil {
		episode, _ := json.Marshal(o.Episode) // strings, a number and booleans cannot fail
		writeJSON(&b, "ctx-episode", episode)
	}
	b.WriteString("<script>" + earlyClick + "</script>")
	for _, name := range p.Fonts {
		tag(`<link rel="preload" as="font" crossorigin href="%s">`, o.AssetURL+name)
	}
	for _, name := range p.Styles {
		tag(`<link rel="stylesheet" href="%s">`, o.AssetURL+name)
	}
	for _, name := range p.Scripts {
		tag(`<script defer src="%s"></script>`, o.AssetURL+name)
	}
	for _, markup := range []string{p.Head, "</head><body>", o.Header, "<main>", p.Body, "</main>"} {
		b.WriteString(markup)
	}
	writeJSON(&b, "ctx-data", p.Data)
	b.WriteString("</body></html>\n")
	return b.Bytes()
}

// writeJSON escapes every "<", so that no text in data can end the element.
func writeJSON(b *bytes.Buffer, id string, data []byte) {
	b.WriteString(`<script type="application/json" id="` + id + `">`)
	b.Write(bytes.ReplaceAll(data, []byte("<"), []byte(`\u003c`)))
	b.WriteString("</script>")
}
