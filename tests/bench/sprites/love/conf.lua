-- LOVE reads only this folder, so the files that all its peers share are found by their path.
COMMON = love.filesystem.getSource() .. "/../../common/"
dofile(COMMON .. "conf.lua")
