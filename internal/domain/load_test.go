package domain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

const sampleDomain = `name: parts
rows: parts.csv
collection:
  noun: part
  heading: Part
  fields:
    - {name: Bin, submenu: Move to}
    - {name: Sealed, submenu: Packing}
  measures: [Cost, Counted]
`

// sampleRows returns a clean CSV file, whose rows cost from 1000.50 up and were counted from 5 March on.
func sampleRows() string {
	text := "Part,Bin,Sealed,Cost,Counted\n"
	for i := range 14 {
		text += fmt.Sprintf("Valve %c,%s,%s,%d.50,2026-03-%02d\n", 'A'+i, []string{"North", "South", "East"}[i%3], []string{"no", "yes"}[i%2], 1000+i, 5+i)
	}
	return text
}

// load reads a domain and its rows from a new folder. The error leaves out the folder's name.
func load(t *testing.T, file, rows string) (*Domain, string) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"parts.yaml": file, "parts.csv": rows} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	domains, err := Load(dir)
	if err != nil {
		return nil, strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), "")
	}
	return domains[0], ""
}

func edited(t *testing.T, text string, swaps ...string) string {
	t.Helper()
	for swap := range slices.Chunk(swaps, 2) {
		if !strings.Contains(text, swap[0]) {
			t.Fatalf("there is no %q to replace", swap[0])
		}
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return text
}

func shownRows(d *Domain) (lines []string) {
	for _, row := range slices.Concat(d.Collection.Families...) {
		lines = append(lines, strings.Join(d.Collection.cellsOf(row), "|"))
	}
	return lines
}

func TestRowsKeepTheirValuesHoweverTheFileWasSaved(t *testing.T) {
	rows := sampleRows()
	clean, failure := load(t, sampleDomain, rows)
	if failure != "" {
		t.Fatal(failure)
	}
	if got := shownRows(clean); len(got) != 14 || got[0] != "Valve A|North|Not sealed|1,000.5|5 Mar 2026" || got[13] != "Valve N|South|Sealed|1,013.5|18 Mar 2026" {
		t.Fatalf("got %q", got)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(edited(t, rows, ",", "\t"))
	lines := strings.SplitAfter(rows, "\n")
	slices.Reverse(lines[1:])
	dates := func(layout string) (text string) {
		text = rows
		for day := 5; day < 19; day++ {
			text = edited(t, text, fmt.Sprintf("2026-03-%02d", day), fmt.Sprintf(layout, day))
		}
		return text
	}
	for name, saved := range map[string]string{
		"a mark and CRLF":       "\ufeff" + edited(t, rows, "\n", "\r\n"),
		"UTF-16 with tabs":      utf16,
		"decimal commas":        "sep=;\n" + edited(t, rows, ",", ";", ".", ",", ";10", ";1.0"),
		"spaces in thousands":   edited(t, rows, ",10", ",1\u202f0"),
		"commas in thousands":   edited(t, rows, ",10", `,"1,0`, ".50", `.50"`),
		"a title and blanks":    "Stock of 5\" parts\n,,\n" + edited(t, rows, "\n", ",,\n") + ",,,,,,\n\n",
		"a break in a cell":     edited(t, rows, "Valve C", "\"Valve\nC \""),
		"other headings":        edited(t, rows, "Part,Bin", " PART , bin"),
		"an exponent":           edited(t, rows, "1003.50", "1.00350E+03"),
		"another order":         strings.Join(lines, ""),
		"true and false":        edited(t, rows, "yes", "TRUE", "no", "FALSE"),
		"ticks":                 edited(t, rows, "yes", "x", "no", ""),
		"days first":            dates("%02d/03/2026"),
		"months first and time": dates("3/%d/2026 1:05 PM"),
		"names of months":       dates("%d-Mar-26"),
	} {
		if d, failure := load(t, sampleDomain, saved); failure != "" || d.Digest != clean.Digest {
			t.Errorf("%s gives another domain: %s", name, failure)
		}
	}
	if d, _ := load(t, sampleDomain, edited(t, rows, "1003.50", "1003.60")); d.Digest == clean.Digest {
		t.Error("the digest misses a changed cell")
	}
	if d, _ := load(t, edited(t, sampleDomain, "Move to", "Put in"), rows); d.Digest == clean.Digest {
		t.Error("the digest misses a changed menu")
	}
}

func TestANumberKeepsItsUnit(t *testing.T) {
	for _, c := range []struct{ cell, measure, want string }{
		{"£1000.50", "Cost", "£1,000.50"},
		{"(£1000.50)", "Cost", "-£1,000.50"},
		{"1000.50 €", "Cost", "1,000.50 €"},
		{"CHF 1'000.50", "Cost", "1,000.5 CHF"},
		{"1000.50%", "Cost", "1,000.5%"},
		{"-1000.50 km/h", "Cost", "-1,000.5 km/h"},
		{"1000.50kg", "{name: Cost, format: '% kg'}", "1,000.5 kg"},
		{"1000.50", "{name: Cost, decimals: 0, ungrouped: true}", "1001"},
		{"1000.50", `{name: Cost, format: '%\%'}`, "1,000.5%"},
	} {
		rows := sampleRows()
		for i := range 14 {
			rows = edited(t, rows, fmt.Sprintf("%d.50", 1000+i), strings.Replace(c.cell, "00.", fmt.Sprintf("%02d.", i), 1))
		}
		d, failure := load(t, edited(t, sampleDomain, "[Cost", "["+c.measure), rows)
		if failure != "" || !strings.Contains(shownRows(d)[0], "|"+c.want+"|") {
			t.Errorf("%s is not shown as %s: %s", c.cell, c.want, failure)
		}
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	const rule = "[Cost, Counted]\n  prerequisites: "
	early := []string{"-13\n", "-01\n", "-14\n", "-01\n", "-15\n", "-01\n", "-16\n", "-01\n", "-17\n", "-01\n", "-18\n", "-01\n", "2026-03-", "03/", "\n", "/2026\n", "Counted/2026", "Counted"}
	for _, c := range []struct {
		file, rows []string
		want       string
	}{
		{file: []string{"noun", "nuon"}, want: `parts.yaml:4: unknown key "nuon"; did you mean "noun"?`},
		{file: []string{"  measures", "measures"}, want: `parts.yaml:9: unknown key "measures"; it belongs in collection`},
		{file: []string{"name: parts", "format_version: 2\nnew: 1"}, want: "parts.yaml:1: format_version is 2"},
		{file: []string{"name: parts", "name: billing"}, want: `parts.yaml:1: "billing" is the name of a built-in domain`},
		{file: []string{"parts.csv", "part.csv"}, want: `parts.yaml:2: part.csv: no such file or directory; did you mean "parts.csv"?`},
		{file: []string{"[Cost,", "[null, Cost,"}, want: `parts.yaml:9: "measures" has an empty entry`},
		{file: []string{"Cost,", "Costs,"}, want: `parts.csv:1: there is no column "Costs"; did you mean "Cost"?`},
		{file: []string{"Move to}", "Move to, do: move @}"}, want: `parts.yaml:7: "move @" would mean both Bin East and Bin North`},
		{file: []string{"Move to}", "Move to, do: move it to %}"}, want: `parts.yaml:7: "move it to East" needs @`},
		{file: []string{"Move to}", "Move to, options: [North, South, Est]}"}, want: `parts.csv:4: "East" is not among the options of Bin; did you mean "Est"?`},
		{file: []string{"Move to}", "Move to, options: [North, South, {text: East, intent: ship @, unless: Seald}]}"}, want: `parts.yaml:7: "Seald" is not a value of any field; did you mean "Sealed"?`},
		{file: []string{"Move to}", "Move to, options: [North, South, {text: East, unless: Sealed}]}"}, want: `parts.yaml:7: unless says when an intent makes no sense, and "East" has no intent`},
		{file: []string{"Move to}", "Print > North}"}, want: `parts.yaml:7: the menu would have both "North" and "North"`},
		{file: []string{"[Cost, Counted]", rule + "[{blocks: Bin, until: Seald}]"}, want: `parts.yaml:10: "Seald" is not an option that the menu can set; did you mean "Sealed"?`},
		{file: []string{"[Cost, Counted]", rule + "[{blocks: Bin, until: North}]"}, want: `parts.yaml:10: "North" is itself blocked`},
		{file: []string{"[Cost,", "[{name: Cost, format: 'about % net'},"}, want: "parts.yaml:9: a table cannot sort", rows: []string{"1000.50", "999"}},
		{file: []string{"[Cost,", "[{name: Cost, format: '$%'},"}, rows: []string{",10", ",£10"}, want: `parts.csv:2: Cost has "£1000.50", and its format "$%" would show another unit`},
		{file: []string{"[Cost,", "[{name: Cost, format: '% kg'},"}, rows: []string{".50", " g"}, want: `parts.csv:2: Cost has "1000 g", and its format "% kg" would show another unit`},
		{file: []string{"rows: parts.csv\n", "", "  noun", "  names: 'Part ####'\n  noun", "to}", "to, options: [North, South]}", "Packing}", "Packing, options: [Open, Shut]}", "Cost, Counted", "{name: Counted, date: true}"}, want: "parts.yaml:3: there are 5 names"},
		{file: []string{"  noun", "  form: grid\n  noun"}, rows: []string{"Valve C", "Valve with a rather long name"}, want: "parts.yaml:4: a grid cannot show these rows"},
		{rows: []string{"Valve C", "valve  A"}, want: `parts.csv:4: "valve A" cannot be told from "Valve A" on line 2`},
		{rows: []string{"Valve C", "Bolt Il", "Valve D", "Bolt 11", "Valve E", "Bolt ll"}, want: `parts.csv:6: "Bolt ll" cannot be told from "Bolt Il" on line 4`},
		{rows: []string{"Valve C", "Valve \u0410"}, want: "parts.csv:4: \"Valve \u0410\" cannot be told from"},
		{rows: []string{"Valve C", strings.Repeat("Valve ", 20)}, want: "is too long to show on one line"},
		{rows: []string{"D,North", "D,north"}, want: `parts.csv:5: Bin has "north" here and "North" on line 2`},
		{rows: []string{"D,North", "D,North."}, want: `parts.csv:5: Bin has "North." here`},
		{rows: []string{"2026-03-", "461"}, want: "parts.csv:2: Counted has only numbers such as 46105, which may be dates"},
		{rows: []string{"D,North", "D,"}, want: "parts.csv:5: Bin is empty"},
		{rows: []string{"D,North,yes", "D,North,"}, want: "parts.csv:5: Sealed is empty"},
		{rows: []string{"1003.50", "1,003.50"}, want: "parts.csv:5: the row has 6 cells"},
		{rows: []string{"1003.50", `"1003,50"`}, want: `parts.csv:5: Cost has "1003,50", which does not fit decimal: point`},
		{rows: []string{"1003.50", "n/a"}, want: `parts.csv:5: Cost has "n/a", which is not a number`},
		{rows: []string{"1003.50", "1.2k"}, want: "write the whole column in one unit"},
		{rows: []string{"1003.50", "0.30000000000000004"}, want: "parts.csv:5: Cost has \"0.30000000000000004\", with more than 4 decimals"},
		{rows: []string{".50", "", ",10", ",1.0"}, want: `parts.csv:2: Cost has "1.000", which can be read in two ways, and no other cell says which; under rows, write decimal: point or decimal: comma`},
		{rows: early, want: `parts.csv:2: Counted has "03/05/2026", which can be read in two ways, and no other cell says which; under rows, write dates: day_first or dates: month_first`},
		{rows: []string{"2026-03-08", "2026-02-30"}, want: `parts.csv:5: Counted has "2026-02-30", which is not a date`},
		{rows: []string{"Valve C", `Valve 5"`}, want: `parts.csv:4: bare " in non-quoted-field`},
		{rows: []string{"Valve C", "Valv\xe9"}, want: "parts.csv:4: byte 0xE9 is not UTF-8"},
		{rows: []string{"Part,", "PK\x03\x04"}, want: "parts.csv: this is a workbook"},
		{rows: []string{"Valve A", strings.Repeat("x,y\n", maxRows) + "Valve A"}, want: "parts.csv:10002: the file is beyond the limit of 10000 rows"},
	} {
		_, failure := load(t, edited(t, sampleDomain, c.file...), edited(t, sampleRows(), c.rows...))
		if !strings.Contains(failure, c.want) || strings.Contains(failure, "\n") {
			t.Errorf("got  %.400s\nwant %s", failure, c.want)
		}
	}
	d, failure := load(t, edited(t, sampleDomain, "parts.csv", "{file: parts.csv, dates: month_first}"), edited(t, sampleRows(), early...))
	if failure != "" || !strings.HasSuffix(shownRows(d)[0], "5 Mar 2026") {
		t.Errorf("the advice on dates does not help: %s", failure)
	}
}

func TestRowsAreLeftOutOnlyOnRequestAndWithANote(t *testing.T) {
	file := edited(t, sampleDomain, "parts.csv", "{file: parts.csv, skip_unfit: true, columns: {Bin: Shelf}}", "Move to}", "Move to, blank: Unplaced}")
	d, failure := load(t, file, edited(t, sampleRows(), "Bin", "Shelf", "D,North", "D,")+"Valve A,East,no,1,2026-01-01\nTotal,,,14098,\n")
	if failure != "" {
		t.Fatal(failure)
	}
	if got := shownRows(d); len(got) != 14 || !strings.HasPrefix(got[3], "Valve D|Unplaced|") || !strings.Contains(fmt.Sprint(d.Notes), "leaves out 2 of the 16 rows") {
		t.Errorf("got %q, and the notes %q", got, d.Notes)
	}
}

func TestTheSchemaAgreesWithTheReaderAndTheManual(t *testing.T) {
	data, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("schema.json")
	accepts := func(file string) bool {
		var value any
		if err := yaml.Unmarshal([]byte(file), &value); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value) == nil
	}
	example, _ := os.ReadFile("../../examples/domain/equipment.yaml")
	if !accepts(sampleDomain) || !accepts(string(example)) {
		t.Error("the schema refuses a good file")
	}
	for _, swap := range [][]string{{"noun", "nuon"}, {"  noun: part\n", ""}, {"  noun", "  form: pile\n  noun"}, {"[Cost,", "[{name: Cost, range: [1]},"}} {
		file := edited(t, sampleDomain, swap...)
		if _, failure := load(t, file, sampleRows()); failure == "" || accepts(file) {
			t.Errorf("with %q the reader says %q, and the schema %v", swap, failure, accepts(file))
		}
	}

	manual, _ := os.ReadFile("../../docs/domains.md")
	_, shown, _ := strings.Cut(string(manual), "```yaml\n")
	shown, _, _ = strings.Cut(shown, "```")
	rows, _ := os.ReadFile("../../examples/domain/equipment.csv")
	if _, failure := load(t, edited(t, shown, "equipment.csv", "parts.csv"), string(rows)); failure != "" {
		t.Errorf("the first example of docs/domains.md does not load: %s", failure)
	}
	type definition struct {
		AnyOf      []definition
		Properties map[string]struct{ Description string }
	}
	var described struct{ Definitions map[string]definition }
	if err := json.Unmarshal(data, &described); err != nil || len(described.Definitions) == 0 {
		t.Fatalf("found no definitions: %v", err)
	}
	for name, d := range described.Definitions {
		for _, form := range append(d.AnyOf, d) {
			for key, property := range form.Properties {
				if property.Description == "" || !bytes.Contains(manual, []byte("`"+key+"`")) {
					t.Errorf("schema_help.yaml or docs/domains.md lacks %s.%s", name, key)
				}
			}
		}
	}
}
