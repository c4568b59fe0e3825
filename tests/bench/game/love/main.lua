-- LOVE: a call for each thing, which it batches itself.

local ffi = require("ffi")
local peer = dofile(COMMON .. "peer.lua")
local graphics, C = love.graphics, ffi.C

local function cells_of(image, count)
    local sheet, side = {image = peer.image(image), half = image.height / 2}, image.height
    for i = 0, count - 1 do
        sheet[i] = graphics.newQuad(i * side, 0, side, side, sheet.image)
    end
    return sheet
end

local function sprites(world)
    local tiles, spark, sheets = cells_of(world.tiles, C.BENCH_TILE_KINDS), peer.image(world.spark), {}
    for i = 0, C.BENCH_SHEETS - 1 do
        sheets[i] = cells_of(world.sheets[i], C.BENCH_SHEET_CELLS)
    end
    local draw, side = graphics.draw, C.BENCH_TILE
    return function()
        local x, y = world.scroll_x, world.scroll_y
        graphics.setColor(1, 1, 1)
        graphics.setBlendMode("replace")
        for row = math.floor(y / side), (y + C.BENCH_HEIGHT - 1) / side do
            for column = math.floor(x / side), (x + C.BENCH_WIDTH - 1) / side do
                draw(tiles.image, tiles[world.map[row][column]], column * side - x, row * side - y)
            end
        end
        graphics.setBlendMode("alpha")
        for i = 0, C.BENCH_ACTORS - 1 do
            local a = world.actors[i]
            local sheet = sheets[a.sheet]
            draw(sheet.image, sheet[a.cell], a.x, a.y, a.angle, a.scale, a.scale, sheet.half, sheet.half)
        end
        graphics.setBlendMode("add")
        for i = 0, C.BENCH_SPARKS - 1 do
            local s = world.sparks[i]
            graphics.setColor(s.r / 255, s.g / 255, s.b / 255, s.a / 255)
            draw(spark, s.x, s.y)
        end
        graphics.setBlendMode("alpha")
    end
end

local function draw_marks(world)
    for i = 0, C.BENCH_BARS - 1 do
        local bar = world.bars[i]
        graphics.setColor(0, 0, 0)
        graphics.rectangle("fill", bar.x, bar.y, C.BENCH_BAR_WIDTH, C.BENCH_BAR_HEIGHT)
        graphics.setColor(0, 1, 0)
        graphics.rectangle("fill", bar.x, bar.y, bar.filled, C.BENCH_BAR_HEIGHT)
    end
    for i = 0, C.BENCH_BEAMS - 1 do
        local beam = world.beams[i]
        graphics.setColor(1, 1, 0)
        graphics.line(beam.x, beam.y, beam.to_x, beam.to_y)
        graphics.setColor(1, 0, 0, 0.5)
        graphics.circle("fill", beam.to_x, beam.to_y, beam.radius)
    end
    graphics.setColor(1, 1, 1)
    for i = 0, C.BENCH_LABELS - 1 do
        local label = world.labels[i]
        graphics.print(ffi.string(label.text), label.x, label.y)
    end
end

function love.run()
    local bench = peer.open("game/world.h")
    local world = bench.bench_open_world()
    graphics.setNewFont(peer.data(world.font), C.BENCH_LABEL_SIZE)
    graphics.setLineWidth(2)
    local draw_sprites = sprites(world)
    return peer.frames(bench.bench_next_world, function()
        draw_sprites()
        draw_marks(world)
    end)
end
