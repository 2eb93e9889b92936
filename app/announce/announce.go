// Package announce lets a part of the window tell others of a change without knowing who they are.
//
// A part has a [Signal] or an [Event] as a field, and sends it from the method that makes the change. Listeners run at
// once, in the order in which they began to listen, on the main goroutine. They cannot be removed, so a part must not
// listen to anything that outlives it.
package announce

// A Signal says that something has happened. Its zero value has no listeners.
type Signal struct{ listeners []func() }

// Listen adds a listener.
func (s *Signal) Listen(listener func()) { s.listeners = append(s.listeners, listener) }

// Send calls every listener.
func (s *Signal) Send() {
	for _, listener := range s.listeners {
		listener()
	}
}

// An Event is a Signal that carries a value.
type Event[T any] struct{ listeners []func(T) }

// Listen adds a listener.
func (e *Event[T]) Listen(listener func(T)) { e.listeners = append(e.listeners, listener) }

// Send calls every listener.
func (e *Event[T]) Send(value T) {
	for _, listener := range e.listeners {
		listener(value)
	}
}
