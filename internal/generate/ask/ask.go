// Package ask holds what a generated goal asks for, as data in the terms of its scene.
// It is the goal as a careful reader would take it, so that the teacher can say why it picks a row.
package ask

import "github.com/ctxserve/ctxserve/scene"

// A Request is one sentence of a goal. That of an infeasible task is as it would be if nothing stood in its way.
type Request struct {
	// Text is the goal's words for it, less any notes that follow them.
	Text string
	// Named lists the labels that the goal quotes for the rows to change. A label may be no row's, or several rows'.
	Named []string
	// Clues describe the rows, or tell namesakes apart. A row must fit them all.
	Clues []Clue
	// Rank, if it is set, keeps the first few of those that fit.
	Rank *Rank
	// Every is for all the rows that fit. Otherwise the goal speaks of "the" row or rows.
	Every bool
	// Except is the id of a row that fits and is to be left alone.
	Except string
	// Rows lists the ids of the rows that are meant, those that are right already too. It is empty if none fits.
	Rows []string

	// Choices lists what is to be chosen in each row's menu, even if that is absent or barred. For a move it is the Cut item.
	Choices []Choice
	// Example, if it is set, is the row whose value is to be copied. For checks, its Field only names their group, and Choices has their values.
	Example *Example
	// Sources lists the fields from which a new name is made.
	Sources []Field
	// Model is the id of the row that the goal cites as renamed already, and NewNames has the name that each of Rows is to get.
	Model    string
	NewNames map[string]string
	// Destination is the id of the folder, or the title of the box, that the rows are to be moved to.
	Destination string
	// PutBack says that the goal asks for prerequisites to be put back afterwards.
	PutBack bool
	// IsBarred marks the request that makes a task infeasible. The predicate says where the screen shows that.
	IsBarred bool
}

// A Choice is an item of a menu. Value is a check's bool or a radio group's option, and otherwise nil.
type Choice struct {
	Path  scene.Path
	Value any
}

// A Field is one thing that can be learnt of each row.
type Field struct {
	// Name is the heading of its column, the name of its property, or the label of its check or radio group.
	// For a badge, a line or a place it is the domain's word for it, which the screen need not show.
	Name  string
	Where Where
	// Values has, by id, the very text that each row shows for it at the start: a cell, a badge, a part of a line,
	// a place's name, a property or a radio option. It is "" for a badge that a row lacks, and Checked or "" for a check.
	Values map[string]string
}

// Checked is the value of a check that is on.
const Checked = "checked"

// Where says where the screen shows a field.
type Where string

// The places.
const (
	OnRow        Where = "row"        // a cell, a badge, a line or the label
	InPlace      Where = "place"      // the title of the box, or the folder, that holds the row
	InProperties Where = "properties" // the Properties dialog
	InMenu       Where = "menu"       // a check or a radio group in the row's menu
)

// A Clue is a condition on a field.
type Clue struct {
	Field
	Test Test
	// Value is what Test compares with: a text of Values, or a limit as the goal writes it.
	Value string
	// Passes has the ids of the rows that pass this clue alone.
	Passes map[string]bool
}

// A Test compares a row's value with a clue's.
type Test string

// The tests. Over and Under go by amount, so "more than 3 days ago" is Over.
const (
	Is    Test = "is"
	IsNot Test = "is not"
	Over  Test = "over"
	Under Test = "under"
	// StartsWith is about the label. A search for its Value finds the rows that pass, and no others.
	StartsWith Test = "starts with"
)

// A Rank keeps the Count rows with the most of a field, or the least.
type Rank struct {
	Field
	Most  bool
	Count int
	// Amounts has each row's amount, by id. No row that is kept ties with one that fits and is not.
	Amounts map[string]int
}

// An Example is a row whose value of a field the goal asks to be given to others.
type Example struct {
	Row string
	Field
}
