-- Reading the scene's headers and images, which lie outside what LOVE's own file system can see.

local ffi = require("ffi")
local files = {}

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

function files.declare(header)
    ffi.cdef(read(header):match("from here%.%.%. %*/(.*)/%* %.%.%.to here"))
end

function files.data(path)
    return love.filesystem.newFileData(read(ffi.string(path)), ffi.string(path))
end

function files.image(image)
    return love.graphics.newImage(files.data(image.file))
end

-- The atlas, and a quad for each of its images.
function files.atlas(scene)
    local atlas, quads, pitch = files.image(scene.atlas), {}, scene.side + 2
    for i = 0, scene.image_count - 1 do
        local column, row = i % ffi.C.BENCH_ATLAS_COLUMNS, math.floor(i / ffi.C.BENCH_ATLAS_COLUMNS)
        quads[i] = love.graphics.newQuad(column * pitch + 1, row * pitch + 1, scene.side, scene.side, atlas)
    end
    return atlas, quads
end

return files
