pkg_check_modules(OPENAL QUIET IMPORTED_TARGET openal)
pkg_check_modules(SNDFILE QUIET IMPORTED_TARGET sndfile>=1.1)
tenon_needs("libopenal-dev and libsndfile1-dev" OPENAL_FOUND SNDFILE_FOUND)

# All but the thread and the ABI, so that tests can mix at their own pace.
add_library(tenon_openal_mixer STATIC decoder.cpp device.cpp mixer.cpp music_stream.cpp player.cpp source.cpp)
target_include_directories(tenon_openal_mixer PUBLIC ..)
target_link_libraries(tenon_openal_mixer PUBLIC tenon_asset_support PkgConfig::OPENAL PkgConfig::SNDFILE)

tenon_add_plugin(audio_openal output.cpp plugin.cpp service.cpp)
target_link_libraries(audio_openal PRIVATE tenon_openal_mixer Threads::Threads)
