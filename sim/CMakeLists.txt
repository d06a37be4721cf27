chutes_library(sim
  SOURCES byte_engine.cpp cohort_engine.cpp match.cpp pools.cpp reference_engine.cpp roll_stream.cpp
          scalar_kernels.cpp simulate.cpp table_engine.cpp tally.cpp vector_kernels.cpp
  USES game
  LINKS hwy::hwy TBB::tbb)

# Highway includes vector_kernels.cpp by name, and builds its byte-permuting AVX-512 target on request.
target_include_directories(chutes_sim PRIVATE src)
target_compile_definitions(chutes_sim PRIVATE HWY_WANT_AVX3_DL)
set_source_files_properties(src/vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
