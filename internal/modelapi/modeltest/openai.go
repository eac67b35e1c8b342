package modeltest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
)

type responsesRequest struct {
	Model, Instructions, Truncation string
	Previous                        string `json:"previous_response_id"`
	MaxOutputTokens                 int    `json:"max_output_tokens"`
	Temperature                     float64
	Reasoning                       object
	Tools                           []object
	Input                           []struct {
		Type, Role   string
		CallID       string                               `json:"call_id"`
		Acknowledged []struct{ ID, Code, Message string } `json:"acknowledged_safety_checks"`
		Content      []inputPart
		Output       inputPart
	}
}

type inputPart struct {
	Type, Text, Detail string
	URL                string `json:"image_url"`
}

func openAI(answer func(Request) Turn) http.Handler {
	var mu sync.Mutex
	// open has each response's calls, and the id of the safety check on each.
	open := map[string]map[string]string{"": {}}
	return endpoint("/v1/responses", func(w http.ResponseWriter, r *Request) error {
		mu.Lock()
		defer mu.Unlock()
		var body responsesRequest
		if err := decodeStrictly(r.JSON, &body); err != nil {
			return err
		}
		if err := body.check(r, open[body.Previous]); err != nil {
			return err
		}
		turn, id := answer(*r), fmt.Sprint("resp_", len(open))
		output := []object{
			{"type": "reasoning", "id": "rs_1", "summary": []object{{"type": "summary_text", "text": "Hm."}}},
			{"type": "compaction", "id": "cmp_1", "encrypted_content": "x"},
		}
		open[id] = map[string]string{}
		for i, item := range outputItems(turn, body.Tools[0]["type"] == "computer") {
			item["id"], item["status"] = fmt.Sprint("item_", id, "_", i), "completed"
			if item["type"] == "computer_call" {
				callID := fmt.Sprint("call_", id, "_", i)
				item["call_id"], item["pending_safety_checks"], open[id][callID] = callID, []object{}, ""
				if turn.SafetyCheck {
					item["pending_safety_checks"] = []object{{"id": "sc_1", "code": "irrelevant_domain", "message": "Is this right?"}}
					open[id][callID] = "sc_1"
				}
			}
			output = append(output, item)
		}
		response := object{
			"id": id, "object": "response", "created_at": 1, "model": body.Model, "status": "completed", "error": nil, "output": output,
			"tools": body.Tools, "tool_choice": "auto", "parallel_tool_calls": true,
			"usage": object{
				"input_tokens": PromptTokens, "input_tokens_details": object{"cached_tokens": 0, "cache_write_tokens": 0},
				"output_tokens": CompletionTokens, "output_tokens_details": object{"reasoning_tokens": 0},
				"total_tokens": PromptTokens + CompletionTokens,
			},
		}
		if turn.Reason != "" {
			response["status"], response["incomplete_details"] = "incomplete", object{"reason": turn.Reason}
		}
		return json.NewEncoder(w).Encode(response)
	})
}

// outputItems gives a turn's messages and calls. The current tool has one call for a batch, and the preview one for each action.
func outputItems(turn Turn, batches bool) (items []object) {
	var batch object
	for _, item := range turn.items("output") {
		actions, isCall := item["actions"].([]any)
		switch {
		case !isCall:
			for _, part := range item["content"].([]any) {
				part.(object)["annotations"] = []object{}
			}
		case !batches:
			item["action"] = actions[0]
			delete(item, "actions")
		case batch != nil:
			batch["actions"] = append(batch["actions"].([]any), actions...)
			continue
		default:
			batch = item
		}
		items = append(items, item)
	}
	return items
}

func (body *responsesRequest) check(r *Request, open map[string]string) error {
	switch {
	case !strings.HasPrefix(r.Header.Get("Authorization"), "Bearer ") || body.Model == "" || len(body.Tools) != 1 || len(body.Input) == 0:
		return errors.New("a key, model, tool and input are required")
	case open == nil:
		return errors.New("the previous response was not found")
	case body.Tools[0]["type"] == "computer" && len(body.Tools[0]) == 1:
	case body.Tools[0]["type"] != "computer_use_preview" || len(body.Tools[0]) != 4 || body.Truncation != "auto":
		return errors.New("the preview needs a display, an environment and truncation")
	}
	r.System = body.Instructions
	answered := map[string]bool{}
	for _, item := range body.Input {
		if item.Type == "computer_call_output" {
			check, isOpen := open[item.CallID]
			acknowledged := ""
			for _, c := range item.Acknowledged {
				acknowledged += c.ID
			}
			if !isOpen || answered[item.CallID] || item.Output.Type != "computer_screenshot" || acknowledged != check {
				return fmt.Errorf("%s is no open call, or lacks its screenshot or its acknowledged safety checks", item.CallID)
			}
			answered[item.CallID], item.Content = true, []inputPart{item.Output}
		}
		for _, part := range item.Content {
			r.Text += part.Text
			if part.Type != "input_text" && r.addDataURL(part.URL) != nil {
				return fmt.Errorf("a bad %s", cmp.Or(part.Type, "part"))
			}
		}
	}
	if len(answered) < len(open) {
		return errors.New("no tool output was found for a computer call")
	}
	return nil
}
