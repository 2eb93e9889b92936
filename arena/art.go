package arena

// Art is how a game looks.
type Art interface{}
