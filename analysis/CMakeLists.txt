chutes_library(analysis
  SOURCES chain.cpp chain_values.cpp compare.cpp detail.cpp elimination.cpp exact_race.cpp fit_tests.cpp
          fraction.cpp quick_mean.cpp solve.cpp walk.cpp
  USES game sim
  LINKS chutes_dependency::gmp)
