-- LOVE: a call for each thing, or with "retained" one Text or one static SpriteBatch for all.

local ffi = require("ffi")
local peer = dofile(COMMON .. "peer.lua")
local graphics, C = love.graphics, ffi.C

local function mixed(scene)
    local image, sprites, side = peer.image(scene.images[0]), scene.sprites, scene.side
    graphics.setLineWidth(2)
    return function()
        for i = 0, scene.count - 1 do
            local s, kind = sprites[i], i % 4
            graphics.setColor(s.r / 255, s.g / 255, s.b / 255)
            if kind == C.BENCH_SPRITE then
                graphics.draw(image, s.x, s.y)
            elseif kind == C.BENCH_RECTANGLE then
                graphics.rectangle("fill", s.x, s.y, side, side)
            elseif kind == C.BENCH_CIRCLE then
                graphics.circle("fill", s.x + side / 2, s.y + side / 2, side / 2)
            else
                graphics.line(s.x, s.y, s.x + side, s.y + side)
            end
        end
    end
end

local function fresh(scene)
    local side = scene.side
    local pixels = love.image.newImageData(side, side)
    return function()
        for i = 0, scene.count - 1 do
            local s = scene.sprites[i]
            ffi.copy(pixels:getFFIPointer(), scene.images[s.image].rgba, 4 * side * side)
            local image = graphics.newImage(pixels)
            graphics.draw(image, s.x, s.y)
            image:release()
        end
    end
end

local function text(_, content, retained)
    local font = graphics.setNewFont(peer.data(content.font), C.BENCH_TEXT_SIZE)
    local function each_line(put)
        for i = 0, C.BENCH_LINES - 1 do
            local line = content.lines[i]
            put(ffi.string(line.text), line.x, line.y)
        end
    end
    if not retained then
        return function() each_line(graphics.print) end
    end
    local all = graphics.newText(font)
    each_line(function(...) all:add(...) end)
    return function() graphics.draw(all) end
end

local function tiles(scene, content, retained)
    local atlas, quads = peer.atlas(scene)
    local side, map, width = scene.side, content.map, C.BENCH_MAP_SIDE
    local function each_tile(left, top, right, bottom, put, on)
        for y = top, bottom do
            for x = left, right do
                put(on, quads[map[y * width + x]], x * side, y * side)
            end
        end
    end
    local batch = retained and graphics.newSpriteBatch(atlas, width * width, "static")
    if batch then
        each_tile(0, 0, width - 1, width - 1, batch.add, batch)
    end
    return function()
        graphics.origin()
        graphics.translate(-content.scroll_x, -content.scroll_y)
        if batch then
            graphics.draw(batch)
        else
            local left, top = math.floor(content.scroll_x / side), math.floor(content.scroll_y / side)
            each_tile(left, top, left + C.BENCH_WIDTH / side, top + C.BENCH_HEIGHT / side, graphics.draw, atlas)
        end
    end
end

function love.run()
    local bench, mode = peer.open("sprites/scene.h", "graphics/content.h")
    local scene, content = bench.bench_open(), bench.bench_open_content()
    local makers = {[C.BENCH_MIXED] = mixed, [C.BENCH_TEXT] = text, [C.BENCH_TILES] = tiles, [C.BENCH_FRESH] = fresh}
    local draw = makers[content.kind](scene, content, mode == "retained")
    return peer.frames(bench.bench_next_content, draw)
end
