package domain

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// The limits on a CSV file.
const (
	maxSheetBytes = 16 << 20
	maxRows       = 10_000
	// maxTitleRows is how many rows may stand above the headings.
	maxTitleRows = 20
)

// A sheet says where a user's rows are, and how to read them.
type sheet struct {
	// File is a CSV file's path, from the domain file's folder.
	File string `yaml:"file"`
	// Columns gives a column's heading in the file, by its name in the domain, where the two differ.
	Columns map[string]string `yaml:"columns,omitempty"`
	// Decimal and Dates settle what the cells leave open.
	Decimal string `yaml:"decimal,omitempty"`
	Dates   string `yaml:"dates,omitempty"`
	// SkipUnfit leaves out the rows that no task could show, which are otherwise mistakes.
	SkipUnfit bool `yaml:"skip_unfit,omitempty"`

	path string
}

func (s *sheet) pathFrom(domainFile string) string {
	if filepath.IsAbs(s.File) {
		return s.File
	}
	return filepath.Join(filepath.Dir(domainFile), s.File)
}

var atRows = problem.Path{"rows"}

// A record is one row of the file, with a cell for each of the collection's headings.
type record struct {
	line  int
	cells []string
}

func isSheet(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

// reportAt records a problem at a line of the CSV file.
func (r *reader) reportAt(s *sheet, line int, format string, args ...any) {
	r.List = append(r.List, problem.Problem{File: s.path, Line: line, Message: fmt.Sprintf(format, args...)})
}

// readRecords returns the rows below the headings that are not empty.
func (r *reader) readRecords(s *sheet, headings []string) (records []record) {
	wanted := slices.Clone(headings)
	for name, heading := range s.Columns {
		if i := slices.Index(headings, name); i >= 0 {
			wanted[i] = heading
		} else {
			r.Add(atRows.To("columns", name), "the collection has no column %q%s", name, suggest.Hint(name, headings))
		}
	}
	text := r.readSheet(s)
	if len(r.List) > 0 {
		return nil
	}
	t := findTable(text, wanted)
	if !r.checkHeadings(s, t, wanted) {
		return nil
	}
	for {
		cells, err := t.Read()
		if errors.Is(err, io.EOF) {
			return records
		} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			r.reportAt(s, bad.StartLine, `%v; put a cell that has a quotation mark in quotes, and double the mark, as in "5"" nail"`, bad.Err)
			return nil
		}
		line, _ := t.FieldPos(0)
		switch used := lastUsed(cells); {
		case used == 0:
			continue
		case used > len(t.headings):
			r.reportAt(s, line, "the row has %d cells, and there are %d headings; put a cell that has %q in quotes", used, len(t.headings), t.Comma)
			continue
		case len(records) == maxRows:
			r.reportAt(s, line, "the file is beyond the limit of %d rows; keep a sample of them", maxRows)
			return nil
		}
		row := record{line, make([]string, len(wanted))}
		for i, place := range t.places {
			if place < len(cells) {
				row.cells[i] = oneLine(cells[place])
			}
		}
		records = append(records, row)
	}
}

func (r *reader) readSheet(s *sheet) []byte {
	if s.File == "" {
		r.require(atRows, "file", false, "the path of a CSV file")
		return nil
	}
	s.path = s.pathFrom(r.name)
	data, err := taskfile.Read(s.path, maxSheetBytes)
	if err != nil {
		r.Add(atRows.To("file"), "%s", taskfile.FileProblem(s.path, err))
		return nil
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		r.reportAt(s, 0, "this is a workbook; save its sheet as CSV UTF-8")
		return nil
	}
	text, bad := taskfile.Text(data)
	if bad != nil {
		r.reportAt(s, bad.Line, "%s", bad.Message)
	}
	return text
}

// A table is a CSV file, read up to the end of its headings.
type table struct {
	*csv.Reader
	line     int
	headings []string
	// places has the index of each wanted heading, or -1. found counts those that are there.
	places []int
	found  int
}

// findTable needs no guess at the separator or at title rows: it looks for the row that has the wanted
// headings. If none has them all, it returns the one that has most.
func findTable(text []byte, wanted []string) table {
	var best table
	for _, separator := range ",;\t|" {
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		for range maxTitleRows + 1 {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				continue // a title may hold any text
			}
			t := table{Reader: reader}
			t.line, _ = reader.FieldPos(0)
			for _, cell := range cells {
				t.headings = append(t.headings, oneLine(cell))
			}
			for _, heading := range wanted {
				place := t.indexOf(heading, 0)
				t.places = append(t.places, place)
				if place >= 0 {
					t.found++
				}
			}
			if t.found == len(wanted) {
				return t
			}
			if cmp.Or(t.found-best.found, lastUsed(t.headings)-lastUsed(best.headings)) > 0 {
				best = t
			}
		}
	}
	return best
}

// indexOf finds a heading from some index on, whatever its letter case and the separators between its words.
func (t table) indexOf(heading string, from int) int {
	for i := from; i < len(t.headings); i++ {
		if suggest.Fold(t.headings[i]) == suggest.Fold(heading) {
			return i
		}
	}
	return -1
}

func (r *reader) checkHeadings(s *sheet, t table, wanted []string) bool {
	if t.Reader == nil {
		r.reportAt(s, 0, "the file has no row of headings; it needs %s", strings.Join(wanted, ", "))
		return false
	}
	var unused []string
	for i, heading := range t.headings {
		if heading != "" && !slices.Contains(t.places, i) {
			unused = append(unused, heading)
		}
	}
	for i, place := range t.places {
		if place < 0 {
			r.reportAt(s, t.line, "there is no column %q%s", wanted[i], cmp.Or(suggest.Hint(wanted[i], unused), "; if it has another heading here, say so under rows.columns"))
		} else if t.indexOf(wanted[i], place+1) >= 0 {
			r.reportAt(s, t.line, "two columns have the heading %q; rename one", wanted[i])
		}
	}
	return len(r.List) == 0
}

// lastUsed counts the cells up to the last that is not empty.
func lastUsed(cells []string) int {
	n := len(cells)
	for n > 0 && oneLine(cells[n-1]) == "" {
		n--
	}
	return n
}

// invisible holds what comes with text that was copied from a web page, and draws nothing.
var invisible = strings.NewReplacer("\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "", "\ufeff", "")

// oneLine returns text as a page draws it, with one space for each run of spaces and line breaks.
func oneLine(text string) string {
	return strings.Join(strings.Fields(taskfile.Normalized(invisible.Replace(text))), " ")
}
