package env

import (
	"reflect"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

func TestEveryOptionIsASettingWithAValidDefault(t *testing.T) {
	settings := new(ResetOptions).Settings()
	fields := reflect.TypeFor[ResetOptions]().NumField() - 1 + reflect.TypeFor[scene.Look]().NumField()
	if len(settings) != fields {
		t.Errorf("ResetOptions has %d fields, and Settings binds %d", fields, len(settings))
	}
	for _, v := range settings {
		if err := v.Set(v.Default); err != nil {
			t.Error(err)
		}
		if v.Values != nil && v.Default != "" && v.Default != v.Values[0] {
			t.Errorf("the default of %s is not its first value", v.Name)
		}
	}
}
