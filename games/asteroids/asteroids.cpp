// Space lies at the bottom of the stack of scenes, with the title or the play above it, and their
// menus above those.

#include "game_over.hpp"
#include "options.hpp"
#include "play.hpp"
#include "rock.hpp"
#include "space.hpp"

using namespace asteroids;

TENON_GAME(
    tenon::SceneGame<Space, Title, Options, Play, Pause, GameOver, Ship, Bullet, Rock, Spark>)
