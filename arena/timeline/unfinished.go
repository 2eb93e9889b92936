package timeline

import "grimoire/arena/event"

// Unfinished returns a new scene of the moment that some events reach in the tick after the last.
func (t *Timeline) Unfinished(events event.Chunk) *Scene {
	scene := &Scene{Terrain: t.last.Terrain.Clone()}
	scene.copyFrom(t.last)
	for e := range events.Events() {
		if scene.check(&e, t.Info) != nil {
			break // Append reports it, when the tick has ended
		}
		scene.apply(&e)
		if e.Type == event.TileSet {
			scene.Terrain.Set(e.At, byte(e.Code))
		}
	}
	return scene
}
