package generate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

var (
	numbered = regexp.MustCompile(`^(.+[ #_-])(\d{1,6})$`) // Server 2
	lettered = regexp.MustCompile(`^(.+[ -])([A-Z])$`)     // Sandbox B
	coded    = regexp.MustCompile(`^(.+ )([A-Z\d]{4})$`)   // API key C9D1
	fileName = regexp.MustCompile(`^([^.]+)((?:\.[a-z]\w{0,4}){1,2})$`)
	slug     = regexp.MustCompile(`^[a-z\d/_-]+$`)
)

// alphabet lacks the letters that pass for digits.
const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ"

// isCoded reports whether a label ends in a code rather than a number or a word.
func isCoded(label string) bool {
	m := coded.FindStringSubmatch(label)
	return m != nil && strings.ContainsFunc(m[2], unicode.IsLetter) && strings.ContainsFunc(m[2], unicode.IsDigit)
}

func randomCode(r *random.Rand) string {
	return fmt.Sprintf("%X%d%X%d", r.Between(10, 15), r.Below(10), r.Between(10, 15), r.Below(10))
}

// reliesOnNames reports whether new labels would make a scene wrong: it has
// namesakes that only ids keep apart, or an item or a need names another entry, a folder or a label.
func reliesOnNames(s *scene.Scene) bool {
	ids, isFolder := map[string]string{}, map[string]bool{}
	for _, t := range s.Targets() {
		if t.IsEntry() {
			ids[t.Label] = t.ID
		}
	}
	for _, o := range s.Surfaces() {
		if id, isTargets := ids[o.Label]; isTargets && o.IsEntry() && id != o.ID {
			return true
		}
		isFolder[o.ID] = o.IsFolder
	}
	namesAnother := func(need scene.Need) bool { return need.Target+need.Label != "" || isFolder[need.List] }
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			if len(item.Also) > 0 || item.Sets.Label != "" || isFolder[item.Sets.List] || namesAnother(item.Needs) {
				return true
			}
		}
	}
	return slices.ContainsFunc(s.Targets(), func(t scene.Surface) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(t.State.Needs)), namesAnother)
	})
}

// renameSurfaces gives the goal's peers other labels of the same style. It
// changes nothing if two labels would become one.
func renameSurfaces(r *random.Rand, s *scene.Scene, menuName, form string) {
	all := s.Surfaces()
	n := namer{r: r, shifts: map[string]int{}, shuffled: map[string][]string{}}
	if d := domain.Named(s.Shell.App); d != nil {
		n.domainNames = d.Vocabulary.Names
	}
	for _, o := range all {
		n.labels = append(n.labels, o.Label)
	}
	renamed := map[string]string{}
	for _, peer := range peers(s, menuName, form) {
		if _, done := renamed[peer.Label]; !done {
			renamed[peer.Label] = peer.Label
			name := n.rename(peer.Label)
			if len(name) <= len(peer.Label) || fitsShape(name, peer.Node.Size) {
				renamed[peer.Label] = name
			}
		}
	}
	was := map[string]string{}
	for _, o := range all {
		if _, done := renamed[o.Label]; !done {
			renamed[o.Label] = n.renameInSeries(o.Label)
		}
		name := renamed[o.Label]
		if old, taken := was[name]; taken && old != o.Label {
			return
		}
		was[name] = o.Label
	}
	applyNames(s, renamed)
}

// applyNames relabels surfaces. An id of their own would now mislead, so it goes.
func applyNames(s *scene.Scene, renamed map[string]string) {
	apply := func(label, id *string) {
		if name := renamed[*label]; name != "" && name != *label {
			*label, *id = name, ""
		}
	}
	var inTree func([]scene.TreeNode)
	inTree = func(nodes []scene.TreeNode) {
		for i := range nodes {
			apply(&nodes[i].Label, &nodes[i].ID)
			inTree(nodes[i].Children)
		}
	}
	for n := range s.Nodes() {
		if n.Kind == scene.KindItem {
			apply(&n.Label, &n.ID)
		}
		for i := range n.Rows {
			apply(&n.Rows[i].Label, &n.Rows[i].ID)
		}
		inTree(n.Nodes)
	}
}

// A namer renames the members of each series of labels in step, so that they stay distinct.
type namer struct {
	r *random.Rand
	// domainNames are the names of the scene's domain, if it has one, and labels those of its surfaces.
	domainNames, labels []string
	// shifts are by the stem of a numbered or lettered series, and shuffled lists by their first word.
	shifts   map[string]int
	shuffled map[string][]string
}

