package plugins

// The engines, which run a page's menus.
const (
	// EngineNative is the library's own popup.
	EngineNative = "native"
	// EngineShared is the runtime's own, and behaves alike in every library.
	EngineShared = "shared"
)

// A NativeRenderer is a Renderer that draws pages in the shared engine, and can draw them in the native one.
type NativeRenderer interface {
	// Native returns the Renderer of those pages, or nil if there is none after all.
	// It is cheap, and shares this one's name and Assets.
	Native() Renderer
}

// A SharedRenderer is a Renderer that draws pages in the native engine, and can draw them in the shared one.
type SharedRenderer interface {
	// Shared returns the Renderer of those pages. It is cheap, and shares this one's name and Assets.
	Shared() Renderer
}

// EngineOf names the engine of the pages that r itself draws.
func EngineOf(r Renderer) string {
	if r.Info().Native {
		return EngineNative
	}
	return EngineShared
}

// DefaultEngine is the native engine for a library that has a popup, and otherwise the shared one.
func DefaultEngine(r Renderer) string {
	if InEngine(r, EngineNative) != nil {
		return EngineNative
	}
	return EngineShared
}

// InEngine returns the Renderer of r's pages in an engine, or nil if r lacks it. An empty engine stands for r's default.
func InEngine(r Renderer, engine string) Renderer {
	if engine == "" {
		engine = DefaultEngine(r)
	}
	if engine == EngineOf(r) {
		return r
	}
	if other, ok := As[NativeRenderer](r); ok && engine == EngineNative {
		return other.Native()
	}
	if other, ok := As[SharedRenderer](r); ok && engine == EngineShared {
		return other.Shared()
	}
	return nil
}
