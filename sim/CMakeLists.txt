chutes_library(sim
  SOURCES byte_engine.cpp cohort_engine.cpp match.cpp outcomes.cpp pool_engine.cpp reference_engine.cpp
          roll_stream.cpp scalar_kernels.cpp simulate.cpp table_mover.cpp tally.cpp vector_dice.cpp
          vector_moves.cpp
  USES game
  LINKS hwy::hwy TBB::tbb)

# Highway includes the vector files by name, and builds its byte-permuting AVX-512 target on request.
target_include_directories(chutes_sim PRIVATE src)
target_compile_definitions(chutes_sim PRIVATE HWY_WANT_AVX3_DL)
set_source_files_properties(src/vector_dice.cpp src/vector_moves.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
