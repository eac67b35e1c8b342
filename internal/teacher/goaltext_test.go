package teacher

import "testing"

func TestAGoalIsReadInOtherLanguages(t *testing.T) {
	for _, c := range []struct {
		goal             wording
		words            string
		mentions, quotes bool
	}{
		{"Archive the unpaid invoices.", "Paid", false, false},
		{"Archive the unpaid invoices.", "Invoice", true, false},
		{"Mahnen Sie die überfälligen Rechnungen.", "Überfällig", true, false},
		{"Löschen Sie „RE-20“.", "RE-20", true, true},
		{"Löschen Sie „RE-204“.", "RE-20", false, false},
		{"احذف الطلب الملغى.", "ملغى", true, false},
		{"فعّل «تغليف هدية» للطلب", "تغليف هدية", true, true},
		{"「議事録」を開く", "議事録", true, true},
		{"未承認の申請", "承認", false, false},
	} {
		if mentions, quotes := c.goal.mentions(c.words), c.goal.quotes(c.words); mentions != c.mentions || quotes != c.quotes {
			t.Errorf("%s, of %s: mentions %v, quotes %v", c.goal, c.words, mentions, quotes)
		}
	}
}
