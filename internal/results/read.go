package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A Folder is what a run has written so far.
type Folder struct {
	Dir      string
	Manifest *Manifest
	Files    []File
}

// A File is the content of one results file.
type File struct {
	Path string
	Rows []Row
	// Damage describes each line that is not a row, as "file:line: cause".
	Damage []string
	// lines are the rows as written, so that rewriting keeps fields that Row lacks.
	lines [][]byte
	torn  bool
}

// Read reads the run in dir, which may still be in progress.
func Read(dir string) (*Folder, error) {
	manifest, err := readManifest(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a run's folder: it has no %s", dir, manifestFile)
	}
	if err != nil {
		return nil, err
	}
	paths, err := resultFiles(dir)
	if err != nil {
		return nil, err
	}
	folder := &Folder{Dir: dir, Manifest: manifest}
	for _, path := range paths {
		file, err := readFile(path, &manifest.Settings)
		if err != nil {
			return nil, err
		}
		folder.Files = append(folder.Files, file)
	}
	return folder, nil
}

// Unfinished lists the shards that have an episode with no verdict yet.
func (f *Folder) Unfinished() []int {
	judged := map[Key]bool{}
	for _, file := range f.Files {
		for i := range file.Rows {
			if row := &file.Rows[i]; !row.IsError() {
				judged[row.Key()] = true
			}
		}
	}
	waiting := make([]bool, f.Manifest.Settings.Shards)
	for key, shard := range f.Manifest.Settings.Episodes() {
		waiting[shard] = waiting[shard] || !judged[key]
	}
	var shards []int
	for shard, waits := range waiting {
		if waits {
			shards = append(shards, shard)
		}
	}
	return shards
}

func resultFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "results") && strings.HasSuffix(name, ".jsonl") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, err
}

func readFile(path string, settings *Settings) (File, error) {
	file := File{Path: path}
	data, err := os.ReadFile(path)
	if err != nil {
		return file, err
	}
	file.torn = len(data) > 0 && data[len(data)-1] != '\n'
	file.Rows = make([]Row, 0, bytes.Count(data, []byte("\n")))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		row, err := parseRow(line, settings)
		switch {
		case errors.Is(err, errNewer):
			return file, fmt.Errorf("%s:%d: %w", path, number, err)
		case err != nil:
			file.Damage = append(file.Damage, fmt.Sprintf("%s:%d: %v", path, number, err))
		default:
			file.Rows, file.lines = append(file.Rows, row), append(file.lines, line)
		}
	}
	return file, nil
}

func parseRow(line []byte, settings *Settings) (Row, error) {
	var row Row
	err := json.Unmarshal(line, &row)
	if err == nil || row.Version > FormatVersion {
		err = checkVersion(row.Version)
	}
	if err == nil && (row.TaskID == "" || row.Library == "" || row.Termination == "") {
		err = errors.New("task_id, lib or termination_reason is missing")
	}
	if row.Version == 1 {
		row.migrateV1(settings)
	}
	row.Opener = cmp.Or(row.Opener, openerOfOlderRows)
	row.Brand = cmp.Or(row.Brand, scene.StockBrand)
	row.Hazard = cmp.Or(row.Hazard, scene.HazardNone)
	return row, err
}
