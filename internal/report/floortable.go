package report

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
)

// floorTable holds which built-in tasks each baseline wins. scripts/measure-floor writes it.
//
//go:embed floor.json
var floorTable []byte

const floorTableVersion = 1

type floorFile struct {
	Version      int            `json:"format_version"`
	Measurements []*measurement `json:"measurements"`
}

var builtInMeasurements = sync.OnceValues(func() ([]*measurement, error) {
	var file floorFile
	if err := json.Unmarshal(floorTable, &file); err != nil || file.Version != floorTableVersion {
		return nil, errors.Join(errors.New("the built-in floor table cannot be read"), err)
	}
	return file.Measurements, nil
})

// UpdateFloorTable writes the content of floor.json, with a line for each episode: those of the report's runs, and
// the built-in ones of the tasks that they did not play. Each run has to be a baseline's, and finished.
func (r *Report) UpdateFloorTable(w io.Writer) error {
	earlier, err := builtInMeasurements()
	if err != nil {
		return err
	}
	for _, run := range r.Runs {
		if !run.isBaseline() || run.Judged != run.Coverage.Planned {
			return fmt.Errorf("%s is not a baseline's run in which every episode was judged", strings.Join(run.Dirs, ", "))
		}
	}
	all := newMeasurements()
	all.addRuns(r.Runs)
	isPlayed := map[string]bool{}
	for _, m := range all.exact {
		isPlayed[m.Task] = true
	}
	for _, m := range earlier {
		for agent, won := range m.Won {
			if !isPlayed[m.Task] {
				all.set(m.conditions, agent, won)
			}
		}
	}
	var lines [][]byte
	for _, m := range all.exact {
		line, err := json.Marshal(m)
		if err != nil {
			return err
		}
		lines = append(lines, line)
	}
	slices.SortFunc(lines, bytes.Compare)
	_, err = fmt.Fprintf(w, "{\"format_version\":%d,\"measurements\":[\n%s\n]}\n", floorTableVersion, bytes.Join(lines, []byte(",\n")))
	return err
}
