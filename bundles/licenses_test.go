package bundles

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestEachPackageGetsItsTerms(t *testing.T) {
	const grant, noFile = "Permission is hereby granted", "has no licence file"
	for _, c := range []struct {
		name, manifest, file string
		want, unwanted       []string
	}{
		{"a licence file", `"license":"MIT"`, "Its own words", []string{"(MIT)", "Its own words"}, []string{grant, noFile}},
		{
			"MIT with no file", `"license":"MIT","repository":{"url":"git+https://example.com/icons.git"}`, "",
			[]string{noFile, " https://example.com/icons.git", "Copyright (c) the authors of icons", grant}, nil,
		},
		{"an author", `"license":{"type":"MIT"},"author":{"name":"Example Ltd"}`, "", []string{"(MIT)", "Copyright (c) Example Ltd", grant}, nil},
		{"other terms with no file", `"license":"ISC","repository":"example/icons"`, "", []string{"(ISC)", noFile, "example/icons"}, []string{grant}},
		{"no terms", `"private":true`, "", []string{"(no licence declared)", noFile}, []string{grant}},
	} {
		files := fstest.MapFS{"package.json": {Data: []byte(`{"name":"icons","version":"1.0.0",` + c.manifest + `}`)}}
		if c.file != "" {
			files["LICENSE"] = &fstest.MapFile{Data: []byte(c.file)}
		}
		dir := t.TempDir()
		if err := writeTree(dir, files); err != nil {
			t.Fatal(err)
		}
		notice, err := packageNotice(dir)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range c.want {
			if !strings.Contains(notice, text) {
				t.Errorf("%s: %q lacks %q", c.name, notice, text)
			}
		}
		for _, text := range c.unwanted {
			if strings.Contains(notice, text) {
				t.Errorf("%s: %q has %q", c.name, notice, text)
			}
		}
	}
}
