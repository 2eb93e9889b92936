--[= not a long comment
--[==x nor this
local goto, t = 1, {goto = 2, "goto"}
function t:goto(goto) return goto end
function t.g(...) local goto = ... goto = goto + 1 return goto end
print(goto, t:goto(3), t[1], t["goto"] == t.goto, t.g(4), [[goto --[=]], "--[= \" goto", 'goto')
--[==[ goto ]] " ]==] print(pcall(function() return goto.x end))
local Q100 = 5 print(Q100, goto)
print(loadstring("return\f1\v+ 1")())
