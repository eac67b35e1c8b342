// Package dataset writes a dataset's folder:
//
//	README.md            the card, whose header tells Hugging Face datasets where the rows are
//	export.json          the settings, written once
//	dataset_info.json    where the rows are, for LLaMA-Factory
//	llamafactory.yaml    a training config that fits them
//	data/*.parquet       rows with their pictures inside, or else
//	data.jsonl, images/  rows that name their pictures; a shard writes data/I-of-N.jsonl
//	progress/            how far each shard is, and who is writing it
package dataset

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"
)

// FormatVersion is stored in export.json, in each shard's progress and in each Parquet file.
// Version 2 stores every setting, and added the trainer and LLaMA-Factory's config. A dataset that is resumed keeps its version.
const FormatVersion = 2

// The kinds of dataset, and their formats.
const (
	Trajectories = "trajectories"
	Grounding    = "grounding"

	Parquet = "parquet"
	JSONL   = "jsonl"
)

// A Row is a Step or a Box. No column of either is ever null or an empty
// list, since readers of JSONL infer each column's type from the first rows.
type Row interface {
	record(trainer string) record
}

// A record is a row in the form that one trainer reads.
type record struct {
	// columns is the struct that is stored.
	columns       any
	messages      []Message
	pictures      []*Picture
	pictureColumn pictureColumn
}

// A pictureColumn is where Parquet holds a row's PNGs, and the Hugging Face feature that decodes them.
type pictureColumn struct {
	path    []string
	feature any
}

type object = map[string]any

var (
	imageColumn  = pictureColumn{[]string{"image", "bytes"}, object{"_type": "Image"}}
	imagesColumn = pictureColumn{[]string{"images", "list", "element", "bytes"}, []any{imageColumn.feature}}
)

// Origin names a row's episode, so that a reset can show it again.
type Origin struct {
	Task     string `json:"task" parquet:"task"`
	Library  string `json:"lib" parquet:"lib"`
	Seed     int64  `json:"seed" parquet:"seed"`
	Engine   string `json:"engine" parquet:"engine"`
	Split    string `json:"split" parquet:"split"`
	Tier     string `json:"tier" parquet:"tier"`
	Template string `json:"template" parquet:"template"`
	// Step counts the actions that came before the row's screenshot.
	Step int `json:"step" parquet:"step"`
}

// A Step is a request to a model, and then the reply to learn.
type Step struct {
	Origin
	Goal     string    `json:"goal" parquet:"goal"`
	Messages []Message `json:"messages" parquet:"messages,list"`
	// Images has a picture for each ImageTag in Messages.
	Images []*Picture `json:"images" parquet:"images,list,optional" parquet-element:",optional"`
	// Slip is the reply of the step before, if that was a mistake and so has no row.
	Slip string `json:"slip" parquet:"slip"`
	// Hazard is the setting. It is empty, and no column, in a dataset that has no hazards.
	Hazard string `json:"-" parquet:"-"`
}

// ImageTag stands for a picture in a Message.
const ImageTag = "<image>"

// A Message has the role "system", "user" or "assistant".
type Message struct {
	Role    string `json:"role" parquet:"role"`
	Content string `json:"content" parquet:"content"`
}

// A Box is a screenshot, and the one element in it that an instruction means.
type Box struct {
	Origin
	Image       *Picture `json:"image" parquet:"image,optional"`
	Width       int      `json:"width" parquet:"width"`
	Height      int      `json:"height" parquet:"height"`
	Instruction string   `json:"instruction" parquet:"instruction"`
	Role        string   `json:"role" parquet:"role"`
	Name        string   `json:"name" parquet:"name"`
	Box         []int    `json:"box" parquet:"box,list"`
	Category    string   `json:"category" parquet:"category"`
	Level       int      `json:"level" parquet:"level"`
}

// A Picture is a PNG. In Parquet, datasets decodes it only if it has just these fields, and all of it is optional.
// The dictionary stores a picture once for all the rows of a group that show it.
type Picture struct {
	PNG  []byte `parquet:"bytes,optional,dict"`
	Path string `parquet:"path,optional"`
}

// NewPicture names a PNG by its content.
func NewPicture(png []byte) *Picture {
	sum := sha256.Sum256(png)
	name := hex.EncodeToString(sum[:16])
	return &Picture{png, path.Join("images", name[:2], name+".png")}
}

// MarshalJSON gives the path, which is relative to the dataset's folder.
func (p *Picture) MarshalJSON() ([]byte, error) { return json.Marshal(p.Path) }
