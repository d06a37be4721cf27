chutes_library(optimize
  SOURCES box.cpp box_bound.cpp local_search.cpp objective.cpp optimize.cpp problem.cpp proof.cpp search.cpp
  USES game sim analysis
  LINKS chutes_dependency::nlopt)
