package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/scripting"
)

const (
	indent = "    "
	width  = 116
)

// A module is a file of Python that is being written. Each named type is defined once, before its first use.
type module struct {
	about            string
	choices, classes []string
	defined          map[string]bool
}

func newModule(about string) *module { return &module{about: about, defined: map[string]bool{}} }

func (m *module) String() string {
	imports := "from typing import Literal"
	if len(m.classes) > 0 {
		imports = "from __future__ import annotations\n\nfrom dataclasses import dataclass\n" + imports
	}
	head := fmt.Sprintf("\"\"\"%s Generated from the game's description: do not edit.\"\"\"\n\n%s\n\n%s",
		m.about, imports, strings.Join(m.choices, ""))
	return strings.Join(append([]string{head}, m.classes...), "\n\n")
}

// isNew reports whether a name has yet to be defined, and takes it that it now will be.
func (m *module) isNew(name string) bool {
	wasDefined := m.defined[name]
	m.defined[name] = true
	return !wasDefined
}

var basics = map[scripting.Basic]string{
	scripting.Nil: "None", scripting.Boolean: "bool", scripting.Integer: "int", scripting.Number: "float",
	scripting.String: "str",
}

// annotation spells a type, and defines any that it names.
func (m *module) annotation(kind scripting.Type) string {
	switch kind := kind.(type) {
	case scripting.Basic:
		if name, found := basics[kind]; found {
			return name
		}
	case scripting.Choice:
		m.addChoice(kind)
		return kind.Name
	case scripting.Record:
		m.addRecord(kind)
		return kind.Name
	case scripting.List:
		return "list[" + m.annotation(kind.Of) + "]"
	case scripting.Keyed:
		return "dict[" + m.annotation(kind.By) + ", " + m.annotation(kind.Of) + "]"
	case scripting.Union:
		var options []string
		for _, option := range kind {
			options = append(options, m.annotation(option))
		}
		return strings.Join(options, " | ")
	}
	panic(fmt.Sprintf("Python has no type for %#v", kind))
}

func (m *module) addChoice(choice scripting.Choice) {
	if !m.isNew(choice.Name) {
		return
	}
	var words []string
	for _, word := range choice.Words {
		words = append(words, strconv.Quote(word))
	}
	list := strings.Join(words, ", ")
	if len(choice.Name+" = Literal[]"+list) > width {
		list = "\n" + indent + list + "\n"
	}
	m.choices = append(m.choices, choice.Name+" = Literal["+list+"]\n")
}

// addChoicesOf defines the sets of words that some functions take or give.
func (m *module) addChoicesOf(entries []scripting.Entry) {
	for _, entry := range entries {
		m.addChoicesIn(entry.Type)
	}
}

func (m *module) addChoicesIn(kinds ...scripting.Type) {
	for _, kind := range kinds {
		switch kind := kind.(type) {
		case scripting.Choice:
			m.addChoice(kind)
		case scripting.Union:
			m.addChoicesIn(kind...)
		case scripting.Function:
			m.addChoicesIn(kind.Takes...)
			for _, result := range kind.Gives {
				m.addChoicesIn(result.Type)
			}
		}
	}
}

func (m *module) addRecord(record scripting.Record) {
	if !m.isNew(record.Name) {
		return
	}
	var body string
	for _, field := range record.Fields {
		body += attribute(field.Name+": "+m.annotation(field.Type), field.Doc)
	}
	m.addClass(record.Name, body)
}

// addRules gives each setting its default, since a bot that listens for connections is not told them.
func (m *module) addRules(settings []arena.Setting) {
	var body string
	for _, setting := range settings {
		body += attribute(fmt.Sprintf("%s: int = %d", setting.Name, setting.Default), setting.Doc)
	}
	m.isNew("Rules")
	m.addClass("Rules", body)
}

func (m *module) addClass(name, body string) {
	m.classes = append(m.classes, "@dataclass\nclass "+name+":\n"+body)
}

var luaNil = regexp.MustCompile(`\bnil\b`)

// attribute writes the help as a string below the declaration, where editors look for it.
func attribute(declaration, doc string) string {
	text := indent + declaration + "\n"
	if doc == "" {
		return text
	}
	line := indent
	for i, word := range strings.Fields(`"""` + luaNil.ReplaceAllString(doc, "None") + `"""`) {
		switch {
		case len(line)+len(word) >= width:
			text += line + "\n"
			line = indent
		case i > 0:
			line += " "
		}
		line += word
	}
	return text + line + "\n"
}
