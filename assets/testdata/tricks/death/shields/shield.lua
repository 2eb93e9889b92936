function life() end
