target_sources(tenon_kit PRIVATE
  commands.cpp layout.cpp menu_scene.cpp navigation.cpp paint.cpp passes.cpp text_field.cpp widgets.cpp)
