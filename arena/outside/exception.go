package outside

import (
	"encoding/json"
	"path/filepath"

	"grimoire/arena/control"
	"grimoire/assets/source"
)

// An exception is an error that a bot has caught, and tells of in its reply.
type exception struct {
	Message, File string
	Line          int
}

// readException gives none for a field of any other shape, which a bot may have for purposes of its own.
func readException(text json.RawMessage) (told exception) {
	if json.Unmarshal(text, &told) != nil {
		return exception{}
	}
	return told
}

// addTo makes a response a failure. It may point only to a file in the bot's folder.
func (e exception) addTo(response control.Response) control.Response {
	const longestName = 255
	response.Failure = e.Message
	if e.Message != "" && filepath.IsLocal(e.File) && len(e.File) <= longestName {
		response.Place = source.Place{File: e.File, Line: min(max(e.Line, 0), source.MaxCodeBytes)}
	}
	return response
}
