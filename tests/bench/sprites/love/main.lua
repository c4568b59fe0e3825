-- LOVE: a draw a sprite, which it batches itself, or with "batched" a SpriteBatch over an atlas.

local peer = dofile(COMMON .. "peer.lua")
local graphics, load = love.graphics, peer.image

local function ordinary(scene, origin)
    local images = {}
    for i = 0, scene.image_count - 1 do
        images[i] = load(scene.images[i])
    end
    local sprites, set_color, draw = scene.sprites, graphics.setColor, graphics.draw
    return function()
        for i = 0, scene.count - 1 do
            local s = sprites[i]
            set_color(s.r / 255, s.g / 255, s.b / 255)
            if origin == 0 then
                draw(images[s.image], s.x, s.y)
            else
                draw(images[s.image], s.x, s.y, s.angle, 1, 1, origin, origin)
            end
        end
    end
end

local function batched(scene, origin)
    local atlas, quads = peer.atlas(scene)
    local batch = graphics.newSpriteBatch(atlas, scene.count, "stream")
    local sprites, set_color, add = scene.sprites, batch.setColor, batch.add
    return function()
        batch:clear()
        for i = 0, scene.count - 1 do
            local s = sprites[i]
            set_color(batch, s.r / 255, s.g / 255, s.b / 255)
            if origin == 0 then
                add(batch, quads[s.image], s.x, s.y)
            else
                add(batch, quads[s.image], s.x, s.y, s.angle, 1, 1, origin, origin)
            end
        end
        graphics.draw(batch)
    end
end

function love.run()
    local bench, mode = peer.open("sprites/scene.h")
    local scene = bench.bench_open()
    local backdrop = scene.backdrop.file ~= nil and load(scene.backdrop)
    local make = mode == "batched" and batched or ordinary
    local draw_sprites = make(scene, scene.rotated and scene.side / 2 or 0)

    return peer.frames(bench.bench_next_frame, function()
        graphics.setColor(1, 1, 1)
        if backdrop then
            graphics.setBlendMode("replace")
            graphics.draw(backdrop)
            graphics.setBlendMode("alpha")
        end
        draw_sprites()
    end)
end
