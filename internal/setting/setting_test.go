package setting

import (
	"encoding/json"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

type options struct {
	Task, Mode string
	Seed       int64
	MaxSteps   int
	Look       scene.Look
	Viewport   [2]int
	PixelRatio float64
}

func (o *options) Settings() List {
	return append(List{
		Task.At(&o.Task), Mode.At(&o.Mode), Seed.At(&o.Seed), MaxSteps.At(&o.MaxSteps), Viewport.At(&o.Viewport), PixelRatio.At(&o.PixelRatio),
	}, ForLook(&o.Look)...)
}

func TestEveryFormReadsAlike(t *testing.T) {
	want := options{Task: "a", Mode: "som", Seed: -3, MaxSteps: 5, Look: scene.Look{Theme: "dark"}, Viewport: [2]int{1920, 1080}, PixelRatio: 1.5}
	var fromJSON, fromQuery, again options
	var object map[string]json.RawMessage
	_ = json.Unmarshal([]byte(`{"task_id":"b","task":"a","Mode":"Set_of_Marks","seed":-3,"max_steps":5,"theme":"DARK","scale":null,"lib":"x","viewport":[1920,1080],"pixel_ratio":1.5}`), &object)
	unknown, err := ReadJSON(&fromJSON, object)
	if err != nil || fromJSON != want || !slices.Equal(unknown, []string{"lib"}) {
		t.Errorf("JSON gave %+v, %v, %v", fromJSON, unknown, err)
	}
	query, _ := url.ParseQuery("task=a&mode=SOM&seed=-3&max_steps=5&theme=dark&scale=&viewport=1920X1080&pixel_ratio=1.5")
	if err := ReadQuery(&fromQuery, query); err != nil || fromQuery != want {
		t.Errorf("the query gave %+v, %v", fromQuery, err)
	}
	query, _ = url.ParseQuery(Query(&want))
	if err := ReadQuery(&again, query); err != nil || again != want {
		t.Errorf("a written query gave %+v, %v", again, err)
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for query, want := range map[string]string{
		"theme=drak": `unknown theme "drak"; did you mean "dark"?`, "seed=1.5": "seed must be a whole number", "max_steps=0": "max_steps must be 1 or more",
		"viewport=800x600": "from 1024x640 to 2560x1440", "viewport=1920": "a width and a height", "pixel_ratio=3": "from 1 to 2", "pixel_ratio=0": "from 1 to 2",
	} {
		values, _ := url.ParseQuery(query)
		if err := ReadQuery(&options{}, values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}

func TestWhatIsGivenComesBeforeDefaults(t *testing.T) {
	got := options{Seed: 1}
	Fill(&got, &options{Seed: 2, MaxSteps: 7})
	FillDefaults(&got)
	if !reflect.DeepEqual(got, options{Seed: 1, MaxSteps: 7, Mode: "pixel"}) {
		t.Errorf("got %+v", got)
	}
}
