package plugins

// An Embeddable is a Renderer that guards against being wrapped by embedding. The wrapper would
// inherit its optional methods, such as Data and Shared, and those would bypass the wrapper's own Render.
type Embeddable interface {
	// Self returns the receiver. A wrapper that has optional methods of its own defines Self too.
	Self() Renderer
}

// As returns r as an optional interface, such as Swapper, unless r lacks it or only inherits it from an Embeddable.
func As[T any](r Renderer) (optional T, ok bool) {
	if inner, embeds := r.(Embeddable); embeds && inner.Self() != r {
		return optional, false
	}
	optional, ok = r.(T)
	return optional, ok
}
