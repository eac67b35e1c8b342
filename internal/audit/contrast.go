package audit

import (
	_ "embed"
	"math"
	"strings"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/pagescript"
)

//go:embed contrast.ts
var contrastSource string

var contrastScript = pagescript.Module(contrastSource)

// minContrast is what WCAG asks of small text. A library's stock colours are not ours to change, so there only badges must have it.
const (
	minContrast      = 4.5
	minStockContrast = 3
)

// A textSample is one way in which text is drawn. Font is empty for code, which has its own.
type textSample struct {
	Text, Ink, Paper, Font string
	Ratio                  float64
	IsBadge                bool
}

// checkContrast reads the open menus and dialog, or else the whole scene. Under a brand it also checks their font.
func (t *trial) checkContrast(inLayers bool) {
	var samples []textSample
	t.Call(&samples, `inLayers => `+contrastScript()+`.samples(inLayers)`, inLayers)
	b := brand.Of(t.task.Scene)
	for _, s := range samples {
		least := minContrast
		if b == nil && !s.IsBadge {
			least = minStockContrast
		}
		t.require(s.Ratio >= least, CheckContrast, "%q is %s on %s, a contrast of %.2f:1, and needs %v:1", s.Text, s.Ink, s.Paper, math.Floor(s.Ratio*100)/100, least)
		if b != nil && s.Font != "" {
			t.require(strings.HasPrefix(s.Font, `"`+brand.FamilyInPages(b.Font)+`"`), CheckTheme, "%q is in the font %s, not in the brand's", s.Text, s.Font)
		}
	}
}

// checkNewColours reads the scene again when it first has a selection, a toast with Undo, or a hazard's toast or comment.
func (t *trial) checkNewColours() {
	st := t.state.State
	for what, has := range map[string]bool{"selection": len(st.Selection) > 0, "history": len(st.History) > 0, "error": st.Error != "", "comment": st.Comment.Text != ""} {
		if key := "contrast with " + what; has && !t.measured[key] {
			t.measured[key] = true
			t.checkContrast(false)
		}
	}
}
