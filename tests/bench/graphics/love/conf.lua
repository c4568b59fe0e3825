-- The sprite scenes' peer has the window's settings, and what both peers share.
SHARED = love.filesystem.getSource() .. "/../../sprites/love/"
dofile(SHARED .. "conf.lua")
