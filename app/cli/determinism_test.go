package cli_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Whatever varies between processes reaches this bot's log, and its orders too.
const nosyBot = `
local function list(t)
  local parts = {}
  for k, v in pairs(t) do parts[#parts + 1] = tostring(k) .. "=" .. tostring(v) end
  return table.concat(parts, " ")
end

function tick(world)
  local mixed = {}
  for i = 1, 20 do
    mixed[{}], mixed[function() return i end], mixed[math.random()], mixed["k" .. math.random(99)] = i, i, i, i
  end
  mixed[coroutine.create(list)], mixed[move("up")], mixed[print], mixed[true] = 1, 2, 3, 4
  for key in pairs(mixed) do
    if math.random(3) == 1 then mixed[key] = nil end
  end
  local sum = 0
  for _, t in ipairs({ mixed, _G, string, table, math, coroutine, getmetatable(""), draw, world,
  	world.me, world.rules }) do
    local text = list(t)
    print(text, table.maxn(t))
    for i = 1, #text, 7 do sum = (sum * 31 + text:byte(i)) % 65521 end
  end
  for _, fails in ipairs({
    function() return world.none[{}] end,
    function() world.none[print] = 1 end,
    function() return setmetatable({}, { __index = 1 })[{}] end,
    function() return {} < {} end,
    function() return move("up") .. {} end,
    function() return move({}) end,
    function() draw.text(1, 1, {}) end,
    function() return summon("wolf", "up", {}) end,
    function() error({}) end,
  }) do
    print(pcall(fails))
  end
  if world.tick % 5 == 4 then error(mixed) end
  return move(({ "up", "down", "left", "right" })[sum % 4 + 1])
end`

const childBotVariable = "GRIMOIRE_TEST_NOSY_BOT"

func TestSeparateProcessesPlayTheSameMatch(t *testing.T) {
	if bot := os.Getenv(childBotVariable); bot != "" {
		t.Log(succeed(t, "match", "--seed", "11", "--set", "max_ticks=12", "--log", "--json", bot, bot, bot))
		return
	}
	bot := write(t, t.TempDir(), "nosy.lua", nosyBot)
	var first string
	for i := range 3 {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), childBotVariable+"="+bot)
		output, err := child.CombinedOutput()
		start := bytes.Index(output, []byte(`{"seed":11`))
		if err != nil || start < 0 {
			t.Fatalf("%v: %.500s", err, output)
		}
		result, _, _ := strings.Cut(string(output[start:]), "\n")
		if i == 0 {
			first = result
		}
		if result != first {
			t.Fatalf("one process gave\n%.300s\nand another\n%.300s", first, result)
		}
	}
	for _, want := range []string{`"hash":"`, `"errors":2`, "wolf_cost=30", "thread: 0", "is not a direction"} {
		if !strings.Contains(first, want) {
			t.Errorf("the result lacks %s: %.500s", want, first)
		}
	}
}
