// Package webpage writes a match, or a tournament's results, as one HTML file that needs nothing else.
//
// [Match] writes a player, whose scripts in web/ know no game: package reel gives them the drawing as data, and
// facts.go the rest. [Tournament] writes plain HTML and SVG.
//
// Names and logs are strangers' text. They reach a page only through html/template, or as JSON that the scripts set
// as text, and each page's policy lets it run no other script and fetch nothing.
package webpage

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/color"
	"io"
	"strings"

	"grimoire/arena/render"
	"grimoire/assets/art"
)

// Extension ends the name of a page.
const Extension = ".html"

// Start is how every page begins.
const Start = "<!DOCTYPE html>\n<html lang=\"en\" data-made-by=\"Grimoire\">"

//go:embed web
var web embed.FS

// A page is what web/page.html puts round the body of either kind.
type page[Body any] struct {
	Title, Description string
	Body               Body
	// kind names the body's template and style sheet in web/, and scripts its scripts.
	kind    string
	scripts []string
}

func (p page[Body]) Style() template.CSS { return template.CSS(joined("page.css", p.kind+".css")) }

func (p page[Body]) Script() template.JS {
	return template.JS("\"use strict\";\n" + joined(append([]string{"theme.js"}, p.scripts...)...))
}

func (p page[Body]) Policy() string {
	hash := sha256.Sum256([]byte(p.Script()))
	return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; " +
		"script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
}

func (page[Body]) Icon() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(art.Icon))
}

func (p page[Body]) write(w io.Writer) error {
	layout, err := template.ParseFS(web, "web/page.html", "web/"+p.kind+".html")
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

// joined is some files of web/, with the line ends that a browser hashes.
func joined(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		data, _ := web.ReadFile("web/" + name) // they are compiled in, and tests run them
		text.WriteString(strings.ReplaceAll(string(data), "\r\n", "\n"))
	}
	return text.String()
}

// A livery is a seat's or a player's colour, and the one in which to write on it.
type livery struct {
	Colour string `json:"colour"`
	Ink    string `json:"ink"`
}

func liveryOf(seat int) livery {
	hex := func(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	return livery{hex(render.SeatColor(seat)), hex(render.InkOn(render.SeatColor(seat)))}
}
