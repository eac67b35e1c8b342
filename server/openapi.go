package server

import (
	"cmp"
	_ "embed"
	"net/http"
	"regexp"
	"strings"

	"github.com/gin-gonic/gin"
	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

//go:embed openapi.yaml
var openAPISource []byte

var routeParameter = regexp.MustCompile(`[:*](\w+)`)

func openAPIPath(route string) string { return routeParameter.ReplaceAllString(route, "{$1}") }

// openAPI adds to openapi.yaml the settings, and what only a running server knows:
// its prefix, its mounted routes, and which routes need a token.
func (s *Server) openAPI(c *gin.Context) error {
	type object = map[string]any
	var doc object
	if err := yaml.Unmarshal(openAPISource, &doc); err != nil {
		return err
	}
	doc["servers"] = []object{{"url": cmp.Or(s.prefix, "/")}}
	paths := doc["paths"].(object)
	page, keys, look := paths["/task/{task}"].(object)["get"].(object), object{}, object{}
	parameter := func(name string) object { return object{"name": name, "in": "query", "schema": keys[name]} }
	for _, v := range setting.In(&EpisodeRequest{}) {
		schema := object{"type": v.Type(), "description": v.Help}
		keys[v.Name] = schema
		if types := v.Types(); types != nil {
			schema["type"] = types
		}
		if v.Values != nil {
			schema["enum"] = v.Values
		}
		if !v.Picks {
			page["parameters"] = append(page["parameters"].([]any), parameter(v.Name))
		}
	}
	var filters []object
	for _, v := range setting.ForFilter(&task.Filter{}) {
		filters = append(filters, parameter(v.Name))
	}
	paths["/api/v1/tasks"].(object)["get"].(object)["parameters"] = filters
	for _, f := range scene.Factors() {
		look[f.Name] = object{"enum": f.Values}
	}
	look[setting.Brand.Name] = object{"type": "string"}
	schemas := doc["components"].(object)["schemas"].(object)
	schemas["Look"] = object{"properties": look}
	schemas["EpisodeRequest"] = object{"type": "object", "additionalProperties": false, "properties": keys}
	for _, r := range s.routes {
		path, method := openAPIPath(r.path), strings.ToLower(r.method)
		if r.mounted {
			if paths[path] == nil {
				paths[path] = object{}
			}
			paths[path].(object)[method] = object{"summary": r.summary, "responses": object{"200": object{"description": "Done."}}}
		}
		item, _ := paths[path].(object)
		needsToken := s.guard.token != nil && (r.audience == forHarnesses || r.audience == forClients)
		if operation, ok := item[method].(object); ok && needsToken {
			operation["security"] = []object{{"token": []string{}}}
		}
	}
	c.JSON(http.StatusOK, doc)
	return nil
}
