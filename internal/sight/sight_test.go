package sight

import "testing"

func TestHasFindsWholeWordsInAnyScript(t *testing.T) {
	for _, c := range []struct {
		text, words string
		want        bool
	}{
		{"Paid in full", "Paid", true},
		{"Unpaid", "paid", false},
		{"Row 12", "Row 1", false},
		{"作成者が佐藤さんの資料", "佐藤", true},
		{"未承認", "承認", false},
		{"下書き12", "下書き1", false},
		{"تعذّر تنفيذ «حذف»", "«\u2068حذف\u2069»", true},
	} {
		if got := Has(c.text, c.words); got != c.want {
			t.Errorf("Has(%q, %q) = %v", c.text, c.words, got)
		}
	}
}

func TestAPlaceTakesInUnlessItsNameStandsAlone(t *testing.T) {
	for place, want := range map[string]Fact{
		"Inbox": "in Inbox", "Onboarding / Current": "in Onboarding / Current",
		"In progress": "In progress", "On hold": "On hold", "Room: Atlas": "Room: Atlas",
	} {
		if got := In(place); got != want {
			t.Errorf("%s: got %q", place, got)
		}
	}
}
