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

// parts is the sink for Parquet. Each part is written elsewhere, and moved into data/ once it is whole.
type parts[R Row] struct {
	dir, draft string
	shard      results.Shard
	sizes      []int64

	file   *os.File
	writer *parquet.GenericWriter[R]
	opened time.Time
	// rows and bytes measure the open row group, with each picture as often as a reader will hold it.
	rows, bytes int
}

func openParts[R Row](dir string, shard results.Shard, sizes []int64, draft string) (sink[R], error) {
	p := &parts[R]{dir: filepath.Join(dir, "data"), draft: draft, shard: shard, sizes: slices.Clone(sizes)}
	for i, size := range sizes {
		if err := holds(p.path(i), size); err != nil {
			return nil, err
		}
	}
	// The rows of a part that the progress does not count are about to be written again.
	for i := len(sizes); ; i++ {
		if err := os.Remove(p.path(i)); errors.Is(err, fs.ErrNotExist) {
			return p, os.MkdirAll(p.dir, 0o777)
		} else if err != nil {
			return nil, err
		}
	}
}

func (p *parts[R]) path(part int) string {
	return filepath.Join(p.dir, fmt.Sprintf("%05d-of-%05d-part-%05d.parquet", p.shard.Index, p.shard.Count, part))
}

func (p *parts[R]) open() (err error) {
	if p.file, err = os.Create(p.draft); err != nil {
		return err
	}
	var row R
	column, feature := row.pictureColumn()
	features, _ := json.Marshal(object{"info": object{"features": object{column[0]: feature}}}) // plain data
	p.opened, p.writer = time.Now(), parquet.NewGenericWriter[R](p.file,
		parquet.Compression(&parquet.Snappy),
		parquet.SkipPageBounds(column...), parquet.SkipPageStatistics(column...), // or whole pictures would be kept as least and greatest
		parquet.KeyValueMetadata("huggingface", string(features)),
		parquet.KeyValueMetadata("ctxserve.format_version", strconv.Itoa(FormatVersion)))
	return nil
}

func (p *parts[R]) add(rows []R) error {
	if p.file == nil && len(rows) > 0 {
		if err := p.open(); err != nil {
			return err
		}
	}
	for i, row := range rows {
		if _, err := p.writer.Write(rows[i : i+1]); err != nil {
			return err
		}
		for _, picture := range row.pictures() {
			p.bytes += len(picture.PNG)
		}
		if p.rows++; p.rows >= groupRows || p.bytes >= groupBytes {
			p.rows, p.bytes = 0, 0
			if err := p.writer.Flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *parts[R]) due() bool {
	if p.file == nil {
		return true
	}
	info, err := p.file.Stat()
	return err != nil || info.Size() >= partBytes || time.Since(p.opened) >= partAge
}

func (p *parts[R]) commit() ([]int64, error) {
	if p.file == nil {
		return p.sizes, nil
	}
	err := errors.Join(p.writer.Close(), p.file.Sync())
	info, statErr := p.file.Stat()
	if err = errors.Join(err, statErr, p.file.Close()); err == nil {
		err = os.Rename(p.draft, p.path(len(p.sizes)))
	}
	if p.file, p.writer, p.rows, p.bytes = nil, nil, 0, 0; err != nil {
		return nil, err
	}
	p.sizes = append(p.sizes, info.Size())
	return p.sizes, nil
}

func (p *parts[R]) close() error {
	if p.file == nil {
		return nil
	}
	return p.file.Close()
}
