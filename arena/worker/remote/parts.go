package remote

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/assets/tunable"
)

// partKeptFor is how long a part stays on the server after its last match, in case of another.
const partKeptFor = 30 * time.Second

// A partStore is the bots and maps that one coordinator has put in the object store.
type partStore struct {
	*link
	tournament string

	mutex sync.Mutex
	held  map[identity]*part
	made  int
}

// An identity tells a map or bot by its place in memory, as reading megabytes for every match would be slow.
type identity struct {
	ground              *gamemap.Map
	files               uintptr
	name, entry, values string
}

type part struct {
	identity identity
	name     string
	// encode also keeps the memory that identity points to from being used again.
	encode func() []byte
	// The partStore's mutex guards users and lastUsed.
	users    int
	lastUsed time.Time

	// sent changes only on the coordinator's sending goroutine, while that holds the part.
	sent reference
}

// hold returns a setup's map, then its bots. They stay until released.
func (s *partStore) hold(setup arena.Setup) (parts []*part) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	add := func(id identity, encode func() []byte) {
		if s.held[id] == nil {
			s.made++
			s.held[id] = &part{identity: id, name: fmt.Sprint(s.tournament, ".", s.made), encode: encode}
		}
		s.held[id].users++
		parts = append(parts, s.held[id])
	}
	ground := setup.Map
	add(identity{ground: ground}, func() []byte {
		game, _ := s.catalog.Find(ground.Game) // the tournament has checked its maps
		return []byte(mapfile.Text(game, ground))
	})
	for _, bot := range setup.Bots {
		files, values := reflect.ValueOf(bot.Files).Pointer(), tunable.Describe(bot.Params)
		add(identity{files: files, name: bot.Name, entry: bot.Entry, values: values}, func() []byte {
			return encodeBot(bot)
		})
	}
	return parts
}

func (s *partStore) release(parts []*part) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, p := range parts {
		p.lastUsed = time.Now()
		p.users--
		if p.users == 0 && p.sent.Name == "" {
			delete(s.held, p.identity)
		}
	}
}

// send stores a part, once. When in doubt, it asks the server whether that still has it.
func (s *partStore) send(ctx context.Context, p *part, inDoubt bool) (reference, error) {
	if p.sent.Inline != nil || p.sent.Name != "" && !inDoubt {
		return p.sent, nil
	}
	if p.sent.Name != "" {
		if _, err := s.parts.GetInfo(ctx, p.name); err == nil {
			return p.sent, nil
		}
	}
	data := p.encode()
	if p.identity.ground != nil && len(data) <= maxInlineBytes {
		p.sent = reference{Inline: data}
		return p.sent, nil
	}
	err := s.upload(ctx, p.name, data)
	if err == nil {
		p.sent = reference{Name: p.name, Digest: digestOf(data)}
	}
	return p.sent, err
}

// sweep removes the parts that no match has used for some time.
func (s *partStore) sweep(ctx context.Context, rest time.Duration) {
	var unused []string
	s.mutex.Lock()
	for id, p := range s.held {
		if p.users == 0 && time.Since(p.lastUsed) >= rest {
			unused = append(unused, p.name)
			delete(s.held, id)
		}
	}
	s.mutex.Unlock()
	for _, name := range unused {
		_ = s.parts.Delete(ctx, name) // or else it expires
	}
}
