local s = "hello world"
print(s:sub(2, -2), s:sub(-3), s:sub(0), s:sub(5, 2), s:sub(-100, 100), s:byte(), s:byte(-2, -1))
print(s:upper(), ("ÀB"):lower(), s:reverse(), s:rep(0), s:rep(-1), s:len(), string.char(72, 105), s:byte(50))

print(("%5d|%-5d|%05d|%+d|% d|%.3d|%i|%d"):format(42, 42, -42, 42, 42, 7, 3.9, "12"))
print(("%x|%X|%#x|%o|%#o|%u|%c|%x|%.0d|%%"):format(255, 255, 255, 8, 8, 3, 65, -1, 0))
print(("%f|%.2f|%8.3f|%-8.1f|%08.2f|%e|%.1E|%.0f|%#.0f"):format(1, 2.675, math.pi, 1, -1.5, 12345.678, 0.00012, 2.5, 3))
print(("%g|%g|%g|%g|%.3g|%#g|%G|%.0g|%5g|%f"):format(100000, 1e6, 0.0001, 1 / 3, 1234, 1, 1e-10, 15, 1 / 0, -1 / 0))
print(("%s|%5s|%-5s|%.2s|%s|%5s|%q"):format("a", "b", "c", "def", 1 / 3, "é", 'say "hi"\n\\\0'))

print(s:find("wor")); print(s:find("o", 6)); print(s:find("l+")); print(s:find("xyz")); print(s:find("", 50))
print(("a.b"):find(".", 1, true)); print(s:find("(o) (w)")); print(s:find("o", -4)); print(s:find("^world"))
print(s:match("^(%a+) (%a+)$")); print(s:match("()ll()")); print(s:match(".-o")); print(s:match("x*"))
print(("f(a(b)c)d"):match("%b()"), ("THE (quick) fox"):match("%f[%l]%a+"), ("abab"):match("(ab)%1"), ("a$b"):match("a$b"))
print(("a]-^"):match("[]]"), ("a]-^"):match("[a%]-]+"), ("a]-^"):match("[^%w%]]+"), ("x=-1.5"):match("[+-]?%d+%.?%d*"))
print(("  trim  "):match("^%s*(.-)%s*$"), ("a\0b"):find("%z"), ("A1_ "):gsub("%W", "?"))
for key, value in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(key, value) end
for word in ("a,,b"):gmatch("[^,]*") do print("[" .. word .. "]") end
for word in ("^a^a"):gmatch("^a") do print(word) end
print(s:gsub("o", "0", 1)); print(s:gsub("(%w+) (%w+)", "%2 %1 %0 %%")); print(s:gsub("", "-")); print(s:gsub("l*", "."))
print(s:gsub("%w+", { hello = 1 / 3, world = false })); print(s:gsub("%w", function(c) if c < "i" then return c:upper() end end))
print(("aaa"):gsub("^a", "b")); print(s:gsub("()o", "%1")); print(s:gsub("o", 5))
function string.shout(text) return text .. "!" end
print(s:shout(), "a" < "b", "Z" < "a", "" < "a", [[long
string]], "\65\t\\")
