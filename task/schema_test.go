package task_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/ctxserve/ctxserve/task"
)

// schemaChecker returns a function that holds a YAML file to the JSON Schema.
func schemaChecker(t *testing.T) func(file string) error {
	t.Helper()
	data, err := task.Schema()
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(file string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(asJSON(t, file)))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaAcceptsOurFiles(t *testing.T) {
	check := schemaChecker(t)
	names, err := filepath.Glob("builtin/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("found no built-in files: %v", err)
	}
	for _, name := range append(names, "testdata/sample.yaml") {
		if err := check(textOf(t, name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := check(written(t, mustBuiltin(t).All()...)); err != nil {
		t.Errorf("what Write writes: %v", err)
	}
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	check := schemaChecker(t)
	for _, c := range []struct {
		old, with string
		valid     bool
	}{
		{"  name:", "  notes:", true},
		{"select_many", "my_own", true},
		{"theme: dark", "theme: null", true},
		{`"2"`, "2", true},
		{"- id: sample", "- title: sample", false},
		{"dark", "drak", false},
		{"eye-off", "nothing", false},
		{"label: Hide", "lable: Hide", false},
		{"label: Hide, ", "", false},
		{"disabled: true", "checked: true", false},
		{"kind: switch, ", "", false},
		{"label: Live", "label: Live, rows: []", false},
		{"checked_items", "ticked", false},
		{"420", "wide", false},
	} {
		file := sampleFile(t, c.old, c.with)
		_, err := task.Parse("f", []byte(file))
		if schemaErr := check(file); (err == nil) != c.valid || (schemaErr == nil) != c.valid {
			t.Errorf("%q for %q: the loader says %v and the schema %v", c.with, c.old, err, schemaErr)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	data, err := task.Schema()
	if err != nil {
		t.Fatal(err)
	}
	type definition struct {
		AnyOf      []definition
		Properties map[string]struct{ Description string }
	}
	var schema struct{ Definitions map[string]definition }
	if err := json.Unmarshal(data, &schema); err != nil || len(schema.Definitions) == 0 {
		t.Fatalf("found no definitions: %v", err)
	}
	for name, d := range schema.Definitions {
		page := "docs/tasks.md"
		if name == "words" {
			page = "docs/writing-tasks.md"
		}
		reference := textOf(t, "../"+page)
		for _, form := range append(d.AnyOf, d) {
			for key, property := range form.Properties {
				if property.Description == "" {
					t.Errorf("schema_help.yaml does not describe %s.%s", name, key)
				}
				if !strings.Contains(reference, "`"+key+"`") {
					t.Errorf("%s does not mention %s.%s", page, name, key)
				}
			}
		}
	}
}
