chutes_layer(sim
  SOURCES byte_board.cpp byte_engine.cpp byte_pool.cpp capture_engine.cpp cohort_engine.cpp each_game.cpp journeys.cpp
          lane_engine.cpp pilot.cpp pool_engine.cpp race_engine.cpp race_table.cpp
          reference_engine.cpp roll_stream.cpp simulate.cpp state_table.cpp
          table_pool.cpp tally.cpp kernels/scalar_kernels.cpp kernels/vector_limit.cpp kernels/vector_kernels.cpp
  USES base game
  LINKS hwy::hwy)

chutes_vector_file(kernels/vector_kernels.cpp HWY_WANT_AVX3_DL) # AVX-512 with byte permutes
