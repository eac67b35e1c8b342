package dialect

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// openCUA is the dialect of OpenCUA, which writes pyautogui code under headings.
var openCUA = &Dialect{
	Name:        "opencua",
	coordinates: Space{resized: true},
	wholePatch:  qwen25Patch,
	prompt: `You operate a web page in order to reach a goal, one action at a time. ` + taskPrompt + `

Answer under these headings:
## Thought:
what you see and what is left to do; a plain step needs none
## Action:
one sentence that says what you will do, and names what you will do it to
## Code:
one code fence, which holds the call

{{actions}}
computer.wait()
computer.terminate(status='success'): the goal is reached; with 'failure', it cannot be`,
	actions: describePyAutoGUI, moreActions: describeHolding,
	done: "terminate with the status success", giveUp: "terminate with the status failure",
	history: openCUAHistory, images: 3,
	readText: func(b *builder, reply string) {
		b.lastOnly = true // OpenCUA's own harness runs only the last fence
		b.pyAutoGUI(reply)
	},
	write: func(thought string, in input) string {
		return "## Action:\n" + thought + "\n\n## Code:\n" + fenced(writePyAutoGUI(in))
	},
}

var actionSection = regexp.MustCompile("(?ms)^#* *Action:?\\s(.*?)(^#|```|\\z)")

// openCUAHistory recalls each step by its sentence, without its code. The goal comes last, after the newest screenshot.
func openCUAHistory(prompt string, c Conversation) []ChatMessage {
	recall := func(i int) string {
		sentence := ""
		if section := actionSection.FindStringSubmatch(c.reply(i)); section != nil {
			sentence = strings.TrimSpace(section[1])
		}
		return fmt.Sprintf("# Step %d:\n## Action:\n%s\n", i+1, cmp.Or(sentence, lastCodeBlock(c.reply(i)), "(no action)"))
	}
	task := "# Task Instruction:\n" + c.Goal
	messages := []ChatMessage{textMessage("system", prompt)}
	if older := c.olderReplies(recall); older != nil {
		messages = append(messages, textMessage("user", task), textMessage("assistant", strings.Join(older, "\n")))
	}
	messages = append(messages, c.recentTurns(recall)...)
	last := &messages[len(messages)-1]
	last.Parts = append(last.Parts, Part{Text: task + "\n\nGive your next action."})
	return messages
}
