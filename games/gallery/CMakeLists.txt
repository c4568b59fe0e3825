tenon_add_plugin(gallery effects.cpp gallery.cpp images.cpp meshes.cpp shapes.cpp text.cpp world.cpp)
