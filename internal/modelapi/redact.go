package modelapi

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
)

const redacted = "[redacted]"

// Redact blanks a key out of text. A very short key is a placeholder, such as
// the EMPTY that local servers take, and blanking it could change an action.
func Redact(text, key string) string {
	key = strings.TrimSpace(key)
	if len(key) < 8 {
		return text
	}
	return strings.ReplaceAll(text, key, redacted)
}

// redactMessage is Redact for an error's message. It also blanks a very short key, where that stands as a word.
func redactMessage(message, key string) string {
	if key == "" {
		return message
	}
	return regexp.MustCompile(`\b`+regexp.QuoteMeta(key)+`\b`).ReplaceAllLiteralString(Redact(message, key), redacted)
}

// redactJSON also finds a key that the server has written with escapes. Any other answer keeps its bytes.
func redactJSON(data []byte, key string) []byte {
	var value any
	if key != "" && bytes.Contains(data, []byte(`\`)) && json.Unmarshal(data, &value) == nil {
		plain, _ := json.Marshal(value) // it was read from JSON
		quotedKey, _ := json.Marshal(key)
		blanked := Redact(string(plain), string(quotedKey[1:len(quotedKey)-1]))
		if blanked != string(plain) {
			return []byte(blanked)
		}
	}
	return []byte(Redact(string(data), key))
}
