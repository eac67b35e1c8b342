package dataset

import (
	"fmt"
	"math"
	"strings"
)

// The trainers, each of which reads messages in a form of its own.
const (
	// LLaMAFactory takes a message's content as one text, with an ImageTag for each picture.
	LLaMAFactory = "llamafactory"
	// TRL takes a list of parts. Given a text, it would put all of a row's pictures in the first turn.
	TRL = "trl"
)

// A partsMessage is a Message as Hugging Face's chat templates take it.
type partsMessage struct {
	Role    string `json:"role" parquet:"role"`
	Content []part `json:"content" parquet:"content,list"`
}

// A part has the type "text", or "image" for the row's next picture.
type part struct {
	Type string `json:"type" parquet:"type"`
	Text string `json:"text,omitempty" parquet:"text,optional"`
}

func inParts(messages []Message) []partsMessage {
	converted := make([]partsMessage, len(messages))
	for i, m := range messages {
		var parts []part
		for j, text := range strings.Split(m.Content, ImageTag) {
			if j > 0 {
				parts = append(parts, part{Type: "image"})
			}
			if text != "" {
				parts = append(parts, part{Type: "text", Text: text})
			}
		}
		converted[i] = partsMessage{m.Role, parts}
	}
	return converted
}

// A partsStep is a Step for TRL.
type partsStep struct {
	Origin
	Goal     string         `json:"goal" parquet:"goal"`
	Messages []partsMessage `json:"messages" parquet:"messages,list"`
	Images   []*Picture     `json:"images" parquet:"images,list,optional" parquet-element:",optional"`
	Slip     string         `json:"slip" parquet:"slip"`
}

// A chatBox is a Box that is also a question and its answer.
type chatBox[M Message | partsMessage] struct {
	boxColumns
	Messages []M `json:"messages" parquet:"messages,list"`
}

// boxColumns lets a Box be embedded without hiding its own field of that name, which Parquet would then leave empty.
type boxColumns = Box

type stepUnderHazard struct {
	Step
	Setting string `json:"hazard" parquet:"hazard"`
}

type partsStepUnderHazard struct {
	partsStep
	Setting string `json:"hazard" parquet:"hazard"`
}

func (s Step) record(trainer string) record {
	r := record{columns: s, messages: s.Messages, pictures: s.Images, pictureColumn: imagesColumn}
	switch parts := (partsStep{s.Origin, s.Goal, inParts(s.Messages), s.Images, s.Slip}); {
	case trainer == TRL && s.Hazard != "":
		r.columns = partsStepUnderHazard{parts, s.Hazard}
	case trainer == TRL:
		r.columns = parts
	case s.Hazard != "":
		r.columns = stepUnderHazard{s, s.Hazard}
	}
	return r
}

func (b Box) record(trainer string) record {
	r := record{columns: b, pictures: []*Picture{b.Image}, pictureColumn: imageColumn}
	switch trainer {
	case LLaMAFactory:
		r.messages = b.messages()
		r.columns = chatBox[Message]{b, r.messages}
	case TRL:
		r.messages = b.messages()
		r.columns = chatBox[partsMessage]{b, inParts(r.messages)}
	}
	return r
}

const boxQuestion = `Which element does this mean? %s
Answer with its box as {"bbox_2d": [left, top, right, bottom]}, from 0 to 1000 across and down the screenshot.`

// messages gives the box on a grid, so that it stays right however a trainer resizes the picture.
func (b Box) messages() []Message {
	onGrid := func(pixels, side int) int { return int(math.Round(1000 * float64(pixels) / float64(side))) }
	x, y, width, height := b.Box[0], b.Box[1], b.Box[2], b.Box[3]
	answer := fmt.Sprintf(`{"bbox_2d": [%d, %d, %d, %d]}`, onGrid(x, b.Width), onGrid(y, b.Height), onGrid(x+width, b.Width), onGrid(y+height, b.Height))
	return []Message{{"user", ImageTag + fmt.Sprintf(boxQuestion, b.Instruction)}, {"assistant", answer}}
}
