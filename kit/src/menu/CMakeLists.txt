target_sources(tenon_kit PRIVATE
  commands.cpp ids.cpp layout.cpp menu_scene.cpp navigation.cpp paint.cpp passes.cpp state.cpp
  text_field.cpp widgets.cpp)
