package audit

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed contrast.ts
var contrastSource string

var contrastScript = pagescript.Module(contrastSource)

// A textSample is one way in which text is drawn. Font is empty for code, which has its own.
type textSample struct {
	Text, Ink, Paper, Font string
	Ratio                  float64
	// IsActive is for a menu's item under the pointer or with the focus.
	IsBadge, IsActive bool
}

// leastRatio is what WCAG asks of small text, but for a library's stock colours, which must stay as its users know them.
func (s textSample) leastRatio(branded bool) float64 {
	switch {
	case branded || s.IsBadge:
		return 4.5
	case s.IsActive:
		return 2
	default:
		return 3
	}
}

// textFailures reads the open menus and dialog, or else the whole scene. Under a brand it also checks their font.
func textFailures(p *pilot.Pilot, s *scene.Scene, inLayers bool) (failures []Failure) {
	var samples []textSample
	p.Call(&samples, `inLayers => `+contrastScript()+`.samples(inLayers)`, inLayers)
	b := brand.Of(s)
	for _, each := range samples {
		if least := each.leastRatio(b != nil); each.Ratio < least {
			failures = append(failures, Failure{CheckContrast, fmt.Sprintf("%q is %s on %s, a contrast of %.2f:1, and needs %v:1",
				each.Text, each.Ink, each.Paper, math.Floor(each.Ratio*100)/100, least)})
		}
		if b != nil && each.Font != "" && !strings.HasPrefix(each.Font, `"`+brand.FamilyInPages(b.Font)+`"`) {
			failures = append(failures, Failure{CheckTheme, fmt.Sprintf("%q is in the font %s, not in the brand's", each.Text, each.Font)})
		}
	}
	return failures
}

func (t *trial) checkContrast(inLayers bool) {
	for _, f := range textFailures(t.Pilot, t.task.Scene, inLayers) {
		t.report(f.Check, "%s", f.Message)
	}
}

// checkNewColours reads the scene again when it first has a selection, a toast with Undo, or a hazard's toast or comment.
func (t *trial) checkNewColours() {
	st := t.state.State
	checkOnce := func(what string, has bool) {
		if has && t.isFirstSight("contrast with "+what) {
			t.checkContrast(false)
		}
	}
	checkOnce("selection", len(st.Selection) > 0)
	checkOnce("history", len(st.History) > 0)
	checkOnce("error", st.Error != "")
	checkOnce("comment", st.Comment.Text != "")
}
