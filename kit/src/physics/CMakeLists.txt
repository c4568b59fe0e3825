target_sources(tenon_kit PRIVATE broad_phase.cpp motion.cpp overlap.cpp shapes.cpp sweep.cpp)
