package server

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

const brandedTask = "context_menu-mantine-T02"

func withAcme(t *testing.T, accent string) *task.Set {
	t.Helper()
	file := filepath.Join(t.TempDir(), "acme.yaml")
	set, err := task.Builtin()
	if err == nil {
		err = os.WriteFile(file, []byte("name: acme\naccent: "+accent), 0o644)
	}
	if err == nil {
		set, err = set.WithBrands(file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheBrandIsANumberOrAName(t *testing.T) {
	f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks, o.Defaults.Look.Brand = withAcme(t, "05c"), "5" })
	start := func(brand string) reply {
		return f.do(http.MethodPost, "/api/v1/episodes", `{"task":"`+brandedTask+`","brand":`+brand+`}`)
	}
	for given, want := range map[string]string{`null`: "5", `0`: "0", `7`: "7", `7.0`: "7", `"7"`: "7", `"Acme"`: "acme"} {
		start(given).want(t, http.StatusCreated, `"brand":"`+want+`"`)
	}
	for given, want := range map[string]string{`-1`: "whole number", `1.5`: "whole number", `"007"`: "leading zero", `"acne"`: "did you mean", `true`: "brand must be"} {
		start(given).want(t, http.StatusBadRequest, code("bad_brand"), want)
	}
	f.get("/api/v1/episodes/"+f.visit("/task/"+brandedTask+"?brand=acme")).want(t, http.StatusOK, `"brand":"acme"`)
	f.get("/?brand=acme").want(t, http.StatusOK, "/preview/"+brandedTask+"?lib=alpha&amp;brand=acme")
}

func TestAnEpisodeKeepsTheBrandThatItBeganIn(t *testing.T) {
	f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = withAcme(t, "05c") })
	before := f.visit("/task/" + brandedTask + "?brand=acme")
	f.SetTasks(withAcme(t, "084"))
	for id, want := range map[string]string{before: "#0055cc", f.visit("/task/" + brandedTask + "?brand=acme"): "#008844"} {
		played, err := f.Task(id)
		if err != nil || plugins.BrandOf(played.Scene).Accent != want {
			t.Errorf("the brand is %+v, %v; want the accent %s", plugins.BrandOf(played.Scene), err, want)
		}
	}
}
