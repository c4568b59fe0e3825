tenon_add_plugin(c_jukebox c_jukebox.c)

tenon_add_tests(audio_openal mixer_test.cpp service_test.cpp)
target_link_libraries(audio_openal_tests PRIVATE tenon_openal_mixer)
add_dependencies(audio_openal_tests allocations c_jukebox hello)
