package position

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/grid"
	"grimoire/assets/wording"
)

// A Type is what a field holds.
type Type uint8

// The types of field.
const (
	// Whole is a whole number from Min to Max.
	Whole Type = iota
	// Flag is true or false.
	Flag
	// Word is one of the field's Choices. Where it has none, it is any short text.
	Word
	// Program names a minion program among the files of the seat's bot.
	Program
	// Register is what a minion's register can hold: see ParseRegister.
	Register
	// Memory is what a minion in Lua has in place of a register: see ParseMemory.
	Memory
	// Other is JSON that the field's Vet accepts.
	Other
)

// A Field is one key of an entity, a seat or a match.
type Field struct {
	Key, About string
	Type       Type
	Min, Max   int
	// Default is JSON. It is empty if the field is absent unless set, or the game works its value out.
	Default string
	// Words are the same for every seat, and SeatWords are each seat's own.
	Words     []string
	SeatWords [][]string
	// Vet returns an error that completes a sentence about the key, such as "must be a list".
	Vet func(text string) error
	// Hidden marks what a capture keeps, but nobody would set in a form.
	Hidden bool

	unique bool
}

// WholeField describes a whole number.
func WholeField(key string, usual, least, most int, about string) Field {
	return Field{Key: key, About: about, Min: least, Max: most, Default: strconv.Itoa(usual)}
}

// NumberField describes a hidden number from 1, which no two of a seat's entities share: see Position.Numbered.
func NumberField(key string, most int, about string) Field {
	about += " Those without one take the next that are free."
	return Field{Key: key, About: about, Min: 1, Max: most, Hidden: true, unique: true}
}

// FlagField describes something that is usually false.
func FlagField(key, about string) Field {
	return Field{Key: key, About: about, Type: Flag, Default: "false"}
}

// WordField describes a choice.
func WordField(key, usual string, words []string, about string) Field {
	return Field{Key: key, About: about, Type: Word, Words: words, Default: Encode(usual)}
}

// ListField describes a hidden list of at most so many elements, each of which must look like the example and pass
// a test. It is usually empty.
func ListField[T any](key string, most int, example string, fits func(T) bool, about string) Field {
	vet := func(text string) error {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		if opening, _ := decoder.Token(); opening != json.Delim('[') {
			return fmt.Errorf("must be a list, such as [%s]", example)
		}
		for count := 1; decoder.More(); count++ {
			var element T
			if count > most {
				return fmt.Errorf("may have at most %s", wording.Count(most, "element"))
			} else if decoder.Decode(&element) != nil || !fits(element) {
				return fmt.Errorf("has a %s element that is out of range, or not like %s",
					wording.Ordinal(count), example)
			}
		}
		return nil
	}
	return Field{Key: key, About: about, Type: Other, Vet: vet, Default: "[]", Hidden: true}
}

// Hide returns the field, marked as hidden.
func (f Field) Hide() Field {
	f.Hidden = true
	return f
}

// WorkedOut returns the field with no default, for one whose value the game works out if it is not set.
func (f Field) WorkedOut() Field {
	f.Default = ""
	return f
}

// Choices lists the words that a Word may be for a seat.
func (f Field) Choices(seat int) []string {
	if seat >= 0 && seat < len(f.SeatWords) {
		return f.SeatWords[seat]
	}
	return f.Words
}

const longestText = 255

// Check says why some JSON will not do as the field's value for a seat.
func (f Field) Check(seat int, text string) error {
	found := wording.Clip(text, 40)
	switch f.Type {
	case Whole:
		if n, isWhole := ParseWhole(text); !isWhole || n < f.Min || n > f.Max {
			return fmt.Errorf("%q must be a whole number from %d to %d, not %s", f.Key, f.Min, f.Max, found)
		}
	case Flag:
		if text != "true" && text != "false" {
			return fmt.Errorf("%q must be true or false, not %s", f.Key, found)
		}
	case Word, Program:
		word, words := Decode[string](text), f.Choices(seat)
		if len(words) > 0 && indexOf(word, words) < 0 {
			return fmt.Errorf("%q must be %s, not %s%s", f.Key, wording.List(words, "or"), found,
				wording.DidYouMean(word, words))
		} else if word == "" || len(word) > longestText {
			return fmt.Errorf("%q must be a name in quotes, of at most %d bytes, not %s", f.Key, longestText, found)
		}
	case Register:
		if _, err := ParseRegister(text); err != nil {
			return fmt.Errorf("%q: %w", f.Key, err)
		}
	case Memory:
		if _, err := ParseMemory(text); err != nil {
			return fmt.Errorf("%q: %w", f.Key, err)
		}
	case Other:
		if err := f.Vet(text); err != nil {
			return fmt.Errorf("%q %w", f.Key, err)
		}
	}
	return nil
}

// The keys of the fields of type Memory and Register.
const (
	MemoryKey   = "memory"
	RegisterKey = "r0"
)

const largest = 1 << 30

// The fields that several games have. The engine itself restores Points and Kills.
var (
	ID     = NumberField("id", largest, "Its number in the match.")
	LastID = WholeField("last_id", 0, 0, largest, "The highest id that has been given out.").Hide()
	Facing = WordField("facing", grid.Down.String(), grid.DirectionNames, "The way that it faces.")
	Points = WholeField("points", 0, -largest, largest, "The points that it has so far.")
	Kills  = WholeField("kills", 0, 0, largest, "The kills that it has so far.")
	Place  = WholeField("place", 0, 0, 8, "Where it finished, if it is already out.").Hide()
	Random = Field{
		Key: "random", About: "The state of its random numbers, if it has drawn any.", Type: Other, Hidden: true,
		Vet: func(text string) error { return readRandom(text, new(rand.PCG)) },
	}
)

const randomPrefix = "pcg:"

func readRandom(text string, into *rand.PCG) error {
	state, err := hex.DecodeString(Decode[string](text))
	if err != nil || into.UnmarshalBinary(slices.Concat([]byte(randomPrefix), state)) != nil {
		return errors.New("must be 32 hexadecimal digits in quotes")
	}
	return nil
}

// ReadRandom restores a generator, if its state is set.
func (v Values) ReadRandom(into *rand.PCG) { _ = readRandom(v[Random.Key], into) }

// SetRandom keeps a generator's state.
func (v Values) SetRandom(from *rand.PCG) {
	state, _ := from.MarshalBinary() // it cannot fail
	v.SetText(Random.Key, hex.EncodeToString(state[len(randomPrefix):]))
}
