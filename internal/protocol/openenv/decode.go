package openenv

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
)

// decode reads a JSON object and ignores unknown keys. No data is an empty object.
func decode(data []byte, into any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	return explain(json.Unmarshal(data, into))
}

// decodeStrictly refuses unknown keys. Its data is known to be valid JSON, or is empty.
func decodeStrictly(data []byte, into any) error {
	if len(data) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return explain(decoder.Decode(into))
}

// explain words a decoding error without Go's type names.
func explain(err error) error {
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return invalidf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
	if field == "" {
		return invalidf("expected a JSON object, not %.40s", mismatch.Value)
	}
	return invalidf("%s must be %s, not %.40s", field, jsonTypeNames[mismatch.Type.Kind()], mismatch.Value)
}

var jsonTypeNames = map[reflect.Kind]string{
	reflect.String: "a string", reflect.Bool: "a boolean", reflect.Float64: "a number",
	reflect.Int: "an integer", reflect.Int64: "an integer", reflect.Map: "an object", reflect.Struct: "an object",
}
