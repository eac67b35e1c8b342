package openenv

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

var resetKeys = sync.OnceValue(func() []string {
	return append(slices.Sorted(maps.Keys(envjson.ResetSchema[resetRequest]().Properties)), "session_id")
})

// refuseTypos fails for a key of a reset that is a near miss of an option it
// lacks. The protocol lets unknown keys through, but dropping "scorng" would
// train an agent on the wrong reward.
func refuseTypos(given map[string]json.RawMessage) error {
	keys := slices.Sorted(maps.Keys(given))
	lacking := slices.DeleteFunc(slices.Clone(resetKeys()), func(option string) bool { return isAmong(option, keys) })
	for _, key := range keys {
		if meant := meantBy(key, lacking); meant != "" && !isAmong(key, resetKeys()) {
			return invalidf("unknown key %.80q; did you mean %q?", key, meant)
		}
	}
	return nil
}

// isAmong ignores letter case, as encoding/json does.
func isAmong(key string, keys []string) bool {
	return slices.ContainsFunc(keys, func(other string) bool { return strings.EqualFold(key, other) })
}

// meantBy adds to suggest.Typo, which spares short names since one letter turns them into
// other words. It takes "sed" and "seeds" for "seed", but not "model" for "mode".
func meantBy(key string, options []string) string {
	key = strings.ToLower(key)
	for _, option := range options {
		if key == option+"s" || key == "library" && option == "lib" {
			return option
		}
		for i := range len(option) {
			if dropped, doubled := option[:i]+option[i+1:], option[:i+1]+option[i:]; key == dropped || key == doubled {
				return option
			}
		}
	}
	return suggest.Typo(key, options)
}
