package dialect

import (
	"slices"
	"strings"
)

// A function is what a Python call means. A first parameter that starts with * takes all positional arguments.
type function struct {
	parameters string
	build      func(*builder)
}

// perform adds what a call means. f is zero for a call that the dialect lacks.
func (b *builder) perform(c call, f function) {
	switch {
	case c.broken:
		b.fail(syntaxError(c.source))
	case f.build == nil:
		b.fail(unknownAction(c.name))
	default:
		b.bind(c, strings.Fields(f.parameters))
		f.build(b)
	}
}

// bind matches a call's arguments to its parameters, as Python does.
func (b *builder) bind(c call, parameters []string) {
	b.start(c.name, map[string]any{})
	if len(parameters) > 0 && parameters[0][0] == '*' {
		parameters[0] = parameters[0][1:]
		if len(c.positional) > 1 {
			c.positional = []any{c.positional}
		}
	}
	if len(c.positional) > len(parameters) {
		b.fail(typeError("%s() takes at most %d positional arguments but %d were given", c.name, len(parameters), len(c.positional)))
		return
	}
	for i, value := range c.positional {
		b.args[parameters[i]] = value
	}
	for _, k := range c.keywords {
		if !slices.Contains(parameters, k.name) {
			b.unexpected(k.name)
		}
		if _, repeated := b.args[k.name]; repeated {
			b.fail(typeError("%s() got multiple values for argument '%s'", c.name, shorten(k.name)))
		}
		b.args[k.name] = k.value
	}
}

func withText(kind Kind, arg string) function {
	return function{arg, func(b *builder) { b.add(Op{Kind: kind, Text: b.text(arg)}) }}
}

func withKey(kind Kind) function {
	return function{"key", func(b *builder) { b.add(Op{Kind: kind, Key: b.key(b.text("key"))}) }}
}

// endsEpisode is a call that ends the episode, with or without a word.
func endsEpisode(kind Kind, arg string) function {
	return function{arg, func(b *builder) { b.add(Op{Kind: kind, Text: b.optionalText(arg)}) }}
}

// terminate reads the status with which Qwen and OpenCUA end.
func (b *builder) terminate() {
	kind := Message
	switch strings.ToLower(b.text("status")) {
	case "success":
	case "failure", "fail":
		kind = Infeasible
	default:
		b.badArgument("status", "'success' or 'failure'")
	}
	b.add(Op{Kind: kind, Text: b.optionalText("answer") + b.optionalText("text")})
}

// wheelUpOrRight scrolls as pyautogui and Qwen do, for which a positive distance is up or, sideways, right.
func (b *builder) wheelUpOrRight(at *Point, pixels float64) {
	if strings.HasSuffix(b.name, "hscroll") {
		b.wheel(at, pixels, 0, nil)
	} else {
		b.wheel(at, 0, -pixels, nil)
	}
}
