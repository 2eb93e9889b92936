package treasure

// A Treasure is a sort of treasure. All are worth the same.
type Treasure uint8

// NoTreasure is an empty hand or tile.
const NoTreasure Treasure = 0

const oldCoins Treasure = 1

var treasureNames = [...]string{
	NoTreasure: "", oldCoins: "old coins", "jade idol", "silver chalice", "ruby ring", "golden mask",
	"string of pearls",
	"emerald brooch", "ivory horn", "sapphire crown", "amber amulet", "gilded dagger", "opal sceptre",
}

// Name is what bots are told that it is.
func (t Treasure) Name() string { return treasureNames[t] }

// MaxListed is how many of a hoard's treasures are known by name, so that an endless game does not grow.
const MaxListed = 128

// A Hoard is the treasure in a stash. The last in is the first out.
type Hoard struct {
	// Count is how many treasures there are.
	Count  int
	newest [MaxListed]Treasure
}

// Treasures lists the hoard, oldest first, or its newest MaxListed.
func (h *Hoard) Treasures() []Treasure { return h.newest[:min(h.Count, MaxListed)] }

func (h *Hoard) add(t Treasure) {
	if h.Count >= MaxListed {
		copy(h.newest[:], h.newest[1:])
	}
	h.Count++
	h.newest[min(h.Count, MaxListed)-1] = t
}

func (h *Hoard) take() Treasure {
	top := h.newest[min(h.Count, MaxListed)-1]
	h.Count--
	if h.Count >= MaxListed {
		copy(h.newest[1:], h.newest[:])
		h.newest[0] = oldCoins
	}
	return top
}