func (n *namer) rename(label string) string {
	if isCoded(label) {
		return label[:len(label)-4] + randomCode(n.r)
	}
	if name := n.renameInSeries(label); name != label {
		return name
	}
	last, _ := utf8.DecodeLastRuneInString(label)
	if n.r.Coin() || utf8.RuneCountInString(label) > 24 || !unicode.In(last, unicode.Letter, unicode.Digit) || n.inDomain(label) {
		return label
	}
	words := commonWords()
	if m := fileName.FindStringSubmatch(label); m != nil {
		return m[1] + random.Pick(n.r, words.SlugSuffixes) + m[2]
	}
	if slug.MatchString(label) {
		return label + random.Pick(n.r, words.SlugSuffixes)
	}
	if last > unicode.MaxLatin1 {
		return label + " " + strconv.Itoa(n.r.Between(2, 9))
	}
	suffixes := words.Suffixes
	if unicode.IsDigit(last) { // "Report Q4 2" would read badly
		suffixes = random.Filter(suffixes, func(s string) bool { return !unicode.IsDigit(rune(s[1])) })
	}
	return label + random.Pick(n.r, suffixes)
}

func (n *namer) inDomain(label string) bool {
	return slices.Contains(n.domainNames, label)
}

// renameInSeries renames a member of a series, and leaves any other label as it is.
func (n *namer) renameInSeries(label string) string {
	if n.inDomain(label) {
		return n.permute(n.domainNames, label)
	}
	if m := numbered.FindStringSubmatch(label); m != nil && !isCoded(label) {
		number, _ := strconv.Atoi(m[2])
		return fmt.Sprintf("%s%0*d", m[1], len(m[2]), number+n.shift(m[1]))
	}
	if m := lettered.FindStringSubmatch(label); m != nil && strings.Contains(alphabet, m[2]) {
		if n.shifts[m[1]] == 0 {
			n.shifts[m[1]] = n.r.Between(1, 20)
		}
		return m[1] + string(alphabet[(strings.Index(alphabet, m[2])+n.shifts[m[1]])%len(alphabet)])
	}
	first, _, _ := strings.Cut(label, " ")
	if list := listWith(commonWords().Series, first); list != nil {
		return n.permute(list, first) + label[len(first):]
	}
	return label
}

func (n *namer) permute(list []string, word string) string {
	if n.shuffled[list[0]] == nil {
		n.shuffled[list[0]] = random.Sample(n.r, list, len(list))
	}
	return n.shuffled[list[0]][slices.Index(list, word)]
}

// shift returns what to add to the numbers after a stem. Small numbers all end
// up with two digits, so that no label is the start of another.
func (n *namer) shift(stem string) int {
	if by, ok := n.shifts[stem]; ok {
		return by
	}
	var numbers []int
	for _, label := range n.labels {
		if m := numbered.FindStringSubmatch(label); m != nil && m[1] == stem {
			number, _ := strconv.Atoi(m[2])
			numbers = append(numbers, number)
		}
	}
	switch lo, hi := slices.Min(numbers), slices.Max(numbers); {
	case hi < 80:
		n.shifts[stem] = n.r.Between(10-lo, 99-hi)
	case lo >= 1990 && hi < 2100: // years
		n.shifts[stem] = -n.r.Between(1, 6)
	default:
		n.shifts[stem] = n.r.Between(1, 400)
	}
	return n.shifts[stem]
}

// renameItems rewords menu labels, the same way throughout the menu. It spares
// those that the body or a target's needs mention, and those that a dialog, a footer or a label for many echoes.
func renameItems(r *random.Rand, s *scene.Scene, menu scene.Menu, slots []answerSlot) {
	words := commonWords()
	taken, renamed, openings := map[string]bool{}, map[string]string{}, map[string]string{}
	for _, item := range menu.All() {
		taken[item.Name()] = true
	}
	for n := range s.Nodes() {
		renamed[n.ShowIf] = n.ShowIf
		if n.Kind == scene.KindReference {
			renamed[n.Text] = n.Text
		}
	}
	for _, slot := range slots {
		for _, ref := range slot.references {
			delete(renamed, ref.Text) // it will be pointed at the new answer
		}
	}
	for _, t := range s.Targets() {
		for label, need := range t.State.Needs {
			for name := range taken {
				if name == label || strings.Contains(need.Reason, name) {
					renamed[name] = name
				}
			}
		}
	}
	reword := func(label string) string {
		if list := listWith(words.Synonyms, label); list != nil {
			return random.Pick(r, list)
		}
		for _, list := range words.Openings {
			if rest, ok := strings.CutPrefix(label, list[0]); ok {
				if openings[list[0]] == "" {
					openings[list[0]] = random.Pick(r, list)
				}
				return openings[list[0]] + rest
			}
		}
		return label
	}
	for _, item := range menu.All() {
		if item.ChosenBy() == scene.EventRequest || item.Many != "" {
			continue
		}
		if renamed[item.Label] == "" {
			renamed[item.Label] = item.Label
			name := reword(item.Label)
			if !taken[name] {
				renamed[item.Label], taken[name] = name, true
			}
		}
		item.Label = renamed[item.Label]
	}
}
