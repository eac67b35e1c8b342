package dataset

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/internal/results"
)

// jsonlFile gives shards a folder of their own, since LLaMA-Factory takes one file or else all of a folder's.
func jsonlFile(shard results.Shard) string {
	if shard.Count == 1 {
		return "data.jsonl"
	}
	return fmt.Sprintf("data/%05d-of-%05d.jsonl", shard.Index, shard.Count)
}

// A jsonlSink makes its file with the first row, since loaders fail on an empty one.
type jsonlSink struct {
	dir, path string
	file      *os.File
	size      int64
}

func openJSONL(dir string, shard results.Shard, sizes []int64) (sink, error) {
	s := &jsonlSink{dir: dir, path: filepath.Join(dir, jsonlFile(shard))}
	if len(sizes) == 0 {
		return s, os.RemoveAll(s.path)
	}
	s.size = sizes[0]
	if err := checkSize(s.path, s.size); err != nil {
		return nil, err
	}
	return s, os.Truncate(s.path, s.size)
}

func (s *jsonlSink) add(records []record) error {
	if len(records) == 0 {
		return nil
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, r := range records {
		for _, picture := range r.pictures {
			if err := s.store(picture); err != nil {
				return err
			}
		}
		if err := encoder.Encode(r.columns); err != nil {
			return err
		}
	}
	if s.file == nil {
		if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
			return err
		}
		file, err := os.OpenFile(s.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		s.file = file
	}
	s.size += int64(text.Len())
	_, err := s.file.Write(text.Bytes())
	return err
}

// store writes a picture once, however many rows and shards show it.
func (s *jsonlSink) store(p *Picture) error {
	path := filepath.Join(s.dir, p.Path)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return results.ReplaceFile(path, p.PNG)
}

func (*jsonlSink) due() bool { return true }

func (s *jsonlSink) commit() (sizes []int64, err error) {
	if s.size > 0 {
		sizes = append(sizes, s.size)
	}
	if s.file != nil {
		err = s.file.Sync()
	}
	return sizes, err
}

func (s *jsonlSink) close() error {
	if s.file == nil {
		return nil
	}
	return s.file.Close()
}
