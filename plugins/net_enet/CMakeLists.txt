pkg_check_modules(ENET QUIET IMPORTED_TARGET libenet>=1.3.15)
tenon_needs("libenet-dev" ENET_FOUND)

tenon_add_plugin(net_enet connection.cpp discovery.cpp news.cpp oversize.cpp plugin.cpp sockets.cpp switchboard.cpp)
target_link_libraries(net_enet PRIVATE PkgConfig::ENET Threads::Threads fmt::fmt)
