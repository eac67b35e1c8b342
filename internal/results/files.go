package results

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// writeSynced writes a file through to the disk. NFS reports a full disk only then.
func writeSynced(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// publish writes data beside path, and then has place put it there whole.
func publish(path string, data []byte, place func(temp, path string) error) error {
	temp := filepath.Join(filepath.Dir(path), ".tmp-"+rand.Text())
	defer os.Remove(temp)
	if err := writeSynced(temp, data); err != nil {
		return err
	}
	return place(temp, path)
}

// ReplaceFile gives path new content, or else leaves it as it was.
func ReplaceFile(path string, data []byte) error { return publish(path, data, os.Rename) }

// WriteOnce creates path unless it exists. A hard link is atomic on NFS too.
func WriteOnce(path string, data []byte) error {
	return publish(path, data, func(temp, path string) error {
		err := os.Link(temp, path)
		if _, statErr := os.Stat(path); err != nil && errors.Is(statErr, fs.ErrNotExist) {
			return os.Rename(temp, path) // the file system has no hard links
		}
		return nil
	})
}
