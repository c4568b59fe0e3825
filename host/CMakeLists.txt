find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

add_library(tenon_os STATIC
  os/child.cpp os/crash.cpp os/elf.cpp os/environment.cpp os/memory_file.cpp os/packages.cpp os/signals.cpp
  os/trace.cpp os/watcher.cpp)
target_include_directories(tenon_os PUBLIC .)
target_link_libraries(tenon_os PUBLIC Tenon::api PRIVATE ${CMAKE_DL_LIBS})

add_library(tenon_core STATIC
  core/config/config.cpp
  core/config/setting.cpp
  core/config/toml.cpp
  core/config/validate.cpp
  core/events/built_in.cpp
  core/events/bus.cpp
  core/events/event_reader.cpp
  core/events/event_writer.cpp
  core/events/fact.cpp
  core/events/header.cpp
  core/events/journal.cpp
  core/events/replay.cpp
  core/events/replay_file.cpp
  core/events/types.cpp
  core/input/actions.cpp
  core/input/binding.cpp
  core/input/controls.cpp
  core/input/layout.cpp
  core/input/normaliser.cpp
  core/input/pad_slots.cpp
  core/input/polled.cpp
  core/input/sources.cpp
  core/loop/clock.cpp
  core/loop/display.cpp
  core/loop/game_thread.cpp
  core/loop/loop.cpp
  core/loop/picture.cpp
  core/loop/profile.cpp
  core/loop/simulation.cpp
  core/loop/stats.cpp
  core/names.cpp
  core/output_file.cpp
  core/plan.cpp
  core/play.cpp
  core/plugins/catalog.cpp
  core/plugins/fallback.cpp
  core/plugins/host_calls.cpp
  core/plugins/instance.cpp
  core/plugins/interfaces.cpp
  core/plugins/library.cpp
  core/plugins/services.cpp
  core/plugins/state_calls.cpp
  core/report.cpp
  core/run.cpp
  core/state/reader.cpp
  core/state/writer.cpp
  core/whole_file.cpp)
target_compile_definitions(tenon_core PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(tenon_core
  PUBLIC tenon_os fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::headers PNG::PNG tomlplusplus::tomlplusplus)

add_executable(tenon
  commands/check/check.cpp
  commands/check/digest.cpp
  commands/check/game_rules.cpp
  commands/check/input_rules.cpp
  commands/check/plugin_rules.cpp
  commands/check/renderer_rules.cpp
  commands/check/subject.cpp
  commands/check/window_rules.cpp
  commands/new.cpp
  commands/pack/folder.cpp
  commands/pack/game_files.cpp
  commands/pack/libraries.cpp
  commands/pack/notices.cpp
  commands/pack/pack.cpp
  commands/pack/plugins.cpp
  commands/plugins.cpp
  dev/build.cpp
  dev/build_command.cpp
  dev/checkpoint.cpp
  dev/lookout.cpp
  dev/reconfigure.cpp
  dev/reloader.cpp
  dev/watch.cpp
  main.cpp
  os/throw_hook.cpp)
tenon_embed_text(tenon commands/pack/notices.txt commands/pack/play.sh)
add_executable(Tenon::tenon ALIAS tenon)
target_compile_definitions(tenon PRIVATE TENON_VERSION="${PROJECT_VERSION}")
target_link_libraries(tenon PRIVATE tenon_core Boost::headers CLI11::CLI11)
set_target_properties(tenon PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
