function love.conf(t)
    t.window = {title = "love", width = 1280, height = 720, vsync = 0, x = 0, y = 0}
    for _, unused in ipairs({"audio", "sound", "joystick", "physics", "video"}) do
        t.modules[unused] = false
    end
end

-- The usual handler shows the error in the window, and waits there.
function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end
