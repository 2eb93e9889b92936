package botapi

import (
	"math"
	"strconv"

	"grimoire/arena/control"
	"grimoire/scripting"
)

// AppendJSON writes a subject as an object, in the bytes that encoding/json would give.
func (r *Record[S]) AppendJSON(text []byte, subject S) []byte {
	return r.appendFields(append(text, '{'), subject)
}

// ExtendJSON adds a subject's fields to the end of an object, such as the greeting that games share.
func (r *Record[S]) ExtendJSON(object []byte, subject S) []byte {
	return r.appendFields(object[:len(object)-1], subject)
}

// JSONType is the type of the record's JSON.
func (r *Record[S]) JSONType() scripting.Record {
	record := scripting.Record{Name: r.name}
	for _, f := range r.fields {
		kind := f.kind
		if f.jsonKind != nil {
			kind = f.jsonKind
		}
		if f.json != nil {
			record.Fields = append(record.Fields, scripting.Field{Name: f.name, Type: kind, Doc: f.doc})
		}
	}
	return record
}

// appendFields finishes an object that is open.
func (r *Record[S]) appendFields(text []byte, subject S) []byte {
	for i := range r.fields {
		field, start := &r.fields[i], len(text)
		if field.json == nil {
			continue
		}
		if text[start-1] != '{' {
			text = append(text, ',')
		}
		text = append(append(append(text, '"'), field.name...), '"', ':')
		named := len(text)
		text = field.json(text, subject)
		if len(text) == named {
			text = text[:start]
		}
	}
	return append(text, '}')
}

func (r *Record[S]) appendList(text []byte, items []S) []byte {
	text = append(text, '[')
	for i, item := range items {
		if i > 0 {
			text = append(text, ',')
		}
		text = r.AppendJSON(text, item)
	}
	return append(text, ']')
}

// appendScalar adds nothing for nil.
func appendScalar(text []byte, value scripting.Value) []byte {
	if word, isString := value.AsString(); isString {
		return appendString(text, word)
	}
	if x, isNumber := value.AsNumber(); isNumber {
		return appendNumber(text, x)
	}
	if b, isBool := value.AsBool(); isBool {
		return strconv.AppendBool(text, b)
	}
	return text
}

// appendString leaves any text that may need escaping to encoding/json.
func appendString(text []byte, word string) []byte {
	for _, c := range []byte(word) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return append(text, control.Message(word)...)
		}
	}
	return append(append(append(text, '"'), word...), '"')
}

// appendNumber leaves any number that needs an exponent to encoding/json.
func appendNumber(text []byte, x float64) []byte {
	if size := math.Abs(x); size == 0 || size >= 1e-6 && size < 1e21 {
		return strconv.AppendFloat(text, x, 'f', -1, 64)
	}
	return append(text, control.Message(x)...)
}
