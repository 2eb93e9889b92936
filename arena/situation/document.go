package situation

import (
	"fmt"
	"strings"

	"grimoire/arena/position"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A document is a situation's text, known to be valid JSON, in which errors can be placed.
type document struct{ file, text string }

type value = source.JSONValue

func (doc document) root() value {
	text := strings.TrimLeft(doc.text, " \t\r\n")
	return value{JSON: []byte(text), Offset: len(doc.text) - len(text)}
}

func (doc document) fail(at value, format string, arguments ...any) source.Diagnostic {
	return source.Diagnostic{
		Place: source.PlaceAt(doc.file, doc.text, at.Offset), Message: fmt.Sprintf(format, arguments...),
	}
}

// members reads an object, with its keys in lower case. As in Lua, null is the same as leaving a key out,
// and an empty list is an empty object too.
func (doc document) members(object value, what string) (map[string]value, error) {
	const mostKeys = 256
	members := map[string]value{}
	if object.JSON == nil || isEmpty(object) {
		return members, nil
	} else if object.JSON[0] != '{' {
		return nil, doc.fail(object, "%s must be an object, in { }, not %s", what, quoted(object))
	}
	for key, member := range object.Parts() {
		key = strings.ToLower(key)
		if _, repeated := members[key]; repeated {
			return nil, doc.fail(member, "%s has the key %q twice", what, wording.Clip(key, 40))
		} else if len(members) == mostKeys {
			return nil, doc.fail(member, "%s has more than %d keys", what, mostKeys)
		} else if string(member.JSON) != "null" {
			members[key] = member
		}
	}
	return members, nil
}

func isEmpty(v value) bool {
	last := len(v.JSON) - 1
	return string(v.JSON) == "null" ||
		(v.JSON[0] == '[' || v.JSON[0] == '{') && strings.TrimSpace(string(v.JSON[1:last])) == ""
}

// elements reads the list under a key, which may be absent.
func (doc document) elements(list value, key string, most int) (elements []value, err error) {
	if list.JSON == nil || isEmpty(list) {
		return nil, nil
	} else if list.JSON[0] != '[' {
		return nil, doc.fail(list, "%q must be a list, in [ ], not %s", key, quoted(list))
	}
	for _, element := range list.Parts() {
		if len(elements) == most {
			return nil, doc.fail(element, "%q may have at most %d elements", key, most)
		}
		elements = append(elements, element)
	}
	return elements, nil
}

func (doc document) string(v value, what string) (string, error) {
	if v.JSON != nil && v.JSON[0] != '"' {
		return "", doc.fail(v, "%s must be text in quotes, not %s", what, quoted(v))
	}
	return position.Decode[string](string(v.JSON)), nil
}

func (doc document) whole(v value, key string) (int, error) {
	n, isWhole := position.ParseWhole(string(v.JSON))
	if v.JSON != nil && !isWhole {
		return 0, doc.fail(v, "%q must be a whole number, not %s", key, quoted(v))
	}
	return n, nil
}

// quoted is the start of a value, on one line.
func quoted(v value) string {
	return strings.Join(strings.Fields(wording.Clip(string(v.JSON), 40)), " ")
}

// place finds where each problem lies in a text that Parse accepts, as closely as the text allows.
func (doc document) place(problems []position.Problem) (found source.Diagnostics) {
	if len(problems) == 0 {
		return nil
	}
	root := doc.root()
	top, _ := doc.members(root, "")
	lists := map[position.Part][]value{}
	for _, problem := range problems {
		at, has := top[string(problem.Part)]
		if !has {
			at = root
		} else if lists[problem.Part] == nil && problem.Index >= 0 {
			lists[problem.Part], _ = doc.elements(at, "", MaxBytes)
		}
		if list := lists[problem.Part]; problem.Index >= 0 && problem.Index < len(list) {
			at = list[problem.Index]
		}
		if members, _ := doc.members(at, ""); members[problem.Key].JSON != nil {
			at = members[problem.Key]
		}
		d := doc.fail(at, "%s", problem.Message)
		d.Warning = problem.Warning
		found = append(found, d)
	}
	return found
}
