print(tonumber("1e3"), tonumber(" 0x1F "), tonumber("010"), tonumber("-.5"), tonumber("5."), tonumber("1e999"))
print(tonumber(""), tonumber("1_000"), tonumber("0b1"), tonumber("1e"), tonumber("0x"), tonumber("1 2"), tonumber({}))
print(tonumber("ff", 16), tonumber("101", 2), tonumber("z", 36), tonumber("8", 8), tonumber(11, 2))
print("010" + 1, "1e1" * "2", -"010", "0x10" / 2, "7" % 4, "010" ^ 2, 0010, 0xff, 1e2, .5)
print(math.huge, -math.huge, math.huge == 1 / 0, math.huge + 1 == math.huge)
print(1 / 3, 0.1 + 0.2, 1e14, 1e15, 123456789012345, 2 ^ 53, 2 ^ 63, 1e100, 1e-5, 0.0001, 1234567.5, -7)
print("" .. 1 / 3, 1e15 .. "", 1 .. 2, ("x"):rep("2"), #tostring(0.1), string.len(1 / 3))
local one, tenth, big = 1, 0.1, 2 ^ 60
print(5 % 3, -5 % 3, 5 % -3, 5.5 % 2, one % tenth, big % 1000003)
local seed = 42
for _ = 1, 100 do seed = (seed * 1103515245 + 12345) % 2147483647 end
print(seed)
print(2 ^ 10, 10 ^ -2, (-8) ^ 3, -2 ^ 2, 2 ^ 0.5, 0 ^ 0, 10 ^ 308 * 10, 2 ^ -1074, 2 ^ 1024, (-2) ^ -3, 8 ^ (1 / 3))
print(math.floor(-2.5), math.ceil(2.1), math.abs(-3), math.fmod(-5, 3), math.max(1, 5, 2), math.min(4, "2"))
print(math.modf(-3.25)); print(math.modf(math.huge)); print(math.frexp(48)); print(math.ldexp(3, 4))
print(math.log(0), math.log10(1000) == 3, math.exp(1000), math.exp(-1000), math.atan2(0, -1), math.atan2(1, 0), math.acos(1))
print(math.sinh(1000), math.cosh(-1000), math.tanh(1000), math.sinh(0), math.cosh(0), math.asin(1), math.atan(math.huge))
for _, name in ipairs({ "sin", "cos", "tan", "asin", "acos", "atan", "exp", "log", "log10", "sinh", "cosh", "tanh", "sqrt", "deg", "rad" }) do
  print(name, math[name](0.3), math[name](0.75))
end
print(("%.17g %.17g %.17g %.17g"):format(math.sin(math.pi), math.cos(1e6), math.exp(1), 1.1 ^ 2.7))
