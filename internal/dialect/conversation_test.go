package dialect

import (
	"fmt"
	"strings"
	"testing"
)

// conversationAfter gives a conversation in which the model has hovered so many times, the last time in vain.
func conversationAfter(d *Dialect, replies int) Conversation {
	c := Conversation{Rules: Rules{Mode: "pixel", Space: viewport, MaxSteps: 13}, Goal: "Pin it"}
	for i := 1; i <= replies+1; i++ {
		turn := Turn{PNG: fmt.Append(nil, i)}
		if i <= replies {
			reply, _ := d.Write(fmt.Sprint("Thought ", i), Op{Kind: Move, Point: &Point{}}, viewport)
			turn.Reply = "<think>Secret</think>" + strings.NewReplacer("<|box_start|>", "", "<|box_end|>", "").Replace(reply)
		}
		if i == replies {
			turn.Error = "Missed"
		}
		c.Turns = append(c.Turns, turn)
	}
	return c
}

// transcript gives each message a line, with its pictures in angle brackets.
func transcript(messages []ChatMessage) (text string) {
	for _, m := range messages {
		text += m.Role + ":"
		for _, p := range m.Parts {
			if p.PNG != nil {
				p.Text = "<" + string(p.PNG) + ">"
			}
			text += " " + strings.ReplaceAll(p.Text, "\n", "|")
		}
		text += "\n"
	}
	return text
}

func TestEachDialectHasItsHistory(t *testing.T) {
	const (
		tars   = "Thought: Thought %d|Action: hover(start_box='<|box_start|>(0,0)<|box_end|>')"
		failed = "user: <3> Your last action failed: Missed"
	)
	for d, want := range map[*Dialect]string{
		BrowserGym: "system: P\nuser: Goal: Pin it||Your actions so far:|1. mouse_move(0, 0)|2. mouse_move(0, 0) failed: Missed The page before action 2: <2> The page now: <3>\n",
		uiTARS: "system: You are a helpful assistant.||The goal: Pin it\nuser: P|Pin it\nassistant: " + fmt.Sprintf(tars, 1) +
			"\nuser: <2>\nassistant: " + fmt.Sprintf(tars, 2) + "\n" + failed + "\n",
		qwen3: "system: P||The goal: Pin it\nuser: <2> Give your next action.||Instruction: Pin it||Previous actions:|Step 1: Thought 1\nassistant: Action: Thought 2|" +
			`<tool_call>|{"name": "computer_use", "arguments": {"action": "mouse_move", "coordinate": [0, 0]}}|</tool_call>` + "\n" + failed + "\n",
		openCUA: "system: P\nuser: # Task Instruction:|Pin it\nassistant: # Step 1:|## Action:|Thought 1|\nuser: <2>\nassistant: # Step 2:|## Action:|Thought 2|\n" +
			failed + " # Task Instruction:|Pin it||Give your next action.\n",
		pyAutoGUI: "system: P||The goal: Pin it\nuser: Goal: Pin it <2>\nassistant: Thought 2|```python|pyautogui.moveTo(x=0, y=0)|```\n" + failed + "\n",
	} {
		c := conversationAfter(d, 2)
		c.Prompt, c.Images = "P", 2
		if got := transcript(d.Messages(c)); got != want {
			t.Errorf("%s: got\n%swant\n%s", d.Name, got, want)
		}
	}
}

func TestEveryThoughtIsKeptWhereASceneHasMoreThanMenus(t *testing.T) {
	for _, d := range Dialects {
		if d.IsVendor() {
			continue
		}
		c := conversationAfter(d, 7)
		c.Interactive = true
		text := transcript(d.Messages(c))
		for i := 1; i <= 7; i++ {
			if n := strings.Count(text, fmt.Sprint("Thought ", i)); n != 1 || strings.Contains(text, "Secret") {
				t.Fatalf("%s has thought %d %d times:\n%s", d.Name, i, n, text)
			}
		}
	}
	c := conversationAfter(BrowserGym, 1)
	c.Interactive, c.Turns[0].Reply = true, "It is\nMei's.\n```python\nnoop()\n```"
	if text := transcript(BrowserGym.Messages(c)); !strings.Contains(text, "|1. It is Mei's. noop() failed: Missed") {
		t.Errorf("got %s", text)
	}
}

