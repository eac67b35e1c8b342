package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/png" // for image.DecodeConfig
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/internal/results"
)

const (
	infoFile   = "dataset_info.json"
	configFile = "llamafactory.yaml"
)

// writeDatasetInfo tells LLaMA-Factory where the rows are, and what their columns are called.
func writeDatasetInfo(dir string, s Settings) error {
	pictures := imagesColumn
	if s.Kind == Grounding {
		pictures = imageColumn
	}
	rows, _ := s.rowFiles()
	return results.WriteOnce(filepath.Join(dir, infoFile), indentedJSON(object{"ctxserve": object{
		"file_name":  rows,
		"formatting": "sharegpt",
		"columns":    object{"messages": "messages", "images": pictures.path[0]},
		"tags":       object{"role_tag": "role", "content_tag": "content", "user_tag": "user", "assistant_tag": "assistant", "system_tag": "system"},
	}}))
}

// A rowSize is what a trainer must allow if it is neither to shrink a picture nor to cut a row.
type rowSize struct {
	// Pixels is the area of the largest picture.
	Pixels int `json:"pixels"`
	// Tokens is an upper bound, since the model's tokenizer is not known.
	Tokens int `json:"tokens"`
}

func (a rowSize) atLeast(b rowSize) rowSize {
	return rowSize{max(a.Pixels, b.Pixels), max(a.Tokens, b.Tokens)}
}

// measure counts a token for each byte of text, which no tokenizer exceeds, and one for each
// square of 28 pixels, which is the finest that a model of the Qwen-VL family sees.
func measure(r record) (rowSize, error) {
	const patch, markup = 28, 16 // markup is what a template puts around a message or a picture
	var size rowSize
	for _, m := range r.messages {
		size.Tokens += len(m.Content) + markup
	}
	for _, picture := range r.pictures {
		shape, _, err := image.DecodeConfig(bytes.NewReader(picture.PNG))
		if err != nil {
			return size, fmt.Errorf("measuring %s: %w", picture.Path, err)
		}
		size.Pixels = max(size.Pixels, shape.Width*shape.Height)
		size.Tokens += (shape.Width/patch+1)*(shape.Height/patch+1) + markup
	}
	return size, nil
}

const configText = `# llamafactory-cli train DIR/llamafactory.yaml dataset_dir=DIR model_name_or_path=MODEL template=TEMPLATE output_dir=OUT
# The export rewrites this file as it adds rows, so give your own options on the command line, or in a copy.
stage: sft
do_train: true
dataset: ctxserve
# Earlier replies are history, and may be mistakes.
mask_history: true
# No picture is shrunk, which would move it away from the points in its row's replies.
image_max_pixels: %d
# No row is cut, which would lose its goal. Rows are not padded to this length.
cutoff_len: %d
`

// writeConfig makes LLaMA-Factory's config fit the rows of every shard.
//
// Shards do this at once, and one may overwrite another's config with figures that it read earlier.
// So each reads the figures again after it has written, and stops only when the file agrees with them.
func writeConfig(dir string, shards int) error {
	path := filepath.Join(dir, configFile)
	for {
		var largest rowSize
		for index := range shards {
			progress, err := readProgress(dir, index)
			if err != nil {
				return err
			}
			largest = largest.atLeast(progress.Largest)
		}
		wanted := fmt.Appendf(nil, configText, largest.Pixels, largest.Tokens)
		written, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if largest.Tokens == 0 || bytes.Equal(written, wanted) {
			return nil
		}
		if err := results.ReplaceFile(path, wanted); err != nil {
			return err
		}
	}
}
