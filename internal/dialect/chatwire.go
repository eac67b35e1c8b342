package dialect

import (
	"bytes"
	"encoding/base64"
)

// DataURL gives a PNG or a JPEG as an address.
func DataURL(picture []byte) string {
	format := "png"
	if bytes.HasPrefix(picture, []byte{0xff, 0xd8}) {
		format = "jpeg"
	}
	return "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(picture)
}

// WireMessages gives messages as a chat completion request holds them.
func WireMessages(messages []ChatMessage) (wire []map[string]any) {
	for _, m := range messages {
		var content any = m.Parts[0].Text
		if m.Role == "user" {
			var parts []object
			for _, p := range m.Parts {
				if p.PNG != nil {
					parts = append(parts, object{"type": "image_url", "image_url": object{"url": DataURL(p.PNG)}})
				} else if p.Text != "" {
					parts = append(parts, object{"type": "text", "text": p.Text})
				}
			}
			content = parts
		}
		wire = append(wire, object{"role": m.Role, "content": content})
	}
	return wire
}
