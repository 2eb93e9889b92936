package pattern

// A set has one bit for each byte.
type set [4]uint64

func (s *set) has(c byte) bool { return s[c/64]>>(c%64)&1 == 1 }

func (s *set) add(other set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *set) inverse() set { return set{^s[0], ^s[1], ^s[2], ^s[3]} }

func between(first, last byte) set {
	var s set
	for c := int(first); c <= int(last); c++ {
		s[c/64] |= 1 << (c % 64)
	}
	return s
}

func only(c byte) set { return between(c, c) }

var anyByte = between(0, 255)

// escapes holds what each byte stands for after a %.
var escapes = func() (table [256]set) {
	for c := range table {
		table[c] = only(byte(c))
	}
	// Each two bytes are the ends of a range.
	classes := map[byte]string{
		'a': "azAZ", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'l': "az", 'p': "!/:@[`{~",
		's': "\t\r  ", 'u': "AZ", 'w': "azAZ09", 'x': "afAF09", 'z': "\x00\x00",
	}
	for letter, ends := range classes {
		var class set
		for i := 0; i < len(ends); i += 2 {
			class.add(between(ends[i], ends[i+1]))
		}
		table[letter] = class
		table[letter-'a'+'A'] = class.inverse()
	}
	return table
}()
