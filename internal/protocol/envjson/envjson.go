// Package envjson gives the environment's requests and replies their JSON
// names and schemas, which OpenEnv and MCP share.
package envjson

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// ResetSchema describes a reset: every setting, and the fields of Extra.
func ResetSchema[Extra any]() *jsonschema.Schema {
	schema := Schema[Extra]()
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	for _, v := range setting.In(&env.ResetOptions{}) {
		schema.Properties[v.Name] = &jsonschema.Schema{Type: v.Type(), Description: v.Usage()}
		if types := v.Types(); types != nil {
			schema.Properties[v.Name] = &jsonschema.Schema{Types: types, Description: v.Usage()}
		}
		if v.Type() == "array" {
			schema.Properties[v.Name].Items = &jsonschema.Schema{Type: "integer"}
		}
		for _, name := range v.Also {
			schema.Properties[name] = &jsonschema.Schema{Type: v.Type(), Description: "another name for " + v.Name}
		}
	}
	return schema
}

// A Step carries an agent's action.
type Step struct {
	Call    *string         `json:"action_str,omitempty" jsonschema:"A BrowserGym call, such as mouse_click(410, 233, button='right')"`
	JSON    json.RawMessage `json:"action,omitempty" jsonschema:"A vendor's computer-use action as JSON, in place of action_str"`
	Reply   *string         `json:"reply,omitempty" jsonschema:"A model's whole reply, in place of action_str"`
	Dialect string          `json:"dialect,omitempty" jsonschema:"The format of reply, by default the reset's; or the vendor of action: openai, anthropic or gemini"`
}

// Action fails for a harness's mistake, which must not cost the agent a step.
// It does not look inside the action, which is the agent's.
func (s Step) Action() (env.Action, error) {
	hasJSON := len(s.JSON) > 0 && string(s.JSON) != "null"
	hasCall, vendors := s.Call != nil && *s.Call != "", dialect.Names((*dialect.Dialect).IsVendor)
	spoken, unknown := dialect.Lookup(s.Dialect)
	switch {
	case !hasJSON && s.Call == nil && s.Reply == nil:
		return env.Action{}, errors.New("a step needs action_str, reply, or action with dialect")
	case hasJSON && hasCall:
		return env.Action{}, errors.New("a step takes action_str or action, not both")
	case (hasJSON || hasCall) && s.Reply != nil && *s.Reply != "":
		return env.Action{}, errors.New("a step with reply takes neither action_str nor action")
	case hasCall || !hasJSON && s.Reply == nil:
		return env.Action{Call: *s.Call}, nil
	case unknown != nil:
		return env.Action{}, fmt.Errorf("unknown dialect %.80q%s", s.Dialect, suggest.Hint(s.Dialect, dialect.Names(nil)))
	case !hasJSON:
		return env.Action{Dialect: s.Dialect, Reply: *s.Reply}, nil
	case !spoken.IsVendor():
		return env.Action{}, fmt.Errorf("action needs a dialect (%s); a BrowserGym call goes in action_str, and a model's text in reply", strings.Join(vendors, ", "))
	}
	return env.Action{Dialect: s.Dialect, JSON: s.JSON}, nil
}

// Schema describes T by its json and jsonschema tags. It panics if T has no JSON form.
func Schema[T any]() *jsonschema.Schema {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[json.RawMessage](): {Types: []string{"object", "array", "string"}},
		reflect.TypeFor[[]byte]():          {Type: "string", ContentEncoding: "base64"},
	}})
	if err != nil {
		panic(err)
	}
	return schema
}
