package site

import "time"

// A Wait is for a library that is being prepared.
type Wait struct {
	// Library is its title. Step is what it is busy with, and may be empty.
	Library, Step string
	Elapsed       time.Duration
	// InPreview says that the page is for a card of the gallery.
	InPreview bool
}

// WaitingPage shows a wait, and loads its own address again until that gives another page.
func (s *Site) WaitingPage(w Wait) ([]byte, error) {
	return write("wait.html", struct {
		Wait
		Home    string
		Seconds int
	}{w, s.home(""), int(w.Elapsed.Seconds())})
}
