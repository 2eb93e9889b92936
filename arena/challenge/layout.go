package challenge

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// AnswerProgram is what a layout calls the program that is the player's to write.
const AnswerProgram = "answer"

// A Layout is one position in which the task must be done.
type Layout struct {
	*situation.Situation
	// Name is its file's, without the extension.
	Name string
	file string
}

func parseLayout(catalog arena.Catalog, file, text string) (Layout, error) {
	s, err := situation.Parse(catalog, file, text)
	if err != nil {
		return Layout{}, err
	}
	name := filepath.Base(file)
	layout := Layout{s, name[:len(name)-len(situation.Extension)], file}
	if s.Game.Abilities().Minions == nil {
		return layout, fmt.Errorf("%s: %s has no minions, so it can have no challenges", file, s.Game.Info().Title)
	}
	answering := answeringIn(s)
	if len(answering) == 0 || s.Bots[0] != "" {
		return layout, fmt.Errorf(`%s: seat 0 must have no bot, and a minion with "program": %q`, file, AnswerProgram)
	}
	for _, minion := range answering {
		if _, err := givenTo(minion); err != nil {
			return layout, fmt.Errorf("%s: %w", file, err)
		}
	}
	return layout, nil
}

// answeringIn lists the programs, of the minions of seat 0, that are to be the answer.
func answeringIn(s *situation.Situation) (programs []situation.Program) {
	for _, program := range s.Programs(0) {
		if botcode.ProgramName(program.Name()) == AnswerProgram {
			programs = append(programs, program)
		}
	}
	return programs
}

// givenTo is what a minion starts with. It must suit either language.
func givenTo(minion situation.Program) (vm.Contents, error) {
	if minion.Values.Has(position.RegisterKey) {
		return nil, errors.New(`give the answer "memory", and not "r0": an answer in assembly finds it in r0`)
	}
	given, err := position.ParseMemory(minion.Values[position.MemoryKey])
	for _, key := range given.Keys() {
		if given[key].Type() != vm.Integer {
			return nil, fmt.Errorf("the answer's memory may hold only whole numbers, and %q is not one",
				wording.Clip(key, 40))
		}
	}
	return given, err
}

// Given is what the first of the answer's minions starts with.
func (l *Layout) Given() vm.Contents {
	given, _ := givenTo(answeringIn(l.Situation)[0]) // parseLayout has checked it
	return given
}

// An Answer is a player's program.
type Answer struct {
	// Bot holds its files.
	Bot  botcode.Bot
	File string
}

// playerIn is the bot of seat 0, whose programs lie in a folder.
func playerIn(folder string) botcode.Bot {
	bot := botcode.Nobody(folder)
	bot.Name = "player"
	return bot
}

// OpenAnswer reads the program in a file, with what that requires.
func OpenAnswer(file string) (Answer, *vm.Program, error) {
	if !botcode.IsProgram(file) {
		return Answer{}, nil, fmt.Errorf("%s: an answer is a minion's program, such as NAME.minion.lua or NAME.minion",
			file)
	}
	absolute, err := filepath.Abs(file)
	if err != nil {
		return Answer{}, nil, err
	}
	answer := Answer{playerIn(filepath.Dir(absolute)), filepath.Base(file)}
	program, err := answer.Bot.Program(answer.File)
	return answer, program, err
}

// Setup is the match of one layout, which lasts as long as an answer may take.
func (c *Challenge) Setup(layout int, answer Answer) (arena.Setup, error) {
	l := &c.Layouts[layout]
	s := l.Clone()
	s.Settings[arena.MaxTicksSetting] = s.Position.Tick + c.Ticks + c.Hold - 1
	for _, minion := range answeringIn(s) {
		minion.Rename(answer.File)
		if !botcode.IsLuaProgram(answer.File) {
			moveToRegister(minion)
		}
	}
	bots := []botcode.Bot{answer.Bot.Clone()}
	for _, name := range s.Bots[1:] {
		bot, err := c.rival(s.Game, name)
		if err != nil {
			return arena.Setup{}, fmt.Errorf("%s: %w", l.file, err)
		}
		bots = append(bots, bot)
	}
	setup := s.SetupWith(bots)
	if err := setup.Check(s.Game); err != nil {
		return setup, fmt.Errorf("%s: %w", l.file, err)
	}
	return setup, nil
}

// moveToRegister gives a minion in assembly, as a list in r0, what one in Lua has in its memory.
func moveToRegister(minion situation.Program) {
	given, _ := givenTo(minion) // parseLayout has checked it
	delete(minion.Values, position.MemoryKey)
	var numbers []string
	for _, key := range given.Keys() {
		numbers = append(numbers, position.RegisterJSON(given[key]))
	}
	if len(numbers) > 0 {
		minion.Values[position.RegisterKey] = "[" + strings.Join(numbers, ",") + "]"
	}
}

// rival is the bot of another seat: nobody, one of the challenge's Lua files, or a bundled one.
func (c *Challenge) rival(game arena.Game, name string) (botcode.Bot, error) {
	bot := botcode.Nobody("")
	bot.Name = "rival"
	if _, isOwn := c.files[path.Clean(name)]; isOwn {
		bot = botcode.Bot{Name: botcode.NameOf(name), Entry: path.Clean(name)}
	} else if bundled, found := botcode.Bundled(game.Info().Name, strings.ToLower(name)); found {
		return bundled, nil
	} else if name != "" {
		return bot, fmt.Errorf("%s is neither a bundled bot nor a Lua file of the challenge", wording.Clip(name, 80))
	}
	bot.Files = maps.Clone(c.files)
	maps.DeleteFunc(bot.Files, func(file, _ string) bool { return file == File || situation.IsFile(file) })
	return bot, nil
}
