-- What LOVE's peers share. Their arguments are the scenes' library, and perhaps a mode.

local ffi = require("ffi")
local peer = {}

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

-- Gives the scenes' library with what these headers declare, and the mode.
function peer.open(...)
    for _, header in ipairs({"common/stage.h", ...}) do
        ffi.cdef(read(COMMON .. "../" .. header):match("from here%.%.%. %*/(.*)/%* %.%.%.to here"))
    end
    love.graphics.setDefaultFilter("nearest")
    local library, mode = unpack(love.arg.parseGameArguments(arg))
    return ffi.load(library), mode
end

-- The function that love.run returns.
function peer.frames(next_frame, draw)
    return function()
        if not next_frame() then
            return 0
        end
        love.event.pump()
        love.graphics.clear(0, 0, 0, 1, false, false)
        draw()
        love.graphics.present()
    end
end

function peer.data(path)
    return love.filesystem.newFileData(read(ffi.string(path)), ffi.string(path))
end

function peer.image(image)
    return love.graphics.newImage(peer.data(image.file))
end

-- The atlas, and a quad for each of its images.
function peer.atlas(scene)
    local atlas, quads, pitch = peer.image(scene.atlas), {}, scene.side + 2
    for i = 0, scene.image_count - 1 do
        local column, row = i % ffi.C.BENCH_ATLAS_COLUMNS, math.floor(i / ffi.C.BENCH_ATLAS_COLUMNS)
        quads[i] = love.graphics.newQuad(column * pitch + 1, row * pitch + 1, scene.side, scene.side, atlas)
    end
    return atlas, quads
end

return peer
