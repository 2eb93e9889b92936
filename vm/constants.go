package vm

// A Constant is a name that every program may use.
type Constant struct {
	Name  string
	Value int32
	// Group is what the value stands for: a terrain, an entity or a direction.
	Group string
}

// Constants lists the built-in constants.
var Constants = func() (list []Constant) {
	for _, group := range [][]string{
		{"terrain", "DESERT", "MOUNTAIN", "WATER", "BUSH", "LAVA", "UNSEEN", "UNSEEN_LIQUID"},
		{"entity", "SUMMONER", "DRAGON", "MOLE", "CAT", "SPECTRE", "ARROW", "WOLF", "MOUSE", "ARMADILLO"},
		{"direction", "UP", "DOWN", "LEFT", "RIGHT"},
	} {
		for code, name := range group[1:] {
			list = append(list, Constant{name, int32(code), group[0]})
		}
	}
	return list
}()
