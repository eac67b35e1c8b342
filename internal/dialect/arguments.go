package dialect

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

func (b *builder) arg(name string) any {
	b.usedArgs = append(b.usedArgs, name)
	return b.args[name]
}

// either gives the name by which an argument came, or else its usual one.
func (b *builder) either(other, usual string) string {
	if b.has(other) {
		return other
	}
	return usual
}

func (b *builder) unexpected(arg string) {
	b.fail(typeError("%s() got an unexpected keyword argument '%s'", shorten(b.name), shorten(arg)))
}

func (b *builder) has(arg string) bool { return b.arg(arg) != nil }

func (b *builder) badArgument(arg, want string) {
	if !b.has(arg) {
		b.fail(typeError("%s() missing 1 required positional argument: '%s'", b.name, arg))
		return
	}
	b.fail(typeError("%s() argument '%s' must be %s, not %s", b.name, arg, want, describe(b.arg(arg))))
}

func describe(value any) string {
	switch v := value.(type) {
	case string:
		return "'" + shorten(v) + "'"
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	case bool:
		return "a boolean"
	case []any:
		return "a list of " + strconv.Itoa(len(v))
	case nil:
		return "None"
	}
	return "an object"
}

func argument[T any](b *builder, arg, want string) T {
	value, ok := b.arg(arg).(T)
	if !ok {
		b.badArgument(arg, want)
	}
	return value
}

func (b *builder) text(arg string) string    { return argument[string](b, arg, "a string") }
func (b *builder) number(arg string) float64 { return argument[float64](b, arg, "a number") }

func (b *builder) optionalText(arg string) string {
	if !b.has(arg) {
		return ""
	}
	return b.text(arg)
}

// texts reads a list of strings, or one string.
func (b *builder) texts(arg string) []string {
	list, ok := b.arg(arg).([]any)
	if !ok {
		return []string{b.text(arg)}
	}
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i], ok = item.(string)
		if !ok {
			b.badArgument(arg, "a list of strings")
		}
	}
	return texts
}

// amount reads a number that cannot be negative.
func (b *builder) amount(arg string, fallback float64) float64 {
	if !b.has(arg) {
		return fallback
	}
	amount := b.number(arg)
	if amount < 0 {
		b.badArgument(arg, "0 or more")
		return 0
	}
	return amount
}

func (b *builder) flag(arg string, fallback bool) bool {
	if !b.has(arg) {
		return fallback
	}
	return argument[bool](b, arg, "a boolean")
}

func (b *builder) point(xArg, yArg string) *Point { return b.at(b.number(xArg), b.number(yArg)) }

// pair reads a point written as [x, y].
func (b *builder) pair(arg string) *Point { return b.pointIn(arg, b.arg(arg)) }

func (b *builder) optionalPair(arg string) *Point {
	if !b.has(arg) {
		return nil
	}
	return b.pair(arg)
}

// pointIn reads a value from the argument arg as [x, y], or as an object with x and y.
func (b *builder) pointIn(arg string, value any) *Point {
	if object, ok := value.(map[string]any); ok {
		value = []any{object["x"], object["y"]}
	}
	if list, _ := value.([]any); len(list) == 2 {
		x, xOK := list[0].(float64)
		y, yOK := list[1].(float64)
		if xOK && yOK {
			return b.at(x, y)
		}
	}
	b.badArgument(arg, "two numbers")
	return nil
}

// region reads two opposite corners written as [x0, y0, x1, y1], and keeps what is inside the viewport.
func (b *builder) region(arg string) image.Rectangle {
	list, _ := b.arg(arg).([]any)
	var edges []float64
	for _, item := range list {
		if edge, ok := item.(float64); ok {
			edges = append(edges, edge)
		}
	}
	if len(list) != 4 || len(edges) != 4 {
		b.badArgument(arg, "four numbers")
		return image.Rectangle{}
	}
	corner := func(x, y float64) (int, int) {
		x, y = b.space.toPixels(x, y)
		return int(max(0, min(x, float64(b.space.Width)))), int(max(0, min(y, float64(b.space.Height))))
	}
	x0, y0 := corner(edges[0], edges[1])
	x1, y1 := corner(edges[2], edges[3])
	region := image.Rect(x0, y0, x1, y1)
	if region.Empty() {
		b.reject(valueError("The region holds no part of the viewport."))
	}
	return region
}

func (b *builder) at(x, y float64) *Point {
	point, err := b.space.point(x, y)
	b.reject(err)
	return point
}

func (b *builder) button() Button {
	if !b.has("button") {
		return Left
	}
	button := Button(b.text("button"))
	if button != Left && button != Middle && button != Right {
		b.badArgument("button", "'left', 'middle' or 'right'")
	}
	return button
}

func (b *builder) key(name string) string {
	key, err := domKey(name)
	b.reject(err)
	return key
}

// keys reads names that may each be a chord, such as ["ctrl+shift", "a"].
func (b *builder) keys(names ...string) []string {
	var keys []string
	for _, chord := range names {
		for _, name := range splitChord(chord) {
			keys = append(keys, b.key(name))
		}
	}
	return keys
}

// modifiers reads the optional keys that are held during a mouse action.
func (b *builder) modifiers(arg string) []string {
	if !b.has(arg) || b.arg(arg) == "" {
		return nil
	}
	keys := b.keys(b.texts(arg)...)
	if !allModifiers(keys) {
		b.badArgument(arg, "among "+strings.Join(modifierKeys, ", "))
	}
	return sortedModifiers(keys)
}

func allModifiers(keys []string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { return !isModifier(key) })
}

// direction reads up, down, left or right as a unit vector.
func (b *builder) direction(arg string) (x, y float64) {
	switch strings.ToLower(b.text(arg)) {
	case "up":
		return 0, -1
	case "down":
		return 0, 1
	case "left":
		return -1, 0
	case "right":
		return 1, 0
	}
	b.badArgument(arg, "'up', 'down', 'left' or 'right'")
	return 0, 0
}