func TestRolesTakeTurnsAndOldScreenshotsGo(t *testing.T) {
	for d, kept := range map[*Dialect]int{BrowserGym: 1, uiTARS: 5, qwen25: 5, qwen3: 5, qwen35: 5, openCUA: 3, pyAutoGUI: 4} {
		for replies := range 8 {
			messages, images := d.Messages(conversationAfter(d, replies)), 0
			for i, m := range messages {
				want := "user"
				switch {
				case i == 0:
					want = "system"
				case i%2 == 0:
					want = "assistant"
				}
				if m.Role != want || len(messages)%2 != 0 {
					t.Errorf("%s: message %d of %d is the %s's", d.Name, i, len(messages), m.Role)
				}
				for _, p := range m.Parts {
					images += min(len(p.PNG), 1)
				}
			}
			// Ollama may drop all between these two.
			if kept := transcript([]ChatMessage{messages[0], messages[len(messages)-1]}); !strings.Contains(kept, "Pin it") {
				t.Errorf("%s after %d replies could lose its goal:\n%s", d.Name, replies, kept)
			}
			if text := transcript(messages); images != min(replies+1, kept) || !strings.Contains(text, "Pin it") || strings.Contains(text, "Secret") {
				t.Errorf("%s after %d replies has %d screenshots:\n%s", d.Name, replies, images, text)
			}
		}
	}
}

func TestOnlyPlayedThinkingIsRemembered(t *testing.T) {
	for reply, want := range map[string]string{
		"<think>Long musing.\n\nSo:\n```\nWAIT\n```": "assistant: So:|```|WAIT|```\n",
		"<think>Long musing.":                        "assistant: (no action)\n",
	} {
		c := conversationAfter(pyAutoGUI, 1)
		c.Turns[0].Reply = reply
		if got := transcript(pyAutoGUI.Messages(c)[2:3]); got != want {
			t.Errorf("%q: got %q", reply, got)
		}
	}
}

func TestQwen35IsOnlyEverShownXML(t *testing.T) {
	c := conversationAfter(qwen35, 1)
	c.Turns[0].Reply = qwenCall(`"action":"mouse_move","coordinate":"[1, 2]"`) // as Ollama gives it
	if got := transcript(qwen35.Messages(c)); strings.Contains(got, `"arguments"`) || strings.Count(got, "<function=computer_use>") != 2 {
		t.Errorf("got %s", got)
	}
}

func TestPromptsTellTheRulesInForce(t *testing.T) {
	for _, d := range Dialects {
		rules := Rules{Mode: "pixel", Space: viewport, MaxSteps: 13}
		usual := d.Prompt("", rules)
		rules.AgentFinishes, rules.ActionsPerStep = true, 2
		strict := d.Prompt("", rules)
		if !strings.Contains(usual, "ends by itself") || !strings.Contains(usual, "13 actions") || strings.Contains(usual, "limit on actions") || strings.Contains(usual, "{{") {
			t.Errorf("%s: %s", d.Name, usual)
		}
		if strings.Contains(strict, "ends by itself") || !strings.Contains(strict, d.done) || !strings.Contains(strict, d.giveUp) || !strings.Contains(strict, " is 2, ") {
			t.Errorf("%s: %s", d.Name, strict)
		}
	}
}

func TestAPromptCanBeReplaced(t *testing.T) {
	got := BrowserGym.Prompt(`{{"a": 1}} in {{max_steps}}. {{actions}}`, Rules{Space: Space{Grid1000: true}, MaxSteps: 5})
	if !strings.HasPrefix(got, `{{"a": 1}} in 5. x and y run from 0 to 1000`) {
		t.Errorf("got %s", got)
	}
	c := conversationAfter(uiTARS, 0)
	c.Prompt = "In {language} at {{width}}x{{height}}: {instruction}."
	if got := uiTARS.Messages(c)[1].Parts[0].Text; got != "In English at 1288x728: Pin it." {
		t.Errorf("got %s", got)
	}
}

func TestAPromptFitsTheScene(t *testing.T) {
	for _, d := range Dialects {
		rules := Rules{Mode: "pixel", Space: viewport, MaxSteps: 20}
		if usual := d.Prompt("", rules); !strings.Contains(usual, "when they are right-clicked") || strings.Contains(usual, "text field") {
			t.Errorf("%s: %s", d.Name, usual)
		}
		rules.Opener, rules.Interactive = openerButton, true
		got := d.Prompt("", rules)
		if !strings.Contains(got, "More actions button") || !strings.Contains(got, "text field") {
			t.Errorf("%s: %s", d.Name, got)
		}
		for _, misleading := range []string{"right-clicked", "also opens the menu", `"action": "right_click"`, "\nright_click\n", "{{"} {
			if strings.Contains(got, misleading) {
				t.Errorf("%s has %q in %s", d.Name, misleading, got)
			}
		}
	}
	if OpenerWarning("m", "Right-click a row.", openerButton) == "" || OpenerWarning("m", "Right-click a row.", "") != "" {
		t.Error("a prompt that speaks of right-clicks needs a warning under the button, and only there")
	}
}
