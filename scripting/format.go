package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/number"
)

var quoteEscapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func stringFormat(m *meter, L *lua.LState) int {
	template, text, argument := checkText(L, 1), m.buffer[:0], 1
	for {
		plain, rest, found := strings.Cut(template, "%")
		text = m.appendString(L, text, plain)
		if !found {
			m.buffer = text
			return giveText(L, string(text))
		}
		m.spend(L, formatItemCost)
		template, found = strings.CutPrefix(rest, "%")
		if found {
			text = append(text, '%')
			continue
		}
		directive, rest, err := number.CutDirective(rest)
		if err != nil {
			L.RaiseError("%v", err)
		}
		argument++
		if argument > L.GetTop() {
			L.ArgError(argument, "no value")
		}
		text = m.appendString(L, text, convertDirective(m, L, directive, argument))
		template = rest
	}
}

func convertDirective(m *meter, L *lua.LState, d number.Directive, argument int) string {
	switch d.Verb {
	case 'd', 'i', 'o', 'u', 'x', 'X', 'e', 'E', 'f', 'g', 'G':
		digits := d.Number(checkNumber(L, argument))
		m.spend(L, len(digits))
		return digits
	case 'c':
		return d.Pad(string([]byte{byte(checkInt(L, argument))}))
	case 'q':
		text := checkText(L, argument)
		m.chargeScan(L, text)
		return `"` + quoteEscapes.Replace(text) + `"`
	case 's':
		text := checkText(L, argument)
		if d.Precision >= 0 {
			text = text[:min(d.Precision, len(text))]
		}
		return d.Pad(text)
	}
	L.RaiseError("invalid option '%%%s' to 'format'", strings.Trim(string([]byte{d.Verb}), "\x00"))
	return ""
}
