package dataset

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/ctxserve/ctxserve/internal/results"
)

// A row group is all that is held in memory, here and by a reader. A file cannot be read until it is closed, so a kill loses the open one.
const (
	groupRows  = 100
	groupBytes = 32 << 20
	partBytes  = 256 << 20
	partAge    = 2 * time.Minute
)

// A parquetSink writes a shard's rows as a series of files, its parts. Each is written as a draft, and moved into data/ once it is whole.
type parquetSink struct {
	dir, draft string
	shard      results.Shard
	version    int
	sizes      []int64

	file   *os.File
	writer *parquet.GenericWriter[any]
	opened time.Time
	// rows and bytes measure the open row group, with each picture as often as a reader will hold it.
	rows, bytes int
}

func openParquet(dir string, shard results.Shard, sizes []int64, version int) (sink, error) {
	s := &parquetSink{dir: filepath.Join(dir, "data"), draft: shardFile(dir, shard.Index) + ".part", shard: shard, version: version, sizes: slices.Clone(sizes)}
	for i, size := range sizes {
		if err := checkSize(s.path(i), size); err != nil {
			return nil, err
		}
	}
	// The rows of a part that the progress does not count are about to be written again.
	for i := len(sizes); ; i++ {
		err := os.Remove(s.path(i))
		if errors.Is(err, fs.ErrNotExist) {
			return s, os.MkdirAll(s.dir, 0o777)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (s *parquetSink) path(part int) string {
	return filepath.Join(s.dir, fmt.Sprintf("%05d-of-%05d-part-%05d.parquet", s.shard.Index, s.shard.Count, part))
}

// startPart takes the part's schema from its first row.
func (s *parquetSink) startPart(first record) error {
	file, err := os.Create(s.draft)
	if err != nil {
		return err
	}
	pictures := first.pictureColumn
	features, _ := json.Marshal(object{"info": object{"features": object{pictures.path[0]: pictures.feature}}}) // plain data
	s.file, s.opened = file, time.Now()
	s.writer = parquet.NewGenericWriter[any](file, parquet.SchemaOf(first.columns),
		parquet.Compression(&parquet.Snappy),
		// Statistics would keep whole pictures, as each page's least and greatest value.
		parquet.SkipPageBounds(pictures.path...), parquet.SkipPageStatistics(pictures.path...),
		parquet.KeyValueMetadata("huggingface", string(features)),
		parquet.KeyValueMetadata("ctxserve.format_version", strconv.Itoa(s.version)))
	return nil
}

func (s *parquetSink) add(records []record) error {
	for _, r := range records {
		if s.file == nil {
			if err := s.startPart(r); err != nil {
				return err
			}
		}
		if _, err := s.writer.Write([]any{r.columns}); err != nil {
			return err
		}
		s.rows++
		for _, picture := range r.pictures {
			s.bytes += len(picture.PNG)
		}
		if s.rows >= groupRows || s.bytes >= groupBytes {
			s.rows, s.bytes = 0, 0
			if err := s.writer.Flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *parquetSink) due() bool {
	if s.file == nil {
		return true
	}
	info, err := s.file.Stat()
	return err != nil || info.Size() >= partBytes || time.Since(s.opened) >= partAge
}

func (s *parquetSink) commit() ([]int64, error) {
	if s.file == nil {
		return s.sizes, nil
	}
	err := errors.Join(s.writer.Close(), s.file.Sync(), s.file.Close())
	s.file, s.writer, s.rows, s.bytes = nil, nil, 0, 0
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(s.draft)
	if err != nil {
		return nil, err
	}
	if err := os.Rename(s.draft, s.path(len(s.sizes))); err != nil {
		return nil, err
	}
	s.sizes = append(s.sizes, info.Size())
	return s.sizes, nil
}

func (s *parquetSink) close() error {
	if s.file == nil {
		return nil
	}
	return s.file.Close()
}
