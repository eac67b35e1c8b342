package domain

// A Row is one line of a user's own data. Tasks show it with these values, and never invent one for it.
type Row struct {
	Name string
	// Values and Amounts follow the order of the collection's Fields and Measures. Two rows may have the same amount.
	Values  []*Option
	Amounts []int
}
