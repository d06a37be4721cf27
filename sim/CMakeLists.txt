set(vector_files kernels/vector_dice.cpp kernels/vector_moves.cpp kernels/vector_races.cpp kernels/vector_table.cpp)
chutes_layer(sim
  SOURCES byte_board.cpp byte_engine.cpp byte_pool.cpp capture_engine.cpp cohort_engine.cpp journeys.cpp pilot.cpp
          pool_engine.cpp race_engine.cpp reference_engine.cpp roll_stream.cpp simulate.cpp state_table.cpp
          table_pool.cpp tally.cpp kernels/scalar_kernels.cpp kernels/vector_limit.cpp ${vector_files}
  USES base game
  LINKS hwy::hwy TBB::tbb)

# Highway builds its byte-permuting AVX-512 target on request, and includes each vector file once a target.
target_compile_definitions(chutes_layer_sim PRIVATE HWY_WANT_AVX3_DL)
set_source_files_properties(${vector_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
