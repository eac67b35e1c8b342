package dataset

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/internal/results"
)

// linesFile gives shards a folder of their own, since LLaMA-Factory takes one file or else all of a folder's.
func linesFile(shard results.Shard) string {
	if shard.Count == 1 {
		return "data.jsonl"
	}
	return fmt.Sprintf("data/%05d-of-%05d.jsonl", shard.Index, shard.Count)
}

// lines is the sink for JSONL. It makes its file with the first row, since loaders fail on an empty one.
type lines[R Row] struct {
	dir, path string
	file      *os.File
	size      int64
}

func openLines[R Row](dir string, shard results.Shard, sizes []int64) (sink[R], error) {
	l := &lines[R]{dir: dir, path: filepath.Join(dir, linesFile(shard))}
	if len(sizes) == 0 {
		return l, os.RemoveAll(l.path)
	}
	l.size = sizes[0]
	if err := holds(l.path, l.size); err != nil {
		return nil, err
	}
	return l, os.Truncate(l.path, l.size)
}

func (l *lines[R]) add(rows []R) (err error) {
	if len(rows) == 0 {
		return nil
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, row := range rows {
		for _, picture := range row.pictures() {
			if err := l.store(picture); err != nil {
				return err
			}
		}
		if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	if l.file == nil {
		if err := os.MkdirAll(filepath.Dir(l.path), 0o777); err != nil {
			return err
		}
		if l.file, err = os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
			return err
		}
	}
	l.size += int64(text.Len())
	_, err = l.file.Write(text.Bytes())
	return err
}

// store writes a picture once, however many rows and shards show it.
func (l *lines[R]) store(p *Picture) error {
	path := filepath.Join(l.dir, p.Path)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return results.ReplaceFile(path, p.PNG)
}

func (*lines[R]) due() bool { return true }

func (l *lines[R]) commit() (sizes []int64, err error) {
	if l.size > 0 {
		sizes = append(sizes, l.size)
	}
	if l.file != nil {
		err = l.file.Sync()
	}
	return sizes, err
}

func (l *lines[R]) close() error {
	if l.file == nil {
		return nil
	}
	return l.file.Close()
}
