package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// simplifySchema keeps to the part of JSON Schema that every host takes: one type for each
// argument, and properties even if there are none. A tool still accepts the other types.
func simplifySchema(schema *jsonschema.Schema) *jsonschema.Schema {
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	for _, argument := range schema.Properties {
		if slices.Contains(argument.Types, "string") {
			argument.Type, argument.Types = "string", nil
		}
	}
	return schema
}

// addTool reads the arguments itself, since the SDK would hold them to the simplified schema.
func addTool[In any](s *mcp.Server, tool *mcp.Tool, call func(context.Context, In) *mcp.CallToolResult) {
	s.AddTool(tool, func(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var in In
		if err := readArguments(r.Params.Arguments, tool.InputSchema.(*jsonschema.Schema), &in); err != nil {
			return failure(err), nil
		}
		return call(ctx, in), nil
	})
}

// readArguments takes them as models write them: null for one that is left out, and a number in quotes.
func readArguments(raw json.RawMessage, schema *jsonschema.Schema, in any) error {
	var arguments map[string]json.RawMessage
	if len(raw) > 0 && json.Unmarshal(raw, &arguments) != nil {
		return errors.New("the arguments must be a JSON object")
	}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		var text string
		switch argument := schema.Properties[name]; {
		case argument == nil:
			return fmt.Errorf("unknown argument %.80q%s", name, suggest.Hint(name, slices.Sorted(maps.Keys(schema.Properties))))
		case argument.Type != "string" && json.Unmarshal(arguments[name], &text) == nil && json.Valid([]byte(text)):
			arguments[name] = json.RawMessage(text)
		}
	}
	data, _ := json.Marshal(arguments) // each is valid
	err := json.Unmarshal(data, in)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && schema.Properties[mistyped.Field] != nil {
		return fmt.Errorf("%s must be of type %s, not %s", mistyped.Field, schema.Properties[mistyped.Field].Type, mistyped.Value)
	}
	return err
}
