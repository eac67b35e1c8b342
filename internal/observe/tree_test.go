package observe

import (
	"encoding/json"
	"strings"
	"testing"
)

// nodes has a case of each rule of BrowserGym's flatten_axtree_to_str.
const nodes = `[
{"nodeId":"1","backendDOMNodeId":1,"role":{"value":"RootWebArea"},"name":{"value":"Files"},"childIds":["2","99"],
 "properties":[{"name":"focusable","value":{"value":true}},{"name":"focused","value":{"value":true}}]},
{"nodeId":"2","backendDOMNodeId":2,"role":{"value":"none"},"childIds":["3","9","10","11"]},
{"nodeId":"3","backendDOMNodeId":3,"role":{"value":"generic"},"name":{"value":""},"childIds":["4"]},
{"nodeId":"4","backendDOMNodeId":4,"role":{"value":"menu"},"name":{"value":""},"childIds":["5","8"],
 "properties":[{"name":"orientation","value":{"value":"vertical"}},{"name":"required","value":{"value":false}},{"name":"labelledby","value":{}}]},
{"nodeId":"5","backendDOMNodeId":5,"role":{"value":"menuitem"},"name":{"value":" Ann's share "},"childIds":["6","7"],
 "properties":[{"name":"hasPopup","value":{"value":"menu"}},{"name":"expanded","value":{"value":false}}]},
{"nodeId":"6","backendDOMNodeId":6,"role":{"value":"StaticText"},"name":{"value":"share"},"childIds":[]},
{"nodeId":"7","backendDOMNodeId":7,"role":{"value":"StaticText"},"name":{"value":"it's \"a\\b\"\n\u00a0\u200b日"},"childIds":[]},
{"nodeId":"8","backendDOMNodeId":8,"role":{"value":"LineBreak"},"name":{"value":"\n"},"childIds":[]},
{"nodeId":"9","backendDOMNodeId":9,"role":{"value":"slider"},"name":{"value":"Zoom"},"value":{"value":35},"childIds":[],
 "properties":[{"name":"valuemax","value":{"value":99.5}}]},
{"nodeId":"10","backendDOMNodeId":10,"role":{"value":"generic"},"name":{"value":""},"childIds":[],
 "properties":[{"name":"live","value":{"value":"polite"}},{"name":"atomic","value":{"value":true}}]},
{"nodeId":"11","backendDOMNodeId":11,"role":{"value":"generic"},"name":{"value":"named"},"childIds":["11"]}]`

const text = `RootWebArea 'Files', focused
	[1] menu '', orientation='vertical'
		[2] menuitem "Ann's share", hasPopup='menu', expanded=False
			StaticText 'it\'s "a\\b"\n\xa0\u200b日'
	[3] slider 'Zoom' value=35, valuemax=99.5
	[4] generic, live='polite', atomic`

func TestTreeIsInBrowserGymsFormat(t *testing.T) {
	var tree []axNode
	if err := json.Unmarshal([]byte(nodes), &tree); err != nil {
		t.Fatal(err)
	}
	var ids IDs
	if got := ids.format(tree); got != text {
		t.Errorf("got\n%s\nwant\n%s", got, text)
	}

	tree[3].Element = 40 // the menu is made anew
	if got, want := ids.format(tree), strings.Replace(text, "[1]", "[5]", 1); got != want {
		t.Errorf("with a new element, got\n%s\nwant\n%s", got, want)
	}
}
