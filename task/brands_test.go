package task_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestABrandChangesNothingElseAndStaysWithItsTask(t *testing.T) {
	for _, suite := range task.Suites() {
		made := mustGenerate(t, task.GenerateOptions{Count: 1, Suite: suite, Look: scene.Look{Brand: scene.StockBrand}})[0]
		branded, err := made.WithLook(scene.Look{Brand: "17"})
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := task.Write(&file, []*task.Task{branded}); err != nil {
			t.Fatal(err)
		}
		read, err := task.Parse("branded.yaml", file.Bytes())
		if err != nil || read[0].Digest() != branded.Digest() || !strings.Contains(file.String(), "format_version: 3") {
			t.Fatalf("%s does not read back: %v\n%s", suite, err, &file)
		}
		darker, err := mustVary(t, read[0], 4).WithLook(scene.Look{Theme: "dark", Spacing: "compact"})
		if err != nil || darker.Brand() != "17" {
			t.Errorf("%s: a variant has lost its brand, %v", suite, err)
		}
		stock, err := read[0].WithLook(scene.Look{Brand: scene.StockBrand})
		if err != nil || stock.Digest() != made.Digest() || made.Brand() != scene.StockBrand {
			t.Errorf("%s: brand 0 does not give the task back, %v", suite, err)
		}
		_, err = task.Parse("bad.yaml", bytes.Replace(file.Bytes(), []byte(`brand: "17"`), []byte("brand: -1"), 1))
		if err == nil || !strings.Contains(err.Error(), "brand must be a whole number") {
			t.Errorf("%s: a bad brand gives %v", suite, err)
		}
	}
}
